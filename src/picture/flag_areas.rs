//! Which of a realm's regions share one flag, and the box that it is stretched over.

use std::cmp::Reverse;

use glam::Vec2;
use itertools::Itertools;
use petgraph::unionfind::UnionFind;

use super::land::MapShapes;
use crate::campaign::RealmId;
use crate::map::{Bounds, RegionId};

/// Land shares the flag of a larger piece if the sea between is less than this share of that piece's width.
const NEAR: f32 = 0.16;
/// Land that has less than this share of that piece's area does not stretch the flag, and may be farther off.
const SMALL: f32 = 0.04;
const NEAR_IF_SMALL: f32 = 0.4;

/// A realm's main land with the islands beside it, or a piece that lies far from those.
#[derive(Clone, Debug, PartialEq)]
pub struct FlagArea {
    pub realm: RealmId,
    /// In order.
    pub regions: Vec<RegionId>,
    /// What the flag is stretched over. Beyond it, the colours of the flag's edges run on.
    pub bounds: Bounds,
    area: f32,
}

impl FlagArea {
    pub fn has(&self, region: RegionId) -> bool {
        self.regions.binary_search(&region).is_ok()
    }

    /// Takes in a smaller piece if that is near enough, and says whether it did.
    fn absorb(&mut self, other: &Self) -> bool {
        let is_small = other.area < SMALL * self.area;
        let gap = (other.bounds.min - self.bounds.max).max(self.bounds.min - other.bounds.max).max(Vec2::ZERO).length();
        let is_near = gap < self.bounds.size().max_element() * if is_small { NEAR_IF_SMALL } else { NEAR };
        if is_near {
            self.regions.extend(&other.regions);
            self.bounds = if is_small { self.bounds } else { self.bounds.union(other.bounds) };
        }
        is_near
    }
}

/// What the areas are worked out from. It does not change during a game.
pub struct Landmasses {
    borders: Vec<[RegionId; 2]>,
    /// The box around each region's main part, and its area.
    regions: Vec<(Bounds, f32)>,
}

impl Landmasses {
    pub fn new(shapes: &MapShapes) -> Self {
        let map = shapes.map();
        let regions = map.ids().map(|region| (shapes.main_bounds(region), map.region(region).drawn_area));
        Self { borders: map.land_borders().collect(), regions: regions.collect() }
    }

    /// Every realm's areas, in order of realm and then from the largest, given each region's owner.
    pub fn areas(&self, owners: &[RealmId]) -> Vec<FlagArea> {
        let mut joined = UnionFind::new(owners.len());
        for [one, other] in self.borders.iter().filter(|[one, other]| owners[one.index()] == owners[other.index()]) {
            joined.union(one.0, other.0);
        }
        let mut pieces: Vec<Option<FlagArea>> = vec![None; owners.len()];
        for (region, (&realm, &(bounds, area))) in (0..).zip(owners.iter().zip(&self.regions)) {
            let empty = || FlagArea { realm, regions: Vec::new(), bounds, area: 0.0 };
            let piece = pieces[joined.find_mut(region) as usize].get_or_insert_with(empty);
            piece.regions.push(RegionId(region));
            piece.bounds = piece.bounds.union(bounds);
            piece.area += area;
        }
        let pieces = pieces.into_iter().flatten().sorted_by_key(|piece| (piece.realm, Reverse(piece.area.to_bits())));
        pieces.chunk_by(|piece| piece.realm).into_iter().flat_map(|(_, own)| gathered(own.collect())).collect()
    }
}

/// One realm's pieces, from the largest, with those that lie together made one.
fn gathered(mut pieces: Vec<FlagArea>) -> Vec<FlagArea> {
    let mut areas = Vec::new();
    while !pieces.is_empty() {
        let mut area = pieces.remove(0);
        // Each island that is taken in may bring the next within reach.
        while pieces.extract_if(.., |piece| area.absorb(piece)).count() > 0 {}
        area.regions.sort_unstable();
        areas.push(area);
    }
    areas
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Scenario;

    #[test]
    fn near_islands_share_the_main_lands_flag_and_far_land_has_its_own() {
        let setup = Scenario::find("world").unwrap().load().unwrap();
        let map = &setup.map;
        let owners = map.ids().map(|region| setup.first_owner(region)).collect_vec();
        let areas = Landmasses::new(&MapShapes::new(map.clone())).areas(&owners);
        let area_of = |code| areas.iter().find(|area| area.has(map.only(code).unwrap())).unwrap();
        for (one, other, is_shared) in [
            ("FR-IDF", "FR-20R", true),
            ("FR-IDF", "FR-GF", false),
            ("JP-01", "JP-46", true),
            ("US-TX", "US-AK", true),
            ("DE-BY", "AT-5", false),
        ] {
            assert_eq!(area_of(one) == area_of(other), is_shared, "{one} {other}");
        }
        assert!(area_of("FR-IDF").bounds.size().max_element() < map.frame().size().x / 20.0);
        assert_eq!(areas.iter().map(|area| area.regions.len()).sum::<usize>(), owners.len());
    }
}
