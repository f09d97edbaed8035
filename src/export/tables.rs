//! Tables for other programs: CSV that spreadsheets will not run, and a map's neighbours as CSV or GAL.

use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;

use super::ExportError;
use crate::language::{Language, plain};
use crate::map::{Map, RegionId, Report};

/// Writes rows as CSV. A cell that a spreadsheet would take for a formula gets an apostrophe before it.
///
/// Text beyond ASCII gets a byte order mark, without which Excel does not take it for UTF-8.
pub fn write_csv<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let inert = |cell: String| {
        if cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(header)?;
    rows.into_iter().try_for_each(|row| writer.write_record(row.map(inert)))?;
    let bytes = writer.into_inner().map_err(io::Error::other)?;
    if !bytes.is_ascii() {
        out.write_all("\u{feff}".as_bytes())?;
    }
    out.write_all(&bytes)
}

/// Writes a map's neighbours to a `.csv` or a `.gal` file.
pub fn write_graph(map: &Map, report: &Report, path: &Path, language: Language) -> Result<(), ExportError> {
    let written = match crate::storage::extension(path).as_str() {
        "csv" => crate::storage::write(path, |out| pairs(map, language, out)),
        "gal" => crate::storage::write(path, |out| gal(map, report, out)),
        _ => return Err(ExportError::UnknownFormat(path.into(), ".csv, .gal")),
    };
    written.map_err(ExportError::at(path))
}

fn pairs(map: &Map, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let pairs =
        map.land_borders().map(|pair| (pair, "land")).chain(map.sea_links().iter().map(|link| (link.regions, "sea")));
    let rows = pairs.map(|(pair, kind)| {
        let [from, to] = pair.map(|id| map.region(id));
        [&from.id, &to.id, kind, from.name.get(language), to.name.get(language)].map(String::from)
    });
    write_csv(["from", "to", "kind", "from_name", "to_name"], rows, out)
}

/// The column of the map's own file that holds each region's id, as one word.
fn key_column<'a>(map: &Map, report: &'a Report) -> Option<&'a str> {
    let are_names = || map.regions().iter().all(|region| region.id == region.name.given);
    let are_words = map.regions().iter().all(|region| !region.id.contains(char::is_whitespace));
    report.id_column.as_deref().or(report.name_column.as_deref().filter(|_| are_names())).filter(|_| are_words)
}

/// Land borders only, as GeoDa's rook contiguity has it.
///
/// GeoDa looks up the ids in the column that the header names. With only a count there, it takes them for row numbers.
fn gal(map: &Map, report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let count = map.regions().len();
    let key = key_column(map, report).map(plain);
    let layer = report.layer.replace(|c: char| !c.is_alphanumeric() && !"-.".contains(c), "_");
    let layer = if layer.is_empty() { "map" } else { &layer };
    match &key {
        // GeoDa takes all that follows a quoted layer for the column.
        Some(key) if key.contains(' ') => writeln!(out, "0 {count} \"{layer}\" {key}")?,
        Some(key) => writeln!(out, "0 {count} {layer} {key}")?,
        None => writeln!(out, "{count}")?,
    }
    let id = |region: RegionId| if key.is_some() { map.region(region).id.clone() } else { (region.0 + 1).to_string() };
    map.ids().try_for_each(|region| {
        let neighbours = map.land_neighbours(region).map(id).collect_vec();
        writeln!(out, "{} {}\n{}", id(region), neighbours.len(), neighbours.join(" "))
    })
}
