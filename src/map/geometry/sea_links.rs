//! The shortest crossings that join every land mass to the rest.
//!
//! They are a minimum spanning tree, and every edge of such a tree is in the Delaunay triangulation
//! of the coast, so only those edges are measured.

use glam::Vec2;
use petgraph::unionfind::UnionFind;
use spade::{DelaunayTriangulation, HasPosition, Point2, Triangulation};

use crate::map::{RegionId, Ring, SeaLink};

/// A coast with more points than this is thinned, though every ring keeps some.
const MOST_POINTS: usize = 60_000;

#[derive(Clone, Copy)]
struct Shore {
    point: Vec2,
    region: RegionId,
}

impl HasPosition for Shore {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        spade::mitigate_underflow(self.point.as_dvec2().to_array().into())
    }
}

pub fn shortest(rings: &[Ring], neighbours: &[Vec<RegionId>]) -> Vec<SeaLink> {
    let mut masses = UnionFind::<u32>::new(neighbours.len());
    let borders = (0..).zip(neighbours).flat_map(|(region, others)| others.iter().map(move |other| (region, other.0)));
    let joined = borders.filter(|&(one, other)| one < other && masses.union(one, other)).count();
    if joined + 1 == neighbours.len() {
        return Vec::new();
    }

    let mut shores = shores(rings, &masses);
    shores.sort_by(|a, b| a.point.x.total_cmp(&b.point.x).then(a.point.y.total_cmp(&b.point.y)));
    // A triangulation keeps one point of each place, so land that touches at a corner is paired first.
    let mut crossings: Vec<[Shore; 2]> = Vec::new();
    shores.dedup_by(|later, kept| {
        later.point == kept.point && {
            crossings.push([*kept, *later]);
            true
        }
    });
    let mesh = DelaunayTriangulation::<Shore>::bulk_load(shores).expect("projected points are finite");
    crossings.extend(mesh.undirected_edges().map(|edge| edge.vertices().map(|end| *end.data())));
    crossings.retain(|[a, b]| !masses.equiv(a.region.0, b.region.0));
    for ends in &mut crossings {
        ends.sort_by_key(|shore| shore.region);
    }
    crossings.sort_by_key(|[a, b]| (a.point.distance_squared(b.point).to_bits(), a.region, b.region));

    let needed = crossings.into_iter().filter(|[a, b]| masses.union(a.region.0, b.region.0));
    let mut links: Vec<SeaLink> =
        needed.map(|[a, b]| SeaLink { regions: [a.region, b.region], shores: [a.point, b.point] }).collect();
    links.sort_by_key(|link| link.regions);
    links
}

/// Points along every coast, and at least one of every land mass.
fn shores(rings: &[Ring], masses: &UnionFind<u32>) -> Vec<Shore> {
    let coasts = rings.iter().flat_map(|ring| {
        let open = ring.arcs.iter().filter(|arc| arc.across.is_none());
        open.map(move |arc| (ring.region, &ring.points[arc.first as usize..=arc.last as usize]))
    });
    let step = coasts.clone().map(|(_, points)| points.len()).sum::<usize>().div_ceil(MOST_POINTS).max(1);
    let roots = rings
        .iter()
        .filter(|ring| masses.find(ring.region.0) == ring.region.0)
        .map(|ring| (ring.region, &ring.points[..1]));
    coasts
        .chain(roots)
        .flat_map(|(region, points)| points.iter().step_by(step).map(move |&point| Shore { point, region }))
        .collect()
}
