//! A region, its id, and the groups that regions belong to.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::language::Name;

/// A region's index in its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RegionId(pub u32);

impl RegionId {
    /// Its index in [`Map::regions`](super::Map::regions).
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// One city, county or country.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    /// Its code, unique in the map.
    pub id: String,
    /// Its name, unique in the map.
    pub name: Name,
    /// Its people, unless the map has no populations.
    pub population: Option<u64>,
    /// Its area, unless the map's units are unknown.
    pub area_km2: Option<f64>,
    /// Its area in square map units: as it is drawn, unless an inset has resized it.
    pub(crate) drawn_area: f32,
    /// A point well inside its largest part, where a label or an arrow belongs.
    pub(crate) centre: Vec2,
}

impl Region {
    /// Its id and every form of its name.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.id.as_str()).chain(self.name.forms())
    }
}

/// A column that sorts the regions into groups, such as prefectures or continents.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grouping {
    /// The column.
    pub column: String,
    /// Its distinct values.
    pub values: Vec<Name>,
    /// Each region's index in `values`, unless its cell is empty.
    pub of_region: Vec<Option<u16>>,
}
