//! The lines of a finished map: rings, their arcs, and sea links.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Bounds, RegionId};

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

impl Ring {
    /// The box around the rings that are wanted.
    pub(super) fn around(rings: &[Self], wanted: impl Fn(&Self) -> bool) -> Bounds {
        rings.iter().filter(|ring| wanted(ring)).fold(Bounds::EMPTY, |all, ring| all.union(ring.bounds))
    }

    /// Whether one region's rings have a point on their land.
    pub(crate) fn enclose(rings: &[&Self], point: Vec2) -> bool {
        rings.iter().filter(|ring| ring.bounds.contains(point)).map(|ring| winding(ring, point)).sum::<i32>() != 0
    }

    /// The region on top at a point, given rings in the map's order.
    pub(super) fn top_region(rings: &[&Self], point: Vec2) -> Option<RegionId> {
        let mut from_top = rings.chunk_by(|a, b| a.region == b.region).rev();
        from_top.find(|own| Self::enclose(own, point)).map(|own| own[0].region)
    }
}

/// How many times a ring goes round a point. `geo::Contains` would need a copy of the ring in its own types.
fn winding(ring: &Ring, point: Vec2) -> i32 {
    let edges = ring
        .points
        .windows(2)
        .map(|ends| (ends[0], ends[1]))
        .filter(|(from, to)| (from.y > point.y) != (to.y > point.y));
    let to_the_right =
        edges.filter(|(from, to)| from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x) > point.x);
    to_the_right.map(|(from, to)| if to.y > from.y { 1 } else { -1 }).sum()
}
