//! A CSV file or a workbook as grids of cells, with nothing assumed about headers.

use std::borrow::Cow;
use std::io::Cursor;
use std::path::Path;

use calamine::{DataRef, Reader, Xlsx};
use itertools::Itertools;

use super::files::Files;
use crate::map::table::{Column, Table};
use crate::map::{Fault, MAX_RECORDS, TableFault};
use crate::storage::{self, text};

const MOST_BYTES: u64 = 256 << 20;
/// As many columns as Excel has.
const MOST_COLUMNS: usize = 16_384;
/// The most cells in a table, counting the empty ones above each column's last.
const MOST_CELLS: usize = 100_000_000;
/// How many records are tried with each separator.
const SAMPLE: usize = 200;

/// A grid of cells. A row keeps the place that it has in the file.
pub struct Sheet {
    pub table: Table,
    /// How many cells each row has, if commas separate them.
    pub widths: Option<Vec<usize>>,
}

/// Every sheet of a table.
pub fn sheets(path: &Path) -> Result<Vec<Sheet>, Fault> {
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

/// One record of delimited text.
pub struct Record {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// Its cells, unquoted and whole.
    pub cells: csv::StringRecord,
}

/// The records of text whose cells are separated by commas, semicolons, tabs or bars. Blank lines are skipped.
pub fn records(text: &str) -> impl Iterator<Item = Record> {
    let bytes = text.as_bytes();
    let (mut line, mut counted) = (1, 0);
    split(text, separator(text)).map(move |cells| {
        let after_last = cells.position().map_or(counted, |position| position.byte() as usize);
        let start = after_last + bytes[after_last..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        line += (counted..start).filter(ends_line).count();
        counted = start;
        Record { line, cells }
    })
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    // Valid text in memory, with records of any length, leaves the reader no way to fail.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

fn separator(text: &str) -> u8 {
    let widths = |separator| {
        // A separator that cuts a quoted cell in two leaves a quote in each half.
        let is_cut = |cell: &str| cell.contains('"') && cell.matches('"').count() % 2 == 1;
        let width = |cells: csv::StringRecord| if cells.iter().any(is_cut) { 1 } else { cells.len() };
        split(text, separator).take(SAMPLE).map(width).collect_vec()
    };
    // Commas also mark thousands and decimals, so unless they split all lines alike, others count double.
    let commas = widths(b',');
    let weight = if commas.iter().all_equal() { 1 } else { 2 };
    let splits = |widths: &[usize]| widths.iter().filter(|&&width| width > 1).count();
    let others = b"|;\t".iter().map(|&other| (weight * splits(&widths(other)), other));
    let best = others.max_by_key(|&(score, _)| score).filter(|&(score, _)| score >= splits(&commas).max(1));
    best.map_or(b',', |(_, other)| other)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> Vec<(usize, Vec<String>)> {
        records(text).map(|record| (record.line, record.cells.iter().map(String::from).collect())).collect()
    }

    #[test]
    fn a_long_cell_full_of_commas_stays_whole() {
        let polygon = format!("POLYGON (({}0 0))", "1 2, ".repeat(5000));
        for text in [format!("name,wkt\nAach,\"{polygon}\""), format!("name;wkt\nAach;{polygon}")] {
            assert_eq!(read(&text)[1], (2, vec!["Aach".into(), polygon.clone()]));
        }
    }

    #[test]
    fn a_separator_inside_cells_does_not_split_them() {
        for row in ["Köln,\"Cologne; Colonia\",9", "Köln,Cologne; Colonia,9"] {
            assert_eq!(read(&format!("name,others,people\n{row}\n{row}"))[1].1, ["Köln", "Cologne; Colonia", "9"]);
        }
        assert_eq!(read("Towns, 2020\nname;people\nAach;1,234")[2].1, ["Aach", "1,234"]);
    }

    #[test]
    fn a_table_past_the_limit_or_with_an_open_quote_is_refused() {
        let fault = |text: &str| delimited(text).err();
        assert!(matches!(fault(&"1,".repeat(20_000)), Some(Fault::Table(TableFault::TooLarge { line: 1, .. }))));
        assert!(matches!(fault("a,1\nb,\"2\nc,3\n"), Some(Fault::Table(TableFault::UnclosedQuote { line: 2 }))));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn quoted_cells_and_their_lines_read_back(
            rows in prop::collection::vec((0..3usize, "[a-z,;| 市]{1,8}", "[0-9,.]{1,8}"), 1..6),
            separator in "[,;\t]",
            end in "\n|\r\n|\r",
        ) {
            let (mut text, mut expected, mut line) = (String::new(), Vec::new(), 0);
            for (blanks, name, people) in rows {
                text += &format!("{}\"a{name}z\"{separator}\"{people}\"{end}", end.repeat(blanks));
                line += blanks + 1;
                expected.push((line, vec![format!("a{name}z"), people]));
            }
            prop_assert_eq!(read(&text), expected);
        }
    }
}
