//! Where populations come from: the user's table, a column, Japan's census or nowhere, in that order.

use itertools::Itertools;

use super::population_column::NumberFormat;
use super::{RegionRecords, census, join, population_column};
use crate::language::Name;
use crate::map::table::Column;
use crate::map::{Fault, MAX_POPULATION, MapOptions, Note, PopulationNote, PopulationSource, Report, TableFault};

/// Each region's population. Either every region has one, or none has.
pub fn of(
    records: &RegionRecords,
    names: &[Name],
    options: &MapOptions,
    in_japan: bool,
    report: &mut Report,
) -> Result<Vec<Option<u64>>, Fault> {
    let codes = census::municipalities(records, in_japan);
    let wards = codes.iter().flatten().flatten().filter_map(|&code| census::city_of_ward(code)).count();
    let mut people = if let Some(path) = &options.population {
        let in_table = |fault| Fault::InTable { table: path.display().to_string(), fault: Box::new(fault) };
        join::populations(records, names, codes.as_deref(), path, options.population_column.as_deref(), report)
            .map_err(in_table)?
    } else if let Some(typed) = &options.population_column {
        from_typed_column(records, records.table.column(typed)?, report)?
    } else if let Some(people) = from_likely_column(records, report) {
        people
    } else if let Some(codes) = &codes {
        census::populations(records, codes, report)
    } else {
        report.notes.push(Note::Population(PopulationNote::StartEqual));
        return Ok(vec![None; names.len()]);
    };
    report.notes.extend((wards > 0).then_some(Note::Population(PopulationNote::Wards(wards))));

    let missing = people.iter().positions(Option::is_none).collect_vec();
    if !missing.is_empty() {
        let known = people.iter().flatten().sorted().collect_vec();
        let median = known.get(known.len() / 2).map(|&&upper| upper.midpoint(*known[(known.len() - 1) / 2]));
        for &index in &missing {
            people[index] = median;
        }
        report.notes.push(Note::Population(PopulationNote::GivenMedian(
            missing.into_iter().map(|index| names[index].given.clone()).collect(),
        )));
    }
    Ok(people)
}

fn from_typed_column(records: &RegionRecords, column: &Column, report: &mut Report) -> Result<Vec<Option<u64>>, Fault> {
    let number_format = if population_column::is_about_people(&column.name) {
        NumberFormat::of(column, &records.rows, None)
    } else {
        NumberFormat::as_they_stand(column, &records.rows)
    };
    let totals = Totals::of(records, column, number_format);
    if totals.people.iter().all(Option::is_none) {
        return Err(Fault::Table(TableFault::NotNumbers { column: column.name.clone() }));
    }
    Ok(totals.report_as_source(column, report))
}

/// The populations in the column that looks like them, unless too many would be missing or wrong.
fn from_likely_column(records: &RegionRecords, report: &mut Report) -> Option<Vec<Option<u64>>> {
    let column = population_column::population(&records.table.columns, &records.rows)?;
    let number_format = NumberFormat::of(column, &records.rows, None);
    let totals = Totals::of(records, column, number_format);
    if number_format.ambiguity.is_some() || totals.people.iter().flatten().count() * 2 < totals.people.len() {
        report.notes.push(Note::Population(PopulationNote::PassedOver(column.name.clone())));
        return None;
    }
    Some(totals.report_as_source(column, report))
}

/// Each region's people by one column of the map.
struct Totals {
    people: Vec<Option<u64>>,
    notes: Vec<Note>,
}

impl Totals {
    /// Adds up each region's records, unless they only repeat its total, as the pieces of a split
    /// multipolygon do.
    fn of(records: &RegionRecords, column: &Column, number_format: NumberFormat) -> Self {
        let place_of = |row: usize| records.record_name.map(|name| name.cell(row));
        let counts = |rows: &[usize]| {
            rows.iter()
                .filter_map(|&row| Some((place_of(row), number_format.read(column.cell(row))?)))
                .sorted()
                .collect_vec()
        };

        let split = records.rows_by_region().filter(|rows| rows.len() > 1).map(counts).collect_vec();
        let pieces = split.iter().flat_map(|counts| counts.chunk_by(|a, b| a.0 == b.0));
        let mut informative =
            pieces.filter(|pieces| pieces.len() > 1 && pieces.iter().any(|&(_, people)| people > 0)).peekable();
        let repeated = informative.peek().is_some() && informative.all(|pieces| pieces.iter().all_equal());

        let total = |rows: &[usize]| {
            let counts = counts(rows).into_iter().dedup_by(|a, b| repeated && a == b);
            counts.map(|(_, people)| people).reduce(|sum, people| (sum + people).min(MAX_POPULATION))
        };
        let notes = number_format.notes().chain(repeated.then_some(Note::Population(PopulationNote::RepeatedTotals)));
        Self { people: records.rows_by_region().map(total).collect(), notes: notes.collect() }
    }

    fn report_as_source(self, column: &Column, report: &mut Report) -> Vec<Option<u64>> {
        report.notes.extend(self.notes);
        report.population = PopulationSource::Column(column.name.clone());
        self.people
    }
}
