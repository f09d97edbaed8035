//! Terrain and unit kinds, with their numbers from `data/tactics.toml`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::language::{Language, Phrase};

/// Move points are counted in quarters.
pub const QUARTERS: u16 = 4;
/// One kind counts as good against another if it does at least this much damage.
const EFFECTIVE_DAMAGE: u32 = 45;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Tables {
    pub luck: u32,
    pub capture: u32,
    pub repair: u32,
    pub income: u32,
    pub largest_army: usize,
    pub ranks: u8,
    pub rank_bonus: u32,
    terrain: [TerrainRow; Terrain::COUNT],
    units: [UnitRow; Kind::COUNT],
    damage: BTreeMap<String, [u32; Kind::COUNT]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TerrainRow {
    name: String,
    cost: [f32; 4],
    defence: u32,
    #[serde(default)]
    property: bool,
    #[serde(default)]
    builds: Vec<Class>,
    #[serde(default)]
    sight: u16,
    #[serde(default)]
    hides: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct UnitRow {
    name: String,
    class: Class,
    moves: u16,
    range: [u16; 2],
    sight: u16,
    price: u32,
    #[serde(default)]
    captures: bool,
    #[serde(default)]
    sets_up: bool,
    #[serde(default)]
    dives: bool,
    #[serde(default)]
    sonar: bool,
    #[serde(default)]
    carries: Vec<Class>,
    /// Its row of the damage table.
    #[serde(skip)]
    damage: [u32; Kind::COUNT],
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables: Tables =
        toml::from_str(include_str!("../../data/tactics.toml")).expect("the bundled tables are valid");
    for unit in &mut tables.units {
        unit.damage = tables.damage.remove(&unit.name).unwrap_or_default();
    }
    tables
});

/// How a unit travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// It walks.
    Foot,
    /// It drives.
    Tracks,
    /// It flies.
    Air,
    /// It sails.
    Ship,
}

impl Class {
    /// Whether it keeps to the land.
    pub fn is_land(self) -> bool {
        matches!(self, Self::Foot | Self::Tracks)
    }
}

/// A kind of ground, by its number in board files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain(u8);

impl Terrain {
    /// Open ground.
    pub const PLAIN: Self = Self(0);
    /// Woods.
    pub const FOREST: Self = Self(1);
    /// High ground.
    pub const MOUNTAIN: Self = Self(2);
    /// Open water.
    pub const SEA: Self = Self(3);
    /// A road.
    pub const ROAD: Self = Self(4);
    /// A city, which can be captured.
    pub const CITY: Self = Self(5);
    /// A headquarters. Capturing an enemy's wins the battle.
    pub const HEADQUARTERS: Self = Self(6);
    /// A river.
    pub const RIVER: Self = Self(7);
    /// A bridge.
    pub const BRIDGE: Self = Self(8);
    /// A port.
    pub const PORT: Self = Self(9);
    /// A factory.
    pub const FACTORY: Self = Self(10);
    /// An airport.
    pub const AIRPORT: Self = Self(11);
    const COUNT: usize = 12;

    /// Every terrain, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its number.
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn row(self) -> &'static TerrainRow {
        &TABLES.terrain[self.index()]
    }

    /// Its name in data files and art.
    pub fn name(self) -> &'static str {
        &self.row().name
    }

    /// The quarters of a move point that it takes to enter, if a class can.
    #[inline]
    pub fn cost(self, class: Class) -> Option<u16> {
        Some((self.row().cost[class as usize] * f32::from(QUARTERS)) as u16).filter(|&cost| cost > 0)
    }

    /// The percentage of damage that it keeps off a class.
    pub fn defence(self, class: Class) -> u32 {
        if class == Class::Air { 0 } else { self.row().defence }
    }

    /// Whether it can be owned, captured and repaired in.
    pub fn is_property(self) -> bool {
        self.row().property
    }

    /// The kinds that can be built on it. Civilians cannot be built anywhere.
    pub fn products(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::all().filter(move |&kind| kind != Kind::CIVILIAN && self.row().builds.contains(&kind.class()))
    }

    /// Whether anything can be built on it.
    pub fn builds(self) -> bool {
        !self.row().builds.is_empty()
    }

    /// How much further a class sees from it.
    pub fn sight(self, class: Class) -> u16 {
        if class == Class::Foot { self.row().sight } else { 0 }
    }

    /// Whether, in fog, it hides a class from all but its neighbours.
    pub fn hides(self, class: Class) -> bool {
        class != Class::Air && self.row().hides
    }
}

/// A kind of unit, by its number in board files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Kind(u8);

impl TryFrom<u8> for Kind {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().nth(number.into()).ok_or("no kind of unit has that number")
    }
}

impl Kind {
    /// Infantry.
    pub const INFANTRY: Self = Self(0);
    /// A tank.
    pub const TANK: Self = Self(1);
    /// A helicopter.
    pub const HELICOPTER: Self = Self(2);
    /// A fighter plane.
    pub const FIGHTER: Self = Self(3);
    /// A battleship.
    pub const BATTLESHIP: Self = Self(4);
    /// A submarine.
    pub const SUBMARINE: Self = Self(5);
    /// Artillery.
    pub const ARTILLERY: Self = Self(6);
    /// Civilians.
    pub const CIVILIAN: Self = Self(7);
    /// A scout car.
    pub const SCOUT: Self = Self(8);
    /// The number of kinds.
    pub const COUNT: usize = 16;
    /// How many units a transport has room for.
    pub const CAPACITY: usize = 2;

    /// Every kind, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its number.
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn row(self) -> &'static UnitRow {
        &TABLES.units[self.index()]
    }

    /// Its name in data files and art.
    pub fn name(self) -> &'static str {
        &self.row().name
    }

    /// How it travels.
    pub fn class(self) -> Class {
        self.row().class
    }

    /// Its move points.
    pub fn moves(self) -> u16 {
        self.row().moves
    }

    /// The nearest and the farthest that it can hit.
    pub fn range(self) -> [u16; 2] {
        self.row().range
    }

    /// How far it sees in fog.
    pub fn sight(self) -> u16 {
        self.row().sight
    }

    /// What one costs to build.
    pub fn price(self) -> u32 {
        self.row().price
    }

    /// What it does to another kind at full health, in the open.
    #[inline]
    pub fn damage(self, to: Self) -> u32 {
        self.row().damage[to.index()]
    }

    /// Whether it can attack anything.
    pub fn is_armed(self) -> bool {
        self.row().damage.iter().any(|&damage| damage > 0)
    }

    /// Whether it can capture property.
    pub fn captures(self) -> bool {
        self.row().captures
    }

    /// Whether it cannot both move and fire in one turn.
    pub fn sets_up(self) -> bool {
        self.row().sets_up
    }

    /// Whether, in fog, it is hidden under water.
    pub fn dives(self) -> bool {
        self.row().dives
    }

    /// Whether it sees what is under water.
    pub fn has_sonar(self) -> bool {
        self.row().sonar
    }

    /// Whether it carries other units.
    pub fn is_transport(self) -> bool {
        !self.row().carries.is_empty()
    }

    /// Whether it can carry a kind. No transport carries another.
    pub fn carries(self, passenger: Self) -> bool {
        self.row().carries.contains(&passenger.class()) && !passenger.is_transport()
    }

    /// The kinds that it does most damage to, if that is more than it takes from them, best first.
    pub fn beats(self) -> impl Iterator<Item = Self> {
        let beaten = Self::all().filter(move |&other| other.is_armed() && self.damage(other) > other.damage(self));
        beaten
            .filter(move |&other| self.damage(other) >= EFFECTIVE_DAMAGE)
            .sorted_by_key(move |&other| Reverse(self.damage(other)))
    }

    /// The kinds that do most damage to it, if that is more than it does to them, worst first.
    pub fn counters(self) -> impl Iterator<Item = Self> {
        let counters =
            Self::all().filter(move |other| other.damage(self) > self.damage(*other).max(EFFECTIVE_DAMAGE - 1));
        counters.sorted_by_key(move |other| Reverse(other.damage(self)))
    }
}

impl Phrase for Terrain {
    fn phrase(&self, language: Language) -> String {
        language.translate(&format!("terrain-{}", self.name()), &[])
    }
}

impl Phrase for Kind {
    fn phrase(&self, language: Language) -> String {
        language.translate(&format!("unit-{}", self.name()), &[])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_six_kinds_are_those_of_the_board_format() {
        let kinds: Vec<_> = Kind::all().take(6).map(|kind| (kind.name(), kind.moves())).collect();
        assert_eq!(
            kinds,
            [("infantry", 2), ("tank", 4), ("helicopter", 6), ("fighter", 8), ("battleship", 4), ("submarine", 3)]
        );
    }

    #[test]
    fn every_kind_has_a_job_and_a_counter() {
        for kind in Kind::all().filter(|&kind| kind != Kind::CIVILIAN) {
            assert!(kind.captures() || kind.is_transport() || kind.beats().next().is_some(), "{}", kind.name());
            assert!(kind.counters().next().is_some(), "{}", kind.name());
            assert_eq!(Terrain::all().filter(|site| site.products().contains(&kind)).count(), 1, "{}", kind.name());
        }
    }

    #[test]
    fn every_row_is_whole_and_translated() {
        assert!(TABLES.damage.is_empty(), "a row of damage is for no kind");
        let names = Kind::all()
            .map(|kind| kind.phrase(Language::Japanese))
            .chain(Terrain::all().map(|terrain| terrain.phrase(Language::Japanese)));
        assert!(names.into_iter().all(|name| !name.is_ascii()));
    }
}
