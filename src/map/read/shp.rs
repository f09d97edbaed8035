//! The `.shp` file. Records are cut out and measured here, so that the `shapefile` crate, which
//! trusts the counts that it reads, only ever sees one whole record.

use std::io::{Cursor, SeekFrom};
use std::ops::Range;

use geo::Coord;
use rayon::prelude::*;
use shapefile::record::traits::HasXY;
use shapefile::{PolygonRing, ReadableShape, ShapeType};

use super::files::Source;
use super::layer::{gather, shape};
use crate::map::geometry::Shape;
use crate::map::{Fault, MAX_RECORDS, Progress};

/// Records are decoded in batches of this many bytes, so the file is never in memory whole.
const BATCH: usize = 1 << 20;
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

/// Reads every record, in the order of the `.shx` if that is sound: an edited file may have them
/// out of order, with gaps between.
pub fn read(shp: &mut dyn Source, shx: Option<&[u8]>, progress: &Progress) -> Result<Vec<Shape>, Fault> {
    let mut header = [0; HEADER];
    let length = shp.seek(SeekFrom::End(0))? as usize;
    if shp.rewind().and_then(|()| shp.read_exact(&mut header)).is_err() || big_endian(&header, 0) != Some(MAGIC) {
        return Err(damaged(0));
    }
    let mut records = Records { file: shp, position: HEADER, allowance: length };
    // An index may be padded past its stated end.
    let index = shx.and_then(|shx| shx.get(HEADER..big_endian(shx, 24)? * 2));
    if let Some(index) = index.filter(|index| !index.is_empty()) {
        let mut entries =
            index.as_chunks::<8>().0.iter().filter_map(|entry| Some((big_endian(entry, 0)? * 2, big_endian(entry, 4))));
        match records.shapes(|_| entries.next(), progress) {
            Err(Fault::Damaged { .. }) => {}
            read => return read,
        }
    }
    let end = big_endian(&header, 24).map_or(0, |words| words * 2);
    let position = shp.seek(SeekFrom::Start(HEADER as u64))? as usize;
    Records { file: shp, position, allowance: length }
        .shapes(|position| (position < end).then_some((position, None)), progress)
}

struct Records<'a> {
    file: &'a mut dyn Source,
    position: usize,
    /// How many more bytes may be read, which stops an index that lists one record over and over.
    allowance: usize,
}

impl Records<'_> {
    /// `next` is given the end of the last record, and says where the next is and perhaps how many words it has.
    fn shapes(
        &mut self,
        mut next: impl FnMut(usize) -> Option<(usize, Option<usize>)>,
        progress: &Progress,
    ) -> Result<Vec<Shape>, Fault> {
        let mut shapes = Vec::new();
        let mut batch = Vec::new();
        loop {
            let mut records = Vec::new();
            batch.clear();
            while let Some((offset, words)) = (batch.len() < BATCH).then(|| next(self.position)).flatten() {
                records.push(self.append(offset, words, &mut batch).ok_or(damaged(shapes.len() + records.len() + 1))?);
            }
            if records.is_empty() {
                return Ok(shapes);
            } else if shapes.len() + records.len() > MAX_RECORDS {
                return Err(Fault::TooManyRecords);
            }
            let decoded = records.into_par_iter().enumerate().map(|(place, bytes)| {
                let index = shapes.len() + place;
                shape(rings(&batch[bytes]).ok_or(damaged(index + 1))?, index)
            });
            shapes.extend(gather(decoded.collect())?);
            progress.check()?;
        }
    }

    fn append(&mut self, offset: usize, words: Option<usize>, batch: &mut Vec<u8>) -> Option<Range<usize>> {
        let mut header = [0; RECORD_HEADER];
        self.file
            .seek_relative(offset as i64 - self.position as i64)
            .and_then(|()| self.file.read_exact(&mut header))
            .ok()?;
        let length = big_endian(&header, 4).filter(|&own| own >= 2 && words.is_none_or(|listed| listed == own))? * 2;
        self.allowance = self.allowance.checked_sub(length)?;
        self.position = offset + RECORD_HEADER + length;
        let bytes = batch.len()..batch.len() + length;
        batch.resize(bytes.end, 0);
        self.file.read_exact(&mut batch[bytes.clone()]).ok().map(|()| bytes)
    }
}

/// A record's rings, or `None` if it is damaged. Heights and measures come after the x and y values, and are cut off.
fn rings(record: &[u8]) -> Option<Vec<Vec<Coord>>> {
    let kind = ShapeType::from(little_endian(record, 0)? as i32)?;
    if !matches!(kind, ShapeType::Polygon | ShapeType::PolygonM | ShapeType::PolygonZ) {
        return Some(Vec::new());
    }
    let parts = little_endian(record, COUNTS)?;
    let points = little_endian(record, COUNTS + 4)?;
    let mut flat = record.get(..COUNTS + 8 + 4 * parts + 16 * points)?.to_vec();
    let starts = (0..parts).map(|part| little_endian(record, COUNTS + 8 + 4 * part));
    if !starts.chain([Some(points)]).is_sorted() {
        return None;
    }
    flat[..4].copy_from_slice(&(ShapeType::Polygon as i32).to_le_bytes());
    let polygon = shapefile::Polygon::read_from(&mut Cursor::new(&flat), flat.len().try_into().ok()?).ok()?;
    let rings = polygon.into_inner().into_iter().map(PolygonRing::into_inner);
    Some(rings.map(|ring| ring.into_iter().map(|point| Coord { x: point.x(), y: point.y() }).collect()).collect())
}
