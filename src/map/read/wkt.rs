//! A CSV file with a column of shapes in well-known text, under any heading.

use std::cmp::Reverse;

use geo::Coord;
use geozero::wkt::Wkt;
use itertools::Itertools;
use rayon::prelude::*;

use super::csv_records::{Record, records};
use super::layer::{Layer, gather, shape};
use super::rings;
use super::rows::Rows;
use crate::map::error::brief;
use crate::map::units::Units;
use crate::map::{Fault, MAX_RECORDS, Progress};
use crate::storage::text::Encoding;

const FORMAT: &str = "CSV";
/// The kinds of geometry that may have an area, and then the others.
const SURFACES: [&str; 5] = ["POLYGON", "MULTIPOLYGON", "GEOMETRYCOLLECTION", "CURVEPOLYGON", "MULTISURFACE"];
const OTHERS: [&str; 4] = ["POINT", "MULTIPOINT", "LINESTRING", "MULTILINESTRING"];

/// Whether text begins with a geometry of one of these kinds.
fn begins_with(kinds: &[&str], text: &str) -> bool {
    kinds.iter().filter_map(|kind| strip_word(text, kind)).any(|rest| {
        let rest = rest.trim_start_matches([' ', 'Z', 'M', 'z', 'm']);
        rest.starts_with('(') || strip_word(rest, "EMPTY").is_some()
    })
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len()).filter(|(head, _)| head.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}

/// Whether there is a polygon anywhere in some text.
pub fn mentions_polygon(text: &str) -> bool {
    text.match_indices(['P', 'p']).any(|(at, _)| begins_with(&SURFACES[..1], &text[at..]))
}

/// A cell's geometry, and the code of the `SRID=4326;` that PostGIS puts before it.
fn split_system(cell: &str) -> (&str, Option<u32>) {
    let cell = cell.trim();
    match strip_word(cell, "SRID=").and_then(|rest| rest.split_once(';')) {
        Some((code, geometry)) => (geometry.trim_start(), code.parse().ok()),
        None => (cell, None),
    }
}

/// The column of a record's first geometry of one of these kinds.
fn column_of(kinds: &[&str], record: &Record) -> Option<usize> {
    record.cells.iter().position(|cell| begins_with(kinds, split_system(cell).0))
}

pub fn read(text: &str, encoding: Encoding, progress: &Progress) -> Result<Layer, Fault> {
    if !mentions_polygon(text) {
        let shapes = records(text).filter(|record| column_of(&OTHERS, record).is_some()).count();
        return Err(if shapes > 0 { Fault::NoPolygons { records: shapes } } else { Fault::NotAMap });
    }
    let records = records(text).take(MAX_RECORDS + 2).collect_vec();
    let found = records.iter().enumerate().find_map(|(row, record)| Some((row, column_of(&SURFACES, record)?)));
    let (first, shape_column) = found.ok_or(Fault::NotAMap)?;
    let (headings, body) = match heading_row(&records[..first], shape_column) {
        Some(row) => (records[row].cells.iter().collect_vec(), &records[row + 1..]),
        None => (Vec::new(), &records[..]),
    };
    let mut rows = Rows::default();
    for record in body {
        for (column, cell) in record.cells.iter().enumerate().filter(|&(column, _)| column != shape_column) {
            match headings.get(column).filter(|heading| !heading.trim().is_empty()) {
                Some(heading) => rows.text(heading, cell),
                None if cell.is_empty() => {}
                None => rows.text(&format!("field_{}", column + 1), cell),
            }
        }
        rows.end()?;
    }
    let shapes = body.par_iter().enumerate().map(|(index, record)| {
        progress.check()?;
        let fault = |cause| Fault::Malformed { format: FORMAT, line: record.line, cause };
        shape(surfaces(record, shape_column).map_err(fault)?, index)
    });
    let shapes = gather(shapes.collect())?;
    let units = split_system(&records[first].cells[shape_column]).1.map(Units::from_code).unwrap_or_default();
    Ok(Layer::new(FORMAT, encoding, (rows.into_table(), shapes), units))
}

/// The fullest of the rows above the first polygon that has a word in its column. Those above it are titles.
fn heading_row(above: &[Record], shape_column: usize) -> Option<usize> {
    let is_heading = |cell: &str| !cell.is_empty() && !begins_with(&OTHERS, split_system(cell).0);
    let rows = above.iter().enumerate().filter(|(_, record)| record.cells.get(shape_column).is_some_and(is_heading));
    let filled = |record: &Record| record.cells.iter().filter(|cell| !cell.is_empty()).count();
    rows.max_by_key(|&(row, record)| (filled(record), Reverse(row))).map(|(row, _)| row)
}

/// A record's rings. The error says what is wrong with it.
fn surfaces(record: &Record, shape_column: usize) -> Result<Vec<Vec<Coord>>, String> {
    let (geometry, _) = split_system(record.cells.get(shape_column).unwrap_or_default());
    if !begins_with(&SURFACES, geometry) {
        // A separator in an unquoted cell has moved the polygon, and the cells before it cannot be trusted.
        let stray = column_of(&SURFACES, record).filter(|_| !geometry.is_empty());
        return stray.map_or(Ok(Vec::new()), |_| Err(brief(geometry)));
    }
    let steps = geometry.bytes().map(|byte| isize::from(byte == b'(') - isize::from(byte == b')'));
    let mut depths = steps.scan(0, |depth, step| {
        *depth += step;
        Some(*depth)
    });
    if depths.any(|depth| depth > rings::DEEPEST as isize) {
        return Err(brief(geometry));
    }
    rings::of(&Wkt(with_dimensions(geometry).as_bytes())).map_err(brief)
}

/// PostGIS leaves out the Z or ZM that says how many numbers a point has.
fn with_dimensions(geometry: &str) -> std::borrow::Cow<'_, str> {
    let (kind, rest) = geometry.split_at(geometry.find('(').unwrap_or_default());
    let point = rest.split([',', ')']).next().unwrap_or_default().trim_start_matches(['(', ' ']);
    let is_plain = SURFACES[..2].iter().any(|plain| kind.trim().eq_ignore_ascii_case(plain));
    match point.split_whitespace().count() {
        3 if is_plain => format!("{kind} Z {rest}").into(),
        4 if is_plain => format!("{kind} ZM {rest}").into(),
        _ => geometry.into(),
    }
}
