//! What every format's reader is given and returns, and the steps that they share.

use geo::Coord;

use crate::language::index_of_typed;
use crate::map::geometry::{Outline, Shape};
use crate::map::table::Table;
use crate::map::units::Units;
use crate::map::{Fault, FileNote, Note, Progress, Report};
use crate::storage::text::Encoding;

/// Records as a file has them.
pub struct Layer {
    pub table: Table,
    pub shapes: Vec<Shape>,
    pub units: Units,
    pub report: Report,
}

impl Layer {
    pub(super) fn new(
        format: &'static str,
        encoding: Encoding,
        (table, shapes): (Table, Vec<Shape>),
        units: Units,
    ) -> Self {
        Self { table, shapes, units, report: Report { format, encoding: encoding.name(), ..Report::default() } }
    }

    pub(super) fn note(&mut self, note: FileNote) {
        self.report.notes.push(Note::File(note));
    }
}

/// What the user asked of a reader.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub layer: Option<&'a str>,
    pub encoding: Option<Encoding>,
    pub progress: &'a Progress,
}

/// The index of the layer that the user typed.
pub(super) fn choose(typed: &str, layers: &[String]) -> Result<usize, Fault> {
    index_of_typed(typed, layers.iter().map(String::as_str))
        .ok_or_else(|| Fault::UnknownLayer { typed: typed.into(), layers: layers.to_vec() })
}

/// Checks the rings of the record at `index` and makes them a shape.
pub(super) fn shape(rings: Vec<Vec<Coord>>, index: usize) -> Result<Shape, Fault> {
    /// No map on Earth comes near this, even in millimetres.
    const FARTHEST: f64 = 1e12;
    if rings.iter().flatten().all(|point| point.x.abs() < FARTHEST && point.y.abs() < FARTHEST) {
        Ok(Outline::all(rings))
    } else {
        Err(Fault::BadCoordinate { record: index + 1 })
    }
}

/// Gathers results made in parallel. The fault is the first in the file, whichever thread met it.
pub(super) fn gather<T>(results: Vec<Result<T, Fault>>) -> Result<Vec<T>, Fault> {
    results.into_iter().collect()
}
