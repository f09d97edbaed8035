//! `--population TABLE`: matching a spreadsheet's rows to regions.
//!
//! The key is whichever column matches most regions, by code or by name. The header is whatever
//! stands above the first row that matches, so titles, blank rows and footnotes need no rule.

use std::cmp::Reverse;
use std::path::Path;

use foldhash::HashMap;
use itertools::Itertools;

use super::cells::{bare, code_key, is_placeholder, mentions};
use super::{Column, Roll, Table, census, columns, population_column, populations};
use crate::language::{Name, fold};
use crate::map::{Fault, Note, PopulationNote, PopulationSource, Report, TableFault, read};

/// Headers that mean the population only in a table that is about nothing else.
const TOTAL_WORDS: &[&str] = &["total", "総数", "合計", "insgesamt"];
/// How many of the map's columns of codes are tried besides its ids.
const OTHER_CODES: usize = 16;
/// How many rows from the top a header may be.
const HEADER_ROWS: usize = 30;

/// The regions that each spelling may mean.
#[derive(Default)]
struct Index(HashMap<String, Vec<usize>>);

impl Index {
    fn add(&mut self, key: String, region: usize) {
        let regions = self.0.entry(key).or_default();
        if regions.last() != Some(&region) {
            regions.push(region);
        }
    }

    fn get(&self, key: &str) -> &[usize] {
        self.0.get(key).filter(|_| !key.is_empty()).map_or(&[], Vec::as_slice)
    }
}

/// The ways in which a cell can name a region, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// One of the directory's indexes of codes. The first is of the regions' ids.
    Code(usize),
    CheckedCode,
    Name,
}

struct Directory<'a> {
    roll: &'a Roll<'a>,
    codes: Vec<Index>,
    names: Index,
    bare_names: Index,
}

impl<'a> Directory<'a> {
    fn new(roll: &'a Roll, names: &[Name], municipalities: Option<&[Option<u32>]>) -> Self {
        let mut codes = Index::default();
        let mut full = Index::default();
        let mut bare_names = Index::default();
        for (region, group) in roll.groups.iter().enumerate() {
            let official = municipalities.and_then(|codes| codes[region]).map(|code| code.to_string());
            if let Some(code) = official.or(group.code.as_deref().map(code_key)) {
                codes.add(code, region);
            }
            for name in roll.own_name(group).forms().chain(names[region].forms()).map(fold) {
                bare_names.add(bare(&name).into(), region);
                full.add(name, region);
            }
        }
        let firsts = roll.groups.iter().map(|group| group.rows[0]).collect_vec();
        let others = columns::other_codes(&roll.table.columns, &firsts).take(OTHER_CODES).map(|column| {
            let mut index = Index::default();
            for (region, &row) in firsts.iter().enumerate() {
                index.add(code_key(column.cell(row)), region);
            }
            index
        });
        Self { roll, codes: [codes].into_iter().chain(others).collect(), names: full, bare_names }
    }

    fn candidates(&self, key: Key, cell: &str) -> &[usize] {
        match key {
            Key::Name => {
                let name = fold(cell);
                let ways = [self.names.get(&name), self.bare_names.get(&name), self.names.get(bare(&name))];
                ways.into_iter().find(|regions| !regions.is_empty()).unwrap_or_default()
            }
            Key::CheckedCode => self.codes[0].get(&key.code(cell)),
            Key::Code(index) => self.codes[index].get(&key.code(cell)),
        }
    }

    /// The one region that a row means. Namesakes are told apart by the row's other cells.
    fn region(&self, key: Key, sheet: &Table, column: &Column, row: usize) -> Option<usize> {
        match self.candidates(key, column.cell(row)) {
            [only] => Some(*only),
            several if several.len() > 100 => None,
            several => {
                let said = sheet
                    .columns
                    .iter()
                    .map(|column| fold(column.cell(row)))
                    .filter(|cell| !cell.is_empty())
                    .collect_vec();
                let agreement = |region: &&usize| {
                    let record = self.roll.groups[**region].rows[0];
                    self.roll.table.columns.iter().filter(|column| said.contains(&fold(column.cell(record)))).count()
                };
                several.iter().max_set_by_key(agreement).into_iter().exactly_one().ok().copied()
            }
        }
    }
}

impl Key {
    fn code(self, cell: &str) -> String {
        let code = code_key(cell);
        match self {
            Self::CheckedCode => {
                code.parse().ok().and_then(census::without_check_digit).map(|code| code.to_string()).unwrap_or_default()
            }
            _ => code,
        }
    }
}

pub fn populations(
    roll: &Roll,
    names: &[Name],
    municipalities: Option<&[Option<u32>]>,
    path: &Path,
    typed: Option<&str>,
    report: &mut Report,
) -> Result<Vec<Option<u64>>, Fault> {
    let sheets = read::sheets(path)?;
    let directory = Directory::new(roll, names, municipalities);
    let keys = (0..directory.codes.len()).map(Key::Code).chain([Key::CheckedCode, Key::Name]);
    let ways = sheets
        .iter()
        .map(|sheet| &sheet.table)
        .flat_map(|sheet| (0..sheet.columns.len()).cartesian_product(keys.clone()).map(move |way| (sheet, way)));
    let attempts = ways.map(|(sheet, (place, key))| {
        let column = &sheet.columns[place];
        let matches =
            (0..column.len()).filter_map(|row| Some((row, directory.region(key, sheet, column, row)?))).collect_vec();
        (matches.iter().map(|(_, region)| region).unique().count(), key, sheet, place, matches)
    });
    // A column of row numbers matches a map numbered from one, so names win unless codes match more.
    let numbered = |sheet: &Table, place: usize, matches: &[(usize, usize)]| {
        matches.first().is_some_and(|&(row, _)| sheet.columns[place].cell(row) == "1")
    };
    let best = attempts
        .min_by_key(|(count, key, sheet, place, matches)| (Reverse(*count), numbered(sheet, *place, matches), *key));
    let Some((1.., key, sheet, key_place, matches)) = best else {
        let example = roll.groups[0].code.iter().chain([&names[0].given]).join(", ");
        return Err(Fault::Table(TableFault::NothingMatches { example }));
    };

    let rows = matches.iter().map(|&(row, _)| row).collect_vec();
    let column = amounts(sheet, key_place, &rows, typed, report)?;
    let notation = populations::notation(&column, &rows, report);
    let mut found: Vec<Option<(usize, u64)>> = vec![None; names.len()];
    for &(row, region) in &matches {
        let Some(people) = notation.read(column.cell(row)) else { continue };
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

    let keys = &sheet.columns[key_place];
    let is_stray = |row: &usize| {
        rows.binary_search(row).is_err() && !keys.cell(*row).is_empty() && notation.read(column.cell(*row)).is_some()
    };
    let mut strays = (0..sheet.rows).filter(is_stray).collect_vec();
    if let Some(codes) = municipalities {
        let row_of = |city: u32| strays.iter().copied().find(|&row| key.code(keys.cell(row)) == city.to_string());
        let cities: HashMap<u32, usize> = codes
            .iter()
            .flatten()
            .filter_map(|&code| census::city_of_ward(code))
            .unique()
            .filter_map(|city| Some((city, row_of(city)?)))
            .collect();
        census::share_among_wards(roll, codes, &mut people, |city| notation.read(column.cell(*cities.get(&city)?)));
        strays.retain(|row| !cities.values().contains(row));
    }
    if !strays.is_empty() {
        report.notes.push(Note::Population(PopulationNote::UnmatchedRows(
            strays.iter().map(|&row| format!("{} [{}]", keys.cell(row), row + 1)).collect(),
        )));
    }
    report.population = PopulationSource::Table(column.name);
    Ok(people)
}

/// The column of populations, named by its header.
fn amounts(
    sheet: &Table,
    key: usize,
    rows: &[usize],
    typed: Option<&str>,
    report: &mut Report,
) -> Result<Column, Fault> {
    let is_count = |column: &Column, cell: &str| {
        population_column::notation(column, &rows[..rows.len().min(50)]).read(cell).is_some()
    };
    let filled = |row: &usize| sheet.columns.iter().filter(|column| !column.cell(*row).is_empty()).count() > 1;
    let header_rows = (0..rows[0].min(HEADER_ROWS)).filter(filled).collect_vec();
    let headed = sheet.columns.iter().zip(1..).filter(|&(_, number)| number != key + 1).map(|(column, number)| {
        // Above the first match may be rows for other places. Only the top row may be a number: a year.
        let words = header_rows.iter().map(|&row| column.cell(row)).enumerate();
        let header = words
            .filter(|&(place, cell)| !is_placeholder(cell) && (place == 0 || !is_count(column, cell)))
            .map(|(_, cell)| cell)
            .join(" ");
        let mut column = column.clone();
        column.name = if header.is_empty() { format!("#{number}") } else { header };
        column
    });
    let numeric = headed.filter(|column| {
        let notation = population_column::notation(column, rows);
        columns::share(column, rows, |cell| notation.read(cell).is_some()) >= 0.4
    });
    let table = Table::new(numeric.collect(), sheet.rows);
    report.table_columns = Some(table.names());
    if let Some(typed) = typed {
        let partly =
            || table.columns.iter().filter(|column| fold(&column.name).contains(&fold(typed))).exactly_one().ok();
        return table.column(typed).or_else(|fault| partly().ok_or(fault)).cloned();
    }
    let totals = || table.columns.iter().filter(|column| mentions(&column.name, TOTAL_WORDS)).exactly_one().ok();
    let only = || table.columns.iter().filter(|column| !columns::is_headed_as_id(column)).exactly_one().ok();
    let chosen = population_column::population(&table.columns, rows).or_else(totals).or_else(only);
    chosen.cloned().ok_or_else(|| Fault::Table(TableFault::WhichColumn { columns: table.names() }))
}
