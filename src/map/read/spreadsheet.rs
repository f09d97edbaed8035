//! A CSV file or a workbook as grids of cells, with nothing assumed about headers.

use std::io::Cursor;
use std::path::Path;

use calamine::{DataRef, Reader, Xlsx};

use super::files::Files;
use crate::map::attributes::{Column, Table};
use crate::map::{Fault, MAX_RECORDS, TableFault};
use crate::storage::{self, text};

const MOST_BYTES: u64 = 256 << 20;
/// Cells to the right of this column are ignored.
const MOST_COLUMNS: usize = 256;
/// How many lines are tried with each separator.
const SAMPLE: usize = 200;

/// Every sheet of a table. A row keeps the place that it has in the file.
pub fn sheets(path: &Path) -> Result<Vec<Table>, Fault> {
    let bytes = storage::read(path, MOST_BYTES)?;
    if bytes.starts_with(b"PK\x03\x04") {
        Files::in_memory([("book.zip", bytes.clone())]).unpacked()?;
        workbook(&bytes)
    } else if storage::extension(path) == "xls" {
        Err(Fault::Table(TableFault::NotATable(".xls".into())))
    } else {
        Ok(vec![delimited(&text::decode(&bytes, None).0)?])
    }
}

#[derive(Default)]
struct Grid {
    columns: Vec<Column>,
    rows: usize,
}

impl Grid {
    /// The column that a cell is next in, unless the cell is out of range or out of order.
    fn at(&mut self, row: usize, column: usize) -> Result<Option<&mut Column>, Fault> {
        if row >= MAX_RECORDS {
            return Err(Fault::TooManyRecords);
        }
        self.rows = self.rows.max(row + 1);
        self.columns.resize_with(self.columns.len().max((column + 1).min(MOST_COLUMNS)), || Column::new(""));
        let Some(column) = self.columns.get_mut(column).filter(|column| column.len() <= row) else { return Ok(None) };
        column.pad_to(row);
        Ok(Some(column))
    }
}

fn not_a_table(error: impl ToString) -> Fault {
    Fault::Table(TableFault::NotATable(error.to_string()))
}

fn workbook(bytes: &[u8]) -> Result<Vec<Table>, Fault> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(not_a_table)?;
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        // A sheet that is only a chart has no cells to read.
        let Ok(mut cells) = book.worksheet_cells_reader(&name) else { continue };
        let mut grid = Grid::default();
        while let Some(cell) = cells.next_cell().map_err(not_a_table)? {
            let (row, column) = cell.get_position();
            let Some(column) = grid.at(row as usize, column as usize)? else { continue };
            match cell.get_value() {
                DataRef::Int(number) => column.push_number(&number.to_string()),
                DataRef::Float(number) => column.push_number(&number.to_string()),
                DataRef::String(text) => column.push(text),
                DataRef::SharedString(text) => column.push(text),
                _ => {}
            }
        }
        sheets.push(Table::new(grid.columns, grid.rows));
    }
    Ok(sheets)
}

fn delimited(text: &str) -> Result<Table, Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let records = |separator| {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator);
        builder.from_reader(text.as_bytes()).into_records()
    };
    // Commas also mark thousands and decimals, so any other separator that splits the lines wins.
    let splits = |separator: &u8| {
        let lines = records(*separator).take(SAMPLE).flatten().filter(|record| record.len() > 1).count();
        if *separator == b',' { lines } else { lines * 2 }
    };
    let separator = b",|;\t".iter().copied().max_by_key(splits).unwrap_or(b',');

    let mut grid = Grid::default();
    for record in records(separator) {
        let record = record.map_err(not_a_table)?;
        let start = record.position().cloned().unwrap_or_else(csv::Position::new);
        let blank_lines = text[start.byte() as usize..].bytes().take_while(|&byte| byte == b'\n').count();
        let row = start.line() as usize - 1 + blank_lines;
        for (place, cell) in record.iter().enumerate() {
            if let Some(column) = grid.at(row, place)? {
                // Excel is made to keep leading zeros by writing ="01100".
                column.push(cell.strip_prefix('=').unwrap_or(cell).trim().trim_matches('"'));
            }
        }
    }
    Ok(Table::new(grid.columns, grid.rows))
}
