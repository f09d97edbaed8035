//! Regions drawn on top of others: an enclave with no hole cut for it, or a city and its districts.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rstar::Envelope;

use super::nesting;
use super::outline::{Across, Outline};

/// A region with this much of it under others cannot be seen.
const HIDDEN: f64 = 0.95;

/// An outline that lies on another region's land.
pub struct Stack {
    outline: usize,
    under: u32,
}

/// Every outline that lies on another region. One of the two always has an open edge, so only
/// those outlines and the ones around them are searched.
pub fn find(outlines: &[Outline]) -> Vec<Stack> {
    let open =
        nesting::boxes((0..outlines.len()).filter(|&i| outlines[i].is_open).map(|i| (nesting::core(&outlines[i]), i)));
    let may_host = |&index: &usize| {
        let outline = &outlines[index];
        let envelope = outlines[index].envelope();
        let surrounds_one = || {
            open.locate_in_envelope_intersecting(envelope)
                .any(|found| envelope.contains_envelope(&nesting::core(&outlines[found.data])))
        };
        outline.is_open || outline.area < 0.0 || surrounds_one()
    };
    let hosts: Vec<usize> = (0..outlines.len()).into_par_iter().filter(may_host).collect();

    let mut depths: BTreeMap<(usize, u32), i32> = BTreeMap::new();
    for [inner, outer] in nesting::inside(outlines, hosts.into_iter()) {
        let guest = &outlines[inner];
        let host = &outlines[outer];
        if guest.region != host.region && guest.area > 0.0 {
            *depths.entry((inner, host.region)).or_default() += host.area.signum() as i32;
        }
    }
    // What shares an edge with a region is beside it or in a hole of it, however its rings nest.
    let on_land = depths
        .into_iter()
        .filter(|&((outline, under), depth)| depth > 0 && !outlines[outline].across.contains(&Across::Shared(under)));
    on_land.map(|((outline, under), _)| Stack { outline, under }).collect()
}

/// The regions that others hide wholly, in order. Of two that are alike, the first is kept.
pub fn covered(outlines: &[Outline], stacks: &[Stack], areas: &[f64]) -> Vec<u32> {
    let mut hidden: BTreeMap<u32, f64> = BTreeMap::new();
    for stack in stacks {
        let top = &outlines[stack.outline];
        if (areas[top.region as usize], top.region) < (areas[stack.under as usize], stack.under) {
            *hidden.entry(stack.under).or_default() += top.area;
        }
    }
    hidden
        .into_iter()
        .filter(|&(region, area)| area >= areas[region as usize] * HIDDEN)
        .map(|(region, _)| region)
        .collect()
}

/// Gives the open edges of each stacked outline to the region underneath.
pub fn surround(outlines: &mut [Outline], stacks: &[Stack]) {
    for stack in stacks {
        let open = outlines[stack.outline].across.iter_mut().filter(|across| **across == Across::Nothing);
        for across in open {
            *across = Across::Near(stack.under);
        }
    }
}
