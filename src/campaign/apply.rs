//! Events changing the state. Nothing here rolls a die or decides anything.

use itertools::Itertools;

use super::fronts::Contact;
use super::{Attack, Edit, Event, Phase, Realm, RealmId, State};
use crate::map::RegionId;

/// A realm that loses a region with this many neighbours has its front rebuilt at once, or stale entries would pile up.
const HUB: usize = 1000;
/// A realm is beaten if it loses one in this many of its regions at one blow.
const BEATEN: usize = 3;

impl State {
    #[inline(always)]
    pub(super) fn apply(&mut self, event: Event) {
        match event {
            Event::RoundBegan(order) => self.begin_round(order),
            Event::TurnBegan(place) => {
                for passed in self.place..=place {
                    self.prefetch(passed as usize);
                }
                let actor = self.order[place as usize];
                self.turn += 1;
                self.place = place + 1;
                self.phase = Phase::Choosing(actor);
                if self.realm(actor).is_in_politics {
                    self.ordered = self.begin_political_turn(actor);
                } else if self.ordered.is_some() {
                    self.ordered = None;
                }
                let whole_realms = self.takes_whole_realms();
                self.fronts.tidy(&self.setup.map, &self.territories, actor, self.turn, whole_realms);
            }
            Event::Idled | Event::Surrender(_) => self.phase = Phase::Between,
            Event::Settled { won } => {
                if let Phase::Fighting(Attack { actor, defender, .. }) = self.phase
                    && won
                    && self.is_fortified(defender, actor)
                {
                    self.set_fortified([defender, actor], false);
                }
                self.phase = Phase::Between;
            }
            Event::Recruited(troops) => {
                let actor = self.end_choice();
                let actor = &mut self.realms[actor.index()];
                actor.money -= troops;
                actor.troops = actor.troops.saturating_add(troops);
            }
            Event::Declared(attack) => self.phase = Phase::Fighting(attack),
            Event::Revolted(_) | Event::CivilWar(_) => self.turn += 1,
            Event::Played(_) => {
                self.turn += 1;
                self.round = self.next_fixture().map_or(self.round, |fixture| fixture.week);
                self.fixtures_played += 1;
            }
            Event::Meddled(edit) => self.meddle(edit),
            Event::Ceded { regions, to } => self.cede(&regions, to),
            Event::Annexed { loser, winner, .. } => self.annex(loser, winner),
            Event::Ended(outcome) => {
                self.phase = Phase::Over;
                self.outcome = Some(*outcome);
            }
            Event::Fortified(neighbour) => {
                let actor = self.end_choice();
                self.set_fortified([actor, neighbour], true);
            }
            Event::Pact(partner) => {
                let actor = self.end_choice();
                self.make_pact([actor, partner]);
            }
            Event::Betrayal => self.betray(self.actor_at(self.place - 1)),
            Event::League(league) => {
                self.turn += 1;
                self.form_league(*league);
            }
            Event::JoinedLeague => {
                let actor = self.end_choice();
                self.join_league(actor);
            }
            Event::LeagueDissolved => {
                self.turn += 1;
                self.dissolve_league();
            }
            Event::MovedCapital(region) => self.move_capital(self.owner(region), region),
            Event::Commanded(commander) => self.set_commander(commander),
        }
    }

    /// Stops waiting for the actor's choice, and returns the actor.
    fn end_choice(&mut self) -> RealmId {
        self.phase = Phase::Between;
        self.actor_at(self.place - 1)
    }

    fn meddle(&mut self, edit: Edit) {
        self.turn += 1;
        match edit {
            Edit::Relate(realms, stance) => {
                if self.politics.binds(realms[0], realms[1]) {
                    self.release(realms[0]);
                }
                let [one, other] = realms.map(|realm| self.setup.sides.team(realm));
                self.relations.set_mutual(one, other, stance);
                self.all_hostile = false;
            }
            Edit::Votes(votes) => self.count_votes(votes.into_iter().map(|vote| vote.realm)),
            Edit::Order(realm, order) => self.add_order(realm, *order),
            Edit::Give(..) | Edit::Revolt(_) | Edit::Rename(..) | Edit::Recolour(..) => {}
        }
    }

    /// Returns what a realm had as it falls.
    #[inline]
    fn fall(&mut self, realm: RealmId) -> Realm {
        if self.realm(realm).is_in_politics {
            self.forget(realm);
        }
        self.living -= 1;
        std::mem::take(&mut self.realms[realm.index()])
    }

    fn begin_round(&mut self, order: Vec<RealmId>) {
        for (place, realm) in (0..).zip(&order) {
            self.places[realm.index()] = place;
            let realm = &mut self.realms[realm.index()];
            realm.money = realm
                .money
                .saturating_add(realm.income)
                .min(realm.income.saturating_mul(self.setup.rules.treasury.into()));
        }
        self.round += 1;
        self.place = 0;
        self.round_length = order.len() as u32;
        self.revolt_chance = self.rules().revolt_chance(self.round);
        self.order = order;
    }

    fn annex(&mut self, loser: RealmId, winner: RealmId) {
        let taken = self.fall(loser);
        self.territories.merge(loser, taken.regions, winner);
        self.realms[winner.index()].gain(&taken);
        // On a large map, memory that is given back is handed out again while it is still in cache.
        self.fronts.merge(loser, winner, self.is_large());
    }

    fn cede(&mut self, regions: &[RegionId], to: RealmId) {
        let from = self.owner(regions[0]);
        if !self.is_alive(to) {
            self.found(to, regions[0]);
        }
        let loser = &mut self.realms[from.index()];
        loser.is_beaten |= regions.len() > 1 && regions.len() * BEATEN >= loser.regions as usize;
        for &region in regions {
            self.territories.transfer(region, to);
            self.realms[from.index()].lose(&self.yields[region.index()]);
            self.realms[to.index()].gain(&self.yields[region.index()]);
        }
        let (map, land) = (&*self.setup.map, &self.territories);
        self.fronts.extend(to, Contact::along(map, land, to, regions.iter().copied()));
        let lost = |&region: &RegionId| Some(Contact { region, foothold: land.foothold(map, from, region)? });
        self.fronts.extend(from, regions.iter().filter_map(lost));
        if self.takes_whole_realms() {
            // These fronts keep one region of each realm, and that may be the one that has just moved.
            let around = regions.iter().flat_map(|&region| self.map().neighbours(region));
            let nearby = around.map(|&region| self.owner(region)).chain([from, to]).unique().collect_vec();
            for realm in nearby {
                self.rebuild_front(realm);
            }
        } else if regions.iter().any(|&region| self.map().neighbours(region).len() >= HUB) {
            self.rebuild_front(from);
        }
        if !self.is_alive(from) {
            self.fall(from);
        }
    }

    /// Brings to life a realm that is about to be given a region. It acts from the next round.
    fn found(&mut self, realm: RealmId, region: RegionId) {
        self.territories.set_head(realm, region);
        self.fronts.clear(realm);
        self.living += 1;
        self.places[realm.index()] = self.order.len() as u32;
        self.order.push(realm);
    }
}
