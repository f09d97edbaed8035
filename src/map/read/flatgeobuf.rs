//! FlatGeobuf. The `flatgeobuf` crate verifies each buffer. They are cut out and walked here, because
//! its own reader reserves and indexes by counts in the file that it does not check.

use ::flatgeobuf::packed_r_tree::PackedRTree;
use ::flatgeobuf::{
    ColumnType, Geometry, GeometryType, Header, size_prefixed_root_as_feature, size_prefixed_root_as_header,
};
use geo::Coord;
use itertools::Itertools;

use super::layer::{Layer, shape};
use super::rings;
use super::rows::Rows;
use crate::map::units::Units;
use crate::map::{Fault, MAX_RECORDS, Progress};
use crate::storage::text::Encoding;

const FORMAT: &str = "FlatGeobuf";
const MAGIC_LENGTH: usize = 8;

pub fn is_flatgeobuf(bytes: &[u8]) -> bool {
    matches!(bytes, [b'f', b'g', b'b', _, b'f', b'g', b'b', _, ..])
}

fn damaged(record: usize) -> Fault {
    Fault::Damaged { part: FORMAT, record }
}

pub fn read(bytes: &[u8], progress: &Progress) -> Result<Layer, Fault> {
    let mut rest = &bytes[MAGIC_LENGTH..];
    let header = sized(&mut rest).and_then(|header| size_prefixed_root_as_header(header).ok()).ok_or(damaged(0))?;
    let count = usize::try_from(header.features_count()).ok().filter(|&count| count <= MAX_RECORDS);
    let count = count.ok_or(Fault::TooManyRecords)?;
    if count > 0 && header.index_node_size() > 1 {
        rest.split_off(..PackedRTree::index_size(count, header.index_node_size())).ok_or(damaged(0))?;
    }
    let columns = header.columns().into_iter().flatten().map(|column| (column.name(), column.type_())).collect_vec();

    let (mut rows, mut shapes) = (Rows::default(), Vec::new());
    // A count of zero means that the writer did not know it.
    while shapes.len() < count || count == 0 && !rest.is_empty() {
        let own = sized(&mut rest).and_then(|buffer| record(buffer, &header, &columns, &mut rows));
        shapes.push(shape(own.ok_or(damaged(shapes.len() + 1))?, shapes.len())?);
        rows.end()?;
        progress.check()?;
    }
    let units = header.crs().map(|crs| Units::from_either(crs.code().try_into().ok(), crs.wkt()));
    Ok(Layer::new(FORMAT, Encoding::UTF_8, (rows.into_table(), shapes), units.unwrap_or_default()))
}

/// Takes a length and as many bytes, and gives both.
fn sized<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(*rest.first_chunk()?) as usize;
    rest.split_off(..length.checked_add(size_of::<u32>())?)
}

fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}

/// Adds a feature's cells to the row, and gives its rings.
fn record(buffer: &[u8], header: &Header, columns: &[(&str, ColumnType)], rows: &mut Rows) -> Option<Vec<Vec<Coord>>> {
    let feature = size_prefixed_root_as_feature(buffer).ok()?;
    let cells = &mut feature.properties().map_or(&[][..], |cells| cells.bytes());
    while let Some(index) = take(cells).map(u16::from_le_bytes) {
        let &(name, kind) = columns.get(usize::from(index))?;
        let number = match kind {
            ColumnType::Byte => i8::from_le_bytes(take(cells)?).to_string(),
            ColumnType::UByte | ColumnType::Bool => u8::from_le_bytes(take(cells)?).to_string(),
            ColumnType::Short => i16::from_le_bytes(take(cells)?).to_string(),
            ColumnType::UShort => u16::from_le_bytes(take(cells)?).to_string(),
            ColumnType::Int => i32::from_le_bytes(take(cells)?).to_string(),
            ColumnType::UInt => u32::from_le_bytes(take(cells)?).to_string(),
            ColumnType::Long => i64::from_le_bytes(take(cells)?).to_string(),
            ColumnType::ULong => u64::from_le_bytes(take(cells)?).to_string(),
            ColumnType::Float => f32::from_le_bytes(take(cells)?).to_string(),
            ColumnType::Double => f64::from_le_bytes(take(cells)?).to_string(),
            _ => {
                let text = &sized(cells)?[size_of::<u32>()..];
                rows.text(name, &String::from_utf8_lossy(if kind == ColumnType::Binary { &[] } else { text }));
                continue;
            }
        };
        rows.number(name, &number);
    }
    let mut walk = Walk { rings: Vec::new(), allowance: buffer.len() };
    if let Some(geometry) = feature.geometry() {
        walk.surfaces(geometry, header.geometry_type())?;
    }
    Some(walk.rings)
}

struct Walk {
    rings: Vec<Vec<Coord>>,
    /// How many more parts and numbers may be read, which stops parts that all point at the same ones.
    allowance: usize,
}

impl Walk {
    fn points(&mut self, geometry: Geometry) -> Option<Vec<Coord>> {
        self.allowance = self.allowance.checked_sub(1 + geometry.xy().map_or(0, |xy| xy.len()))?;
        Some(geometry.xy().into_iter().flatten().tuples().map(|(x, y)| Coord { x, y }).collect())
    }

    /// `usual` is the type that a geometry has if it states none.
    fn surfaces(&mut self, geometry: Geometry, usual: GeometryType) -> Option<()> {
        let points = self.points(geometry)?;
        let parts = geometry.parts().into_iter().flatten();
        match if geometry.type_() == GeometryType::Unknown { usual } else { geometry.type_() } {
            GeometryType::Polygon => {
                let ends = geometry.ends().into_iter().flatten().map(|end| end as usize);
                for (start, end) in [0].into_iter().chain(ends).chain([points.len()]).tuple_windows() {
                    self.allowance = self.allowance.checked_sub(1)?;
                    self.rings.push(points.get(start..end)?.to_vec());
                }
            }
            GeometryType::CurvePolygon => {
                for part in parts {
                    let ring = self.curve(part)?;
                    self.rings.push(ring);
                }
            }
            GeometryType::MultiPolygon | GeometryType::MultiSurface | GeometryType::GeometryCollection => {
                for part in parts {
                    self.surfaces(part, GeometryType::Polygon)?;
                }
            }
            _ => {}
        }
        Some(())
    }

    fn curve(&mut self, curve: Geometry) -> Option<Vec<Coord>> {
        let mut points = self.points(curve)?;
        if curve.type_() == GeometryType::CircularString {
            points = rings::arcs(&points);
        }
        for part in curve.parts().into_iter().flatten() {
            points.extend(self.curve(part)?);
        }
        Some(points)
    }
}
