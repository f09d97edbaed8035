//! A table built from records that each name their own columns.

use indexmap::IndexMap;

use crate::map::table::{Column, Table};
use crate::map::{Fault, MAX_RECORDS};

/// Rare keys past this many are dropped, so that a key for every record cannot exhaust memory.
const MOST_COLUMNS: usize = 512;

struct Entry {
    column: Column,
    /// Whether some cell has a figure as text, such as `331.885`.
    has_written_figures: bool,
}

/// Within a row, the first value for a key is kept.
#[derive(Default)]
pub struct Rows {
    entries: IndexMap<String, Entry, foldhash::fast::RandomState>,
    rows: usize,
}

impl Rows {
    pub fn text(&mut self, key: &str, cell: &str) {
        if let Some(entry) = self.vacant(key) {
            entry.has_written_figures |= cell.bytes().any(|byte| byte.is_ascii_digit());
            entry.column.push(cell);
        }
    }

    /// Adds what the file calls a number.
    pub fn number(&mut self, key: &str, cell: &str) {
        if let Some(entry) = self.vacant(key) {
            entry.column.push_number(cell);
        }
    }

    /// The column that is waiting for this row's cell.
    fn vacant(&mut self, key: &str) -> Option<&mut Entry> {
        let index = self.entries.get_index_of(key).or_else(|| {
            let entry = || Entry { column: Column::new(key), has_written_figures: false };
            (self.entries.len() < MOST_COLUMNS).then(|| self.entries.insert_full(key.into(), entry()).0)
        })?;
        let entry = &mut self.entries[index];
        entry.column.pad_to(self.rows);
        (entry.column.len() == self.rows).then_some(entry)
    }

    /// Ends a row.
    pub fn end(&mut self) -> Result<(), Fault> {
        self.rows += 1;
        if self.rows > MAX_RECORDS { Err(Fault::TooManyRecords) } else { Ok(()) }
    }

    pub fn into_table(self) -> Table {
        let columns = self.entries.into_values().map(|Entry { mut column, has_written_figures }| {
            // If other cells have figures as text, a dot in those may mark thousands, so the column is not numeric.
            column.is_numeric &= !has_written_figures;
            column
        });
        Table::new(columns.collect(), self.rows)
    }
}
