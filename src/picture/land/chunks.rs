//! A map cut into chunks of neighbouring regions, so that a painter can skip what is out of view and redo
//! only what has changed.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use rayon::prelude::*;

use super::detail::Detail;
use crate::map::{Bounds, Map, RegionId, Ring};

/// An outline strays at most this many pixels from the true one, and at least half as far.
const MOST_ERROR: f32 = 0.7;
/// The coarsest outlines stray by this share of the map's size, and each level halves that.
const COARSEST: f32 = 1.0 / 64.0;
const LEVELS: usize = 16;

/// A level of detail, from 0 for the coarsest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level(usize);

/// Regions that lie near each other.
pub struct Chunk {
    /// In order. The chunk of unclaimed land has none.
    pub regions: Vec<RegionId>,
    /// The box around them.
    pub bounds: Bounds,
    /// A chunk may lie on those of a lower layer, and on no others.
    pub layer: usize,
    details: [OnceLock<Detail>; LEVELS],
}

/// A map's shapes as painters need them. Each level of detail is worked out when it is first asked for.
pub struct MapShapes {
    map: Arc<Map>,
    /// In the order of drawing: land that lies on other land comes later.
    chunks: Vec<Chunk>,
    /// For each region, its chunk, its rings in the map's list, and the box around those.
    places: Vec<(u32, Range<u32>, Bounds)>,
    region_width: f32,
}

impl MapShapes {
    /// Cuts up a map.
    pub fn new(map: Arc<Map>) -> Self {
        let mut places = vec![(0, 0..0, Bounds::EMPTY); map.regions().len()];
        for (place, ring) in (0..).zip(map.rings()) {
            let (_, rings, bounds) = &mut places[ring.region.index()];
            *rings = if rings.start == rings.end { place } else { rings.start }..place + 1;
            *bounds = bounds.union(ring.bounds);
        }
        let region_width = map.region_width();
        let mut shapes = Self { map, chunks: Vec::new(), places, region_width };

        let chunk = |regions, bounds, layer| Chunk { regions, bounds, layer, details: Default::default() };
        let unclaimed = shapes.map.unclaimed();
        let mut chunks = Vec::from_iter(
            (!unclaimed.is_empty()).then(|| chunk(Vec::new(), Bounds::around(unclaimed.iter().flatten().copied()), 0)),
        );
        // Few enough to draw quickly, each small enough to redo.
        let most = (shapes.places.len().isqrt() * 4).max(32);
        for (mut regions, layer) in shapes.layers().into_iter().zip(1..) {
            shapes.split(&mut regions, most, &mut |regions| {
                let bounds = regions.iter().map(|&region| shapes.bounds(region)).fold(Bounds::EMPTY, Bounds::union);
                chunks.push(chunk(regions.iter().copied().sorted().collect(), bounds, layer));
            });
        }
        for (place, chunk) in (0..).zip(&chunks) {
            for region in &chunk.regions {
                shapes.places[region.index()].0 = place;
            }
        }
        Self { chunks, ..shapes }
    }

    /// The regions by how many others they lie on, as an enclave with no hole cut for it does.
    fn layers(&self) -> Vec<Vec<RegionId>> {
        let lies_on = |ring: &Ring, host: RegionId| {
            let surrounds = self.bounds(host).contains(ring.bounds.min) && self.bounds(host).contains(ring.bounds.max);
            surrounds && Ring::enclose(&self.rings(host).iter().collect_vec(), self.map.region(ring.region).centre)
        };
        let hosts = self.map.rings().par_iter().filter_map(|ring| {
            let host = ring.arcs.iter().filter_map(|arc| arc.across).dedup().find(|&host| lies_on(ring, host))?;
            Some((ring.region, host))
        });
        // Rings come largest region first, so a host's depth is known before its guests'.
        let mut depths = vec![0; self.places.len()];
        for (region, host) in hosts.collect::<Vec<_>>() {
            depths[region.index()] = depths[host.index()] + 1;
        }
        let mut layers = vec![Vec::new(); depths.iter().max().map_or(0, |deepest| deepest + 1)];
        for region in self.map.ids() {
            layers[depths[region.index()]].push(region);
        }
        layers
    }

    /// Halves some regions across their longer side until each part has at most `most`.
    fn split(&self, regions: &mut [RegionId], most: usize, take: &mut impl FnMut(&[RegionId])) {
        if regions.is_empty() {
            return;
        } else if regions.len() <= most {
            return take(regions);
        }
        let centre = |region: &RegionId| self.map.region(*region).centre;
        let axis = Bounds::around(regions.iter().map(centre)).size().max_position();
        regions.select_nth_unstable_by(regions.len() / 2, |a, b| centre(a)[axis].total_cmp(&centre(b)[axis]));
        let (low, high) = regions.split_at_mut(regions.len() / 2);
        self.split(low, most, take);
        self.split(high, most, take);
    }

    /// The map.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Every chunk, in the order of drawing.
    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    /// The place of a region's chunk.
    pub fn chunk_of(&self, region: RegionId) -> usize {
        self.places[region.index()].0 as usize
    }

    /// The place of a region's chunk, and of the region within it.
    pub fn locate(&self, region: RegionId) -> (usize, usize) {
        let chunk = self.chunk_of(region);
        (chunk, self.chunks[chunk].regions.partition_point(|&other| other < region))
    }

    /// The box around a region.
    pub fn bounds(&self, region: RegionId) -> Bounds {
        self.places[region.index()].2
    }

    /// The box around a region's largest ring, which leaves out its remote islands.
    pub fn main_bounds(&self, region: RegionId) -> Bounds {
        let bounds = self.rings(region).iter().map(|ring| ring.bounds);
        bounds.max_by(|a, b| a.size().element_product().total_cmp(&b.size().element_product())).unwrap_or(Bounds::EMPTY)
    }

    /// A region's rings in full.
    pub fn rings(&self, region: RegionId) -> &[Ring] {
        let Range { start, end } = self.places[region.index()].1;
        &self.map.rings()[start as usize..end as usize]
    }

    /// The width of an average region, in map units.
    pub fn region_width(&self) -> f32 {
        self.region_width
    }

    /// The coarsest level that looks exact at so many pixels to the map unit.
    pub fn level(&self, pixels_per_unit: f32) -> Level {
        Level(((self.tolerance(Level(0)) * pixels_per_unit / MOST_ERROR).log2().ceil() as usize).min(LEVELS - 1))
    }

    /// The most pixels to the map unit at which a level is chosen.
    #[cfg(feature = "window")]
    pub fn largest_scale(&self, level: Level) -> f32 {
        if level.0 == LEVELS - 1 { f32::MAX } else { MOST_ERROR / self.tolerance(level) }
    }

    fn tolerance(&self, level: Level) -> f32 {
        self.map.frame().size().max_element() * COARSEST / (1 << level.0) as f32
    }

    /// A chunk's outlines at a level.
    pub fn detail(&self, chunk: usize, level: Level) -> &Detail {
        let Chunk { regions, details, .. } = &self.chunks[chunk];
        details[level.0].get_or_init(|| match &regions[..] {
            [] => Detail::unclaimed(self.map.unclaimed(), self.tolerance(level)),
            regions => Detail::new(&self.map, regions, |region| self.rings(region), self.tolerance(level)),
        })
    }
}

impl std::fmt::Debug for MapShapes {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "MapShapes({})", self.map.title().given)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::map::MapOptions;
    use crate::map::handmade::{self, rectangle};

    #[test]
    fn every_region_is_in_one_chunk() {
        let shapes = MapShapes::new(handmade::hokkaido().into());
        assert!(shapes.chunks().len() > 2);
        assert_eq!(shapes.chunks().iter().map(|chunk| chunk.regions.len()).sum::<usize>(), 179);
        for region in shapes.map().ids() {
            let (chunk, place) = shapes.locate(region);
            assert_eq!(shapes.chunks()[chunk].regions[place], region);
        }
    }

    #[test]
    fn an_enclave_with_no_hole_is_drawn_after_its_host() {
        let towns = [("Inner", rectangle(1.0, 1.0, 1.0, 1.0)), ("Outer", rectangle(0.0, 0.0, 5.0, 5.0))];
        let towns = towns.map(|(name, rings)| (json!({"name": name}), rings));
        let shapes = MapShapes::new(handmade::features(towns, &MapOptions::default()).unwrap().0.into());
        assert!(shapes.locate(RegionId(0)).0 > shapes.locate(RegionId(1)).0);
    }
}
