//! From files to a layer: shapes, and a table with a row for each. A new format goes here.

mod candidates;
mod coordinates;
mod csv_records;
mod dbf;
mod declared;
mod description;
mod files;
mod flatgeobuf;
mod geojson;
mod geopackage;
mod json;
mod json_outline;
mod json_text;
mod kml;
mod layer;
mod lenient;
mod no_area;
mod properties;
mod relaxed;
mod rings;
mod rows;
mod shapefile;
mod shp;
mod spreadsheet;
mod svg;
mod topojson;
mod wkt;
mod xml;

pub use files::Files;
pub use layer::Layer;
pub use spreadsheet::{Sheet, delimited, sheets};
#[cfg(feature = "window")]
pub use {candidates::EXTENSIONS, wkt::mentions_polygon};

use self::candidates::Candidate;
use self::layer::{Request, choose};
use super::{Fault, FileNote, MapOptions, Progress, Report};
use crate::storage::{extension, text};

/// Reads the layer that the options name, or else the largest one with polygons.
pub fn layer(files: Files, options: &MapOptions, progress: &Progress) -> Result<Layer, Fault> {
    let named = |label: &String| text::encoding(label).ok_or(Fault::UnknownEncoding(label.clone()));
    let encoding = options.encoding.as_ref().map(named).transpose()?;
    let mut layer = search(&files, Request { layer: options.layer.as_deref(), encoding, progress })?;
    let left_out = no_area::names(&layer.table, &layer.shapes);
    if !left_out.is_empty() {
        layer.note(FileNote::NoArea(left_out));
    }
    Ok(layer)
}

/// Reads the file that is asked for, or else the likeliest that has polygons and the layer that is asked for.
fn search(files: &Files, request: Request) -> Result<Layer, Fault> {
    let candidates = candidates::list(files);
    let names: Vec<String> = candidates.iter().map(|candidate| candidate.layer.clone()).collect();
    let offered = |chosen: &Candidate| -> Vec<String> {
        let peers = candidates.iter().filter(|other| other.is_peer_of(chosen));
        peers.map(|other| other.layer.clone()).collect()
    };
    let named = request.layer.and_then(|typed| choose(typed, &names).ok());
    // A lone file's own layers come before its name.
    let is_alone = |index: usize| index == 0 && offered(&candidates[0]).len() == 1;
    let (tried, request) = match named {
        Some(index) if !is_alone(index) => (&candidates[index..=index], Request { layer: None, ..request }),
        _ => (&candidates[..], request),
    };

    let mut first_fault = None;
    let mut other_layers = Vec::new();
    for candidate in tried {
        request.progress.check()?;
        match read_file(files, candidate.file, request) {
            Ok(layer) if request.layer.is_some() && named.is_none() && layer.report.layers.is_empty() => {
                other_layers.push(candidate.layer.clone());
            }
            Ok(mut layer) => {
                offer(&mut layer.report, &candidate.layer, offered(candidate));
                return Ok(layer);
            }
            Err(Fault::UnknownLayer { layers, .. }) => other_layers.extend(layers),
            // A damaged layer is an error: falling back on another would give the wrong map.
            Err(fault @ Fault::NoPolygons { .. }) => _ = first_fault.get_or_insert(fault),
            Err(Fault::NotAMap) => {}
            Err(fault) => return Err(fault),
        }
    }
    match request.layer {
        Some(typed) if !other_layers.is_empty() => {
            Err(Fault::UnknownLayer { typed: typed.into(), layers: other_layers })
        }
        _ => Err(first_fault.unwrap_or_else(|| candidates::what_is_missing(files))),
    }
}

/// Adds the files on offer to the layers of the one that was read.
fn offer(report: &mut Report, chosen: &str, files: Vec<String>) {
    if report.layers.len() > 1 && files.len() > 1 {
        let others: Vec<String> = files.into_iter().filter(|file| !report.layers.contains(file)).collect();
        report.layers.extend(others);
    } else if report.layers.is_empty() || files.len() > 1 {
        report.layer = chosen.into();
        report.layers = files;
    }
}

/// Reads one file. Apart from a shapefile's, its format is told by its content.
fn read_file(files: &Files, name: &str, request: Request) -> Result<Layer, Fault> {
    let layer = if extension(name) == "shp" {
        shapefile::read(files, name, request.encoding, request.progress)?
    } else {
        match files.read(name)? {
            bytes if files::is_archive(&bytes) => search(&files.unpack(name, bytes)?, request)?,
            bytes if bytes.starts_with(geopackage::MAGIC) => geopackage::read(files, name, bytes, request)?,
            bytes if flatgeobuf::is_flatgeobuf(&bytes) => flatgeobuf::read(&bytes, request.progress)?,
            bytes => read_text(&bytes, request)?,
        }
    };
    if layer.shapes.iter().all(Vec::is_empty) {
        return Err(Fault::NoPolygons { records: layer.shapes.len() });
    }
    Ok(layer)
}

fn read_text(bytes: &[u8], request: Request) -> Result<Layer, Fault> {
    let (text, encoding) = text::decode(bytes, request.encoding.or_else(|| xml::encoding(bytes)));
    match xml::root_name(&text).as_deref() {
        Some("kml" | "Document" | "Folder" | "Placemark") => kml::read(&text, encoding, request.progress),
        Some("svg") => svg::read(&text, encoding, request.progress),
        Some(_) => Err(Fault::NotAMap),
        None => match json::read(&text, encoding, request) {
            Err(Fault::NotAMap) => wkt::read(&text, encoding, request.progress),
            read => read,
        },
    }
}

#[cfg(test)]
mod tests;
