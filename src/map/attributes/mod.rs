//! From a table of records to regions: which records make one, and its id, name and population.

mod cells;
mod census;
mod columns;
mod filter;
mod grouping;
mod heading;
mod join;
mod levels;
mod names;
mod namesakes;
mod population_column;
mod population_report;
mod populations;
mod siblings;
mod table;
mod translations;
mod us_states;

pub use cells::{best_matches, same_place};
pub use levels::Levels;
pub use population_report::{PopulationNote, PopulationSource};
pub use table::{Column, Table};

use self::siblings::Siblings;
use self::translations::Translated;
use super::geometry::around;
use super::read::Shape;
use super::{Fault, Grouping, MapOptions, Note, Report};
use crate::language::Name;

/// How many distinct values of each column a report keeps.
const SAMPLES: usize = 60;

/// The most groups in a grouping, and the most groupings that a map keeps.
const MOST_GROUPS: usize = 500;
const MOST_GROUPINGS: usize = 100;

/// What the table says about a region.
pub struct Entry {
    pub id: String,
    pub name: Name,
    pub population: Option<u64>,
}

/// The records of one region.
struct Group {
    /// Its code, if it has a real one.
    code: Option<String>,
    /// Its name, if that is not the one in its records.
    renamed: Option<Name>,
    /// In the file's order. There is at least one.
    rows: Vec<usize>,
}

/// The regions of a table, and the columns that describe them.
pub struct Roll<'a> {
    table: &'a Table,
    /// Every record with a polygon, whether or not it passes the filters.
    rows: Vec<usize>,
    id: Option<&'a Column>,
    name: Option<Translated<'a>>,
    /// The finest names in the table, whatever the regions are made of.
    record_name: Option<&'a Column>,
    /// The names of the places that the regions lie in, where they have none of their own.
    parent_name: Option<&'a Column>,
    groups: Vec<Group>,
    /// The records with no name and no code.
    unclaimed: Vec<usize>,
    /// The middle of each record, in the file's coordinates.
    centres: Vec<[f64; 2]>,
}

impl<'a> Roll<'a> {
    /// Chooses the columns, applies the filters and gathers the records into regions.
    pub fn call(
        table: &'a Table,
        shapes: &[Shape],
        levels: Option<&Levels>,
        options: &MapOptions,
        report: &mut Report,
    ) -> Result<Self, Fault> {
        let mut rows: Vec<usize> = (0..shapes.len()).filter(|&row| !shapes[row].is_empty()).collect();
        report.notes.extend((rows.len() < shapes.len()).then_some(Note::Shapeless(shapes.len() - rows.len())));
        let sample = &rows[..rows.len().min(20_000)];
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
        let is_own = |id: &&Column| {
            let clashing = record_name.map(|name| columns::clashing(id, name, &rows)).unwrap_or_default();
            let joined = rows.iter().copied().filter(|&row| !clashing.contains(id.cell(row)));
            !Siblings::by(id, joined).are_distinct(id, table, shapes, &rows)
        };
        let id =
            typed_id.or_else(|| columns::ids(&table.columns, &rows, record_name.or(name)).into_iter().find(is_own));

        // A code that the user chose joins whatever has it. One that was found joins only namesakes.
        let witness = record_name.filter(|_| typed_id.is_none());
        let mut groups = grouping::groups(table, shapes, &kept, id, witness, record_name.or(name));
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
        let mut roll = Self { table, rows, id, name, record_name, parent_name, groups, unclaimed: Vec::new(), centres };
        roll.set_unclaimed_aside();
        report.notes.extend((!roll.unclaimed.is_empty()).then_some(Note::Unclaimed(roll.unclaimed.len())));
        Ok(roll)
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

    /// The records of unclaimed land.
    pub fn unclaimed(&self) -> &[usize] {
        &self.unclaimed
    }

    /// The middle of a region's first record.
    fn centre(&self, place: usize) -> [f64; 2] {
        self.centres[self.groups[place].rows[0]]
    }

    /// Each region's records.
    pub fn records(&self) -> impl Iterator<Item = &[usize]> {
        self.groups.iter().map(|group| group.rows.as_slice())
    }

    /// Removes the regions at these places, which are in order, and returns their names.
    pub fn strike(&mut self, places: &[u32]) -> Vec<String> {
        let names = places.iter().map(|&place| self.own_name(&self.groups[place as usize]).given).collect();
        let mut place = 0..;
        self.groups.retain(|_| place.next().is_some_and(|place| places.binary_search(&place).is_err()));
        names
    }

    /// The columns in which regions share values, other than amounts and translations.
    pub fn groupings(&self) -> Vec<Grouping> {
        let firsts: Vec<usize> = self.groups.iter().map(|group| group.rows[0]).collect();
        let grouping = |column: &Column| {
            let mut places = foldhash::HashMap::default();
            let mut values = Vec::new();
            let of_region = firsts.iter().map(|&row| {
                let place = Some(column.cell(row)).filter(|cell| !cell.is_empty()).map(|cell| {
                    *places.entry(cell).or_insert_with(|| {
                        values.push(row);
                        values.len() as u16 - 1
                    })
                });
                (values.len() <= MOST_GROUPS).then_some(place)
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
