//! The `.dbf` table, cut into cells of text.
//!
//! The `dbase` crate parses every field, so one bad date in an unused column would lose the row,
//! and it skips deleted rows, which would shift every later name onto the wrong shape.

use super::declared::Declared;
use crate::map::table::{Column, Table};
use crate::map::{Fault, MAX_RECORDS};
use crate::storage::text::{self, Encoding};

const HEADER: usize = 32;
const DESCRIPTOR: usize = 32;
const LANGUAGE_BYTE: usize = 29;
const END_OF_FIELDS: u8 = 0x0d;

pub struct Dbf {
    /// The rows that are not deleted.
    pub table: Table,
    /// For every row in the file, whether it is.
    pub deleted: Vec<bool>,
    pub encoding: Encoding,
}

struct Field<'a> {
    name: &'a [u8],
    numeric: bool,
    bytes: std::ops::Range<usize>,
}

fn damaged(record: usize) -> Fault {
    Fault::Damaged { part: ".dbf", record }
}

fn unpadded(cell: &[u8]) -> &[u8] {
    cell.split(|&byte| byte == 0).next().unwrap_or_default().trim_ascii()
}

/// The user's choice of encoding overrules the `.cpg`, which overrules the table's own language byte.
pub fn read(dbf: &[u8], chosen: Option<Encoding>, cpg: Option<Encoding>) -> Result<Dbf, Fault> {
    let header: &[u8; HEADER] = dbf.first_chunk().ok_or(damaged(0))?;
    let count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    let [start, width] = [8, 10].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
    let descriptors = dbf.get(HEADER..start).ok_or(damaged(0))?;
    // Some writers keep a wide text field's high byte in place of its decimals, as the width of a row then shows.
    let fields = Some(fields(descriptors, true))
        .filter(|wide| row_width(wide) == width)
        .unwrap_or_else(|| fields(descriptors, false));
    if row_width(&fields) > width {
        return Err(damaged(0));
    }
    let rows = dbf[start..].chunks_exact(width).take(count);
    if rows.len() < count {
        return Err(damaged(rows.len() + 1));
    } else if count > MAX_RECORDS {
        return Err(Fault::TooManyRecords);
    }
    let deleted = rows.clone().map(|row| row[0] == b'*').collect();
    let rows: Vec<&[u8]> = rows.filter(|row| row[0] != b'*').collect();

    let encoding = chosen.unwrap_or_else(|| {
        let cells = whole_cells(&fields, &rows);
        let declared = [cpg.map(Declared::Label), Declared::from_language_byte(header[LANGUAGE_BYTE])];
        let confirmed = declared.into_iter().flatten().find_map(|declared| declared.confirmed(cells.iter().copied()));
        confirmed.unwrap_or_else(|| text::detect(cells.into_iter()))
    });
    let decode = |bytes| encoding.decode(bytes);
    let columns = fields.iter().map(|field| {
        let mut column = Column::new(decode(field.name).trim_end_matches(char::REPLACEMENT_CHARACTER));
        for row in &rows {
            let cell = decode(unpadded(&row[field.bytes.clone()]));
            if field.numeric {
                column.push_number(&cell);
            } else {
                column.push(cell.trim_end_matches(char::REPLACEMENT_CHARACTER));
            }
        }
        column
    });
    Ok(Dbf { table: Table::new(columns.collect(), rows.len()), deleted, encoding })
}

fn row_width(fields: &[Field]) -> usize {
    fields.last().map_or(1, |field| field.bytes.end)
}

fn fields(descriptors: &[u8], has_wide_text: bool) -> Vec<Field<'_>> {
    let mut offset = 1;
    let descriptors = descriptors.as_chunks::<DESCRIPTOR>().0.iter().take_while(|field| field[0] != END_OF_FIELDS);
    let fields = descriptors.map(|field| {
        let high = if has_wide_text && field[11] == b'C' { field[17] } else { 0 };
        let bytes = offset..offset + usize::from(u16::from_le_bytes([field[16], high]));
        offset = bytes.end;
        Field { name: unpadded(&field[..11]), numeric: matches!(field[11], b'N' | b'F'), bytes }
    });
    fields.filter(|field| !field.bytes.is_empty()).collect()
}

/// The text to show the detector. What fills its field may end in half a letter, so it is left out
/// wherever there is other text to go by.
fn whole_cells<'a>(fields: &[Field<'a>], rows: &[&'a [u8]]) -> Vec<&'a [u8]> {
    let names = fields.iter().map(|field| (field.name, 9));
    let cells = rows.iter().flat_map(|row| {
        fields.iter().filter(|field| !field.numeric).map(|field| (&row[field.bytes.clone()], field.bytes.len()))
    });
    let foreign = names.chain(cells).filter(|(text, _)| !text.is_ascii()).map(|(text, room)| (unpadded(text), room));
    let (whole, full): (Vec<_>, Vec<_>) = foreign.partition(|(text, room)| text.len() < *room);
    if whole.is_empty() { full } else { whole }.into_iter().map(|(text, _)| text).collect()
}
