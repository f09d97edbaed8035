//! A map put together from what a save keeps of it.

use glam::Vec2;

use super::{Bounds, Map, Region, RegionId, Ring, SeaLink};
use crate::language::Name;

/// All that a game needs of a map. The file's other columns are not part of it.
pub(crate) struct MapParts {
    pub title: Name,
    pub credit: Option<Name>,
    pub music: Option<String>,
    pub regions: Vec<Region>,
    pub neighbours: Vec<Vec<RegionId>>,
    pub sea_links: Vec<SeaLink>,
    pub rings: Vec<Ring>,
    pub unclaimed: Vec<Vec<Vec2>>,
    pub frame: Bounds,
}

impl Map {
    /// The map with these parts, unless it would break a promise that the loader's maps keep.
    pub(crate) fn from_parts(parts: MapParts) -> Option<Self> {
        let MapParts { title, credit, music, regions, neighbours, sea_links, rings, unclaimed, frame } = parts;
        let (neighbours, groupings, realms, georeference) = (neighbours.into(), Vec::new(), Vec::new(), None);
        Some(Self {
            title,
            credit,
            music,
            regions,
            groupings,
            neighbours,
            sea_links,
            rings,
            unclaimed,
            frame,
            realms,
            georeference,
        })
        .filter(Self::is_sound)
    }
}
