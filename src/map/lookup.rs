//! Finding things on a map: a region by its name or by a point, and where two regions meet.

use glam::Vec2;

use super::{Bounds, Map, Region, RegionId, Ring, best_matches};
use crate::language::Problem;

impl Map {
    /// The regions that match an id or a name, in either language. The closest kind of match wins.
    fn find(&self, typed: &str) -> Vec<RegionId> {
        best_matches(typed, self.regions.iter().map(Region::spellings))
            .into_iter()
            .map(|index| RegionId(index as u32))
            .collect()
    }

    /// The one region that matches an id or a name.
    pub(crate) fn only(&self, typed: &str) -> Result<RegionId, Problem> {
        match self.find(typed)[..] {
            [region] => Ok(region),
            [] => Err(Problem::unknown(typed, self.regions.iter().flat_map(|region| region.name.forms()))),
            ref several => Err(self.namesakes(several)),
        }
    }

    /// What to say of a name that matches several regions.
    pub(crate) fn namesakes(&self, several: &[RegionId]) -> Problem {
        let described = several.iter().map(|&id| format!("{} = {}", self.region(id).id, self.region(id).name.given));
        Problem::About("several-regions", described.take(12).collect::<Vec<_>>().join(", "))
    }

    /// Where the crossing between two regions leaves the first and where it lands, if they are joined by sea.
    pub(crate) fn shores(&self, from: RegionId, to: RegionId) -> Option<[Vec2; 2]> {
        let [first, second] = self.sea_link(from, to)?.shores;
        Some(if from < to { [first, second] } else { [second, first] })
    }

    /// The point of two regions' land border that is most nearly between their centres.
    pub(crate) fn crossing(&self, one: RegionId, other: RegionId) -> Option<Vec2> {
        self.crossing_among(self.rings.iter().filter(|ring| ring.region == one || ring.region == other), one, other)
    }

    /// Like [`crossing`](Self::crossing), given the two regions' rings.
    pub(crate) fn crossing_among<'a>(
        &self,
        rings: impl Iterator<Item = &'a Ring>,
        one: RegionId,
        other: RegionId,
    ) -> Option<Vec2> {
        let detour = |point: &Vec2| {
            [one, other].map(|id| self.region(id).centre.distance_squared(*point)).into_iter().sum::<f32>()
        };
        let border = rings.flat_map(|ring| {
            let shared = ring.arcs.iter().filter(move |arc| arc.across == Some(one) || arc.across == Some(other));
            shared.flat_map(|arc| ring.points[arc.first as usize..=arc.last as usize].windows(2))
        });
        border.map(|ends| ends[0].midpoint(ends[1])).min_by(|a, b| detour(a).total_cmp(&detour(b)))
    }

    /// The region on top at a point in map units, the units of [`frame`](Self::frame).
    pub fn region_at(&self, point: Vec2) -> Option<RegionId> {
        self.nearby(Bounds::around([point]))(point)
    }

    /// Like [`region_at`](Self::region_at), for many points within one box.
    pub(crate) fn nearby(&self, part: Bounds) -> impl Fn(Vec2) -> Option<RegionId> {
        let rings: Vec<&Ring> = self.rings.iter().filter(|ring| ring.bounds.meets(part)).collect();
        move |point| Ring::top_region(&rings, point)
    }
}
