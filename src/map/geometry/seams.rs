//! Borders that neighbours draw differently, with slivers and gaps between them.
//!
//! Every open edge is probed at right angles for an edge that faces it. The map itself then says
//! how wide a gap may be: land never truly overlaps, so the depth of the overlaps measures how
//! imprecisely it was drawn. A map with none keeps even its narrow straits. Two regions are
//! neighbours if they run together for much longer than they are apart, which no corner does.

use foldhash::HashMap;
use geo::Vector2DOps;
use rayon::prelude::*;

use super::outline::{Across, Outline, around};
use super::probe::{Hit, Prober};
use crate::map::{Fault, Progress};

/// The widest gap, as a share of a region's size, in a map with a few gaps and nothing else to go by.
const SLIVER: f64 = 0.01;
/// Rounding error, as a share of the largest coordinate.
const EPSILON: f64 = 1e-9;
/// A map is imprecisely drawn if this share of its borders overlap.
const OVERLAPPING_SHARE: f64 = 0.02;
/// How many times longer than wide a seam is.
const LENGTH_TO_WIDTH: f64 = 4.0;

/// Marks the open edges that lie along another region, and returns the number of new borders.
pub fn bridge(outlines: &mut [Outline], areas: &[f64], progress: &Progress) -> Result<usize, Fault> {
    let sizes: Vec<f64> = areas.iter().map(|area| area.abs().sqrt()).collect();
    let extent = around(&*outlines);
    let epsilon = EPSILON * extent.min().magnitude().max(extent.max().magnitude());
    let prober = Prober::new(outlines, &sizes, epsilon);
    // Neighbours are probed one after another, so that what they have in common is still in cache.
    let mut order: Vec<usize> = (0..outlines.len()).into_par_iter().filter(|&index| outlines[index].is_open).collect();
    order.sort_by_cached_key(|&index| outlines[index].z_order(extent));
    let probed = order.par_iter().map(|&index| progress.check().map(|()| prober.probe(&outlines[index])));
    let mut hits: Vec<Vec<Hit>> = outlines.iter().map(|_| Vec::new()).collect();
    for (&index, found) in order.iter().zip(probed.collect::<Result<Vec<_>, _>>()?) {
        hits[index] = found;
    }
    if hits.iter().all(Vec::is_empty) {
        return Ok(0);
    }

    let tolerance = Tolerance::of(outlines, &hits, epsilon);
    let mut seams: HashMap<[u32; 2], Seam> = HashMap::default();
    for (outline, hits) in outlines.iter().zip(&mut hits) {
        hits.retain(|hit| f64::from(hit.gap) <= tolerance.between(&sizes, [outline.region, hit.region]));
        for run in hits.chunk_by(|a, b| a.region == b.region) {
            let seam = seams.entry(pair(outline.region, run[0].region)).or_default();
            for hit in run {
                seam.add(hit);
            }
        }
    }
    for outline in &*outlines {
        for run in outline.across.chunk_by(|a, b| a == b) {
            if let Across::Shared(other) = run[0] {
                seams.entry(pair(outline.region, other)).and_modify(|seam| seam.known = true);
            }
        }
    }
    seams.retain(|&regions, seam| seam.known || seam.is_border(tolerance.between(&sizes, regions)));

    outlines.par_iter_mut().zip(hits).for_each(|(outline, mut hits)| {
        hits.retain(|hit| seams.contains_key(&pair(outline.region, hit.region)));
        mark(outline, &hits);
    });
    Ok(seams.values().filter(|seam| !seam.known).count())
}

fn pair(one: u32, other: u32) -> [u32; 2] {
    [one.min(other), one.max(other)]
}

/// Marks each edge with what its probes met, and cuts it where that changes.
fn mark(outline: &mut Outline, hits: &[Hit]) {
    let mut cuts = Vec::new();
    for on_edge in hits.chunk_by(|a, b| a.edge == b.edge) {
        let edge = on_edge[0].edge as usize;
        outline.across[edge] = Across::Near(on_edge[0].region);
        cuts.extend(
            on_edge
                .windows(2)
                .filter(|two| two[0].region != two[1].region)
                .map(|two| (edge, two[1].along, two[1].region)),
        );
    }
    if cuts.is_empty() {
        return;
    }
    let mut points = Vec::new();
    let mut across = Vec::new();
    let mut cuts = cuts.into_iter().peekable();
    for (index, edge) in outline.edges().enumerate() {
        points.push(edge.start);
        across.push(outline.across[index]);
        while let Some((_, along, region)) = cuts.next_if(|cut| cut.0 == index) {
            points.push(edge.start + edge.delta() * f64::from(along));
            across.push(Across::Near(region));
        }
    }
    points.push(points[0]);
    outline.points = points;
    outline.across = across;
}

/// Where two regions run together, as seen from both sides.
#[derive(Default)]
struct Seam {
    length: f64,
    /// The area of the gaps and overlaps.
    gap_area: f64,
    /// Whether they also share an edge.
    known: bool,
}

impl Seam {
    fn add(&mut self, hit: &Hit) {
        self.length += f64::from(hit.length) / 2.0;
        self.gap_area += f64::from(hit.length * hit.gap.abs()) / 2.0;
    }

    /// A corner that is drawn imprecisely gives a seam too, but none longer than the error of drawing.
    fn is_border(&self, tolerance: f64) -> bool {
        self.length > tolerance && self.length > LENGTH_TO_WIDTH * self.gap_area / self.length
    }
}

/// The widest gap that is an error of drawing.
enum Tolerance {
    Fixed(f64),
    Sliver,
}

impl Tolerance {
    fn of(outlines: &[Outline], hits: &[Vec<Hit>], epsilon: f64) -> Self {
        let lengths = outlines.par_iter().map(|outline| {
            let edges = outline.edges().zip(&outline.across).map(|(edge, across)| (edge.delta().magnitude(), across));
            edges.fold([0.0; 2], |[all, shared], (length, across)| {
                [all + length, shared + if *across == Across::Nothing { 0.0 } else { length }]
            })
        });
        let [perimeter, shared] =
            lengths.collect::<Vec<_>>().iter().fold([0.0; 2], |sum, one| [sum[0] + one[0], sum[1] + one[1]]);
        let hits = || hits.iter().flatten();
        let overlaps = || hits().filter(|hit| f64::from(hit.gap) < -epsilon);
        let gaps = || hits().filter(|hit| f64::from(hit.gap) > epsilon);
        let overlapping = length(overlaps());
        let apart = length(gaps());
        let touching = shared + length(hits()) - apart;
        if overlapping > OVERLAPPING_SHARE * touching {
            Self::Fixed(3.0 * width_of_most(overlaps()).max(epsilon))
        } else if apart <= touching {
            Self::Fixed(epsilon)
        } else if apart > perimeter / 3.0 {
            Self::Fixed(2.0 * width_of_most(gaps()))
        } else {
            Self::Sliver
        }
    }

    fn between(&self, sizes: &[f64], regions: [u32; 2]) -> f64 {
        match self {
            Self::Fixed(width) => *width,
            Self::Sliver => SLIVER * sizes[regions[0] as usize].min(sizes[regions[1] as usize]),
        }
    }
}

fn length<'a>(hits: impl Iterator<Item = &'a Hit>) -> f64 {
    hits.map(|hit| f64::from(hit.length)).sum()
}

/// The width that nine in ten of the hits are within.
fn width_of_most<'a>(hits: impl Iterator<Item = &'a Hit>) -> f64 {
    let mut widths: Vec<f32> = hits.map(|hit| hit.gap.abs()).collect();
    let index = widths.len() * 9 / 10;
    f64::from(*widths.select_nth_unstable_by(index, f32::total_cmp).1)
}
