//! Who holds each region, and what that adds up to for each realm. Cursors, colours, the chart and the story all
//! count with this.

use std::sync::Arc;

use crate::campaign::{RealmId, Setup};
use crate::map::RegionId;

/// Areas are summed in whole numbers of this size, so that undoing a turn restores them exactly.
const AREA_UNIT: f64 = 1e-6;

/// What a realm holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holding {
    /// How many regions.
    pub regions: u32,
    /// Their people, or the contestants' strength that goes with them.
    pub people: u64,
    /// Their area, in [`AREA_UNIT`]s.
    pub(super) area: u64,
}

impl Holding {
    fn of(setup: &Setup, region: RegionId) -> Self {
        let area = (f64::from(setup.map.region(region).drawn_area) / AREA_UNIT) as u64;
        Self { regions: 1, people: setup.strength_of(region), area }
    }

    /// Their area in square map units.
    pub(crate) fn area(&self) -> f32 {
        self.area as f32 * AREA_UNIT as f32
    }
}

/// Each region's realm, and each realm's totals.
#[derive(Clone, Debug, PartialEq)]
pub struct Holdings {
    setup: Arc<Setup>,
    owners: Vec<RealmId>,
    totals: Vec<Holding>,
    living: u32,
}

impl Holdings {
    pub fn new(setup: &Arc<Setup>, owner: impl Fn(RegionId) -> RealmId) -> Self {
        let totals = vec![Holding::default(); setup.realm_ids().len()];
        let mut holdings =
            Self { setup: setup.clone(), owners: setup.map.ids().map(owner).collect(), totals, living: 0 };
        for region in setup.map.ids() {
            holdings.add(holdings.owner(region), Holding::of(setup, region));
        }
        holdings
    }

    pub fn give(&mut self, region: RegionId, to: RealmId) {
        let land = Holding::of(&self.setup, region);
        let from = std::mem::replace(&mut self.owners[region.index()], to);
        let loser = &mut self.totals[from.index()];
        loser.regions -= land.regions;
        loser.people -= land.people;
        loser.area -= land.area;
        self.living -= u32::from(loser.regions == 0);
        self.add(to, land);
    }

    fn add(&mut self, realm: RealmId, land: Holding) {
        let total = &mut self.totals[realm.index()];
        self.living += u32::from(total.regions == 0);
        total.regions += land.regions;
        total.people += land.people;
        total.area += land.area;
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn owner(&self, region: RegionId) -> RealmId {
        self.owners[region.index()]
    }

    /// Each region's realm, in the map's order.
    pub fn owners(&self) -> &[RealmId] {
        &self.owners
    }

    pub fn of(&self, realm: RealmId) -> &Holding {
        &self.totals[realm.index()]
    }

    /// How many realms hold land.
    pub fn living(&self) -> u32 {
        self.living
    }

    /// The realms that hold land, in order.
    pub fn realms(&self) -> impl Iterator<Item = RealmId> {
        self.setup.realm_ids().filter(|&realm| self.of(realm).regions > 0)
    }
}
