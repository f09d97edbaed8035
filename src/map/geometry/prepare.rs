//! From a file's shapes to outlines with y up, whole across the antimeridian and wound one way.

use geo::Coord;
use rayon::prelude::*;

use super::georeference::Reference;
use super::ground::{self, System};
use super::projection::{self, Surface};
use super::{Land, Outline, antimeridian, around, nesting};
use crate::map::FileNote;
use crate::map::geometry::Shape;
use crate::map::units::{Coordinates, Units};
use crate::map::{Note, Report};

impl Land {
    /// Takes each region's records.
    pub fn new(mut regions: Vec<Vec<Shape>>, units: Units, flip_y: Option<bool>, report: &mut Report) -> Self {
        let extent = around(regions.iter().flatten().flatten());
        let Units { coordinates, system, is_in_grads } = units;
        let looks_flipped = flip_y.is_none() && Surface::is_screen(coordinates, extent);
        report.flipped = flip_y.unwrap_or(looks_flipped || coordinates == Coordinates::Pixels);
        report.notes.extend(looks_flipped.then_some(Note::File(FileNote::Flipped)));
        let surface = Surface::new(coordinates, extent);
        let mut outlines: Vec<&mut Outline> = regions.iter_mut().flatten().flatten().collect();
        let mut reference = (surface == Surface::Globe).then_some(Reference::Degrees);
        // A projected system that is named over degrees is a mistake, and gives no scale.
        if surface == Surface::Plane
            && !projection::fits_degrees(extent)
            && let Some(definition) = system.as_deref()
            && let Some(system) = System::new(definition)
        {
            reference = Some(Reference::Projected(definition.into()));
            outlines.par_iter_mut().for_each(|outline| outline.km2_per_unit = system.km2_per_unit(outline));
        }
        if is_in_grads {
            outlines.par_iter_mut().for_each(|outline| outline.km2_per_unit = ground::km2_per_square_grad(outline));
        }
        if report.flipped {
            outlines.par_iter_mut().for_each(|outline| outline.reshape(|point| Coord { y: -point.y, ..point }));
        }
        if surface == Surface::Globe && coordinates == Coordinates::WebMercator {
            outlines.par_iter_mut().for_each(|outline| outline.reshape(projection::from_web_mercator));
        }
        if surface == Surface::Globe {
            antimeridian::make_continuous(&mut outlines);
        }
        regions.par_iter_mut().flatten().for_each(|shape| nesting::wind(shape));

        let count = regions.len();
        let outlines = (0..).zip(regions).flat_map(|(region, records)| {
            records.into_iter().flatten().map(move |outline| Outline { region, ..outline })
        });
        let reference = reference.filter(|_| !report.flipped && !is_in_grads);
        Self { outlines: outlines.collect(), regions: count, surface, reference }
    }
}
