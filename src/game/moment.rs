//! The map just after some turn. It moves to any other turn by doing or undoing what lies between.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::livery::Livery;
use super::standings::{self, Side, Standing};
use super::{Action, Turn};
use crate::campaign::{Edit, RealmId, Setup};
use crate::language::{Language, plain};
use crate::map::{Map, RegionId};

/// Areas are summed in whole numbers of this size, so that undoing a turn restores them exactly.
const AREA_UNIT: f64 = 1e-6;

/// What a realm holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holding {
    /// How many regions.
    pub regions: u32,
    /// Their people.
    pub people: u64,
    pub(super) area: u64,
}

impl Holding {
    pub(super) fn of(map: &Map, region: RegionId) -> Self {
        let region = map.region(region);
        Self {
            regions: 1,
            people: region.population.unwrap_or(0),
            area: (f64::from(region.drawn_area) / AREA_UNIT) as u64,
        }
    }

    /// Their area in square map units.
    pub(crate) fn area(&self) -> f32 {
        self.area as f32 * AREA_UNIT as f32
    }
}

/// The map just after some turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    setup: Arc<Setup>,
    turn: u32,
    living: u32,
    owners: Vec<RealmId>,
    holdings: Vec<Holding>,
    liveries: Vec<Livery>,
    /// The names that viewers have given each realm, with the present one last.
    names: BTreeMap<RealmId, Vec<String>>,
}

impl Moment {
    pub(super) fn first(setup: Arc<Setup>, liveries: Vec<Livery>) -> Self {
        let map = &setup.map;
        let (owners, holdings) = map.ids().map(|region| (RealmId(region), Holding::of(map, region))).unzip();
        Self { turn: 0, living: map.regions().len() as u32, owners, holdings, liveries, names: BTreeMap::new(), setup }
    }

    /// Moves to just after a turn of `turns`, or to the last of them.
    pub fn seek(&mut self, turns: &[Turn], wanted: u32) {
        while self.turn < wanted.min(turns.len() as u32) {
            let turn = &turns[self.turn as usize];
            for change in &turn.changes {
                self.give(change.region, change.to);
            }
            for redye in &turn.redyes {
                self.liveries[redye.realm.index()] = redye.to;
            }
            if let Action::Edit(Edit::Rename(realm, name)) = &turn.action {
                self.names.entry(*realm).or_default().push(plain(name).trim().into());
            }
            self.turn += 1;
        }
        while self.turn > wanted {
            self.turn -= 1;
            let turn = &turns[self.turn as usize];
            for change in turn.changes.iter().rev() {
                self.give(change.region, change.from);
            }
            for redye in turn.redyes.iter().rev() {
                self.liveries[redye.realm.index()] = redye.from;
            }
            if let Action::Edit(Edit::Rename(realm, _)) = &turn.action {
                self.names.entry(*realm).or_default().pop();
                self.names.retain(|_, names| !names.is_empty());
            }
        }
    }

    fn give(&mut self, region: RegionId, to: RealmId) {
        let land = Holding::of(self.map(), region);
        let from = std::mem::replace(&mut self.owners[region.index()], to);
        let loser = &mut self.holdings[from.index()];
        *loser =
            Holding { regions: loser.regions - 1, people: loser.people - land.people, area: loser.area - land.area };
        self.living -= u32::from(loser.regions == 0);
        let winner = &mut self.holdings[to.index()];
        self.living += u32::from(winner.regions == 0);
        *winner =
            Holding { regions: winner.regions + 1, people: winner.people + land.people, area: winner.area + land.area };
    }

    /// The map, rules and sides.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The map.
    pub fn map(&self) -> &Map {
        &self.setup.map
    }

    /// How many turns have been played.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// How many realms live.
    pub fn living(&self) -> u32 {
        self.living
    }

    /// The living realms, in order.
    pub fn realms(&self) -> impl Iterator<Item = RealmId> {
        self.map().ids().map(RealmId).filter(|&realm| self.holding(realm).regions > 0)
    }

    /// The realm that holds a region.
    pub fn owner(&self, region: RegionId) -> RealmId {
        self.owners[region.index()]
    }

    /// The regions that a realm holds.
    pub fn regions(&self, realm: RealmId) -> impl Iterator<Item = RegionId> {
        self.map().ids().filter(move |&region| self.owner(region) == realm)
    }

    /// What a realm holds.
    pub fn holding(&self, realm: RealmId) -> &Holding {
        &self.holdings[realm.index()]
    }

    /// What a realm wears, or last wore.
    pub(crate) fn livery(&self, realm: RealmId) -> Livery {
        self.liveries[realm.index()]
    }

    /// What a realm is called.
    pub fn name(&self, realm: RealmId, language: Language) -> &str {
        let given = self.names.get(&realm).and_then(|names| names.last());
        given.map_or_else(|| self.place(realm.capital(), language), String::as_str)
    }

    /// What a region is called.
    pub fn place(&self, region: RegionId, language: Language) -> &str {
        self.map().region(region).name.get(language)
    }

    /// What a side is called.
    pub fn side_name(&self, side: Side, language: Language) -> &str {
        match side {
            Side::Team(_) => side.name(&self.setup).get(language),
            Side::Realm(realm) => self.name(realm, language),
        }
    }

    /// What a realm's side holds, unless it has fallen.
    pub(crate) fn standing(&self, realm: RealmId) -> Option<Standing> {
        let side = |realm| Side::of(realm, &self.setup.sides);
        self.ranked(self.realms().filter(|&other| side(other) == side(realm)), 1).pop()
    }

    /// The `most` sides with most regions.
    pub fn standings(&self, most: usize) -> Vec<Standing> {
        self.ranked(self.realms(), most)
    }

    fn ranked(&self, realms: impl Iterator<Item = RealmId>, most: usize) -> Vec<Standing> {
        let realms = realms.map(|realm| (realm, self.holding(realm).regions, self.holding(realm).people));
        standings::rank(&self.setup.sides, realms, most)
    }
}
