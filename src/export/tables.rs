//! Tables for other programs: CSV that spreadsheets will not run, and a map's neighbours as CSV or GAL.

use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;

use super::ExportError;
use crate::language::Language;
use crate::map::{Map, RegionId};

/// Writes rows as CSV. A cell that a spreadsheet would take for a formula gets an apostrophe before it.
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
    out.write_all(&writer.into_inner().map_err(io::Error::other)?)
}

/// Writes a map's neighbours to a `.csv` or a `.gal` file.
pub fn write_graph(map: &Map, path: &Path, language: Language) -> Result<(), ExportError> {
    let written = match crate::storage::extension(path).as_str() {
        "csv" => crate::storage::write(path, |out| pairs(map, language, out)),
        "gal" => crate::storage::write(path, |out| gal(map, out)),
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

/// Land borders only, as GeoDa's rook contiguity has it. Spaces part ids, so an id's own are escaped.
fn gal(map: &Map, out: &mut dyn Write) -> io::Result<()> {
    let id = |region: RegionId| map.region(region).id.replace('%', "%25").replace(char::is_whitespace, "%20");
    writeln!(out, "0 {} map id", map.regions().len())?;
    map.ids().try_for_each(|region| {
        let neighbours = map.land_neighbours(region).map(id).collect_vec();
        writeln!(out, "{} {}\n{}", id(region), neighbours.len(), neighbours.join(" "))
    })
}
