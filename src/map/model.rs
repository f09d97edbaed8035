//! A finished map, and what can be read from it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::adjacency::Adjacency;
use super::geometry::Georeference;
use super::{Bounds, Grouping, MapRealm, Region, RegionId, Ring, SeaLink};
use crate::language::{Language, Name, grouped, say};

/// Regions, land borders and sea links. Every region can be reached from every other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub(super) title: Name,
    pub(super) credit: Option<Name>,
    pub(super) music: Option<String>,
    pub(super) regions: Vec<Region>,
    pub(super) groupings: Vec<Grouping>,
    /// Each region's neighbours by land or sea, in order.
    pub(super) neighbours: Adjacency,
    pub(super) sea_links: Vec<SeaLink>,
    pub(super) rings: Vec<Ring>,
    #[serde(skip)]
    pub(super) unclaimed: Vec<Vec<Vec2>>,
    pub(super) frame: Bounds,
    #[serde(skip)]
    pub(super) realms: Vec<MapRealm>,
    #[serde(skip)]
    pub(super) georeference: Option<Georeference>,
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

    /// Gives it another title or other music, where a scenario names them.
    pub(crate) fn override_title_and_music(&mut self, title: Option<Name>, music: Option<String>) {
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

    /// The realms that it comes with. A region that is in none of them starts as a realm of its own.
    pub fn realms(&self) -> &[MapRealm] {
        &self.realms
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
    pub(crate) fn has_populations(&self) -> bool {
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
        let index = self.sea_links.binary_search_by_key(&pair, |link| link.regions);
        index.ok().map(|index| &self.sea_links[index])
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

    /// The part of the map to show at first: all of it but remote islets and the far side of one very large region.
    /// It is in map units, in which the whole map is about a thousand across and y points down.
    pub fn frame(&self) -> Bounds {
        self.frame
    }
}
