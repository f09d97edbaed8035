//! Which realm holds each region, and which regions each realm holds.
//!
//! A realm's regions form a circular linked list, so one changes hands in constant time, and two realms' lists join
//! with no memory allocated. The order of a list decides the order of fronts, and so the war that a seed gives.

use itertools::Itertools;
use prefetch_index::prefetch_index;

use super::realm::RealmId;
use super::setup::Setup;
use crate::map::{Map, RegionId};

#[derive(Clone, Copy, Debug)]
struct Link {
    previous: RegionId,
    next: RegionId,
}

#[derive(Clone, Debug, Default)]
pub struct Territories {
    owners: Vec<RealmId>,
    links: Vec<Link>,
    /// The first region in each living realm's list.
    heads: Vec<RegionId>,
}

impl Territories {
    /// Each region as a realm of its own.
    pub fn new(setup: &Setup) -> Self {
        let regions = setup.map.ids();
        Self {
            owners: regions.clone().map(RealmId).collect(),
            links: regions.map(|id| Link { previous: id, next: id }).collect(),
            heads: setup.realm_ids().map(|realm| setup.capital(realm)).collect(),
        }
    }

    /// Like assigning a clone, but into memory that is already there.
    pub fn copy_from(&mut self, other: &Self) {
        self.owners.clone_from(&other.owners);
        self.links.clone_from(&other.links);
        self.heads.clone_from(&other.heads);
    }

    #[inline]
    pub fn region_count(&self) -> usize {
        self.owners.len()
    }

    #[inline]
    pub fn owner(&self, region: RegionId) -> RealmId {
        self.owners[region.index()]
    }

    #[inline]
    pub fn owners(&self) -> &[RealmId] {
        &self.owners
    }

    /// A region of `realm` that borders `region`.
    #[inline]
    pub fn foothold(&self, map: &Map, realm: RealmId, region: RegionId) -> Option<RegionId> {
        map.neighbours(region).iter().copied().find(|&neighbour| self.owner(neighbour) == realm)
    }

    /// The regions of a realm that has `count` of them.
    pub fn regions(&self, realm: RealmId, count: u32) -> impl Iterator<Item = RegionId> {
        let next = |region: &RegionId| Some(self.links[region.index()].next);
        std::iter::successors(Some(self.heads[realm.index()]), next).take(count as usize)
    }

    /// Makes these a realm's regions, in this order. Any others that shared a list with them must be assigned too.
    pub fn assign(&mut self, realm: RealmId, regions: &[RegionId]) {
        for (&previous, &region, &next) in regions.iter().circular_tuple_windows() {
            self.owners[region.index()] = realm;
            self.links[region.index()] = Link { previous, next };
        }
        if let Some(&first) = regions.first() {
            self.set_head(realm, first);
        }
    }

    /// Names the region that a realm with none is about to be given.
    pub fn set_head(&mut self, realm: RealmId, region: RegionId) {
        self.heads[realm.index()] = region;
    }

    #[inline]
    pub fn transfer(&mut self, region: RegionId, to: RealmId) {
        let from = std::mem::replace(&mut self.owners[region.index()], to);
        let next = self.links[region.index()].next;
        self.splice(region, next);
        self.heads[from.index()] = next;
        if self.heads[to.index()] != region {
            self.splice(self.heads[to.index()], region);
        }
    }

    /// Gives all `count` of the loser's regions to the winner.
    #[inline]
    pub fn merge(&mut self, loser: RealmId, count: u32, winner: RealmId) {
        let head = self.heads[loser.index()];
        // Each step along the list waits for the last, so it is walked both ways at once.
        let mut forwards = head;
        let mut backwards = head;
        for _ in 0..count.div_ceil(2) {
            backwards = self.links[backwards.index()].previous;
            self.owners[forwards.index()] = winner;
            self.owners[backwards.index()] = winner;
            forwards = self.links[forwards.index()].next;
        }
        self.splice(self.heads[winner.index()], head);
    }

    /// Swaps what comes before two regions: it joins two lists into one, or cuts one into two.
    #[inline]
    fn splice(&mut self, one: RegionId, other: RegionId) {
        let [before_one, before_other] = [one, other].map(|region| self.links[region.index()].previous);
        self.links[before_one.index()].next = other;
        self.links[other.index()].previous = before_one;
        self.links[before_other.index()].next = one;
        self.links[one.index()].previous = before_other;
    }

    /// Asks the processor for the start of a realm's list.
    #[inline]
    pub fn prefetch(&self, realm: RealmId) {
        prefetch_index(&self.heads, realm.index());
        prefetch_index(&self.links, realm.index());
    }
}
