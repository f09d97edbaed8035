//! From a table of records to regions: which records make one, and its id, name and population.

mod census;
mod columns;
mod filter;
mod groupings;
mod heading;
mod join;
mod levels;
mod merging;
mod names;
mod namesakes;
mod overlaps;
mod population_column;
mod populations;
mod realms;
mod region_records;
mod siblings;
mod translations;
mod us_states;

pub use levels::Levels;
pub use population_column::Notation;
pub use region_records::RegionRecords;

use self::region_records::Group;
use self::siblings::Siblings;
use super::cells;
use super::geometry::{Shape, around};
use super::{Fault, MapOptions, Note, Report};
use crate::language::Name;
use crate::map::table::{Column, Table};

/// How many distinct values of each column a report keeps.
const SAMPLES: usize = 60;
/// How many records those are taken from.
const SAMPLED_ROWS: usize = 20_000;

/// What the table says about a region.
pub struct Entry {
    pub id: String,
    pub name: Name,
    pub population: Option<u64>,
}

impl<'a> RegionRecords<'a> {
    /// Chooses the columns, applies the filters and gathers the records into regions.
    pub fn new(
        table: &'a Table,
        shapes: &[Shape],
        levels: Option<&Levels>,
        options: &MapOptions,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let mut rows: Vec<usize> = (0..shapes.len()).filter(|&row| !shapes[row].is_empty()).collect();
        report.notes.extend((rows.len() < shapes.len()).then_some(Note::Shapeless(shapes.len() - rows.len())));
        let sample = &rows[..rows.len().min(SAMPLED_ROWS)];
        report.samples = table.columns.iter().map(|column| filter::values(column, sample, SAMPLES)).collect();
        let mut kept = filter::rows(table, &rows, &options.filters)?;
        if let Some(levels) = levels {
            let (is_played, note) = levels.choose(table, &kept);
            rows.retain(|&row| is_played(row));
            kept.retain(|&row| is_played(row));
            report.notes.extend(note);
        }

        let typed = |option: &Option<String>| option.as_deref().map(|typed| table.column(typed)).transpose();
        let typed_id = typed(&options.id_column)?;
        let typed_name = typed(&options.name_column)?;
        let guess_name = |id| columns::name(&table.columns, &rows, id).map(|names| table.readable(names, &rows));
        let record_name = guess_name(None);
        let name = typed_name.or_else(|| if typed_id.is_some() { guess_name(typed_id) } else { record_name });
        // A code that different places share, such as that of their county, is no id.
        let is_own = |id: &&Column| {
            let clashing = record_name.map(|name| columns::clashing(id, name, &rows)).unwrap_or_default();
            let joined = rows.iter().copied().filter(|&row| !clashing.contains(id.cell(row)));
            !Siblings::by(id, joined).are_distinct(id, table, shapes, &rows)
        };
        let id =
            typed_id.or_else(|| columns::ids(&table.columns, &rows, record_name.or(name)).into_iter().find(is_own));

        // A code that the user chose joins whatever has it. One that was found joins only namesakes.
        let name_check = record_name.filter(|_| typed_id.is_none());
        let mut groups = merging::groups(table, shapes, &kept, id, name_check, record_name.or(name));
        if options.merge_wards {
            groups = census::merge_wards(groups)?;
        }
        let parent_name = name.filter(|name| typed_name.is_none() && names::are_parents(name, id, &groups, shapes));
        let name = name.filter(|_| parent_name.is_none());

        report.records = kept.len();
        report.columns = table.names();
        [report.id_column, report.name_column] = [id, name].map(|column| column.map(|column| column.name.clone()));
        report.notes.extend(name.is_none().then_some(Note::Nameless));
        let name = name.map(|name| table.translated_names(name, &rows));
        let centres =
            shapes.iter().map(|shape| if shape.is_empty() { [0.0; 2] } else { around(shape).center().into() });
        let centres = centres.collect();
        let mut records =
            Self { table, rows, id, name, record_name, parent_name, groups, unclaimed: Vec::new(), centres };
        records.set_unclaimed_aside();
        report.notes.extend((!records.unclaimed.is_empty()).then_some(Note::Unclaimed(records.unclaimed.len())));
        Ok(records)
    }

    /// Takes out the land that has no name and no code, unless that is all there is.
    fn set_unclaimed_aside(&mut self) {
        // Where regions go by their codes alone, even 99999 is what one is called.
        let is_code =
            |cell: &str| !cells::is_placeholder(cell) || self.name.is_none() && cell.starts_with(char::is_numeric);
        let has_any_code = |row| self.id.is_some_and(|id| is_code(id.cell(row)));
        let is_claimed = |group: &Group| has_any_code(group.rows[0]) || self.recorded_name(group).is_some();
        let claimed: Vec<bool> = self.groups.iter().map(is_claimed).collect();
        if claimed.contains(&true) {
            let mut claimed = claimed.into_iter();
            let unclaimed = self.groups.extract_if(.., |_| claimed.next() == Some(false));
            self.unclaimed = unclaimed.flat_map(|group| group.rows).collect();
        }
    }

    /// Removes the regions at these indexes, which are in order, and returns their names.
    pub fn remove(&mut self, indexes: &[u32]) -> Vec<String> {
        let names = indexes.iter().map(|&index| self.own_name(&self.groups[index as usize]).given).collect();
        let mut index = 0..;
        self.groups.retain(|_| index.next().is_some_and(|index| indexes.binary_search(&index).is_err()));
        names
    }

    /// Every region's id, name and population.
    pub fn entries(&self, options: &MapOptions, in_japan: bool, report: &mut Report) -> Result<Vec<Entry>, Fault> {
        let ids = names::ids(&self.groups);
        let mut names: Vec<Name> = self.groups.iter().map(|group| self.own_name(group)).collect();
        namesakes::tell_apart(self, &mut names, &ids);
        let populations = populations::of(self, &names, options, in_japan, report)?;
        let entries = itertools::izip!(ids, names, populations);
        Ok(entries.map(|(id, name, population)| Entry { id, name, population }).collect())
    }
}

#[cfg(test)]
mod tests;
