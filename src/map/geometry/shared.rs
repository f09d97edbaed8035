//! Borders that neighbours draw alike: one's edge from A to B is the other's from B to A.
//!
//! A shared corner has no edge, so it is never a border. Outlines are visited in patches of neighbours, so that the
//! table of waiting edges stays in cache. At first only a few edges are looked up there, since the rest of a border is
//! found by walking on from any one of its edges.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use geo::Coord;
use prefetch_index::prefetch_index;
use rayon::prelude::*;

use super::outline::{Across, Outline, around};

/// Outlines in a patch. It is fixed, so that the result does not depend on the number of threads.
const PATCH: usize = 8192;
/// One in this many edges is looked up at first.
const SAMPLED: u64 = 6;

/// An outline's place in its patch, and an edge's in the outline.
type Edge = (usize, usize);

pub fn pair_edges(outlines: &mut [Outline]) {
    let extent = around(&*outlines);
    let mut nearby: Vec<(u32, &mut Outline)> =
        outlines.par_iter_mut().map(|outline| (outline.z_order(extent), outline)).collect();
    nearby.par_sort_by_key(|(order, _)| *order);
    let mut nearby: Vec<&mut Outline> = nearby.into_iter().map(|(_, outline)| outline).collect();
    nearby.par_chunks_mut(PATCH).for_each(|patch| {
        for outline in patch.iter_mut() {
            (outline.across, outline.is_open) = (vec![Across::Nothing; outline.points.len() - 1], true);
        }
        pair_within(patch, is_sampled);
        pair_within(patch, |_| true);
    });
    if nearby.len() > PATCH {
        nearby.retain(|outline| outline.is_open);
        pair_within(&mut nearby, |_| true);
    }
}

/// The same from either end of an edge, and much cheaper than its hash.
fn is_sampled([from, to]: [Coord; 2]) -> bool {
    /// Any large odd number.
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let bits = |point: Coord| point.x.to_bits() ^ point.y.to_bits().rotate_left(32);
    bits(from).wrapping_add(bits(to)).wrapping_mul(MIXER) < u64::MAX / SAMPLED
}

/// A point's hash. Adding zero turns -0.0 into 0.0.
fn hash(point: Coord) -> u64 {
    FixedState::default().hash_one(((point.x + 0.0).to_bits(), (point.y + 0.0).to_bits()))
}

/// Pairs the borders that have an edge which is wanted.
fn pair_within(patch: &mut [&mut Outline], is_wanted: impl Fn([Coord; 2]) -> bool) {
    // An edge's key is the same from either end, so one look-up either finds its twin or leaves it waiting.
    // Plenty of room makes a miss certain at the first probe.
    let mut waiting: HashMap<u64, (u32, u32)> = HashMap::with_capacity_and_hasher(patch.len() * 3, Default::default());
    let mut wanted = Vec::new();
    for index in 0..patch.len() {
        prefetch(patch, index);
        let Outline { points, across, is_open, .. } = &*patch[index];
        if !is_open {
            continue;
        }
        // Which edges are wanted cannot be foreseen, so they are listed with no branch on that.
        wanted.resize(wanted.len().max(across.len()), 0);
        let mut count = 0;
        for (edge, (across, &ends)) in across.iter().zip(points.array_windows()).enumerate() {
            wanted[count] = edge;
            count += usize::from(matches!(across, Across::Nothing) & is_wanted(ends));
        }
        for &edge in &wanted[..count] {
            let Outline { points, across, .. } = &*patch[index];
            if across[edge] != Across::Nothing {
                continue;
            }
            match waiting.entry(hash(points[edge]).wrapping_add(hash(points[edge + 1]))) {
                Entry::Occupied(twin)
                    if let (other, its_edge) = *twin.get()
                        && are_twins(patch, (index, edge), (other as usize, its_edge as usize)) =>
                {
                    let (other, its_edge) = twin.remove();
                    pair_border(patch, (index, edge), (other as usize, its_edge as usize));
                }
                entry => _ = entry.insert_entry((index as u32, edge as u32)),
            }
        }
    }
    for outline in patch {
        outline.is_open = outline.is_open && outline.across.contains(&Across::Nothing);
    }
}

/// Asks the processor for the points of an outline that comes soon. Neighbours on the map are far apart in memory.
fn prefetch(patch: &[&mut Outline], index: usize) {
    /// The points in a cache line, and the most that are asked for.
    const LINE: usize = 4;
    const MOST: usize = 64;
    if let Some([soon, _, _, later]) = patch.get(index + 2..index + 6) {
        prefetch_index(std::slice::from_ref(&**later), 0);
        for point in (0..soon.points.len().min(MOST)).step_by(LINE).filter(|_| soon.is_open) {
            prefetch_index(&soon.points, point);
        }
    }
}

/// Whether two edges that have no twin yet run between the same points in opposite directions.
#[inline]
fn are_twins(patch: &[&mut Outline], (one, edge): Edge, (other, its_edge): Edge) -> bool {
    let (one, other) = (&patch[one], &patch[other]);
    one.across.get(edge) == Some(&Across::Nothing)
        && other.across.get(its_edge) == Some(&Across::Nothing)
        && one.points[edge] == other.points[its_edge + 1]
        && one.points[edge + 1] == other.points[its_edge]
}

/// Pairs two twins, and all those that follow on from them in either direction.
fn pair_border(patch: &mut [&mut Outline], (one, edge): Edge, (other, its_edge): Edge) {
    let ahead =
        (1..=its_edge).take_while(|step| are_twins(patch, (one, edge + step), (other, its_edge - step))).count();
    let behind = (1..=edge).take_while(|step| are_twins(patch, (one, edge - step), (other, its_edge + step))).count();
    let [region, its_region] = [one, other].map(|outline| patch[outline].region);
    patch[one].across[edge - behind..=edge + ahead].fill(Across::Shared(its_region));
    patch[other].across[its_edge - ahead..=its_edge + behind].fill(Across::Shared(region));
}
