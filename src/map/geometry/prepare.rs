//! From a file's shapes to outlines with y up, whole across the antimeridian and wound one way.

use geo::Coord;
use rayon::prelude::*;

use super::projection::{self, Surface};
use super::{Land, Outline, antimeridian, around, nesting};
use crate::map::read::{FileNote, Shape, Units};
use crate::map::{Note, Report};

impl Land {
    /// Takes each region's records.
    pub fn new(mut regions: Vec<Vec<Shape>>, units: Units, flip_y: Option<bool>, report: &mut Report) -> Self {
        let extent = around(regions.iter().flatten().flatten());
        report.flipped = flip_y.unwrap_or_else(|| Surface::is_screen(units, extent));
        if report.flipped && flip_y.is_none() {
            report.notes.push(Note::File(FileNote::Flipped));
        }
        let surface = Surface::new(units, extent);
        let mut outlines: Vec<&mut Outline> = regions.iter_mut().flatten().flatten().collect();
        if report.flipped {
            outlines.par_iter_mut().for_each(|outline| outline.reshape(|point| Coord { y: -point.y, ..point }));
        }
        if units == Units::WebMercator {
            outlines.par_iter_mut().for_each(|outline| outline.reshape(projection::from_web_mercator));
        }
        if surface == Surface::Globe {
            antimeridian::mend(&mut outlines);
        }
        regions.par_iter_mut().flatten().for_each(|shape| nesting::wind(shape));

        let count = regions.len();
        let outlines = (0..).zip(regions).flat_map(|(region, records)| {
            records.into_iter().flatten().map(move |outline| Outline { region, ..outline })
        });
        Self { outlines: outlines.collect(), regions: count, surface }
    }
}
