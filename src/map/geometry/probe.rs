//! Looking across open edges, at right angles, for another region's edge that faces them.

mod run_tree;

use geo::{Coord, Intersects, Line, Rect, Vector2DOps};

use self::run_tree::{Ray, Run, RunTree, grown};
use super::outline::{Across, Outline, bounding_box};

// Lengths here are shares of a region's size: the square root of its area.
/// How far a probe reaches.
const REACH: f64 = 0.08;
/// How far apart probes are on a long edge.
const SPACING: f64 = 0.02;
/// Edges face each other if the cosine of the angle between them is below this.
const FACING: f64 = -0.5;
const MOST_PROBES: f64 = 64.0;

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
    tree: Option<RunTree<'a>>,
    sizes: &'a [f64],
    epsilon: f64,
}

/// An edge that a probe may meet.
#[derive(Clone, Copy)]
struct Target {
    edge: Line,
    region: u32,
    is_open: bool,
}

/// An open edge to probe from.
struct Source {
    region: u32,
    /// Only edges that come within this box are met.
    range: Rect,
}

impl<'a> Prober<'a> {
    pub fn new(outlines: &'a [Outline], sizes: &'a [f64], epsilon: f64) -> Self {
        let runs = outlines.iter().filter(|outline| outline.is_open).flat_map(Run::all);
        Self { tree: RunTree::new(runs, epsilon), sizes, epsilon }
    }

    pub fn probe(&self, outline: &Outline) -> Vec<Hit> {
        let size = self.sizes[outline.region as usize].min(outline.area.abs().sqrt() * 10.0);
        let range = |points: &[Coord]| grown(bounding_box(points.iter().copied()), REACH * size);
        let mut hits = Vec::new();
        let Some(tree) = &self.tree else { return hits };
        for run in Run::all(outline) {
            let edges = (run.first..).zip(run.points().windows(2));
            let mut open = edges.filter(|&(index, _)| outline.across[index] == Across::Nothing).peekable();
            if open.peek().is_none() {
                continue;
            }
            let around = range(run.points());
            let nearby = tree.narrowed(around);
            if !nearby.has_other_than(outline.region, around) {
                continue;
            }
            for (index, ends) in open {
                let edge = Line::new(ends[0], ends[1]);
                let source = Source { region: outline.region, range: range(ends) };
                let length = edge.delta().magnitude();
                let probes = (length / (SPACING * size)).ceil().clamp(1.0, MOST_PROBES);
                for probe in 0..probes as usize {
                    let from = edge.start + edge.delta() * ((probe as f64 + 0.5) / probes);
                    if let Some((gap, region)) = self.cast(&source, from, edge.delta() / length, nearby) {
                        let (edge, along) = (index as u32, (probe as f64 / probes) as f32);
                        hits.push(Hit { edge, along, region, gap: gap as f32, length: (length / probes) as f32 });
                    }
                }
            }
        }
        hits.shrink_to_fit();
        hits
    }

    /// The nearest open edge of another region that faces a point, with nothing in between.
    fn cast(&self, source: &Source, from: Coord, heading: Coord, nearby: &RunTree) -> Option<(f64, u32)> {
        let own = source.region;
        let reach = [REACH * self.sizes[own as usize] + self.epsilon; 2];
        // Outwards and inwards, the first edge that the probe would cross from the front.
        let mut first: [Option<(f64, Target)>; 2] = [None; 2];
        nearby.follow(&mut Ray { from, direction: heading.right(), reach }, &mut |run, ray| {
            let region = run.outline.region;
            for (ends, across) in run.points().windows(2).zip(&run.outline.across[run.first..]) {
                let edge = Line::new(ends[0], ends[1]);
                let [start, end] = [edge.start - from, edge.end - from];
                let ahead = start.dot_product(heading);
                let behind = end.dot_product(heading);
                if ahead >= 0.0 && behind < 0.0 && Rect::new(edge.start, edge.end).intersects(&source.range) {
                    let gap = (start + (end - start) * (ahead / (ahead - behind))).wedge_product(heading);
                    let side = usize::from(gap < 0.0);
                    if first[side].is_none_or(|(nearest, other)| (gap.abs(), region) < (nearest.abs(), other.region)) {
                        first[side] = Some((gap, Target { edge, region, is_open: *across == Across::Nothing }));
                        ray.reach[side] = ray.reach[side].min(gap.abs());
                    }
                }
            }
        });
        let faces = |&(gap, target): &(f64, Target)| {
            let reach = REACH * self.sizes[own as usize].min(self.sizes[target.region as usize]);
            let delta = target.edge.delta();
            target.is_open
                && target.region != own
                && gap.abs() <= reach + self.epsilon
                && delta.dot_product(heading) < FACING * delta.magnitude()
        };
        let nearest = first.into_iter().flatten().filter(faces).min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
        nearest.map(|(gap, target)| (gap, target.region))
    }
}
