//! Whether a map that came out of a save keeps the promises that the loader's maps do.

use glam::Vec2;
use petgraph::unionfind::UnionFind;

use super::{MAX_POPULATION, MAX_RECORDS, Map, Region, RegionId, Ring};

/// No projected point is this far from the middle.
const FARTHEST: f32 = 1e5;

fn is_in_range(point: Vec2) -> bool {
    point.abs().cmplt(Vec2::splat(FARTHEST)).all()
}

impl Map {
    /// Whether every index is in range, every number is sane and every region can be reached.
    pub(crate) fn is_sound(&self) -> bool {
        let count = self.regions.len();
        let exists = |id: RegionId| id.index() < count;
        let region_is_sound = |region: &Region| {
            is_in_range(region.centre)
                && (0.0..1e7).contains(&region.drawn_area)
                && region.population.unwrap_or(0) <= MAX_POPULATION
        };
        let ring_is_sound = |ring: &Ring| {
            let arcs_fit = ring.arcs.iter().all(|arc| {
                arc.first < arc.last && (arc.last as usize) < ring.points.len() && arc.across.is_none_or(exists)
            });
            exists(ring.region)
                && arcs_fit
                && ring.points.len() > 1
                && ring.points.iter().chain([&ring.bounds.min, &ring.bounds.max]).copied().all(is_in_range)
        };
        (1..=MAX_RECORDS).contains(&count)
            && self.regions.iter().all(region_is_sound)
            && self.rings.iter().all(ring_is_sound)
            && self.unclaimed.iter().all(|outline| outline.len() > 1 && outline.iter().copied().all(is_in_range))
            && self
                .sea_links
                .iter()
                .all(|link| link.regions.into_iter().all(exists) && link.shores.into_iter().all(is_in_range))
            && is_in_range(self.frame.min)
            && is_in_range(self.frame.max)
            && self.frame.size().min_element() > 1e-4
            && self.is_connected()
    }

    fn is_connected(&self) -> bool {
        let is_ordered = |list: &[RegionId]| {
            list.is_sorted_by(|a, b| a < b) && list.iter().all(|id| id.index() < self.regions.len())
        };
        if self.neighbours.lists().len() != self.regions.len() || !self.neighbours.lists().all(is_ordered) {
            return false;
        }
        let pairs = self.ids().flat_map(|id| self.neighbours(id).iter().map(move |&other| (id, other)));
        let mut masses = UnionFind::new(self.regions.len());
        pairs.clone().all(|(one, other)| one != other && self.neighbours(other).binary_search(&one).is_ok())
            && pairs.filter(|(one, other)| masses.union(one.0, other.0)).count() + 1 == self.regions.len()
    }
}
