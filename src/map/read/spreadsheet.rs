//! A CSV file or a workbook as grids of cells, with nothing assumed about headers.

use std::borrow::Cow;
use std::io::Cursor;
use std::path::Path;

use calamine::{DataRef, Reader, Xlsx};

use super::csv_records::{Record, records, separator};
use super::files::{ZIP, check_zip};
use crate::map::table::{Column, Table};
use crate::map::{Fault, MAX_RECORDS, TableFault};
use crate::storage::{self, text};

const MOST_BYTES: u64 = 256 << 20;
/// As many columns as Excel has.
const MOST_COLUMNS: usize = 16_384;
/// The most cells in a table, counting the empty ones above each column's last.
const MOST_CELLS: usize = 100_000_000;

/// A grid of cells. A row keeps the place that it has in the file.
pub struct Sheet {
    pub table: Table,
    /// How many cells each row has, if commas separate them.
    pub widths: Option<Vec<usize>>,
}

/// Every sheet of a table.
pub fn sheets(path: &Path) -> Result<Vec<Sheet>, Fault> {
    let bytes = storage::read(path, MOST_BYTES)?;
    if bytes.starts_with(ZIP) {
        check_zip(&bytes)?;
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
    cells: usize,
}

impl Grid {
    /// The column that a cell is next in, unless the cell is out of order.
    fn at(&mut self, row: usize, column: usize) -> Result<Option<&mut Column>, Fault> {
        if row >= MAX_RECORDS {
            return Err(Fault::TooManyRecords);
        }
        self.cells += (row + 1).saturating_sub(self.columns.get(column).map_or(0, Column::len));
        if column >= MOST_COLUMNS || self.cells > MOST_CELLS {
            return Err(TableFault::TooLarge { line: row + 1, columns: MOST_COLUMNS, cells: MOST_CELLS }.into());
        }
        self.rows = self.rows.max(row + 1);
        self.columns.resize_with(self.columns.len().max(column + 1), || Column::new(""));
        let Some(column) = self.columns.get_mut(column).filter(|column| column.len() <= row) else { return Ok(None) };
        column.pad_to(row);
        Ok(Some(column))
    }
}

fn not_a_table(error: impl ToString) -> Fault {
    Fault::Table(TableFault::NotATable(error.to_string()))
}

fn workbook(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(not_a_table)?;
    let mut sheets = Vec::new();
    let mut earlier_cells = 0;
    for name in book.sheet_names() {
        // A sheet that is only a chart has no cells to read.
        let Ok(mut cells) = book.worksheet_cells_reader(&name) else { continue };
        let mut grid = Grid { cells: earlier_cells, ..Grid::default() };
        while let Some(cell) = cells.next_cell().map_err(not_a_table)? {
            let (text, is_fraction): (Cow<str>, _) = match cell.get_value() {
                DataRef::Int(number) => (number.to_string().into(), false),
                DataRef::Float(number) => (number.to_string().into(), number.fract() != 0.0),
                DataRef::String(text) => (text.into(), false),
                DataRef::SharedString(text) => ((*text).into(), false),
                DataRef::DateTimeIso(text) => (text.into(), false),
                DataRef::DateTime(date) if date.is_datetime() => {
                    let (year, month, day, ..) = date.to_ymd_hms_milli();
                    (format!("{year}-{month:02}-{day:02}").into(), false)
                }
                _ => continue,
            };
            let (row, column) = cell.get_position();
            let Some(column) = grid.at(row as usize, column as usize)? else { continue };
            column.push(&text);
            // A whole number says nothing of what a dot means in the text around it.
            column.is_numeric |= is_fraction;
        }
        earlier_cells = grid.cells;
        sheets.push(Sheet { table: Table::new(grid.columns, grid.rows), widths: None });
    }
    Ok(sheets)
}

/// The cells of text that is a table.
pub fn delimited(text: &str) -> Result<Sheet, Fault> {
    let mut grid = Grid::default();
    let mut widths = Vec::new();
    let mut records = records(text).peekable();
    while let Some(Record { line, cells }) = records.next() {
        let runs_on = || cells.iter().next_back().is_some_and(|cell| cell.trim_end().contains(['\n', '\r']));
        if records.peek().is_none() && runs_on() && text.matches('"').count() % 2 == 1 {
            return Err(TableFault::UnclosedQuote { line }.into());
        }
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            if let Some(column) = grid.at(line - 1, index)? {
                // Excel is made to keep leading zeros by writing ="01100".
                column.push(cell.strip_prefix('=').unwrap_or(cell).trim().trim_matches('"'));
            }
        }
        widths.resize(grid.rows, cells.len());
    }
    Ok(Sheet { table: Table::new(grid.columns, grid.rows), widths: (separator(text) == b',').then_some(widths) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_past_the_limit_or_with_an_open_quote_is_refused() {
        let fault = |text: &str| delimited(text).err();
        assert!(matches!(fault(&"1,".repeat(20_000)), Some(Fault::Table(TableFault::TooLarge { line: 1, .. }))));
        assert!(matches!(fault("a,1\nb,\"2\nc,3\n"), Some(Fault::Table(TableFault::UnclosedQuote { line: 2 }))));
    }
}
