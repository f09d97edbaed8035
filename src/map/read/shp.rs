//! The `.shp` file. The `shapefile` crate trusts the counts that it reads and takes a number at a time, so records are
//! cut out, measured and decoded here.

use std::io::SeekFrom;
use std::ops::Range;

use geo::Coord;
use itertools::Itertools;
use rayon::prelude::*;
use shapefile::ShapeType;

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

/// Given the end of the last record, says where the next is and perhaps how many words it has.
trait Places: FnMut(usize) -> Option<(usize, Option<usize>)> + Send {}
impl<F: FnMut(usize) -> Option<(usize, Option<usize>)> + Send> Places for F {}

#[derive(Default)]
struct Batch {
    bytes: Vec<u8>,
    records: Vec<Range<usize>>,
}

struct Records<'a> {
    file: &'a mut dyn Source,
    position: usize,
    /// How many more bytes may be read, which stops an index that lists one record over and over.
    allowance: usize,
}

impl Records<'_> {
    fn shapes(&mut self, mut next: impl Places, progress: &Progress) -> Result<Vec<Shape>, Fault> {
        let mut shapes = Vec::new();
        let (mut batch, mut following) = (Batch::default(), Batch::default());
        self.fill(&mut batch, &mut next, 0)?;
        while !batch.records.is_empty() {
            let (before, count) = (shapes.len(), shapes.len() + batch.records.len());
            if count > MAX_RECORDS {
                return Err(Fault::TooManyRecords);
            }
            let decoded = batch.records.par_iter().enumerate().map(|(place, bytes)| {
                shape(rings(&batch.bytes[bytes.clone()]).ok_or(damaged(before + place + 1))?, before + place)
            });
            // The next batch is read while this one is decoded.
            let (filled, decoded) = rayon::join(|| self.fill(&mut following, &mut next, count), || decoded.collect());
            shapes.extend(gather(decoded)?);
            filled.and_then(|()| progress.check())?;
            std::mem::swap(&mut batch, &mut following);
        }
        Ok(shapes)
    }

    /// Reads the records that come after so many.
    fn fill(&mut self, batch: &mut Batch, next: &mut impl Places, before: usize) -> Result<(), Fault> {
        batch.bytes.clear();
        batch.records.clear();
        while let Some((offset, words)) = (batch.bytes.len() < BATCH).then(|| next(self.position)).flatten() {
            let record = self.append(offset, words, &mut batch.bytes);
            batch.records.push(record.ok_or(damaged(before + batch.records.len() + 1))?);
        }
        Ok(())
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
    let (starts, points) = record.get(COUNTS + 8..COUNTS + 8 + 4 * parts + 16 * points)?.split_at(4 * parts);
    let points = points.as_chunks::<8>().0.as_chunks::<2>().0;
    let starts = starts.as_chunks().0.iter().map(|&start| u32::from_le_bytes(start) as usize);
    let point = |&[x, y]: &[[u8; 8]; 2]| Coord { x: f64::from_le_bytes(x), y: f64::from_le_bytes(y) };
    let parts = starts.chain([points.len()]).tuple_windows();
    parts.map(|(start, end)| Some(points.get(start..end)?.iter().map(point).collect())).collect()
}
