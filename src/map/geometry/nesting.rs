//! Which rings lie inside which. Holes are told by containment, never by order or winding.

use std::sync::OnceLock;

use geo::indexed::IntervalTreeMultiPolygon;
use geo::{Contains, LineString, Polygon};
use rayon::prelude::*;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, Envelope, RTree};

use super::Outline;

/// How far a ring may stick out of another's box and still be inside it, as a share of its size.
const SLACK: f64 = 0.02;

pub type Boxes = RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>;

pub fn boxes(items: impl Iterator<Item = (AABB<[f64; 2]>, usize)>) -> Boxes {
    RTree::bulk_load(items.map(|(envelope, place)| GeomWithData::new(envelope.into(), place)).collect())
}

/// An outline's box, less the slack.
pub fn core(outline: &Outline) -> AABB<[f64; 2]> {
    let slack = (outline.bounds.max() - outline.bounds.min()) * SLACK;
    AABB::from_corners((outline.bounds.min() + slack).into(), (outline.bounds.max() - slack).into())
}

/// Every `[inner, outer]` in which a ring lies inside one of `hosts` that is at least as large.
pub fn inside(outlines: &[Outline], hosts: impl Iterator<Item = usize>) -> Vec<[usize; 2]> {
    let hosts: Vec<usize> = hosts.collect();
    let tree = boxes(hosts.iter().enumerate().map(|(place, &host)| (outlines[host].envelope(), place)));
    let indexes: Vec<OnceLock<IntervalTreeMultiPolygon<f64>>> = hosts.iter().map(|_| OnceLock::new()).collect();
    let holds = |place: usize, guest: &Outline| {
        let polygon = || Polygon::new(LineString(outlines[hosts[place]].points.clone()), Vec::new());
        indexes[place].get_or_init(|| IntervalTreeMultiPolygon::new(&polygon().into())).contains(&guest.inner_point())
    };
    let tree = &tree;
    let hosts = &hosts;
    let holds = &holds;
    let pairs = outlines.par_iter().enumerate().flat_map_iter(|(inner, guest)| {
        let core = core(guest);
        tree.locate_all_at_point(core.center()).filter_map(move |found| {
            let outer = hosts[found.data];
            let host = &outlines[outer];
            let fits = outer != inner
                && host.area.abs() >= guest.area.abs() * 0.999
                && host.envelope().contains_envelope(&core);
            (fits && holds(found.data, guest)).then_some([inner, outer])
        })
    });
    pairs.collect()
}

/// Winds one record's rings so that its land is on the left of each.
pub fn wind(outlines: &mut [Outline]) {
    let mut is_hole = vec![false; outlines.len()];
    if outlines.len() > 1 {
        for [inner, outer] in inside(outlines, 0..outlines.len()) {
            is_hole[inner] ^= outlines[inner].area.abs() < outlines[outer].area.abs() * 0.999;
        }
    }
    for (outline, is_hole) in outlines.iter_mut().zip(is_hole) {
        if (outline.area < 0.0) != is_hole {
            outline.points.reverse();
            outline.area = -outline.area;
        }
    }
}
