//! The columns that sort regions into groups, from which teams can be made.

use super::{Group, RegionRecords, columns};
use crate::map::Grouping;
use crate::map::table::Column;

/// The most groups in a grouping, and the most groupings that a map keeps.
const MOST_GROUPS: usize = 500;
const MOST_GROUPINGS: usize = 100;

impl RegionRecords<'_> {
    /// The columns in which regions share values, other than amounts and translations.
    pub fn groupings(&self) -> Vec<Grouping> {
        let firsts = Group::first_rows(&self.groups);
        let grouping = |column: &Column| {
            let mut indexes = foldhash::HashMap::default();
            let mut values = Vec::new();
            let of_region = firsts.iter().map(|&row| {
                let index = Some(column.cell(row)).filter(|cell| !cell.is_empty()).map(|cell| {
                    *indexes.entry(cell).or_insert_with(|| {
                        values.push(row);
                        values.len() as u16 - 1
                    })
                });
                (values.len() <= MOST_GROUPS).then_some(index)
            });
            let of_region = of_region.collect::<Option<_>>()?;
            (2..firsts.len()).contains(&values.len()).then(|| {
                let translated = self.table.translated(column);
                Grouping {
                    column: column.name.clone(),
                    values: values.into_iter().map(|row| translated.name(row)).collect(),
                    of_region,
                }
            })
        };
        let is_plain = |column: &&Column| !columns::is_amount(column, &firsts) && !self.table.is_translation(column);
        self.table.columns.iter().filter(is_plain).filter_map(grouping).take(MOST_GROUPINGS).collect()
    }
}
