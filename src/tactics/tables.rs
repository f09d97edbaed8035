//! Terrain and unit kinds, with their numbers from `data/tactics.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::language::{Language, Phrase};

/// Move points are counted in quarters.
pub const QUARTERS: u16 = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tables {
    pub luck: u32,
    pub capture: u32,
    pub repair: u32,
    terrain: Vec<TerrainRow>,
    units: Vec<UnitRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TerrainRow {
    name: String,
    cost: [f32; 4],
    defence: u32,
    #[serde(default)]
    property: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct UnitRow {
    name: String,
    class: Class,
    moves: u16,
    range: [u16; 2],
    worth: u32,
    damage: Vec<u32>,
    #[serde(default)]
    captures: bool,
    #[serde(default)]
    sets_up: bool,
}

pub(super) static TABLES: LazyLock<Tables> =
    LazyLock::new(|| toml::from_str(include_str!("../../data/tactics.toml")).expect("the bundled tables are valid"));

/// How a unit travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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

    /// Every terrain, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLES.terrain.len() as u8).map(Self)
    }

    fn row(self) -> &'static TerrainRow {
        &TABLES.terrain[usize::from(self.0)]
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
}

/// A kind of unit, by its number in board files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(u8);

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

    /// Every kind, in order of number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLES.units.len() as u8).map(Self)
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

    /// What the CPU thinks one is worth.
    pub fn worth(self) -> u32 {
        self.row().worth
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
    fn every_row_is_whole_and_translated() {
        assert!(TABLES.units.iter().all(|unit| unit.damage.len() == TABLES.units.len()));
        let names = Kind::all()
            .map(|kind| kind.phrase(Language::Japanese))
            .chain(Terrain::all().map(|terrain| terrain.phrase(Language::Japanese)));
        assert!(names.into_iter().all(|name| !name.is_ascii()));
    }
}
