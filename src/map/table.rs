//! Columns of text. Whatever the format, a cell is its trimmed, plain text, and empty if it is null.

use crate::language::{index_of_typed, plain};
use crate::map::{Fault, TableFault};

/// Text past this many characters in a cell is cut off.
const LONGEST_CELL: usize = 120;

/// At most `most` of some items, evenly spread among them.
pub fn even_sample<T>(items: &[T], most: usize) -> impl ExactSizeIterator<Item = &T> + Clone {
    items.iter().step_by(items.len().div_ceil(most).max(1))
}

/// One column, with its cells end to end in one string.
#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    text: String,
    ends: Vec<usize>,
    /// Whether the file itself says that the cells are numbers.
    pub is_numeric: bool,
}

impl Column {
    /// A column is judged from at most this many rows.
    pub const SAMPLE: usize = 2000;

    pub fn new(name: &str) -> Self {
        Self { name: plain(name).trim().into(), text: String::new(), ends: Vec::new(), is_numeric: false }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn push(&mut self, cell: &str) {
        self.text.extend(plain(cell).trim().chars().take(LONGEST_CELL));
        self.ends.push(self.text.len());
    }

    /// Adds what the file calls a number. `1100.000` becomes `1100`, and anything else an empty cell.
    pub fn push_number(&mut self, cell: &str) {
        self.is_numeric = true;
        if cell.bytes().all(|byte| byte.is_ascii_digit()) {
            self.push(cell);
        } else {
            let number = cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
            self.push(&number.map(|number| number.to_string()).unwrap_or_default());
        }
    }

    /// Adds empty cells until there are `rows`.
    pub fn pad_to(&mut self, rows: usize) {
        self.ends.resize(rows.max(self.len()), self.text.len());
    }

    /// A cell. Rows past the last one are empty.
    pub fn cell(&self, row: usize) -> &str {
        let start = || row.checked_sub(1).map_or(0, |above| self.ends[above]);
        self.ends.get(row).map_or("", |&end| &self.text[start()..end])
    }

    /// The share of some rows whose cell passes a test.
    pub fn share(&self, rows: &[usize], test: impl Fn(&str) -> bool) -> f64 {
        let sample = even_sample(rows, Self::SAMPLE);
        sample.clone().filter(|&&row| test(self.cell(row))).count() as f64 / sample.len().max(1) as f64
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
}

impl Table {
    pub fn new(columns: Vec<Column>, rows: usize) -> Self {
        Self { columns, rows }
    }

    pub fn names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }

    /// The column that the user typed, in any letter case.
    pub fn column(&self, typed: &str) -> Result<&Column, Fault> {
        index_of_typed(typed, self.columns.iter().map(|column| column.name.as_str()))
            .map(|index| &self.columns[index])
            .ok_or_else(|| Fault::Table(TableFault::UnknownColumn { typed: typed.into(), columns: self.names() }))
    }
}
