//! Events changing the state. Nothing here rolls a die or decides anything.

use itertools::Itertools;

use super::state::{Link, Post};
use super::{Edit, Event, Phase, Realm, RealmId, State};
use crate::map::RegionId;

/// A fallen realm keeps a shorter front's memory for the next campaign. Keeping every long one would take too much.
const LONG_FRONT: usize = 32;
/// A realm that loses a region with this many neighbours has its front surveyed at once, for the same reason.
const HUB: usize = 1000;

impl State {
    #[inline(always)]
    pub(super) fn apply(&mut self, event: Event) {
        match event {
            Event::RoundBegan(order) => self.begin_round(order),
            Event::TurnBegan(place) => {
                for passed in self.place..=place {
                    self.look_ahead(passed as usize);
                }
                let actor = self.order[place as usize];
                self.turn += 1;
                self.place = place + 1;
                self.phase = Phase::Choosing(actor);
                self.tidy_front(actor);
            }
            Event::Idled | Event::Settled { .. } => self.phase = Phase::Between,
            Event::Recruited(troops) => {
                let actor = &mut self.realms[self.order[self.place as usize - 1].index()];
                actor.money -= troops;
                actor.troops = actor.troops.saturating_add(troops);
                self.phase = Phase::Between;
            }
            Event::Declared(attack) => self.phase = Phase::Fighting(attack),
            Event::Revolted(_) => self.turn += 1,
            Event::Meddled(edit) => {
                self.turn += 1;
                if let Edit::Relate(realms, stance) = edit {
                    let [one, other] = realms.map(|realm| self.setup.sides.team(realm));
                    self.relations.set_mutual(one, other, stance);
                    self.all_hostile = false;
                }
            }
            Event::Ceded { regions, to } => self.cede(&regions, to),
            Event::Annexed { loser, winner, .. } => self.annex(loser, winner),
            Event::Ended(outcome) => {
                self.phase = Phase::Over;
                self.outcome = Some(*outcome);
            }
        }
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
        self.unrest = self.rules().unrest(self.round);
        self.order = order;
    }

    /// Leaves one entry in the actor's front for each region that it borders, with one of each realm
    /// first. Where the winner takes all, the rest are of no use and are dropped.
    #[inline]
    fn tidy_front(&mut self, actor: RealmId) {
        let whole_realms = self.takes_whole_realms();
        if !whole_realms {
            self.drop_stale_posts(actor);
        }
        let front = &mut self.fronts[actor.index()];
        let turn = self.turn;
        // Written with no branch on the data, since this loop is most of a classic campaign.
        self.met_realms[actor.index()] = turn;
        let mut rivals = 0;
        for place in 0..front.len() {
            let post = front[place];
            if !whole_realms {
                front[place] = front[rivals];
                self.met_regions[post.region.index()] = false;
            }
            front[rivals] = post;
            let realm = self.owners[post.region.index()];
            rivals += usize::from(std::mem::replace(&mut self.met_realms[realm.index()], turn) != turn);
        }
        if whole_realms {
            front.truncate(rivals);
        }
        self.rivals = rivals;
    }

    /// Keeps the first post for each foreign region that a realm still borders, and marks it as met.
    fn drop_stale_posts(&mut self, realm: RealmId) {
        let mut front = std::mem::take(&mut self.fronts[realm.index()]);
        let mut kept = 0;
        for place in 0..front.len() {
            let mut post = front[place];
            if self.owner(post.foothold) != realm {
                let Some(foothold) = self.foothold(realm, post.region) else { continue };
                post.foothold = foothold;
            }
            // With no branch here, a large map's cache misses overlap.
            let is_foreign = self.owner(post.region) != realm;
            let was_met = std::mem::replace(&mut self.met_regions[post.region.index()], is_foreign);
            front[kept] = post;
            kept += usize::from(is_foreign & !was_met);
        }
        front.truncate(kept);
        self.fronts[realm.index()] = front;
    }

    fn annex(&mut self, loser: RealmId, winner: RealmId) {
        let taken = std::mem::take(&mut self.realms[loser.index()]);
        let seat = self.seats[loser.index()];
        // Each step round the circle waits for the last, so it is walked both ways at once.
        let mut forwards = seat;
        let mut backwards = seat;
        for _ in 0..taken.regions.div_ceil(2) {
            backwards = self.links[backwards.index()].previous;
            self.owners[forwards.index()] = winner;
            self.owners[backwards.index()] = winner;
            forwards = self.links[forwards.index()].next;
        }
        self.splice(self.seats[winner.index()], seat);
        self.realms[winner.index()].gain(&taken);
        let is_large = self.is_large();
        let [kept, spare] = self.fronts.get_disjoint_mut([winner.index(), loser.index()]).expect("two realms");
        kept.append(spare);

        // On a large map, memory that is given back is handed out again while it is still in cache.
        if is_large || spare.capacity() > LONG_FRONT {
            *spare = Vec::new();
        }
        self.living -= 1;
    }

    fn cede(&mut self, regions: &[RegionId], to: RealmId) {
        let from = self.owner(regions[0]);
        if !self.is_alive(to) {
            self.found(to, regions[0]);
        }
        for &region in regions {
            let next = self.links[region.index()].next;
            self.splice(region, next);
            self.seats[from.index()] = next;
            if self.seats[to.index()] != region {
                self.splice(self.seats[to.index()], region);
            }
            self.owners[region.index()] = to;
            self.realms[from.index()].lose(&self.homelands[region.index()]);
            self.realms[to.index()].gain(&self.homelands[region.index()]);
        }
        let posts = regions.iter().flat_map(|&region| Post::around(&self.setup.map, region));
        self.fronts[to.index()].extend(posts.filter(|post| self.owners[post.region.index()] != to));
        for &region in regions {
            if let Some(foothold) = self.foothold(from, region) {
                self.fronts[from.index()].push(Post { region, foothold });
            }
        }
        if self.takes_whole_realms() {
            // These fronts keep one region of each realm, and that may be the one that has just moved.
            let around = regions.iter().flat_map(|&region| self.map().neighbours(region));
            let nearby = around.map(|&region| self.owner(region)).chain([from, to]).unique().collect_vec();
            for realm in nearby {
                self.survey(realm);
            }
        } else if regions.iter().any(|&region| self.map().neighbours(region).len() >= HUB) {
            self.survey(from);
        }
        if !self.is_alive(from) {
            self.realms[from.index()] = Realm::default();
            self.living -= 1;
        }
    }

    /// Brings a realm back, to act from the next round.
    fn found(&mut self, realm: RealmId, seat: RegionId) {
        self.seats[realm.index()] = seat;
        self.fronts[realm.index()].clear();
        self.living += 1;
        self.places[realm.index()] = self.order.len() as u32;
        self.order.push(realm);
    }

    fn survey(&mut self, realm: RealmId) {
        let around = self.regions(realm).flat_map(|region| Post::around(self.map(), region));
        self.fronts[realm.index()] = around.filter(|post| self.owner(post.region) != realm).collect();
    }

    /// Swaps what comes before two regions: it joins two circles into one, or cuts one into two.
    fn splice(&mut self, one: RegionId, other: RegionId) {
        let [Link { previous: before_one, .. }, Link { previous: before_other, .. }] =
            [one, other].map(|region| self.links[region.index()]);
        self.links[before_one.index()].next = other;
        self.links[other.index()].previous = before_one;
        self.links[before_other.index()].next = one;
        self.links[one.index()].previous = before_other;
    }
}

impl Realm {
    /// Land brings its people and its income. Troops and money stay with whoever had them.
    fn gain(&mut self, land: &Self) {
        self.regions += land.regions;
        self.people += land.people;
        self.income += land.income;
    }

    fn lose(&mut self, land: &Self) {
        self.regions -= land.regions;
        self.people -= land.people;
        self.income -= land.income;
    }
}
