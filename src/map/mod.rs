//! Regions, their land borders and their sea links, and the way from a file to them.
//!
//! [`load()`] runs the stages in order: `read` turns a file into shapes and a table, `attributes`
//! finds which records make a region and what it is called, and `geometry` finds the borders,
//! projects the shapes and joins the islands.

mod adjacency;
mod attributes;
mod bounds;
mod bundled;
mod error;
mod geometry;
#[cfg(test)]
pub(crate) mod handmade;
mod inset;
mod load;
mod lookup;
mod options;
mod parts;
mod progress;
mod read;
mod report;
mod soundness;
mod table_error;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub(crate) use attributes::best_matches;
pub use attributes::{PopulationNote, PopulationSource};
pub use bounds::Bounds;
pub use bundled::{Bundled, Shelf};
pub use error::{Fault, MapError};
pub use load::load;
pub use options::{Filter, MapOptions};
pub(crate) use parts::MapParts;
pub use progress::{Progress, Stage};
#[cfg(feature = "window")]
pub(crate) use read::{EXTENSIONS, mentions_polygon};
pub use report::{Note, Report};
pub use table_error::TableFault;

use self::adjacency::Adjacency;
use crate::language::{Language, Name, grouped, say};

/// The most records that a map may have.
pub const MAX_RECORDS: usize = 2_000_000;
/// The largest file that is read, after unpacking.
pub const MAX_BYTES: u64 = 4 << 30;
/// The largest population of one region. It keeps every roll of the dice within 64 bits.
pub const MAX_POPULATION: u64 = 100_000_000_000;

/// A region's place in its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RegionId(pub u32);

impl RegionId {
    /// Its place in [`Map::regions`].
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
    /// Its area as drawn, in square map units.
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

/// A closed outline in map units, with y pointing down. A hole winds against its outer ring.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ring {
    /// The region that it bounds.
    pub region: RegionId,
    /// Its corners. The last repeats the first.
    pub points: Vec<Vec2>,
    /// The box around it.
    pub bounds: Bounds,
    /// The stretches of it to draw. A shared border is listed under one of its two rings only.
    pub arcs: Vec<BorderArc>,
}

/// A stretch of a ring with one and the same thing across it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BorderArc {
    /// Its first point in the ring.
    pub first: u32,
    /// Its last point in the ring.
    pub last: u32,
    /// The region across it, or none along a coast.
    pub across: Option<RegionId>,
}

/// A crossing that joins two land masses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeaLink {
    /// The regions at its ends.
    pub regions: [RegionId; 2],
    /// Where it meets each one's shore.
    pub shores: [Vec2; 2],
}

/// A column that sorts the regions into groups, such as prefectures or continents.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grouping {
    /// The column.
    pub column: String,
    /// Its distinct values.
    pub values: Vec<Name>,
    /// Each region's place in `values`, unless its cell is empty.
    pub of_region: Vec<Option<u16>>,
}

/// Regions, land borders and sea links. Every region can be reached from every other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    title: Name,
    credit: Option<Name>,
    music: Option<String>,
    regions: Vec<Region>,
    groupings: Vec<Grouping>,
    /// Each region's neighbours by land or sea, in order.
    neighbours: Adjacency,
    sea_links: Vec<SeaLink>,
    rings: Vec<Ring>,
    #[serde(skip)]
    unclaimed: Vec<Vec<Vec2>>,
    frame: Bounds,
}

impl Map {
    /// What the map is called.
    pub fn title(&self) -> &Name {
        &self.title
    }

    /// Whose data it is, for a bundled map.
    pub(crate) fn credit(&self) -> Option<&Name> {
        self.credit.as_ref()
    }

    /// The name of the music that goes with it, if it has its own.
    pub(crate) fn music(&self) -> Option<&str> {
        self.music.as_deref()
    }

    /// Gives it another title or other music, as a scenario may.
    pub(crate) fn rebrand(&mut self, title: Option<Name>, music: Option<String>) {
        self.title = title.unwrap_or_else(|| self.title.clone());
        self.music = music.or(self.music.take());
    }

    /// Every region. There is at least one.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// One region.
    pub fn region(&self, id: RegionId) -> &Region {
        &self.regions[id.index()]
    }

    /// Every region's id, in order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = RegionId> + Clone + use<> {
        (0..self.regions.len() as u32).map(RegionId)
    }

    /// The columns that sort the regions into groups.
    pub(crate) fn groupings(&self) -> &[Grouping] {
        &self.groupings
    }

    /// The width of an average region, in map units.
    pub(crate) fn region_width(&self) -> f32 {
        self.regions.iter().map(|region| region.drawn_area.sqrt()).sum::<f32>() / self.regions.len() as f32
    }

    /// Whether the regions have populations.
    pub(crate) fn is_peopled(&self) -> bool {
        self.regions[0].population.is_some()
    }

    /// A region's neighbours by land or by sea, in order.
    pub fn neighbours(&self, id: RegionId) -> &[RegionId] {
        self.neighbours.of(id)
    }

    /// The crossings that join the land masses, ordered by their regions.
    pub(crate) fn sea_links(&self) -> &[SeaLink] {
        &self.sea_links
    }

    /// The crossing between two regions, if they are joined by sea.
    pub(crate) fn sea_link(&self, one: RegionId, other: RegionId) -> Option<&SeaLink> {
        let pair = [one.min(other), one.max(other)];
        let place = self.sea_links.binary_search_by_key(&pair, |link| link.regions);
        place.ok().map(|place| &self.sea_links[place])
    }

    /// Each pair of regions that shares a stretch of border, once.
    pub fn land_borders(&self) -> impl Iterator<Item = [RegionId; 2]> {
        self.ids()
            .flat_map(|id| self.land_neighbours(id).filter(move |&other| id < other).map(move |other| [id, other]))
    }

    /// The regions that share a stretch of border with one, in order.
    pub(crate) fn land_neighbours(&self, id: RegionId) -> impl Iterator<Item = RegionId> {
        self.neighbours(id).iter().copied().filter(move |&other| self.sea_link(id, other).is_none())
    }

    /// Its counts in a line: "179 regions, 445 land borders, 3 sea links, 5,224,614 people".
    pub(crate) fn summary(&self, language: Language) -> String {
        let [regions, borders, links] =
            [self.regions.len(), self.land_borders().count(), self.sea_links.len()].map(grouped);
        let counts = say!(language, "map-summary", regions, borders, links);
        match self.regions.iter().map(|region| region.population).sum::<Option<u64>>() {
            Some(people) => say!(language, "map-summary-people", counts, people = grouped(people)),
            None => counts,
        }
    }

    /// Every outline. A region's rings are together, and one that lies on top of another comes later.
    pub(crate) fn rings(&self) -> &[Ring] {
        &self.rings
    }

    /// The closed outlines of land that is no region's. It is drawn, and takes no part.
    pub(crate) fn unclaimed(&self) -> &[Vec<Vec2>] {
        &self.unclaimed
    }

    /// The part of the map to show at first: all of it but remote outlying islets and the far side of a giant.
    #[doc(hidden)]
    pub fn frame(&self) -> Bounds {
        self.frame
    }
}
