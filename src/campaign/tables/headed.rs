//! A sheet with its header found, and a role for each column that has one.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::role::{ChosenColumns, Role};
use super::source::TableSource;
use crate::campaign::scenario_error::ScenarioError;
use crate::language::{Problem, fold};
use crate::map::{Column, Sheet, Table};

/// The header is among the first so many rows that are not empty.
const HEADER_DEPTH: usize = 30;
/// The same in a list with only one column.
const LIST_HEADER_DEPTH: usize = 3;
/// The most columns that are looked at for a header.
const MOST_COLUMNS: usize = 512;

pub struct Headed {
    table: Table,
    widths: Option<Vec<usize>>,
    header: Option<usize>,
    /// The rows under the header, without empty ones, footnotes and repeats of the header.
    pub rows: Vec<usize>,
    /// The column of each role that is decided. It is `None` if the user said that no column has the role.
    roles: BTreeMap<Role, Option<usize>>,
}

fn filled(table: &Table, row: usize) -> impl Iterator<Item = &str> {
    table.columns.iter().take(MOST_COLUMNS).map(move |column| column.cell(row)).filter(|cell| !cell.is_empty())
}

fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// Whether a row's first cell shows it to be a total, a comment or a source.
fn is_footnote(first: &str) -> bool {
    let (label, rest) = first.split_once([':', '：']).map_or((first, None), |(label, rest)| (label, Some(rest)));
    let labels = ["source", "sources", "note", "notes", "出典", "注", "備考", "資料"];
    first.starts_with("# ")
        || first.starts_with('※')
        || first.starts_with("```")
        || ["total", "totals", "grandtotal", "合計", "総計"].contains(&fold(first).as_str())
        || rest.is_some() && labels.contains(&fold(label).as_str())
}

/// Whether a cell is the heading that the user typed. An empty choice and a number such as `#3` name no heading,
/// though they fold to the same text as the cells `-` and `3`.
fn is_typed_heading(typed: &str, cell: &str) -> bool {
    let is_column_number = typed.strip_prefix('#').is_some_and(|number| number.parse::<usize>().is_ok());
    typed == cell || !typed.is_empty() && !is_column_number && fold(typed) == fold(cell)
}

/// The row that heads the columns, if one does, and how many of its headings are known.
fn header(table: &Table, roles: &[Role], chosen: &ChosenColumns) -> (Option<usize>, usize) {
    let top = (0..table.rows).filter(|&row| filled(table, row).next().is_some()).take(HEADER_DEPTH).collect_vec();
    let is_list = top.iter().filter(|&&row| filled(table, row).count() > 1).count() * 2 < top.len();
    let known = |row: usize| {
        let is_known = |cell: &&str| {
            roles.iter().any(|role| {
                role.rank(cell).is_some() || chosen.get(role).is_some_and(|own| is_typed_heading(own, cell))
            })
        };
        filled(table, row).filter(is_known).count()
    };
    let candidates = top.iter().copied().take(if is_list { LIST_HEADER_DEPTH } else { HEADER_DEPTH });
    let candidates = candidates.filter(|&row| is_list || filled(table, row).count() > 1).collect_vec();
    // A row that is data may happen to have a cell such as "y", but it has numbers too.
    let headings = candidates.iter().filter(|&&row| known(row) > usize::from(filled(table, row).any(is_number)));
    match headings.rev().max_by_key(|&&row| known(row)) {
        Some(&row) => (Some(row), known(row)),
        None if is_list => (None, 0),
        None => {
            let has_numbers = |row: &usize| filled(table, *row).any(is_number);
            (candidates.first().copied().filter(|row| !has_numbers(row) && candidates[1..].iter().any(has_numbers)), 0)
        }
    }
}

impl Headed {
    /// The sheet that has most headings of these roles.
    pub fn read(source: &TableSource, roles: &[Role], chosen: &ChosenColumns) -> Result<Self, ScenarioError> {
        let sheets = source.sheets()?.into_iter().filter(|sheet| sheet.table.rows > 0);
        let headed = sheets.map(|sheet| (header(&sheet.table, roles, chosen), sheet));
        let Some(((header, _), Sheet { table, widths })) = headed.rev().max_by_key(|&((_, known), _)| known) else {
            return Err(source.about(None, "table-empty", "").into());
        };
        let is_data = |&row: &usize| {
            filled(&table, row).next().is_some_and(|first| !is_footnote(first))
                && header.is_none_or(|header| !filled(&table, row).eq(filled(&table, header)))
        };
        let rows = (header.map_or(0, |header| header + 1)..table.rows).filter(is_data).collect_vec();
        if rows.is_empty() {
            return Err(source.about(None, "table-empty", "").into());
        }
        let mut headed = Self { table, widths, header, rows, roles: BTreeMap::new() };
        for (&role, typed) in chosen.iter().filter(|(role, _)| roles.contains(role)) {
            let unknown = || source.error(header, Problem::unknown(typed, headed.headings()));
            let column = (!typed.is_empty()).then(|| headed.find(typed).ok_or_else(unknown)).transpose()?;
            headed.roles.insert(role, column);
        }
        Ok(headed)
    }

    /// The column with a heading, or with a number such as `#3`.
    fn find(&self, typed: &str) -> Option<usize> {
        let exact = self.columns().find(|&index| self.heading(index) == typed || format!("#{}", index + 1) == typed);
        exact.or_else(|| self.columns().find(|&index| fold(self.own_heading(index)) == fold(typed)))
    }

    /// The columns that have anything under the header.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        let has_cells = |column: &Column| self.rows.iter().any(|&row| !column.cell(row).is_empty());
        self.table.columns.iter().take(MOST_COLUMNS).positions(has_cells)
    }

    /// The columns that have no role yet.
    pub fn unassigned(&self) -> impl Iterator<Item = usize> {
        self.columns().filter(|&index| !self.roles.values().contains(&Some(index)))
    }

    fn own_heading(&self, index: usize) -> &str {
        self.header.map_or("", |header| self.table.columns[index].cell(header))
    }

    /// A column's heading, or else its number.
    pub fn heading(&self, index: usize) -> String {
        Some(self.own_heading(index))
            .filter(|own| !own.is_empty())
            .map_or_else(|| format!("#{}", index + 1), String::from)
    }

    /// Every column's heading.
    pub fn headings(&self) -> Vec<String> {
        self.columns().map(|index| self.heading(index)).collect()
    }

    /// The first headings, for a message.
    pub fn some_headings(&self) -> String {
        self.headings().iter().take(12).join(", ")
    }

    /// The unassigned columns whose headings give a role, the surest first.
    pub fn headed_as(&self, role: Role) -> Vec<usize> {
        let ranked = self.unassigned().filter_map(|index| Some((role.rank(self.own_heading(index))?, index)));
        ranked.sorted().map(|(_, index)| index).collect()
    }

    /// Whether a role has a column, or the user said that it has none.
    pub fn is_decided(&self, role: Role) -> bool {
        self.roles.contains_key(&role)
    }

    /// Gives a role that is not yet decided the column that `find` finds, if it finds one.
    pub fn assign(&mut self, role: Role, find: impl FnOnce(&Self) -> Option<usize>) {
        if let Some(index) = (!self.is_decided(role)).then(|| find(self)).flatten() {
            self.roles.insert(role, Some(index));
        }
    }

    /// Gives a role that is not yet decided the column with its surest heading.
    pub fn assign_by_heading(&mut self, role: Role) {
        self.assign(role, |table| table.headed_as(role).first().copied());
    }

    /// The column that has a role.
    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.get(&role).copied().flatten()
    }

    /// Each role that has a column, with that column's heading.
    pub fn roles(&self) -> Vec<(Role, String)> {
        self.roles.iter().filter_map(|(&role, &index)| Some((role, self.heading(index?)))).collect()
    }

    pub fn at(&self, index: usize, row: usize) -> &str {
        self.table.columns[index].cell(row)
    }

    /// A row's cell for a role, unless it is empty.
    pub fn cell(&self, role: Role, row: usize) -> Option<&str> {
        Some(self.at(self.column(role)?, row)).filter(|cell| !cell.is_empty())
    }

    /// Every cell of a row that is not empty.
    pub fn cells(&self, row: usize) -> impl Iterator<Item = &str> {
        filled(&self.table, row)
    }

    /// The share of a column's cells that pass a test, of those that are not empty.
    pub fn share(&self, index: usize, test: impl Fn(usize, &str) -> bool) -> f64 {
        let cells = self.rows.iter().map(|&row| (row, self.at(index, row))).filter(|(_, cell)| !cell.is_empty());
        let passes = cells.take(Column::SAMPLE).map(|(row, cell)| test(row, cell)).collect_vec();
        passes.iter().filter(|&&passes| passes).count() as f64 / passes.len().max(1) as f64
    }

    /// Whether a column has no cell twice.
    pub fn is_unique(&self, index: usize) -> bool {
        self.rows.iter().map(|&row| self.at(index, row)).filter(|cell| !cell.is_empty()).all_unique()
    }

    /// Whether commas give a row more cells than the header has, as a decimal comma with no quotes around it does.
    pub fn is_too_wide(&self, row: usize) -> bool {
        let width = |row: usize| self.widths.as_ref()?.get(row).copied();
        self.header
            .and_then(width)
            .is_some_and(|header| (header..self.table.columns.len()).any(|index| !self.at(index, row).is_empty()))
    }
}
