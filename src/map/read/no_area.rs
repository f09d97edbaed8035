//! The names of places that a file lists but gives no area, such as a town simplified to a point.

use foldhash::HashSet;
use itertools::Itertools;

use crate::map::geometry::Shape;
use crate::map::table::{Column, Table};

/// Names them by the column of words that tells most records apart. A place that has an area in
/// another record is not listed.
pub fn names(table: &Table, shapes: &[Shape]) -> Vec<String> {
    /// How many rows a column is judged by.
    const SAMPLE: usize = 1000;
    let (empty, drawn): (Vec<usize>, Vec<usize>) = (0..shapes.len()).partition(|&row| shapes[row].is_empty());
    if empty.is_empty() {
        return Vec::new();
    }
    let words = |column: &&Column| {
        let cells = drawn.iter().take(SAMPLE).map(|&row| column.cell(row));
        cells.filter(|cell| !cell.is_empty() && !cell.contains(char::is_numeric)).unique().count()
    };
    let Some(column) = table.columns.iter().rev().max_by_key(words) else { return Vec::new() };
    let present: HashSet<&str> = drawn.iter().map(|&row| column.cell(row)).chain([""]).collect();
    let missing = empty.iter().map(|&row| column.cell(row)).filter(|name| !present.contains(name));
    missing.unique().map(String::from).collect()
}
