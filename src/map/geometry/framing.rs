//! Keeping remote islands, or one giant region, from shrinking the main land to a speck.

use glam::Vec2;

use super::Size;
use crate::map::{Bounds, RegionId, Ring};

/// How wide one band of empty sea may be, and all of them together, as shares of the land's extent.
const WIDEST_BAND: f32 = 0.05;
const ALL_BANDS: f32 = 0.2;
/// Distances are left true unless closing them up makes the map this much larger.
const LEAST_GAIN: f32 = 1.08;
/// An outlying part is in the frame if it is this near to it, or this large a share of the land.
const NEAR: f32 = 0.06;
const LARGE: f32 = 0.02;

/// The largest region is cut off by the frame if more than this many others then get this many times the area.
const FEWEST_OTHERS: usize = 20;
const ROOM_GAINED: f32 = 2.5;
/// How much of it is shown beyond them, as a share of their extent.
const GIANT_SHOWN: f32 = 0.12;
/// The points tried along each side of the frame for its new centre.
const TRIES: u16 = 16;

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
    let before = extent(rings, sizes, None);
    let after = shift.apply(before.max) - shift.apply(before.min);
    (before.size().max_element() > after.max_element() * LEAST_GAIN).then_some(shift)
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

/// The part of the map to show at first. A giant that runs off it, as Russia does off Europe, gets a centre within it.
pub fn frame(rings: &[Ring], sizes: &mut [Size]) -> Bounds {
    let whole = extent(rings, sizes, None);
    let largest = (0..).map(RegionId).zip(&*sizes).max_by(|a, b| a.1.drawn_area.total_cmp(&b.1.drawn_area));
    let Some((giant, _)) = largest.filter(|_| sizes.len() > FEWEST_OTHERS) else { return whole };
    let rest = extent(rings, sizes, Some(giant));
    if rest.size().element_product() * ROOM_GAINED > whole.size().element_product() {
        return whole;
    }
    let shown = GIANT_SHOWN * rest.size().max_element();
    let Some(centre) = deepest(rings, giant, rest.grown(shown)) else { return whole };
    sizes[giant.index()].centre = centre;
    rest.union(Bounds::around([centre]).grown(shown))
}

/// The point of a region within a box that is farthest from the region's edge and from the box's.
fn deepest(rings: &[Ring], region: RegionId, within: Bounds) -> Option<Vec2> {
    let own: Vec<&Ring> = rings.iter().filter(|ring| ring.region == region).collect();
    let shares = || (1..TRIES).map(|step| f32::from(step) / f32::from(TRIES));
    let tries = itertools::iproduct!(shares(), shares()).map(|share| within.min + within.size() * Vec2::from(share));
    let room = |point: Vec2| {
        let to_the_box = (point - within.min).min(within.max - point).min_element();
        own.iter().flat_map(|ring| &ring.points).map(|corner| corner.distance(point)).fold(to_the_box, f32::min)
    };
    tries.filter(|&point| Ring::enclose(&own, point)).max_by_key(|&point| room(point).to_bits())
}

/// The box around the regions' main parts, and their other parts that are near or large.
fn extent(rings: &[Ring], sizes: &[Size], without: Option<RegionId>) -> Bounds {
    let land: f32 = sizes.iter().map(|size| size.drawn_area).sum();
    let around =
        |wanted: &dyn Fn(&Ring) -> bool| Ring::around(rings, |ring| Some(ring.region) != without && wanted(ring));
    let main = around(&|ring| {
        let is_large = ring.bounds.size().element_product() > LARGE * land;
        is_large || ring.bounds.grown(1e-3).contains(sizes[ring.region.index()].centre)
    });
    let kept = (0..).map(RegionId).zip(sizes).filter(|&(region, _)| Some(region) != without);
    let main = main.union(Bounds::around(kept.map(|(_, size)| size.centre)));
    let near = main.grown(NEAR * main.size().max_element());
    main.union(around(&|ring| near.contains(ring.bounds.min) && near.contains(ring.bounds.max))).grown(1e-3)
}
