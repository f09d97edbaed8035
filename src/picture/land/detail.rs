//! Some regions' outlines with the points that cannot be seen left out.
//!
//! A ring is cut wherever three regions meet, and each piece is simplified from the same end whichever ring
//! it is part of. So neighbours stay exactly joined.

use std::ops::Range;

use geo::{Coord, LineString, Simplify};
use glam::Vec2;

use crate::map::{Bounds, Map, RegionId, Ring};

/// The shallows are soft, so the shores that they follow may be this many times as rough as the coast.
const SHORE_ROUGHNESS: f32 = 4.0;

/// The simplified outlines of a chunk's regions. A `place` is a region's place in its chunk.
#[derive(Default)]
pub struct Detail {
    points: Vec<Vec2>,
    rings: Vec<Range<u32>>,
    /// Each with the region across it, unless it is a coast.
    borders: Vec<(Range<u32>, Option<RegionId>)>,
    shores: Vec<Range<u32>>,
    /// Where each region's rings and borders end.
    ends: Vec<[u32; 2]>,
}

impl Detail {
    /// Simplifies regions until no point is more than `tolerance` from its outline.
    pub(super) fn new<'a>(
        map: &Map,
        regions: &[RegionId],
        rings_of: impl Fn(RegionId) -> &'a [Ring],
        tolerance: f32,
    ) -> Self {
        let mut detail = Self::default();
        let mut junctions = foldhash::HashSet::default();
        let bits = |point: Vec2| point.to_array().map(f32::to_bits);
        for &region in regions {
            crate::background::give_way();
            // A shared border is listed under one of its two regions, so the neighbours know where some begin.
            // Every ring is also cut where it starts.
            junctions.clear();
            for ring in map.neighbours(region).iter().flat_map(|&other| rings_of(other)) {
                junctions.insert(bits(ring.points[0]));
                let shared = ring.arcs.iter().filter(|arc| arc.across == Some(region));
                junctions
                    .extend(shared.flat_map(|arc| [arc.first, arc.last]).map(|end| bits(ring.points[end as usize])));
            }
            for ring in rings_of(region).iter().filter(|ring| ring.bounds.size().max_element() > tolerance) {
                let own = ring.arcs.iter().flat_map(|arc| [arc.first as usize, arc.last as usize]);
                let theirs = (0..ring.points.len()).filter(|&place| junctions.contains(&bits(ring.points[place])));
                let kept = detail.add_ring(&ring.points, own.chain(theirs).collect(), tolerance);
                let start = detail.points.len() - kept.len();
                for arc in &ring.arcs {
                    let [first, last] = [arc.first, arc.last]
                        .map(|end| (start + kept.partition_point(|&kept| kept < end as usize)) as u32);
                    detail.add_border(first..last + 1, arc.across, tolerance);
                }
            }
            detail.end_region();
        }
        detail
    }

    /// Simplifies land that is no region's, as if it were one.
    pub(super) fn unclaimed(rings: &[Vec<Vec2>], tolerance: f32) -> Self {
        let mut detail = Self::default();
        for ring in rings.iter().filter(|ring| Bounds::around(ring.iter().copied()).size().max_element() > tolerance) {
            let count = detail.add_ring(ring, Vec::new(), tolerance).len();
            detail.add_border((detail.points.len() - count) as u32..detail.points.len() as u32, None, tolerance);
        }
        detail.end_region();
        detail
    }

    /// Adds a ring that keeps its points at `cuts`, and returns the places of all that it keeps.
    fn add_ring(&mut self, points: &[Vec2], mut cuts: Vec<usize>, tolerance: f32) -> Vec<usize> {
        cuts.extend([0, points.len() - 1]);
        cuts.sort_unstable();
        cuts.dedup();
        let mut kept = vec![0];
        for &[first, last] in cuts.array_windows() {
            kept.extend(simplified(&points[first..=last], tolerance).into_iter().skip(1).map(|place| first + place));
        }
        let start = self.points.len() as u32;
        self.points.extend(kept.iter().map(|&place| points[place]));
        self.rings.push(start..self.points.len() as u32);
        kept
    }

    fn add_border(&mut self, points: Range<u32>, across: Option<RegionId>, tolerance: f32) {
        if across.is_none() {
            let coast = self.slice(&points);
            let shore: Vec<Vec2> =
                simplified(coast, tolerance * SHORE_ROUGHNESS).into_iter().map(|place| coast[place]).collect();
            let start = self.points.len() as u32;
            self.points.extend(shore);
            self.shores.push(start..self.points.len() as u32);
        }
        self.borders.push((points, across));
    }

    fn end_region(&mut self) {
        self.ends.push([self.rings.len() as u32, self.borders.len() as u32]);
    }

    fn slice(&self, points: &Range<u32>) -> &[Vec2] {
        &self.points[points.start as usize..points.end as usize]
    }

    /// Which of the rings, or of the borders, are a region's.
    fn own(&self, place: usize, list: usize) -> Range<usize> {
        place.checked_sub(1).map_or(0, |before| self.ends[before][list] as usize)..self.ends[place][list] as usize
    }

    /// How many regions it has.
    pub fn places(&self) -> Range<usize> {
        0..self.ends.len()
    }

    /// A region's closed outlines. A hole winds against its outer ring.
    pub fn rings(&self, place: usize) -> impl Iterator<Item = &[Vec2]> {
        self.rings[self.own(place, 0)].iter().map(|points| self.slice(points))
    }

    /// The stretches of a region's outline that it draws, each with the region across it or none along a coast.
    pub fn borders(&self, place: usize) -> impl Iterator<Item = (&[Vec2], Option<RegionId>)> {
        self.borders[self.own(place, 1)].iter().map(|(points, across)| (self.slice(points), *across))
    }

    /// The coasts, roughly.
    pub fn shores(&self) -> impl Iterator<Item = &[Vec2]> {
        self.shores.iter().map(|points| self.slice(points))
    }
}

/// The places of the points that a line keeps. They are the same points if it is given backwards.
fn simplified(points: &[Vec2], tolerance: f32) -> Vec<usize> {
    let last = points.len() - 1;
    if last == 0 {
        return vec![0];
    }
    let (from, along) = (points[0], points[last] - points[0]);
    // Far away most borders are straight, and this says so much sooner than the full search.
    let stride = along / along.length_squared().max(f32::MIN_POSITIVE);
    let is_near = |&point: &Vec2| {
        (point - from - along * (point - from).dot(stride).clamp(0.0, 1.0)).length_squared()
            < 0.9 * tolerance * tolerance
    };
    if points.iter().all(is_near) {
        return vec![0, last];
    }
    let is_backwards = [points[0], points[1]].map(|point| point.to_array())
        > [points[last], points[last - 1]].map(|point| point.to_array());
    let forwards = |place: usize| if is_backwards { last - place } else { place };
    let line: LineString<f32> = (0..=last).map(|place| Coord::from(points[forwards(place)].to_array())).collect();
    let mut kept: Vec<usize> = line.simplify_idx(tolerance).into_iter().map(forwards).collect();
    kept.sort_unstable();
    kept
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::map::handmade;

    #[test]
    fn neighbours_stay_exactly_joined_and_far_fewer_points_are_left() {
        let map = handmade::hokkaido();
        let rings_of =
            |region| map.rings().chunk_by(|a, b| a.region == b.region).find(|own| own[0].region == region).unwrap();
        let detail = Detail::new(&map, &map.ids().collect_vec(), rings_of, map.frame().size().x / 600.0);
        let shared = detail
            .places()
            .flat_map(|place| detail.borders(place))
            .filter_map(|(points, across)| Some((points, across?)));
        let mut borders = 0;
        for (points, across) in shared.filter(|(points, _)| points.len() > 2) {
            let theirs = detail.rings(across.index()).flatten().collect_vec();
            assert!(points.iter().all(|point| theirs.contains(&point)), "{across:?}");
            borders += 1;
        }
        let all: usize = map.rings().iter().map(|ring| ring.points.len()).sum();
        assert!(
            borders > 300 && detail.points.len() * 3 < all,
            "{borders} borders, {} of {all} points",
            detail.points.len()
        );
    }
}
