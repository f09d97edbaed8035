//! GeoPackage: an SQLite database with a table for each layer.

use std::borrow::Cow;
use std::cmp::Reverse;

use geozero::wkb::GpkgWkb;
use rusqlite::limits::Limit;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, MAIN_DB};
use tempfile::TempDir;

use super::files::{Files, WRITE_AHEAD_LOG};
use super::layer::{Layer, Request, choose, shape};
use super::rings;
use super::rows::Rows;
use crate::language::plain;
use crate::map::error::brief;
use crate::map::geometry::Shape;
use crate::map::table::Table;
use crate::map::units::Units;
use crate::map::{Fault, Progress};
use crate::storage::text::Encoding;

pub const MAGIC: &[u8] = b"SQLite format 3\0";
const FORMAT: &str = "GeoPackage";
/// The header's bytes that say whether there is a write-ahead log, which a database in memory cannot have.
const JOURNAL_MODE: std::ops::Range<usize> = 18..20;
/// A view can compute without end, so queries get this many steps, and this much to return, for each byte of the file.
const WORK_PER_BYTE: usize = 16;
const STEPS_PER_CHECK: usize = 1000;

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self::Undecodable { format: FORMAT, cause: brief(error) }
    }
}

/// A table with a column of geometry.
struct Features {
    table: String,
    column: String,
    is_points_or_lines: bool,
    system: i64,
}

struct Package {
    database: Connection,
    /// How many bytes of cells a layer may have.
    allowance: usize,
    _folder: Option<TempDir>,
}

pub fn read(files: &Files, name: &str, bytes: Cow<[u8]>, request: Request) -> Result<Layer, Fault> {
    let log = format!("{name}{WRITE_AHEAD_LOG}");
    let log = files.sizes().any(|(file, size)| file == log && size > 0).then(|| files.read(&log)).transpose()?;
    let package = Package::open(bytes.into_owned(), log.as_deref())?;
    let layers = package.layers()?;
    let names: Vec<String> = layers.iter().map(|layer| plain(&layer.table).into_owned()).collect();
    let tried = match request.layer {
        Some(typed) => choose(typed, &names).map(|index| index..index + 1)?,
        None => 0..layers.len(),
    };
    let mut records = 0;
    for index in tried {
        let (table, shapes) = package.records(&layers[index], request.progress)?;
        records += shapes.len();
        if !shapes.iter().all(Vec::is_empty) {
            let mut layer = Layer::new(FORMAT, Encoding::UTF_8, (table, shapes), package.units(layers[index].system));
            layer.report.layer = names[index].clone();
            layer.report.layers = names;
            return Ok(layer);
        }
    }
    Err(Fault::NoPolygons { records })
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

impl Package {
    /// Opens a copy, so that nothing is written to the user's file or beside it.
    fn open(mut bytes: Vec<u8>, log: Option<&[u8]>) -> Result<Self, Fault> {
        let size = bytes.len() + log.map_or(0, <[u8]>::len);
        let (mut database, folder) = if let Some(log) = log {
            let folder = tempfile::tempdir()?;
            std::fs::write(folder.path().join("map"), bytes)?;
            std::fs::write(folder.path().join(format!("map{WRITE_AHEAD_LOG}")), log)?;
            (Connection::open(folder.path().join("map"))?, Some(folder))
        } else {
            bytes.get_mut(JOURNAL_MODE).unwrap_or_default().fill(1);
            let mut database = Connection::open_in_memory()?;
            database.deserialize_read_exact(MAIN_DB, &bytes[..], size, true)?;
            (database, None)
        };
        let allowance = size * WORK_PER_BYTE;
        let mut steps = 0;
        let is_spent = move || {
            steps += STEPS_PER_CHECK;
            steps > allowance
        };
        database.progress_handler(STEPS_PER_CHECK as i32, Some(is_spent))?;
        database.set_limit(Limit::SQLITE_LIMIT_LENGTH, size.try_into().unwrap_or(i32::MAX))?;
        database.execute_batch("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON")?;
        Ok(Self { database, allowance, _folder: folder })
    }

    /// Those that may have polygons first, and then those with most records.
    fn layers(&self) -> Result<Vec<Features>, Fault> {
        if !self.database.table_exists(None, "gpkg_geometry_columns")? {
            return Err(Fault::NotAMap);
        }
        let mut query = self.database.prepare(
            "SELECT table_name, column_name, srs_id, geometry_type_name LIKE '%POINT' OR geometry_type_name LIKE '%STRING'
             FROM gpkg_geometry_columns ORDER BY table_name",
        )?;
        let layers = query.query_map([], |row| {
            Ok(Features {
                table: row.get(0)?,
                column: row.get(1)?,
                system: row.get(2)?,
                is_points_or_lines: row.get(3)?,
            })
        })?;
        let mut layers = layers.collect::<Result<Vec<_>, _>>()?;
        layers.sort_by_cached_key(|layer| {
            let query = format!("SELECT count(*) FROM {}", quoted(&layer.table));
            let records: Option<i64> = self.database.query_row(&query, [], |row| row.get(0)).ok();
            (layer.is_points_or_lines, Reverse(records))
        });
        Ok(layers)
    }

    fn units(&self, system: i64) -> Units {
        let query = "SELECT iif(organization LIKE 'EPSG' OR organization LIKE 'ESRI', organization_coordsys_id, NULL),
                     definition FROM gpkg_spatial_ref_sys WHERE srs_id = ?";
        let units = self
            .database
            .query_row(query, [system], |row| Ok(Units::from_either(row.get(0).ok(), row.get_ref(1)?.as_str().ok())));
        units.unwrap_or_default()
    }

    fn records(&self, layer: &Features, progress: &Progress) -> Result<(Table, Vec<Shape>), Fault> {
        let mut query = self.database.prepare(&format!("SELECT * FROM {}", quoted(&layer.table)))?;
        let columns: Vec<String> = query.column_names().map(String::from).collect();
        let mut found = query.query([])?;
        let (mut rows, mut shapes) = (Rows::default(), Vec::new());
        let mut allowance = self.allowance;
        while let Some(row) = found.next()? {
            let mut own = Vec::new();
            for (index, column) in columns.iter().enumerate() {
                let cell = row.get_ref(index)?;
                allowance = allowance.checked_sub(cell.as_bytes().map_or(0, <[u8]>::len)).ok_or(Fault::Bomb)?;
                let is_geometry = column.eq_ignore_ascii_case(&layer.column);
                match cell {
                    ValueRef::Blob(blob @ [_, ..]) if is_geometry => {
                        let damaged = Fault::Damaged { part: FORMAT, record: shapes.len() + 1 };
                        own = rings::of(&GpkgWkb(blob)).or(Err(damaged))?;
                    }
                    // The row's number is the database's own, and says nothing about the place.
                    _ if is_geometry || index == 0 && column.eq_ignore_ascii_case("fid") => {}
                    ValueRef::Integer(number) => rows.number(column, &number.to_string()),
                    ValueRef::Real(number) => rows.number(column, &number.to_string()),
                    ValueRef::Text(text) => rows.text(column, &String::from_utf8_lossy(text)),
                    ValueRef::Null | ValueRef::Blob(_) => rows.text(column, ""),
                }
            }
            shapes.push(shape(own, shapes.len())?);
            rows.end()?;
            progress.check()?;
        }
        Ok((rows.into_table(), shapes))
    }
}
