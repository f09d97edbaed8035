//! Keeping remote islands from shrinking the main land to a speck.

use glam::Vec2;

use super::Size;
use crate::map::{Bounds, Ring};

/// How wide one band of empty sea may be, and all of them together, as shares of the land's extent.
const WIDEST_BAND: f32 = 0.05;
const ALL_BANDS: f32 = 0.2;
/// Distances are left true unless closing them up makes the map this much larger.
const WORTHWHILE: f32 = 1.08;
/// An outlying part is in the frame if it is this near to it, or this large a share of the land.
const NEAR: f32 = 0.06;
const LARGE: f32 = 0.02;

/// Moves that shorten the bands of empty sea. Nothing changes shape or overtakes anything else.
pub struct Shift([Vec<(f32, f32)>; 2]);

impl Shift {
    pub fn apply(&self, point: Vec2) -> Vec2 {
        Vec2::from([0, 1].map(|axis| {
            let passed = self.0[axis].partition_point(|&(from, _)| from <= point[axis]);
            point[axis] - passed.checked_sub(1).map_or(0.0, |band| self.0[axis][band].1)
        }))
    }
}

/// The shift that closes up the map, if it is worth the loss of true distances.
pub fn shorten_empty_sea(rings: &[Ring], sizes: &[Size]) -> Option<Shift> {
    let (across, down) = rayon::join(|| empty_bands(rings, 0), || empty_bands(rings, 1));
    let whole = rings.iter().fold(Bounds::EMPTY, |all, ring| all.union(ring.bounds));
    let empty = [&across, &down].map(|bands| bands.iter().map(|(from, to)| to - from).sum());
    let land = (whole.size() - Vec2::from(empty)).max_element();
    let shift = Shift([across, down].map(|bands| {
        let total = |most: f32| bands.iter().map(|(from, to)| most.min(to - from)).sum::<f32>();
        let mut widths = std::iter::successors(Some(WIDEST_BAND * land), |width| Some(width * 0.8)).take(30);
        let widest = widths.find(|&width| total(width) <= ALL_BANDS * land).unwrap_or(0.0);
        let moves = bands.iter().scan(0.0, |moved, &(from, to)| {
            *moved += (to - from - widest).max(0.0);
            Some((to, *moved))
        });
        moves.collect()
    }));
    let before = frame(rings, sizes);
    let after = shift.apply(before.max) - shift.apply(before.min);
    (before.size().max_element() > after.max_element() * WORTHWHILE).then_some(shift)
}

/// The stretches of one axis that no ring reaches into.
fn empty_bands(rings: &[Ring], axis: usize) -> Vec<(f32, f32)> {
    let mut spans: Vec<(f32, f32)> = rings.iter().map(|ring| (ring.bounds.min[axis], ring.bounds.max[axis])).collect();
    spans.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut reached = spans[0].1;
    let bands = spans.into_iter().map(|(from, to)| {
        let band = (reached, from);
        reached = reached.max(to);
        band
    });
    bands.filter(|(from, to)| from < to).collect()
}

/// The box around every region's main part, and the other parts that are near or large.
pub fn frame(rings: &[Ring], sizes: &[Size]) -> Bounds {
    let land: f32 = sizes.iter().map(|size| size.drawn_area).sum();
    let around = |wanted: &dyn Fn(&Ring) -> bool| {
        rings.iter().filter(|ring| wanted(ring)).fold(Bounds::EMPTY, |all, ring| all.union(ring.bounds))
    };
    let main = around(&|ring| {
        let is_large = ring.bounds.size().element_product() > LARGE * land;
        is_large || ring.bounds.grown(1e-3).contains(sizes[ring.region.index()].centre)
    });
    let main = main.union(Bounds::around(sizes.iter().map(|size| size.centre)));
    let near = main.grown(NEAR * main.size().max_element());
    main.union(around(&|ring| near.contains(ring.bounds.min) && near.contains(ring.bounds.max))).grown(1e-3)
}
