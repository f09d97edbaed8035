//! The `.shp` file. Records are cut out and measured here, so that the `shapefile` crate, which
//! trusts the counts that it reads, only ever sees one whole record.

use std::io::Cursor;

use geo::Coord;
use rayon::prelude::*;
use shapefile::record::traits::HasXY;
use shapefile::{PolygonRing, ReadableShape, ShapeType};

use super::{Shape, gather, shape};
use crate::map::{Fault, MAX_RECORDS, Progress};

const MAGIC: usize = 9994;
const HEADER: usize = 100;
const RECORD_HEADER: usize = 8;
/// Where a polygon record counts its parts, after its type and its box. Its points are counted next.
const COUNTS: usize = 36;

fn word(bytes: &[u8], at: usize) -> Option<[u8; 4]> {
    bytes.get(at..)?.first_chunk().copied()
}

fn big_endian(bytes: &[u8], at: usize) -> Option<usize> {
    word(bytes, at).map(|word| u32::from_be_bytes(word) as usize)
}

fn little_endian(bytes: &[u8], at: usize) -> Option<usize> {
    word(bytes, at).map(|word| u32::from_le_bytes(word) as usize)
}

fn damaged(record: usize) -> Fault {
    Fault::Damaged { part: ".shp", record }
}

pub fn read(shp: &[u8], shx: Option<&[u8]>, progress: &Progress) -> Result<Vec<Shape>, Fault> {
    if shp.len() < HEADER || big_endian(shp, 0) != Some(MAGIC) {
        return Err(damaged(0));
    }
    let records = match shx.and_then(|shx| indexed(shp, shx)) {
        Some(records) => records,
        None => in_sequence(shp)?,
    };
    if records.len() > MAX_RECORDS {
        return Err(Fault::TooManyRecords);
    }
    let shapes = records.par_iter().enumerate().map(|(index, record)| {
        progress.check()?;
        shape(rings(record).ok_or(damaged(index + 1))?, index)
    });
    gather(shapes.collect())
}

fn record_at(shp: &[u8], offset: usize) -> Option<&[u8]> {
    let length = big_endian(shp, offset + 4)? * 2;
    shp.get(offset + RECORD_HEADER..)?.get(..length).filter(|record| record.len() >= 4)
}

/// The records that a sound `.shx` lists. An edited file may have them out of order, with gaps.
fn indexed<'a>(shp: &'a [u8], shx: &[u8]) -> Option<Vec<&'a [u8]>> {
    let entries = shx.get(HEADER..).filter(|_| big_endian(shx, 24) == Some(shx.len() / 2))?;
    let listed = entries.chunks(8).take(MAX_RECORDS + 1).map(|entry| {
        record_at(shp, big_endian(entry, 0)? * 2).filter(|record| big_endian(entry, 4) == Some(record.len() / 2))
    });
    let records: Vec<&[u8]> = listed.collect::<Option<_>>()?;
    (records.iter().map(|record| record.len()).sum::<usize>() <= shp.len()).then_some(records)
}

fn in_sequence(shp: &[u8]) -> Result<Vec<&[u8]>, Fault> {
    let end = big_endian(shp, 24).map_or(0, |words| words * 2);
    let (mut records, mut offset) = (Vec::new(), HEADER);
    while offset < end && records.len() <= MAX_RECORDS {
        let record = record_at(shp, offset).ok_or(damaged(records.len() + 1))?;
        offset += RECORD_HEADER + record.len();
        records.push(record);
    }
    Ok(records)
}

/// A record's rings, or `None` if it is damaged. Heights and measures follow the plan, and are cut off.
fn rings(record: &[u8]) -> Option<Vec<Vec<Coord>>> {
    let kind = ShapeType::from(little_endian(record, 0)? as i32)?;
    if !matches!(kind, ShapeType::Polygon | ShapeType::PolygonM | ShapeType::PolygonZ) {
        return Some(Vec::new());
    }
    let (parts, points) = (little_endian(record, COUNTS)?, little_endian(record, COUNTS + 4)?);
    let mut plan = record.get(..COUNTS + 8 + 4 * parts + 16 * points)?.to_vec();
    let starts = (0..parts).map(|part| little_endian(record, COUNTS + 8 + 4 * part));
    if !starts.chain([Some(points)]).is_sorted() {
        return None;
    }
    plan[..4].copy_from_slice(&(ShapeType::Polygon as i32).to_le_bytes());
    let polygon = shapefile::Polygon::read_from(&mut Cursor::new(&plan), plan.len().try_into().ok()?).ok()?;
    let rings = polygon.into_inner().into_iter().map(PolygonRing::into_inner);
    Some(rings.map(|ring| ring.into_iter().map(|point| Coord { x: point.x(), y: point.y() }).collect()).collect())
}
