//! Which records lie over or under one another.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use geo::indexed::IntervalTreeMultiPolygon;
use geo::{Contains, Coord, Intersects, LineString, Polygon};
use itertools::Itertools;
use rayon::prelude::*;
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use crate::map::geometry::{Outline, Shape, centre, wind};

/// A point on a record's land. Its holes are not yet told from its islands, so a copy is wound first.
fn inner_point(shape: &Shape) -> Coord {
    let mut outlines = shape.iter().filter_map(|outline| Outline::new(outline.points.clone())).collect_vec();
    wind(&mut outlines);
    centre(&outlines, 1)
}

fn polygon(outline: &Outline) -> Polygon {
    Polygon::new(LineString(outline.points.clone()), Vec::new())
}

/// How many of the records that are `tried` have a point inside that another record covers. For a few, it is quicker
/// than [`Overlaps`].
pub fn count_stacked(shapes: &[Shape], tried: &[usize]) -> usize {
    let points = tried.iter().map(|&row| (row, inner_point(&shapes[row]))).collect_vec();
    let covered = shapes.par_iter().enumerate().flat_map_iter(|(other, shape)| {
        let is_covered = move |&&(row, point): &&(usize, Coord)| {
            let surrounds = |outline: &&Outline| outline.bounds.intersects(&point) && polygon(outline).contains(&point);
            row != other && shape.iter().filter(surrounds).count() % 2 == 1
        };
        points.iter().filter(is_covered).map(|&(row, _)| row)
    });
    covered.collect::<BTreeSet<_>>().len()
}

/// An index of the records that cover each point.
pub struct Overlaps<'a> {
    shapes: &'a [Shape],
    /// Every outline with its record, indexed when it is first needed.
    outlines: Vec<(usize, &'a Outline, OnceLock<IntervalTreeMultiPolygon<f64>>)>,
    boxes: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
}

impl<'a> Overlaps<'a> {
    pub fn new(shapes: &'a [Shape]) -> Self {
        let outlines =
            shapes.iter().enumerate().flat_map(|(row, shape)| shape.iter().map(move |outline| (row, outline)));
        let outlines = outlines.map(|(row, outline)| (row, outline, OnceLock::new())).collect_vec();
        let boxes = outlines
            .iter()
            .zip(0..)
            .map(|((_, outline, _), index)| GeomWithData::new(outline.envelope().into(), index));
        Self { shapes, boxes: RTree::bulk_load(boxes.collect()), outlines }
    }

    /// A record's area with its holes counted as land, which is near enough to compare levels by.
    pub fn area(&self, row: usize) -> f64 {
        self.shapes[row].iter().map(|outline| outline.area.abs()).sum()
    }

    /// The other records that cover a point inside this one.
    pub fn over_and_under(&self, row: usize) -> Vec<usize> {
        let point = inner_point(&self.shapes[row]);
        let around = self.boxes.locate_all_at_point(point.into()).map(|found| &self.outlines[found.data]);
        let around = around.filter(|(other, outline, index)| {
            *other != row
                && index.get_or_init(|| IntervalTreeMultiPolygon::new(&polygon(outline).into())).contains(&point)
        });
        // A point within two of a record's outlines is in a hole.
        let counts = around.map(|&(other, ..)| other).sorted().dedup_with_count();
        counts.filter(|(rings, _)| rings % 2 == 1).map(|(_, other)| other).collect()
    }
}
