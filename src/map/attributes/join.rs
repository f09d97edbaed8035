//! `--population TABLE`: matching a spreadsheet's rows to regions.
//!
//! The key is found first, by its cells. The header is whatever stands above the first row that
//! matches, so titles, blank rows and footnotes need no rule.

mod headers;
mod key;
mod region_index;
mod split_cells;

use std::path::Path;

use foldhash::HashMap;
use itertools::Itertools;

use self::headers::Headers;
use self::region_index::RegionIndex;
use super::population_column::{self, Ambiguity, NumberFormat, TOTAL_WORDS};
use super::{RegionRecords, census, columns};
use crate::language::{Name, fold};
use crate::map::cells::{is_placeholder, mentions};
use crate::map::table::{Column, Table};
use crate::map::table_error::FigureFault;
use crate::map::{Fault, Note, PopulationNote, PopulationSource, Report, TableFault, read};

/// A column is one of numbers if this share of its cells are.
const NUMERIC: f64 = 0.4;
/// Headers of numbers that are not people, even where a table has no others.
const OTHER_AMOUNTS: &[&str] = &["area", "year", "gdp", "household", "fläche", "面積", "世帯"];

pub fn populations(
    records: &RegionRecords,
    names: &[Name],
    municipalities: Option<&[Option<u32>]>,
    path: &Path,
    typed: Option<&str>,
    report: &mut Report,
) -> Result<Vec<Option<u64>>, Fault> {
    let sheets = read::sheets(path)?;
    let region_index = RegionIndex::new(records, names, municipalities, report);
    let joins = sheets.iter().filter_map(|sheet| Some((sheet, key::best(&region_index, &sheet.table)?)));
    let Some((sheet, join)) = joins.min_by_key(|(_, join)| join.order()) else {
        let example = records.groups[0].code.iter().chain([&names[0].given]).join(", ");
        return Err(Fault::Table(TableFault::NothingMatches { example }));
    };
    let table = &sheet.table;
    let rows = join.matches.iter().map(|&(row, _)| row).collect_vec();
    let headers = Headers::above(table, join.index, rows[0]);
    let refusal = |row: usize, cell: &str, fault| TableFault::Figure { line: row + 1, cell: cell.into(), fault };

    let chosen = amounts(table, &headers, &rows, typed, report);
    let index = chosen.as_ref().ok().map(|&(index, _)| index);
    if let Some(widths) = &sheet.widths
        && let Some((row, cell)) = split_cells::first(table, widths, &headers, &rows, index)
    {
        return Err(refusal(row, &cell, FigureFault::Split).into());
    }
    let (index, column) = chosen?;

    let keys = &table.columns[join.index];
    let body = (0..table.rows).filter(|&row| !headers.has(row) && !keys.cell(row).is_empty()).collect_vec();
    let number_format = NumberFormat::of(&column, &body, headers.unit(index, &rows));
    // The user may choose any amount as the regions' strength, and only people come in whole numbers.
    let is_people = typed.is_none() || population_column::is_about_people(&column.name);
    match number_format.ambiguity {
        Some((Ambiguity::Mark, row)) => return Err(refusal(row, column.cell(row), FigureFault::UnclearMark).into()),
        Some((Ambiguity::Fraction, row)) if is_people => {
            return Err(refusal(row, column.cell(row), FigureFault::NoUnit).into());
        }
        _ => {}
    }

    let mut found: Vec<Option<(usize, u64)>> = vec![None; names.len()];
    for &(row, region) in &join.matches {
        let cell = column.cell(row);
        let Some(people) = number_format.read(cell) else {
            if cell.split('[').next().is_some_and(|text| text.contains(char::is_numeric)) && !is_placeholder(cell) {
                return Err(refusal(row, cell, FigureFault::Unreadable).into());
            }
            continue;
        };
        let (first, known) = *found[region].get_or_insert((row, people));
        if known != people {
            return Err(Fault::Table(TableFault::RowsDisagree {
                region: names[region].given.clone(),
                rows: [first + 1, row + 1],
            }));
        }
    }
    let mut people = found.into_iter().map(|found| found.map(|(_, people)| people)).collect_vec();
    if people.iter().all(Option::is_none) {
        return Err(Fault::Table(TableFault::NotNumbers { column: column.name }));
    }
    report.notes.push(Note::Population(PopulationNote::Joined {
        key: headers.name(join.index),
        map_column: region_index.column(join.key).into(),
        people: column.name.clone(),
    }));
    report.notes.extend(number_format.notes());

    let is_unmatched =
        |row: &usize| rows.binary_search(row).is_err() && number_format.read(column.cell(*row)).is_some();
    let mut unmatched = body.into_iter().filter(is_unmatched).collect_vec();
    if let Some(codes) = municipalities {
        let row_of =
            |city: u32| unmatched.iter().copied().find(|&row| join.key.code(keys.cell(row)) == city.to_string());
        let cities: HashMap<u32, usize> = codes
            .iter()
            .flatten()
            .filter_map(|&code| census::city_of_ward(code))
            .unique()
            .filter_map(|city| Some((city, row_of(city)?)))
            .collect();
        census::share_among_wards(records, codes, &mut people, |city| {
            number_format.read(column.cell(*cities.get(&city)?))
        });
        unmatched.retain(|row| !cities.values().contains(row));
    }
    if !unmatched.is_empty() {
        report.notes.push(Note::Population(PopulationNote::UnmatchedRows(
            unmatched.iter().map(|&row| format!("{} [{}]", keys.cell(row), row + 1)).collect(),
        )));
    }
    report.population = PopulationSource::Table(column.name);
    Ok(people)
}

/// The index of the column of populations, and that column named by its header.
fn amounts(
    sheet: &Table,
    headers: &Headers,
    rows: &[usize],
    typed: Option<&str>,
    report: &mut Report,
) -> Result<(usize, Column), Fault> {
    let is_numeric = |(_, column): &(usize, &Column)| column.share(rows, headers::is_figure) >= NUMERIC;
    let numeric = sheet.columns.iter().enumerate().filter(|&(index, _)| index != headers.key).filter(is_numeric);
    let (indexes, columns): (Vec<usize>, _) = numeric
        .map(|(index, column)| {
            let mut column = column.clone();
            column.name = headers.name(index);
            (index, column)
        })
        .unzip();
    let table = Table::new(columns, sheet.rows);
    report.table_columns = Some(table.names());
    let chosen = match typed {
        Some(typed) => {
            let partly = table.columns.iter().filter(|column| fold(&column.name).contains(&fold(typed)));
            table.column(typed).or_else(|fault| partly.exactly_one().or(Err(fault)))?
        }
        None => likeliest(&table.columns, rows).ok_or_else(|| TableFault::WhichColumn { columns: table.names() })?,
    };
    let index = table.columns.iter().take_while(|&column| !std::ptr::eq(column, chosen)).count();
    Ok((indexes[index], chosen.clone()))
}

/// The column with a heading such as `population`, or else the total, the latest year or the only count.
fn likeliest<'a>(columns: &'a [Column], rows: &[usize]) -> Option<&'a Column> {
    let is_count = |column: &&Column| {
        let header = &column.name;
        let is_other = mentions(header, OTHER_AMOUNTS) && !population_column::is_about_people(header);
        !is_other && !population_column::is_measure(header) && !key::is_numbering(header)
    };
    let counts = || columns.iter().filter(is_count);
    let total = || counts().filter(|column| mentions(&column.name, TOTAL_WORDS)).exactly_one().ok();
    let dated = counts().filter(|column| population_column::is_only_dated(&column.name));
    let only = || counts().filter(|column| !columns::is_headed_as_id(column)).exactly_one().ok();
    population_column::population(columns, rows)
        .or_else(total)
        .or_else(|| population_column::latest_whole(dated, rows))
        .or_else(only)
}
