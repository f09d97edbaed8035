//! `--realm-column`: gathering regions into realms by what a column says of them.

use indexmap::IndexMap;
use itertools::Itertools;

use super::{RegionRecords, columns};
use crate::map::cells::{is_placeholder, looks_like_words};
use crate::map::table::Column;
use crate::map::{Fault, MapRealm, Region, RegionId, TableFault};

impl RegionRecords<'_> {
    /// A realm for each value of a column. Its capital is its most populous region, or else its largest.
    ///
    /// A column of names gets its ids from a column of codes that goes with it, and the other way round.
    pub fn realms(&self, typed: &str, regions: &[Region]) -> Result<Vec<MapRealm>, Fault> {
        let column = self.table.column(typed)?;
        let mut members = IndexMap::<&str, Vec<RegionId>>::new();
        for (id, group) in (0..).map(RegionId).zip(&self.groups) {
            let mut values = group.rows.iter().map(|&row| column.cell(row)).filter(|cell| !is_placeholder(cell));
            let Some(value) = values.next() else { continue };
            if let Some(other) = values.find(|&other| other != value) {
                let (column, region) = (column.name.clone(), regions[id.index()].name.given.clone());
                return Err(TableFault::SplitRegion { column, region, values: [value.into(), other.into()] }.into());
            }
            members.entry(value).or_default().push(id);
        }
        let unlisted = regions.len() - members.values().map(Vec::len).sum::<usize>();
        if members.is_empty() || members.len() + unlisted < 2 {
            return Err(TableFault::TooFewRealms { column: column.name.clone() }.into());
        }

        let rows = self.rows_by_region().flatten().copied().filter(|&row| !is_placeholder(column.cell(row)));
        let rows = rows.collect_vec();
        let goes_with = |other: &&Column| {
            columns::distinct(other, &rows) == members.len()
                && other.share(&rows, is_placeholder) == 0.0
                && columns::clashing(column, other, &rows).is_empty()
        };
        let is_words = |other: &&Column| other.share(&rows, looks_like_words) > 0.5 && !columns::is_headed_as_id(other);
        let others = self.table.columns.iter();
        let (ids, names) = if is_words(&column) {
            (others.filter(|other| columns::is_headed_as_id(other)).find(goes_with).unwrap_or(column), column)
        } else {
            (column, others.filter(is_words).find(goes_with).unwrap_or(column))
        };
        let names = self.table.translated(names);
        let first_rows = rows.iter().copied().unique_by(|&row| column.cell(row));
        let realms = members.into_values().zip(first_rows).map(|(own, row)| {
            let size = |id: &&RegionId| (regions[id.index()].population, regions[id.index()].drawn_area.to_bits());
            let capital = *own.iter().rev().max_by_key(size).expect("a value has a region");
            MapRealm { id: ids.cell(row).into(), name: names.name(row), capital, regions: own, flag: None }
        });
        Ok(realms.collect())
    }
}
