//! Borders that neighbours draw alike: one's edge from A to B is the other's from B to A.
//!
//! A shared corner has no edge, so it is never a border. Outlines are visited in patches of
//! neighbours and an edge is forgotten once paired, so the table of waiting edges stays in cache.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use geo::Coord;
use rayon::prelude::*;

use super::outline::{Across, Outline, around};

/// Outlines in a patch. It is fixed, so that the result does not depend on the number of threads.
const PATCH: usize = 8192;

pub fn pair_edges(outlines: &mut [Outline]) {
    let extent = around(&*outlines);
    let mut nearby: Vec<(u32, &mut Outline)> =
        outlines.iter_mut().map(|outline| (outline.z_order(extent), outline)).collect();
    nearby.sort_by_key(|(order, _)| *order);
    nearby.par_chunks_mut(PATCH).for_each(|patch| {
        for (_, outline) in patch.iter_mut() {
            outline.across = vec![Across::Nothing; outline.points.len() - 1];
        }
        pair_within(patch);
    });
    if nearby.len() > PATCH {
        pair_within(&mut nearby.into_par_iter().filter(|(_, outline)| outline.is_open()).collect::<Vec<_>>());
    }
}

/// A point's hash. Adding zero turns -0.0 into 0.0.
fn hash(point: Coord) -> u64 {
    FixedState::default().hash_one(((point.x + 0.0).to_bits(), (point.y + 0.0).to_bits()))
}

fn pair_within(patch: &mut [(u32, &mut Outline)]) {
    // An edge's key is the same from either end, so one look-up either finds its twin or leaves it waiting.
    // Plenty of room makes a miss certain at the first probe.
    let mut waiting: HashMap<u64, (u32, u32)> = HashMap::with_capacity_and_hasher(patch.len() * 3, Default::default());
    for index in 0..patch.len() {
        for edge in 0..patch[index].1.across.len() {
            let outline = &patch[index].1;
            if outline.across[edge] != Across::Nothing {
                continue;
            }
            let from = outline.points[edge];
            let to = outline.points[edge + 1];
            let region = outline.region;
            match waiting.entry(hash(from).wrapping_add(hash(to))) {
                Entry::Occupied(twin)
                    if patch[twin.get().0 as usize].1.points[twin.get().1 as usize..][..2] == [to, from] =>
                {
                    let (other, its_edge) = twin.remove();
                    let other = &mut patch[other as usize].1;
                    other.across[its_edge as usize] = Across::Shared(region);
                    patch[index].1.across[edge] = Across::Shared(other.region);
                }
                entry => _ = entry.insert_entry((index as u32, edge as u32)),
            }
        }
    }
}
