//! What stands around a table's figures: headers of one row or several, titles and footnotes.

use itertools::Itertools;

use crate::map::attributes::population_column::{
    self, Notation, TOTAL_WORDS, is_year, unit_in_caption, unit_in_heading,
};
use crate::map::cells::{is_placeholder, mentions};
use crate::map::table::{Column, Table};

/// How many rows from the top a header may be, and from the bottom a footnote.
const EDGE_ROWS: usize = 30;
/// A title may have a comma in it, and so this many cells.
const TITLE_CELLS: usize = 2;
/// No place has more people, so a title that would give it more is about another column.
const MOST_PEOPLE: f64 = 1e10;

/// Whether a cell is a number in either notation.
pub fn is_figure(cell: &str) -> bool {
    [Notation::DecimalPoint, Notation::DecimalComma].iter().any(|notation| notation.read(cell).is_some())
}

/// The rows that head a table's columns.
pub struct Headers<'a> {
    sheet: &'a Table,
    /// The index of the column of codes or names.
    pub key: usize,
    pub rows: Vec<usize>,
}

fn filled(sheet: &Table, row: usize) -> impl Iterator<Item = &str> {
    sheet.columns.iter().map(move |column| column.cell(row)).filter(|cell| !cell.is_empty())
}

/// Whether a cell is a figure, and not a year with or without a word such as 年.
fn is_amount(cell: &str) -> bool {
    is_figure(cell) && !is_year(cell.split(|c: char| !c.is_ascii_digit()).next().unwrap_or(cell))
}

impl<'a> Headers<'a> {
    /// The headers above the first row that matches a region. Rows for other places may lie between.
    pub fn above(sheet: &'a Table, key: usize, first: usize) -> Self {
        let is_data = |row: usize| !sheet.columns[key].cell(row).is_empty() && filled(sheet, row).any(is_amount);
        let mut rows = Vec::new();
        for row in 0..first.min(EDGE_ROWS) {
            // A row with one cell is a title, unless it gives the unit under a header or spans years below it.
            let is_title = filled(sheet, row).count() < 2 && !spans(sheet, row, key);
            if !is_title && (rows.is_empty() || !is_data(row)) {
                rows.push(row);
            }
        }
        Self { sheet, key, rows }
    }

    pub fn has(&self, row: usize) -> bool {
        self.rows.contains(&row)
    }

    /// A column's header, or nothing.
    pub fn text(&self, index: usize) -> String {
        let Some(column) = self.sheet.columns.get(index) else { return String::new() };
        let cells = self.rows.iter().map(|&row| column.cell(row)).enumerate();
        let own = cells.filter(|&(depth, cell)| !is_placeholder(cell) && (depth == 0 || !is_amount(cell)));
        let own = own.map(|(_, cell)| cell).join(" ");
        self.spanning(index, &own).into_iter().chain([own.as_str()]).join(" ")
    }

    /// A column's header, or else its number.
    pub fn name(&self, index: usize) -> String {
        Some(self.text(index)).filter(|text| !text.is_empty()).unwrap_or_else(|| format!("#{}", index + 1))
    }

    /// The merged cell that says "population" over a year or a total. It is stored in its first column only.
    fn spanning(&self, index: usize, own: &str) -> Option<&'a str> {
        let &[.., upper, _] = &self.rows[..] else { return None };
        if !population_column::is_only_dated(own) && !mentions(own, TOTAL_WORDS) {
            return None;
        }
        let leftwards = self.sheet.columns[..=index].iter().rev().map(|column| column.cell(upper));
        let (distance, cell) = leftwards.enumerate().find(|(_, cell)| !cell.is_empty())?;
        (distance > 0 && population_column::is_about_people(cell)).then_some(cell)
    }

    /// The unit of a column's figures by a column of units, a title or a footnote.
    pub fn unit(&self, index: usize, rows: &[usize]) -> Option<u64> {
        let sheet = self.sheet;
        let column = &sheet.columns[index];
        let is_of_units = |other: &usize| mentions(&self.text(*other), &["unit", "単位"]);
        let mut in_column =
            (0..sheet.columns.len()).filter(is_of_units).map(|other| sheet.columns[other].cell(rows[0]));
        let in_corner = self.rows.iter().map(|&row| sheet.columns[self.key].cell(row));

        let is_title = |row: &usize| filled(sheet, *row).count() <= TITLE_CELLS && !is_figure(column.cell(*row));
        let above = 0..self.rows.last().copied().unwrap_or(rows[0]).min(EDGE_ROWS);
        let below = (rows[rows.len() - 1] + 1).max(sheet.rows.saturating_sub(EDGE_ROWS))..sheet.rows;
        let is_footnote = |row: &usize| filled(sheet, *row).all(|cell| cell.contains([' ', ':', '：', '(', '（']));
        let captions = above.chain(below.filter(is_footnote)).filter(is_title).flat_map(|row| filled(sheet, row));

        let unit =
            in_column.find_map(unit_in_heading).or_else(|| in_corner.chain(captions).find_map(unit_in_caption))?;
        let header = self.text(index).to_lowercase();
        let in_persons = ["(persons)", "(人)", "（人）"].iter().any(|unit| header.contains(unit));
        let mut figures = rows.iter().filter_map(|&row| Notation::DecimalPoint.read(column.cell(row)));
        let fits = figures.all(|figure| figure.value * unit as f64 <= MOST_PEOPLE);
        (fits && !in_persons).then_some(unit)
    }
}

/// Whether a row's only cell belongs to a header of several rows, to the right of the key.
fn spans(sheet: &Table, row: usize, key: usize) -> bool {
    let is_under = |column: &Column| row > 0 && !column.cell(row - 1).is_empty();
    sheet.columns[key + 1..].iter().any(|column| {
        let cell = column.cell(row);
        !cell.is_empty()
            && (is_under(column) && unit_in_heading(cell).is_some()
                || population_column::is_about_people(cell) && population_column::is_only_dated(column.cell(row + 1)))
    })
}
