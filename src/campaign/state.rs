//! How a campaign stands. Only `apply` changes it.

use std::sync::Arc;

use super::fronts::{Contact, Fronts};
use super::territories::Territories;
use super::{Attack, Command, Conquest, Outcome, Politics, RealmId, Rules, Setup};
use crate::map::{Map, RegionId};
use crate::teams::{Stance, TeamId, Teams};

/// What a realm has. One with no regions has fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Realm {
    /// How many regions it holds.
    pub regions: u32,
    /// Its people, or a contestant's strength, with each region counted as at least one.
    pub people: u64,
    /// The troops that it has bought.
    pub troops: u64,
    /// Its money. One buys one soldier.
    pub money: u64,
    /// What its land pays each round.
    pub income: u64,
    /// Whether it has lost a large part of its land at one blow, and won none since.
    pub(super) is_beaten: bool,
    /// Whether the politics may say something of it. For most realms this spares looking.
    pub(super) is_in_politics: bool,
}

impl Realm {
    /// What it fights with.
    pub fn strength(&self) -> u64 {
        self.people.saturating_add(self.troops)
    }

    /// Land brings its people and its income. Troops and money stay with whoever had them.
    pub(super) fn gain(&mut self, land: &Self) {
        self.regions += land.regions;
        self.people += land.people;
        self.income += land.income;
        self.is_beaten = false;
    }

    pub(super) fn lose(&mut self, land: &Self) {
        self.regions -= land.regions;
        self.people -= land.people;
        self.income -= land.income;
    }
}

/// What the engine is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The next turn.
    Between,
    /// This realm's choice.
    Choosing(RealmId),
    /// The settling of this attack.
    Fighting(Attack),
    /// Nothing.
    Over,
}

/// How a campaign stands.
#[derive(Clone, Debug)]
pub struct State {
    pub(super) setup: Arc<Setup>,
    /// What each region adds to the realm that holds it.
    pub(super) yields: Arc<[Realm]>,
    pub(super) relations: Teams,
    /// Whether every realm may attack every other but for the politics, which spares asking.
    pub(super) all_hostile: bool,
    pub(super) politics: Arc<Politics>,
    /// What the actor was told to do this turn.
    pub(super) ordered: Option<Command>,
    pub(super) realms: Vec<Realm>,
    pub(super) territories: Territories,
    pub(super) fronts: Fronts,
    pub(super) living: u32,
    /// This round's order, then the realms born since it began.
    pub(super) order: Vec<RealmId>,
    /// Each realm's place in `order`. One that falls and rises in a round is there twice, and only
    /// the later place counts.
    pub(super) places: Vec<u32>,
    pub(super) round_length: u32,
    /// How many places of the order have been passed.
    pub(super) place: u32,
    pub(super) round: u32,
    pub(super) turn: u32,
    /// How many of a season's games have been played.
    pub(super) fixtures_played: u32,
    pub(super) revolt_chance: f64,
    pub(super) phase: Phase,
    pub(super) outcome: Option<Outcome>,
}

impl State {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        let mut state = Self::without_realms(setup.clone());
        for region in setup.map.ids().filter(|&region| setup.first_owner(region) == RealmId(region)) {
            state.start_realm(RealmId(region), &[region]);
            state.fronts.surround(&setup.map, RealmId(region), region);
        }
        for (realm, listed) in setup.listed_realms() {
            state.start_realm(realm, &listed.regions);
        }
        for (realm, _) in setup.listed_realms() {
            state.rebuild_front(realm);
        }
        state.set_relations(setup.sides.relations.clone());
        state.set_order(setup.realm_ids().filter(|&realm| state.is_alive(realm)).collect());
        state
    }

    /// A state that is yet to be given its realms, their fronts, their relations and their order.
    pub(super) fn without_realms(setup: Arc<Setup>) -> Self {
        let map = &setup.map;
        let people = |id| setup.strength_of(id).max(1);
        let land: f64 = map.regions().iter().map(|region| f64::from(region.drawn_area)).sum();
        let wealth = map.ids().map(people).sum::<u64>() as f64 * setup.rules.income;
        let income = |id| match (setup.rules.economy, &setup.unit) {
            (false, _) => 0,
            // Contestants that are equally strong are paid alike, whatever land they were given.
            (true, Some(_)) => (people(id) as f64 * setup.rules.income).ceil() as u64,
            (true, None) => (wealth * f64::from(map.region(id).drawn_area) / land).ceil() as u64,
        };
        let yields =
            map.ids().map(|id| Realm { regions: 1, people: people(id), income: income(id), ..Realm::default() });
        Self {
            yields: yields.collect(),
            relations: Teams::default(),
            all_hostile: false,
            politics: Arc::default(),
            ordered: None,
            realms: vec![Realm::default(); setup.realm_ids().len()],
            territories: Territories::new(&setup),
            fronts: Fronts::empty(&setup),
            living: 0,
            order: Vec::new(),
            places: vec![0; setup.realm_ids().len()],
            round_length: 0,
            place: 0,
            round: 0,
            turn: 0,
            fixtures_played: 0,
            revolt_chance: 0.0,
            phase: Phase::Between,
            outcome: None,
            setup,
        }
    }

    /// Gives a realm its first regions, but not its front.
    pub(super) fn start_realm(&mut self, realm: RealmId, regions: &[RegionId]) {
        self.territories.assign(realm, regions);
        for region in regions {
            self.realms[realm.index()].gain(&self.yields[region.index()]);
        }
        self.living += u32::from(!regions.is_empty());
    }

    pub(super) fn set_relations(&mut self, relations: Teams) {
        self.all_hostile = self.setup.sides.names().is_empty() && relations.is_free_for_all();
        self.relations = relations;
    }

    pub(super) fn set_order(&mut self, order: Vec<RealmId>) {
        for (place, realm) in (0..).zip(&order) {
            self.places[realm.index()] = place;
        }
        self.order = order;
    }

    /// Finds a realm's front by going round all of its regions.
    pub(super) fn rebuild_front(&mut self, realm: RealmId) {
        let front = Contact::along(self.map(), &self.territories, realm, self.regions(realm)).collect();
        self.fronts.set(realm, front);
    }

    /// Like assigning a clone, but into memory that is already there.
    pub(super) fn copy_from(&mut self, other: &Self) {
        fn refill<T: Default>(mine: &mut T, theirs: &T, copy: impl FnOnce(&mut T, &T)) -> T {
            copy(mine, theirs);
            std::mem::take(mine)
        }
        *self = Self {
            setup: other.setup.clone(),
            yields: other.yields.clone(),
            relations: other.relations.clone(),
            politics: other.politics.clone(),
            ordered: other.ordered.clone(),
            realms: refill(&mut self.realms, &other.realms, Vec::clone_from),
            territories: refill(&mut self.territories, &other.territories, Territories::copy_from),
            fronts: refill(&mut self.fronts, &other.fronts, Fronts::copy_from),
            order: refill(&mut self.order, &other.order, Vec::clone_from),
            places: refill(&mut self.places, &other.places, Vec::clone_from),
            outcome: other.outcome.clone(),
            ..*other
        };
    }

    /// The map, rules and sides.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The map.
    pub fn map(&self) -> &Map {
        &self.setup.map
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// What the engine is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many turns have begun.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// How many rounds have begun.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The latest actor's place in this round's order, from 1, and the length of the order.
    pub(crate) fn position(&self) -> [u32; 2] {
        [self.place, self.round_length]
    }

    /// The realm at a place in this round's order, from 0.
    pub(crate) fn actor_at(&self, place: u32) -> RealmId {
        self.order[place as usize]
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether a realm or its team has won, once the campaign is over.
    pub fn has_won(&self, realm: RealmId) -> Option<bool> {
        let (outcome, sides) = (self.outcome()?, &self.setup.sides);
        let is_allied = |team| self.relations.are_allies(sides.team(realm), team);
        Some(
            outcome.team.map_or_else(|| outcome.survivors.iter().all(|&other| is_allied(sides.team(other))), is_allied),
        )
    }

    /// The realm that holds a region.
    pub fn owner(&self, region: RegionId) -> RealmId {
        self.territories.owner(region)
    }

    /// A realm's capital, whoever holds it.
    #[inline]
    pub fn capital(&self, realm: RealmId) -> RegionId {
        self.politics.capital(&self.setup, realm)
    }

    /// The pacts, the league and the rest of what holds for a few realms only.
    pub fn politics(&self) -> &Arc<Politics> {
        &self.politics
    }

    /// The number of regions that a share of the map comes to.
    #[inline]
    pub(super) fn share_of_map(&self, share: f64) -> f64 {
        self.territories.region_count() as f64 * share
    }

    /// What a realm has.
    pub fn realm(&self, realm: RealmId) -> &Realm {
        &self.realms[realm.index()]
    }

    /// Whether a realm holds any region.
    pub fn is_alive(&self, realm: RealmId) -> bool {
        self.realm(realm).regions > 0
    }

    /// How many realms live.
    pub fn living(&self) -> u32 {
        self.living
    }

    /// The living realms.
    pub fn living_realms(&self) -> impl Iterator<Item = RealmId> {
        (0..self.order.len() as u32).filter_map(|place| self.living_at(place))
    }

    /// The same as a list. Which have fallen cannot be foreseen, so it is made with no branch on that.
    pub(super) fn living_order(&self) -> Vec<RealmId> {
        let (mut order, mut kept) = (self.order.clone(), 0);
        for (place, &realm) in (0..).zip(&self.order) {
            order[kept] = realm;
            kept += usize::from(self.living_at(place).is_some());
        }
        order.truncate(kept);
        order
    }

    /// The realm at a place in the order, unless it has fallen since it took that place.
    #[inline]
    pub(super) fn living_at(&self, place: u32) -> Option<RealmId> {
        let realm = self.order[place as usize];
        (self.is_alive(realm) & (self.places[realm.index()] == place)).then_some(realm)
    }

    /// A realm's regions.
    pub fn regions(&self, realm: RealmId) -> impl Iterator<Item = RegionId> {
        self.territories.regions(realm, self.realm(realm).regions)
    }

    /// A region of `realm` that borders `region`.
    pub fn foothold(&self, realm: RealmId, region: RegionId) -> Option<RegionId> {
        self.territories.foothold(self.map(), realm, region)
    }

    /// The realms that border one, some more than once.
    pub fn neighbours(&self, realm: RealmId) -> impl Iterator<Item = RealmId> {
        let borders = move |contact: &&Contact| {
            self.owner(contact.foothold) == realm || self.foothold(realm, contact.region).is_some()
        };
        self.fronts
            .of(realm)
            .iter()
            .filter(borders)
            .map(|contact| self.owner(contact.region))
            .filter(move |&owner| owner != realm)
    }

    /// How one realm regards another.
    pub fn stance(&self, from: RealmId, to: RealmId) -> Stance {
        self.relations.stance(self.setup.sides.team(from), self.setup.sides.team(to))
    }

    /// Whether one realm may attack another.
    #[inline]
    pub fn may_attack(&self, from: RealmId, to: RealmId) -> bool {
        let is_political = self.realm(to).is_in_politics;
        if self.all_hostile && !(is_political && self.realm(from).is_in_politics) {
            from != to && !(is_political && self.politics.protects(to))
        } else {
            self.stance(from, to) == Stance::Hostile && !self.politics.protects(to)
        }
    }

    /// Whether one realm may attack another now, or once a pact, the league or a truce is over.
    pub(super) fn may_ever_attack(&self, from: RealmId, to: RealmId) -> bool {
        self.stance(from, to) == Stance::Hostile || self.politics.binds(from, to)
    }

    /// Whether it is known without asking that a realm may attack every other.
    #[inline]
    pub(super) fn is_hostile_to_all(&self, realm: RealmId) -> bool {
        self.all_hostile && !self.realm(realm).is_in_politics && self.politics.truce == 0
    }

    /// The pairs of teams that are allies for good. The league's members are not.
    pub fn lasting_alliances(&self) -> impl Iterator<Item = (TeamId, TeamId)> {
        let members = self.politics.league.iter().flat_map(|league| &league.members);
        let leagued: Vec<TeamId> = members.map(|&realm| self.setup.sides.team(realm)).collect();
        self.relations.alliances().filter(move |(one, other)| !(leagued.contains(one) && leagued.contains(other)))
    }

    /// The actor's choices: each region that it may attack or, where the winner takes all, one
    /// region of each realm. It is empty unless a realm is choosing.
    pub fn targets(&self) -> impl Iterator<Item = RegionId> + Clone {
        self.front(Self::may_attack)
    }

    /// The same for the regions that it could attack only by breaking its pact.
    #[cfg(any(test, feature = "window"))]
    pub fn betrayal_targets(&self) -> impl Iterator<Item = RegionId> + Clone {
        self.front(|state, actor, owner| {
            state.politics.partner(actor) == Some(owner) && !state.politics.protects(owner)
        })
    }

    /// The regions along the actor's border whose holders are wanted.
    fn front(&self, is_wanted: fn(&Self, RealmId, RealmId) -> bool) -> impl Iterator<Item = RegionId> + Clone {
        let (actor, front) = match self.phase {
            Phase::Choosing(actor) => (actor, self.fronts.of(actor)),
            _ => (RealmId::at(0), [].as_slice()),
        };
        front.iter().map(|contact| contact.region).filter(move |&region| is_wanted(self, actor, self.owner(region)))
    }

    /// Whether a region could rise: it has been conquered, the realm that it would rise as does not live, and it is
    /// neither its ruler's capital nor all that its ruler has.
    pub fn can_revolt(&self, region: RegionId) -> bool {
        let ruler = self.owner(region);
        self.setup.can_rise(region)
            && !self.is_alive(self.setup.rebel(region))
            && self.realm(ruler).regions > 1
            && ruler != self.setup.first_owner(region)
            && region != self.capital(ruler)
    }

    pub(super) fn takes_whole_realms(&self) -> bool {
        self.rules().conquest == Conquest::Realm
    }
}
