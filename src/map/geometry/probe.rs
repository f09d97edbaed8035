//! Looking across open edges, at right angles, for another region's edge that faces them.

use geo::{Coord, Line, Vector2DOps};
use rayon::prelude::*;
use rstar::{AABB, Envelope};

use super::nesting::{Boxes, boxes};
use super::outline::{Across, Outline, hull};

// Lengths here are shares of a region's size: the square root of its area.
/// How far a probe reaches.
const REACH: f64 = 0.08;
/// How far apart probes are on a long edge.
const SPACING: f64 = 0.02;
/// Edges face each other if the cosine of the angle between them is below this.
const FACING: f64 = -0.5;
const MOST_PROBES: f64 = 64.0;
/// Edges that are indexed together.
const RUN: usize = 12;

/// What a probe met.
pub struct Hit {
    pub edge: u32,
    /// Where on the edge the probe's share begins, from 0 to 1.
    pub along: f32,
    pub region: u32,
    /// The gap, or less than zero for an overlap.
    pub gap: f32,
    /// The length of outline that the probe stands for.
    pub length: f32,
}

/// The edges of every open outline, indexed in short runs.
pub struct Prober<'a> {
    runs: Vec<(&'a Outline, usize)>,
    tree: Boxes,
    sizes: &'a [f64],
    hair: f64,
}

/// An edge that a probe may meet.
struct Target {
    edge: Line,
    envelope: AABB<[f64; 2]>,
    region: u32,
    is_open: bool,
}

fn run_points(outline: &Outline, first: usize) -> &[Coord] {
    &outline.points[first..outline.points.len().min(first + RUN + 1)]
}

fn envelope(points: &[Coord], margin: f64) -> AABB<[f64; 2]> {
    let bounds = hull(points.iter().copied());
    let margin = Coord { x: margin, y: margin };
    AABB::from_corners((bounds.min() - margin).into(), (bounds.max() + margin).into())
}

impl<'a> Prober<'a> {
    pub fn new(outlines: &'a [Outline], sizes: &'a [f64], hair: f64) -> Self {
        let open = outlines.par_iter().filter(|outline| outline.is_open());
        let runs: Vec<_> = open
            .flat_map_iter(|outline| (0..outline.across.len()).step_by(RUN).map(move |first| (outline, first)))
            .collect();
        let tree = boxes(runs.iter().map(|&(outline, first)| envelope(run_points(outline, first), 0.0)).zip(0..));
        Self { runs, tree, sizes, hair }
    }

    pub fn probe(&self, outline: &Outline) -> Vec<Hit> {
        let size = self.sizes[outline.region as usize].min(outline.area.abs().sqrt() * 10.0);
        let mut hits = Vec::new();
        let mut nearby = Vec::new();
        let mut close = Vec::new();
        for (first, run) in (0..).step_by(RUN).zip(outline.across.chunks(RUN)) {
            if !run.contains(&Across::Nothing) {
                continue;
            }
            let points = run_points(outline, first);
            if !self.gather(outline, envelope(points, REACH * size), &mut nearby) {
                continue;
            }
            for (place, ends) in points.windows(2).enumerate().filter(|(place, _)| run[*place] == Across::Nothing) {
                let edge = Line::new(ends[0], ends[1]);
                let range = envelope(ends, REACH * size);
                close.clear();
                close.extend(
                    (0..nearby.len()).filter(|&i| nearby[i].envelope.intersects(&range) && (nearby[i].edge != edge)),
                );
                let length = edge.delta().magnitude();
                let probes = (length / (SPACING * size)).ceil().clamp(1.0, MOST_PROBES);
                for probe in 0..probes as usize {
                    let from = edge.start + edge.delta() * ((probe as f64 + 0.5) / probes);
                    let targets = close.iter().map(|&i| &nearby[i]);
                    if let Some((gap, region)) = self.cast(outline.region, from, edge.delta() / length, targets) {
                        let edge = (first + place) as u32;
                        let along = (probe as f64 / probes) as f32;
                        hits.push(Hit { edge, along, region, gap: gap as f32, length: (length / probes) as f32 });
                    }
                }
            }
        }
        hits.shrink_to_fit();
        hits
    }

    /// Lists the edges in range, unless all are the outline's own.
    fn gather(&self, own: &Outline, range: AABB<[f64; 2]>, nearby: &mut Vec<Target>) -> bool {
        let runs: Vec<_> =
            self.tree.locate_in_envelope_intersecting(range).map(|found| self.runs[found.data]).collect();
        if runs.iter().all(|(outline, _)| outline.region == own.region) {
            return false;
        }
        nearby.clear();
        for (outline, first) in runs {
            let edges = run_points(outline, first).windows(2).zip(&outline.across[first..]);
            let targets = edges.map(|(ends, across)| Target {
                edge: Line::new(ends[0], ends[1]),
                envelope: envelope(ends, 0.0),
                region: outline.region,
                is_open: *across == Across::Nothing,
            });
            nearby.extend(targets.filter(|target| target.envelope.intersects(&range)));
        }
        true
    }

    /// The nearest open edge of another region that faces a point, with nothing in between.
    fn cast<'t>(
        &self,
        own: u32,
        from: Coord,
        heading: Coord,
        targets: impl Iterator<Item = &'t Target>,
    ) -> Option<(f64, u32)> {
        // Outwards and inwards, the first edge that the probe would cross from the front.
        let mut first: [Option<(f64, &Target)>; 2] = [None; 2];
        for target in targets {
            let [start, end] = [target.edge.start, target.edge.end].map(|point| point - from);
            let ahead = start.dot_product(heading);
            let behind = end.dot_product(heading);
            if ahead >= 0.0 && behind < 0.0 {
                let gap = (start + (end - start) * (ahead / (ahead - behind))).wedge_product(heading);
                let slot = &mut first[usize::from(gap < 0.0)];
                if slot.is_none_or(|(nearest, other)| (gap.abs(), target.region) < (nearest.abs(), other.region)) {
                    *slot = Some((gap, target));
                }
            }
        }
        let faces = |&(gap, target): &(f64, &Target)| {
            let reach = REACH * self.sizes[own as usize].min(self.sizes[target.region as usize]);
            let delta = target.edge.delta();
            target.is_open
                && target.region != own
                && gap.abs() <= reach + self.hair
                && delta.dot_product(heading) < FACING * delta.magnitude()
        };
        let nearest = first.into_iter().flatten().filter(faces).min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
        nearest.map(|(gap, target)| (gap, target.region))
    }
}
