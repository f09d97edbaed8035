//! From files to a layer: shapes, and a table with a row for each. A new format goes here.

mod coordinates;
mod dbf;
mod files;
mod geojson;
mod json;
mod note;
mod properties;
mod shapefile;
mod shp;
mod spreadsheet;
mod topojson;
mod units;

use geo::Coord;

pub use files::Files;
pub use note::FileNote;
pub use spreadsheet::sheets;
pub use units::Units;

use super::attributes::Table;
use super::geometry::Outline;
use super::{Fault, MapOptions, Progress, Report};
use crate::language::fold;
use crate::storage::text::Encoding;

/// A record's polygons. Points, lines and null shapes have none.
pub type Shape = Vec<Outline>;

/// Records as a file has them.
pub struct Layer {
    pub table: Table,
    pub shapes: Vec<Shape>,
    pub units: Units,
    pub report: Report,
}

/// Reads the layer that the options name, or else the largest one with polygons.
pub fn layer(files: Files, options: &MapOptions, progress: &Progress) -> Result<Layer, Fault> {
    let named = |label: &String| crate::storage::text::encoding(label).ok_or(Fault::UnknownEncoding(label.clone()));
    let encoding = options.encoding.as_ref().map(named).transpose()?;
    let files = files.unpacked()?;
    let candidates = files.maps()?;
    let names: Vec<String> = candidates.iter().map(|file| files.layer_name(file, &candidates)).collect();
    let several = candidates.len() > 1;
    let (chosen, object) = match &options.layer {
        Some(typed) if several => {
            let place = choose(typed, &names)?;
            (place..place + 1, None)
        }
        typed => (0..candidates.len(), typed.as_deref()),
    };

    let mut first_fault = None;
    for place in chosen {
        match read_file(&files, &candidates[place], object, encoding, progress) {
            Ok(mut layer) => {
                if several || layer.report.layers.is_empty() {
                    // A layer that was asked for must exist, even in a file with only one.
                    if let Some(typed) = object {
                        choose(typed, &names)?;
                    }
                    layer.report.layer = names[place].clone();
                    layer.report.layers = names;
                }
                return Ok(layer);
            }
            // A damaged layer is an error: falling back on another would give the wrong map.
            Err(fault @ (Fault::NoPolygons { .. } | Fault::NotAMap)) => first_fault.get_or_insert(fault),
            Err(fault) => return Err(fault),
        };
    }
    Err(first_fault.unwrap_or(Fault::NotAMap))
}

fn read_file(
    files: &Files,
    name: &str,
    object: Option<&str>,
    encoding: Option<Encoding>,
    progress: &Progress,
) -> Result<Layer, Fault> {
    let layer = if crate::storage::extension(name) == "shp" {
        shapefile::read(files, name, encoding, progress)?
    } else {
        json::read(&files.read(name)?, object, encoding, progress)?
    };
    if layer.shapes.iter().all(Vec::is_empty) {
        return Err(Fault::NoPolygons { records: layer.shapes.len() });
    }
    Ok(layer)
}

/// The place of the layer that the user typed.
fn choose(typed: &str, layers: &[String]) -> Result<usize, Fault> {
    let exact = layers.iter().position(|layer| layer == typed);
    exact
        .or_else(|| layers.iter().position(|layer| fold(layer) == fold(typed)))
        .ok_or_else(|| Fault::UnknownLayer { typed: typed.into(), layers: layers.to_vec() })
}

/// Checks the rings of the record at `index` and makes them a shape.
fn shape(rings: Vec<Vec<Coord>>, index: usize) -> Result<Shape, Fault> {
    /// No map on Earth comes near this, even in millimetres.
    const FARTHEST: f64 = 1e12;
    if rings.iter().flatten().all(|point| point.x.abs() < FARTHEST && point.y.abs() < FARTHEST) {
        Ok(rings.into_iter().filter_map(Outline::new).collect())
    } else {
        Err(Fault::BadCoordinate { record: index + 1 })
    }
}

/// Gathers results made in parallel. The fault is the first in the file, whichever thread met it.
fn gather<T>(results: Vec<Result<T, Fault>>) -> Result<Vec<T>, Fault> {
    results.into_iter().collect()
}

#[cfg(test)]
mod tests;
