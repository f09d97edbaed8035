//! From a table of records to regions: which records make one, and its id, name and population.

mod cells;
mod census;
mod columns;
mod filter;
mod grouping;
mod join;
mod names;
mod population_column;
mod population_report;
mod populations;
mod table;

pub use cells::{best_matches, same_place};
pub use population_report::{PopulationNote, PopulationSource};
pub use table::{Column, Table};

use self::table::Translated;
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
    groups: Vec<Group>,
}

impl<'a> Roll<'a> {
    /// Chooses the columns, applies the filters and gathers the records into regions.
    pub fn call(table: &'a Table, shapes: &[Shape], options: &MapOptions, report: &mut Report) -> Result<Self, Fault> {
        let rows: Vec<usize> = (0..shapes.len()).filter(|&row| !shapes[row].is_empty()).collect();
        let typed = |option: &Option<String>| option.as_deref().map(|typed| table.column(typed)).transpose();
        let typed_id = typed(&options.id_column)?;
        let typed_name = typed(&options.name_column)?;
        let record_name = columns::name(&table.columns, &rows, None);
        let name = typed_name.or_else(|| match typed_id {
            Some(id) => columns::name(&table.columns, &rows, Some(id)),
            None => record_name,
        });
        let id = typed_id.or_else(|| columns::id(&table.columns, &rows, record_name.or(name)));

        let kept = filter::rows(table, &rows, &options.filters)?;
        // A code that the user chose joins whatever has it. One that was found joins only namesakes.
        let witness = record_name.filter(|_| typed_id.is_none());
        let mut groups = grouping::groups(table, shapes, &kept, id, witness, record_name.or(name));
        if options.merge_wards {
            groups = census::merge_wards(groups)?;
        }

        report.records = kept.len();
        report.columns = table.names();
        report.samples = table
            .columns
            .iter()
            .map(|column| filter::values(column, &rows[..rows.len().min(20_000)], SAMPLES))
            .collect();
        [report.id_column, report.name_column] = [id, name].map(|column| column.map(|column| column.name.clone()));
        report.notes.extend((rows.len() < shapes.len()).then_some(Note::Shapeless(shapes.len() - rows.len())));
        report.notes.extend(name.is_none().then_some(Note::Nameless));
        Ok(Self { table, rows, id, name: name.map(|name| table.translated(name)), record_name, groups })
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

    /// A region's name before it is told apart from its namesakes.
    fn own_name(&self, group: &Group) -> Name {
        let recorded = || {
            group
                .rows
                .iter()
                .find_map(|&row| self.name.filter(|name| !name.given.cell(row).is_empty()).map(|name| name.name(row)))
        };
        let fallback = || Name::new(group.code.clone().unwrap_or_else(|| format!("#{}", group.rows[0] + 1)));
        group.renamed.clone().or_else(recorded).unwrap_or_else(fallback)
    }

    /// The columns in which regions share values, other than amounts and translations.
    pub fn groupings(&self) -> Vec<Grouping> {
        let firsts: Vec<usize> = self.groups.iter().map(|group| group.rows[0]).collect();
        let grouping = |column: &Column| {
            let translated = self.table.translated(column);
            let mut places = foldhash::HashMap::default();
            let mut values = Vec::new();
            let of_region = firsts.iter().map(|&row| {
                let place = Some(column.cell(row)).filter(|cell| !cell.is_empty()).map(|cell| {
                    *places.entry(cell).or_insert_with(|| {
                        values.push(translated.name(row));
                        values.len() as u16 - 1
                    })
                });
                (values.len() <= MOST_GROUPS).then_some(place)
            });
            let of_region = of_region.collect::<Option<_>>()?;
            (2..firsts.len()).contains(&values.len()).then(|| Grouping {
                column: column.name.clone(),
                values,
                of_region,
            })
        };
        let is_plain = |column: &&Column| !columns::is_amount(column, &firsts) && !self.table.is_translation(column);
        self.table.columns.iter().filter(is_plain).filter_map(grouping).take(MOST_GROUPINGS).collect()
    }

    /// Every region's id, name and population.
    pub fn entries(&self, options: &MapOptions, in_japan: bool, report: &mut Report) -> Result<Vec<Entry>, Fault> {
        let ids = names::ids(&self.groups);
        let names = names::distinct(self, &ids);
        let populations = populations::of(self, &names, options, in_japan, report)?;
        let entries = itertools::izip!(ids, names, populations);
        Ok(entries.map(|(id, name, population)| Entry { id, name, population }).collect())
    }
}

#[cfg(test)]
mod tests;
