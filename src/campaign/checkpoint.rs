//! A state between turns, as a save keeps it. It holds only what cannot be worked out from the rest.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::fronts::Contact;
use super::politics::Politics;
use super::realm::RealmId;
use super::setup::Setup;
use super::state::{Realm, State};
use crate::map::RegionId;
use crate::teams::Teams;

/// No real campaign has so many turns or rounds, and counting on from here cannot overflow.
const LONGEST: u32 = u32::MAX / 2;

/// A state between turns.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StateCheckpoint {
    turn: u32,
    round: u32,
    fixtures_played: u32,
    order: Vec<RealmId>,
    round_length: u32,
    place: u32,
    relations: Teams,
    politics: Arc<Politics>,
    beaten: Vec<RealmId>,
    /// The living realms. The next four lists have an entry for each.
    living: Vec<RealmId>,
    troops: Vec<u64>,
    money: Vec<u64>,
    region_counts: Vec<u32>,
    front_lengths: Vec<u32>,
    /// The realms' regions, end to end.
    regions: Vec<RegionId>,
    /// The realms' fronts, end to end: each foreign region, and the foothold beside it.
    fronts: Vec<[RegionId; 2]>,
}

impl StateCheckpoint {
    /// Records a state that waits for the next turn.
    pub fn of(state: &State) -> Self {
        let living = state.living_realms().collect_vec();
        let realms = || living.iter().map(|&realm| state.realm(realm));
        let fronts = || living.iter().map(|&realm| state.fronts.of(realm));
        Self {
            turn: state.turn,
            round: state.round,
            fixtures_played: state.fixtures_played,
            order: state.order.clone(),
            round_length: state.round_length,
            place: state.place,
            relations: state.relations.clone(),
            politics: state.politics.clone(),
            beaten: living.iter().copied().filter(|&realm| state.realm(realm).is_beaten).collect(),
            troops: realms().map(|realm| realm.troops).collect(),
            money: realms().map(|realm| realm.money).collect(),
            region_counts: realms().map(|realm| realm.regions).collect(),
            front_lengths: fronts().map(|front| front.len() as u32).collect(),
            regions: living.iter().flat_map(|&realm| state.regions(realm)).collect(),
            fronts: fronts().flatten().map(|contact| [contact.region, contact.foothold]).collect(),
            living,
        }
    }

    /// The state, unless it is one that the engine could not play on from.
    pub fn restore(self, setup: Arc<Setup>) -> Option<State> {
        if !self.fits(&setup) {
            return None;
        }
        let mut state = State::without_realms(setup);
        let (mut regions, mut fronts) = (self.regions.as_slice(), self.fronts.as_slice());
        let entries =
            itertools::izip!(&self.living, &self.troops, &self.money, &self.region_counts, &self.front_lengths);
        for (&realm, &troops, &money, &region_count, &front_length) in entries {
            let own = regions.split_off(..region_count as usize)?;
            if own.is_empty() || state.is_alive(realm) {
                return None;
            }
            state.start_realm(realm, own);
            state.realms[realm.index()] = Realm { troops, money, ..*state.realm(realm) };
            let front = fronts.split_off(..front_length as usize)?;
            state.fronts.set(realm, front.iter().map(|&[region, foothold]| Contact { region, foothold }).collect());
        }
        for realm in self.politics.realms() {
            state.realms[realm.index()].is_in_politics = true;
        }
        for realm in self.beaten {
            state.realms[realm.index()].is_beaten = true;
        }
        state.politics = self.politics;
        state.set_relations(self.relations);
        state.set_order(self.order);
        (state.turn, state.round) = (self.turn, self.round);
        state.fixtures_played = self.fixtures_played;
        (state.place, state.round_length) = (self.place, self.round_length);
        state.revolt_chance = if self.round > 0 { state.rules().revolt_chance(self.round) } else { 0.0 };
        let is_whole = regions.is_empty() && state.living_realms().count() == self.living.len();
        (is_whole && has_sound_fronts(&state)).then_some(state)
    }

    /// Whether every number is in range, every region is listed once, and every contact is a border of the map.
    fn fits(&self, setup: &Setup) -> bool {
        let map = &setup.map;
        let exists = |region: RegionId| region.index() < map.regions().len();
        let mut is_listed = vec![false; map.regions().len()];
        let is_new = |&region: &RegionId| exists(region) && !std::mem::replace(&mut is_listed[region.index()], true);
        let is_border = |&[region, foothold]: &[RegionId; 2]| {
            exists(foothold) && map.neighbours(foothold).binary_search(&region).is_ok()
        };
        self.turn.max(self.round) < LONGEST
            && self.fixtures_played as usize <= setup.season().map_or(0, |season| season.fixtures().len())
            && self.place <= self.round_length
            && self.round_length as usize <= self.order.len()
            && self.order.iter().chain(&self.living).chain(&self.beaten).all(|&realm| setup.has_realm(realm))
            && self.politics.realms().all(|realm| setup.has_realm(realm))
            && self.politics.capitals.iter().all(|&(_, capital)| exists(capital))
            && self.politics.league.as_ref().is_none_or(|league| league.members.len() > 1)
            && self.regions.len() == map.regions().len()
            && self.regions.iter().all(is_new)
            && self.fronts.iter().all(is_border)
    }
}

/// Whether each front has every region that its realm borders or, where the winner takes all, every such realm and
/// nothing stale.
fn has_sound_fronts(state: &State) -> bool {
    let whole_realms = state.takes_whole_realms();
    let target =
        |contact: &Contact| if whole_realms { state.owner(contact.region).index() } else { contact.region.index() };
    let mut met_by = vec![None; state.realms.len()];
    state.living_realms().all(|realm| {
        let front = state.fronts.of(realm);
        for contact in front {
            met_by[target(contact)] = Some(realm);
        }
        let mut border = Contact::along(state.map(), &state.territories, realm, state.regions(realm));
        border.all(|contact| met_by[target(&contact)] == Some(realm))
            && (!whole_realms || front.iter().all(|contact| state.owner(contact.foothold) == realm))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::politics::League;
    use crate::campaign::{Campaign, Rules};
    use crate::map::handmade::chain;

    #[test]
    fn a_checkpoint_with_a_league_of_one_is_refused() {
        let setup = Arc::new(Setup::new(chain(&[1; 3]), Rules::empires()));
        let restores = |members: &[usize]| {
            let mut saved = StateCheckpoint::of(Campaign::new(setup.clone(), 1).state());
            let league =
                League { against: RealmId::at(0), members: members.iter().copied().map(RealmId::at).collect() };
            Arc::make_mut(&mut saved.politics).league = Some(league);
            saved.restore(setup.clone()).is_some()
        };
        assert_eq!([restores(&[1, 2]), restores(&[1])], [true, false]);
    }
}
