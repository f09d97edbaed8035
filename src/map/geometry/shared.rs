//! Borders that neighbours draw alike: one's edge from A to B is the other's from B to A.
//!
//! A shared corner has no edge, so it is never a border. Outlines are visited in patches of neighbours and an edge is
//! forgotten once paired, so the table of waiting edges stays in cache.
//!
//! Simplified maps have edges that three or four rings share. Which two are paired decides neighbours, and so the wars
//! that seeds give, which is why every edge is looked up, in this order.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use geo::Coord;
use itertools::Itertools;
use prefetch_index::prefetch_index;
use rayon::prelude::*;

use super::outline::{Across, Outline, around};

/// Outlines in a patch. It is fixed, so that the result does not depend on the number of threads.
const PATCH: usize = 8192;

pub fn pair_edges(outlines: &mut [Outline]) {
    let extent = around(&*outlines);
    let mut nearby: Vec<(u32, &mut Outline)> =
        outlines.par_iter_mut().map(|outline| (outline.z_order(extent), outline)).collect();
    nearby.par_sort_by_key(|(order, _)| *order);
    let mut nearby: Vec<&mut Outline> = nearby.into_iter().map(|(_, outline)| outline).collect();
    nearby.par_chunks_mut(PATCH).for_each(|patch| {
        for outline in patch.iter_mut() {
            outline.across = vec![Across::Nothing; outline.points.len() - 1];
        }
        pair_within(patch);
    });
    if nearby.len() > PATCH {
        nearby.retain(|outline| outline.is_open);
        pair_within(&mut nearby);
    }
}

/// A point's hash. Adding zero turns -0.0 into 0.0.
fn hash(point: Coord) -> u64 {
    FixedState::default().hash_one(((point.x + 0.0).to_bits(), (point.y + 0.0).to_bits()))
}

fn pair_within(patch: &mut [&mut Outline]) {
    // An edge's key is the same from either end, so one look-up either finds its twin or leaves it waiting.
    // Plenty of room makes a miss certain at the first probe.
    let mut waiting: HashMap<u64, (u32, u32)> = HashMap::with_capacity_and_hasher(patch.len() * 3, Default::default());
    let mut keys = Vec::new();
    for index in 0..patch.len() {
        prefetch(patch, index);
        let hashes = patch[index].points.iter().copied().map(hash);
        keys.clear();
        keys.extend(hashes.tuple_windows().map(|(from, to)| from.wrapping_add(to)));
        for (edge, &key) in keys.iter().enumerate() {
            let Outline { points, across, region, .. } = &*patch[index];
            if across[edge] != Across::Nothing {
                continue;
            }
            let (backwards, region) = ([points[edge + 1], points[edge]], *region);
            match waiting.entry(key) {
                Entry::Occupied(twin)
                    if patch[twin.get().0 as usize].points[twin.get().1 as usize..][..2] == backwards =>
                {
                    let (other, its_edge) = twin.remove();
                    let other = &mut patch[other as usize];
                    other.across[its_edge as usize] = Across::Shared(region);
                    patch[index].across[edge] = Across::Shared(other.region);
                }
                entry => _ = entry.insert_entry((index as u32, edge as u32)),
            }
        }
    }
    for outline in patch {
        outline.is_open = outline.across.contains(&Across::Nothing);
    }
}

/// Asks the processor for the points of an outline that comes soon. Neighbours on the map are far apart in memory.
fn prefetch(patch: &[&mut Outline], index: usize) {
    /// The points in a cache line, and the most that are asked for.
    const LINE: usize = 4;
    const MOST: usize = 64;
    if let Some([soon, _, _, later]) = patch.get(index + 2..index + 6) {
        prefetch_index(std::slice::from_ref(&**later), 0);
        for point in (0..soon.points.len().min(MOST)).step_by(LINE) {
            prefetch_index(&soon.points, point);
        }
    }
}
