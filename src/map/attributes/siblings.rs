//! Whether records that share a value are pieces of one place, or only lie in one.
//!
//! Pieces of one place are islands and exclaves: few places have them, they do not touch, and nothing but
//! their sizes and row numbers tells them apart. The wards of one zone are the opposite in each respect.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::columns;
use super::heading::Heading;
use crate::map::cells::{is_placeholder, looks_like_words};
use crate::map::geometry::Shape;
use crate::map::table::{Column, Table, even_sample};

/// How many sets of records are looked at, and how many records of each.
const MOST_SETS: usize = 64;
const MOST_RECORDS: usize = 16;
/// With this many touching records to a value on average, the value is a parent's even if nothing else says so.
const RECORDS_TO_A_PARENT: f64 = 2.5;

/// The records that share each value.
pub struct Siblings {
    values: usize,
    records: usize,
    /// How many values more than one record has.
    shared: usize,
    /// Some of the records of some of those values.
    samples: Vec<Vec<usize>>,
}

impl Siblings {
    pub fn new<'a>(sets: impl Iterator<Item = &'a [usize]>) -> Self {
        let (mut values, mut records) = (0, 0);
        let counted = sets.inspect(|rows| (values, records) = (values + 1, records + rows.len()));
        let shared = counted.filter(|rows| rows.len() > 1).collect_vec();
        let samples = even_sample(&shared, MOST_SETS);
        let samples = samples.map(|rows| rows[..rows.len().min(MOST_RECORDS)].to_vec()).collect();
        Self { values, records, shared: shared.len(), samples }
    }

    /// The records that share each value of a column.
    pub fn by(column: &Column, rows: impl Iterator<Item = usize>) -> Self {
        // Most values have one record, and those are counted without a list of their own.
        let mut firsts = HashMap::with_capacity_and_hasher(rows.size_hint().1.unwrap_or(0), Default::default());
        let mut sets = BTreeMap::new();
        for row in rows.filter(|&row| !is_placeholder(column.cell(row))) {
            let first = *firsts.entry(column.cell(row)).or_insert(row);
            if first != row {
                sets.entry(first).or_insert_with(|| vec![first]).push(row);
            }
        }
        let alone = firsts.len() - sets.len();
        let shared = Self::new(sets.values().map(Vec::as_slice));
        Self { values: shared.values + alone, records: shared.records + alone, ..shared }
    }

    /// Whether most sets of records pass a test.
    fn mostly(&self, test: impl Fn(&[usize]) -> bool) -> bool {
        self.samples.iter().filter(|rows| test(rows)).count() * 2 > self.samples.len()
    }

    /// Whether most values are shared, and by records that touch.
    pub fn are_neighbours(&self, shapes: &[Shape]) -> bool {
        self.shared * 2 >= self.values && self.mostly(|rows| touch(rows, shapes))
    }

    /// Whether the records are different places, so that `shared`, the column that they agree in, is a parent's.
    pub fn are_distinct(&self, shared: &Column, table: &Table, shapes: &[Shape], rows: &[usize]) -> bool {
        if self.shared == 0 {
            return false;
        }
        let is_usual = self.shared * 2 >= self.values;
        let are_neighbours = self.are_neighbours(shapes);
        let is_evidence = |column: &Column| {
            let heading = Heading::new(&column.name);
            let extends_the_code = || {
                shared.cell(self.samples[0][0]).len() > 1
                    && self.mostly(|rows| rows.iter().all(|&row| column.cell(row).contains(shared.cell(row))))
            };
            let is_headed = heading.is_number() || columns::is_headed_as_id(column);
            heading.numbered_region().is_some()
                || columns::is_headed_as_name(column) && column.share(rows, looks_like_words) > 0.9
                || !is_serial(column, rows)
                    && (is_headed && extends_the_code() || is_usual && is_headed || are_neighbours)
        };
        let tells_apart = |column: &&Column| {
            self.mostly(|rows| {
                let mut cells = rows.iter().map(|&row| column.cell(row));
                cells.clone().all(|cell| !is_placeholder(cell)) && cells.all_unique()
            }) && !columns::is_row_number(column)
                && !columns::is_amount(column, rows)
        };
        self.values == 1
            || are_neighbours && self.records as f64 >= RECORDS_TO_A_PARENT * self.values as f64
            || table.columns.iter().filter(tells_apart).any(is_evidence)
    }
}

/// Whether a column only counts the records, whatever its heading.
fn is_serial(column: &Column, rows: &[usize]) -> bool {
    let number =
        |row: usize| column.cell(row).parse::<u64>().ok().filter(|number| number.to_string() == column.cell(row));
    let rows = &rows[..rows.len().min(Column::SAMPLE)];
    let counting =
        rows.array_windows().filter(|&&[one, next]| number(one).is_some_and(|one| number(next) == one.checked_add(1)));
    counting.count() * 10 >= (rows.len() - 1) * 8
}

/// Whether at least half of these records have a corner in common with another.
fn touch(rows: &[usize], shapes: &[Shape]) -> bool {
    let mut first_at = HashMap::default();
    let mut touching = HashSet::default();
    for &row in rows {
        for point in shapes[row].iter().flat_map(|outline| &outline.points) {
            let first = *first_at.entry([point.x.to_bits(), point.y.to_bits()]).or_insert(row);
            if first != row {
                touching.extend([first, row]);
            }
        }
    }
    touching.len() * 2 >= rows.len()
}
