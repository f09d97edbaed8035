//! `--where`: keeping or leaving out the records with certain values, however the user spells them.

use foldhash::HashMap;
use itertools::Itertools;

use crate::language::Language;
use crate::map::cells::best_matches;
use crate::map::table::{Column, Table};
use crate::map::{Fault, Filter, TableFault};

/// The first `most` distinct values of a column.
pub fn values(column: &Column, rows: &[usize], most: usize) -> Vec<String> {
    let cells = rows.iter().map(|&row| column.cell(row)).filter(|cell| !cell.is_empty());
    cells.unique().take(most).map(String::from).collect()
}

/// The rows that pass every filter. A value may be given in any translation of its column.
pub fn rows(table: &Table, all: &[usize], filters: &[Filter]) -> Result<Vec<usize>, Fault> {
    let mut kept = vec![true; table.rows];
    for filter in filters {
        let column = table.translated(table.column(filter.column_name())?);
        let mut rows_with: HashMap<&str, Vec<usize>> = HashMap::default();
        for (&row, language) in all.iter().cartesian_product([None, Some(Language::English), Some(Language::Japanese)])
        {
            rows_with.entry(column.cell(row, language)).or_default().push(row);
        }
        let (cells, rows): (Vec<&str>, Vec<&Vec<usize>>) = rows_with.iter().map(|(cell, rows)| (*cell, rows)).unzip();
        let matching = |typed| {
            best_matches(typed, cells.iter().map(|&cell| [cell]))
                .into_iter()
                .flat_map(|index| rows[index])
                .collect_vec()
        };

        let mut passes = vec![filter.leaves_out(); table.rows];
        for typed in filter.split(|whole| rows_with.contains_key(whole)) {
            let rows = matching(typed);
            if rows.is_empty() {
                let values = rows_with.keys().sorted().map(|&value| value.into()).collect();
                return Err(Fault::Table(TableFault::UnknownValue {
                    column: column.given.name.clone(),
                    typed: typed.into(),
                    values,
                }));
            }
            for &row in rows {
                passes[row] = !filter.leaves_out();
            }
        }
        for (kept, passes) in kept.iter_mut().zip(passes) {
            *kept &= passes;
        }
    }
    let rows: Vec<usize> = all.iter().copied().filter(|&row| kept[row]).collect();
    if rows.is_empty() { Err(Fault::Table(TableFault::NothingLeft)) } else { Ok(rows) }
}
