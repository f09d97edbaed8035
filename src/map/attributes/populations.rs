//! Where populations come from: the user's table, a column, Japan's census or nowhere, in that order.

use itertools::Itertools;

use super::population_column::Reading;
use super::{Column, Roll, census, join, population_column};
use crate::language::Name;
use crate::map::{Fault, MAX_POPULATION, MapOptions, Note, PopulationNote, PopulationSource, Report, TableFault};

/// Each region's population. Either every region has one, or none has.
pub fn of(
    roll: &Roll,
    names: &[Name],
    options: &MapOptions,
    in_japan: bool,
    report: &mut Report,
) -> Result<Vec<Option<u64>>, Fault> {
    let codes = census::municipalities(roll, in_japan);
    let wards = codes.iter().flatten().flatten().filter_map(|&code| census::city_of_ward(code)).count();
    let mut people = if let Some(path) = &options.population {
        let in_table =
            |fault| Fault::Table(TableFault::InTable { table: path.display().to_string(), fault: Box::new(fault) });
        join::populations(roll, names, codes.as_deref(), path, options.population_column.as_deref(), report)
            .map_err(in_table)?
    } else if let Some(typed) = &options.population_column {
        from_typed_column(roll, roll.table.column(typed)?, report)?
    } else if let Some(people) = from_likely_column(roll, report) {
        people
    } else if let Some(codes) = &codes {
        census::populations(roll, codes, report)
    } else {
        report.notes.push(Note::Population(PopulationNote::StartEqual));
        return Ok(vec![None; names.len()]);
    };
    report.notes.extend((wards > 0).then_some(Note::Population(PopulationNote::Wards(wards))));

    let missing = people.iter().positions(Option::is_none).collect_vec();
    if !missing.is_empty() {
        let known = people.iter().flatten().sorted().collect_vec();
        let median = known.get(known.len() / 2).map(|&&upper| upper.midpoint(*known[(known.len() - 1) / 2]));
        for &place in &missing {
            people[place] = median;
        }
        report.notes.push(Note::Population(PopulationNote::GivenMedian(
            missing.into_iter().map(|place| names[place].given.clone()).collect(),
        )));
    }
    Ok(people)
}

fn from_typed_column(roll: &Roll, column: &Column, report: &mut Report) -> Result<Vec<Option<u64>>, Fault> {
    let reading = if population_column::is_about_people(&column.name) {
        Reading::of(column, &roll.rows, None)
    } else {
        Reading::as_they_stand(column, &roll.rows)
    };
    let totals = Totals::of(roll, column, reading);
    if totals.people.iter().all(Option::is_none) {
        return Err(Fault::Table(TableFault::NotNumbers { column: column.name.clone() }));
    }
    Ok(totals.adopt(column, report))
}

/// The populations in the column that looks like them, unless too many would be missing or wrong.
fn from_likely_column(roll: &Roll, report: &mut Report) -> Option<Vec<Option<u64>>> {
    let column = population_column::population(&roll.table.columns, &roll.rows)?;
    let reading = Reading::of(column, &roll.rows, None);
    let totals = Totals::of(roll, column, reading);
    if reading.doubt.is_some() || totals.people.iter().flatten().count() * 2 < totals.people.len() {
        report.notes.push(Note::Population(PopulationNote::PassedOver(column.name.clone())));
        return None;
    }
    Some(totals.adopt(column, report))
}

/// Each region's people by one column of the map.
struct Totals {
    people: Vec<Option<u64>>,
    notes: Vec<Note>,
}

impl Totals {
    /// Adds up each region's records, unless they only repeat its total, as the pieces of a split
    /// multipolygon do.
    fn of(roll: &Roll, column: &Column, reading: Reading) -> Self {
        let place_of = |row: usize| roll.record_name.map(|name| name.cell(row));
        let counts = |rows: &[usize]| {
            rows.iter().filter_map(|&row| Some((place_of(row), reading.read(column.cell(row))?))).sorted().collect_vec()
        };

        let split = roll.records().filter(|rows| rows.len() > 1).map(counts).collect_vec();
        let pieces = split.iter().flat_map(|counts| counts.chunk_by(|a, b| a.0 == b.0));
        let mut telling =
            pieces.filter(|pieces| pieces.len() > 1 && pieces.iter().any(|&(_, people)| people > 0)).peekable();
        let repeated = telling.peek().is_some() && telling.all(|pieces| pieces.iter().all_equal());

        let total = |rows: &[usize]| {
            let counts = counts(rows).into_iter().dedup_by(|a, b| repeated && a == b);
            counts.map(|(_, people)| people).reduce(|sum, people| (sum + people).min(MAX_POPULATION))
        };
        let notes = reading.notes().chain(repeated.then_some(Note::Population(PopulationNote::RepeatedTotals)));
        Self { people: roll.records().map(total).collect(), notes: notes.collect() }
    }

    fn adopt(self, column: &Column, report: &mut Report) -> Vec<Option<u64>> {
        report.notes.extend(self.notes);
        report.population = PopulationSource::Column(column.name.clone());
        self.people
    }
}
