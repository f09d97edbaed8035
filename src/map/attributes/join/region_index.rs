//! The regions that a cell may mean, by each of the map's codes and by name.

use foldhash::HashMap;
use itertools::Itertools;

use crate::language::{Name, fold};
use crate::map::Report;
use crate::map::attributes::population_column::is_superscript;
use crate::map::attributes::{Group, RegionRecords, census, columns};
use crate::map::cells::{as_written, bare, code_key};
use crate::map::table::Table;

/// How many of the map's columns of codes are tried besides its ids.
const OTHER_CODES: usize = 16;
/// More namesakes than this are not told apart.
const MOST_NAMESAKES: usize = 100;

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

/// One of the map's columns of codes.
struct Codes {
    column: String,
    /// Each region's code, as it is written.
    written: Vec<String>,
    index: Index,
}

impl Codes {
    fn new(column: &str, codes: impl Iterator<Item = String>) -> Self {
        let written = codes.collect_vec();
        let mut index = Index::default();
        for (region, code) in written.iter().enumerate() {
            index.add(code_key(code), region);
        }
        Self { column: column.into(), written, index }
    }
}

/// The ways in which a cell can name a region, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// One of the map's columns of codes. The first is of the regions' ids.
    Code(usize),
    /// A Japanese municipality's code with its check digit, where the map's ids have none.
    CheckedCode,
    Name,
}

impl Key {
    /// The code in a cell, for comparing.
    pub fn code(self, cell: &str) -> String {
        let code = code_key(cell);
        match self {
            Self::CheckedCode => {
                code.parse().ok().and_then(census::without_check_digit).map(|code| code.to_string()).unwrap_or_default()
            }
            _ => code,
        }
    }
}

pub struct RegionIndex<'a> {
    records: &'a RegionRecords<'a>,
    codes: Vec<Codes>,
    name_column: String,
    names: Index,
    bare_names: Index,
}

impl<'a> RegionIndex<'a> {
    pub fn new(
        records: &'a RegionRecords,
        names: &[Name],
        municipalities: Option<&[Option<u32>]>,
        report: &Report,
    ) -> Self {
        let mut full = Index::default();
        let mut bare_names = Index::default();
        for (region, group) in records.groups.iter().enumerate() {
            for name in records.own_name(group).forms().chain(names[region].forms()).map(name_key) {
                bare_names.add(bare(&name).into(), region);
                full.add(name, region);
            }
        }
        let ids = records.groups.iter().enumerate().map(|(region, group)| {
            let official = municipalities.and_then(|codes| codes[region]).map(|code| code.to_string());
            official.or(group.code.as_deref().map(as_written)).unwrap_or_default()
        });
        let id_column = report.id_column.as_deref().unwrap_or("#");
        let firsts = Group::first_rows(&records.groups);
        let others = columns::other_codes(&records.table.columns, &firsts)
            .take(OTHER_CODES)
            .map(|column| Codes::new(&column.name, firsts.iter().map(|&row| as_written(column.cell(row)))));
        let codes = [Codes::new(id_column, ids)].into_iter().chain(others).collect();
        let name_column = report.name_column.as_deref().unwrap_or(id_column).into();
        Self { records, codes, name_column, names: full, bare_names }
    }

    /// How many regions the map has.
    pub fn regions(&self) -> usize {
        self.records.groups.len()
    }

    /// The map's column that a key looks in.
    pub fn column(&self, key: Key) -> &str {
        match key {
            Key::Code(index) => &self.codes[index].column,
            Key::CheckedCode => &self.codes[0].column,
            Key::Name => &self.name_column,
        }
    }

    /// For each key, the rows of a column that mean one region each, with that region.
    pub fn matches(&self, sheet: &Table, index: usize) -> impl Iterator<Item = (Key, Vec<(usize, usize)>)> {
        let column = &sheet.columns[index];
        let cells = (0..column.len()).map(|row| (row, column.cell(row))).filter(|(_, cell)| !cell.is_empty());
        let cells = cells.map(|(row, cell)| (row, cell, code_key(cell))).collect_vec();
        let keys = (0..self.codes.len()).map(Key::Code).chain([Key::CheckedCode, Key::Name]);
        keys.map(move |key| {
            let candidates = cells.iter().map(|(row, cell, code)| (*row, *cell, self.candidates(key, cell, code)));
            let mut candidates = candidates.filter(|(.., regions)| !regions.is_empty()).collect_vec();
            if let Key::Code(index) = key {
                prefer_as_written(&self.codes[index].written, &mut candidates);
            }
            let region = |(row, _, regions)| Some((row, self.tell_apart(regions, sheet, row)?));
            (key, candidates.into_iter().filter_map(region).collect())
        })
    }

    fn candidates(&self, key: Key, cell: &str, code: &str) -> &[usize] {
        match key {
            Key::Name => {
                let name = name_key(cell);
                let ways = [self.names.get(&name), self.bare_names.get(&name), self.names.get(bare(&name))];
                ways.into_iter().find(|regions| !regions.is_empty()).unwrap_or_default()
            }
            Key::CheckedCode => self.codes[0].index.get(&key.code(code)),
            Key::Code(index) => self.codes[index].index.get(code),
        }
    }

    /// The one region that a row means. Namesakes are told apart by the row's other cells.
    fn tell_apart(&self, regions: &[usize], sheet: &Table, row: usize) -> Option<usize> {
        match regions {
            [only] => Some(*only),
            several if several.len() > MOST_NAMESAKES => None,
            several => {
                let cells = sheet.columns.iter().map(|column| fold(column.cell(row)));
                let said = cells.filter(|cell| !cell.is_empty()).collect_vec();
                let agreement = |region: &&usize| {
                    let record = self.records.groups[**region].rows[0];
                    self.records.table.columns.iter().filter(|column| said.contains(&fold(column.cell(record)))).count()
                };
                several.iter().max_set_by_key(agreement).into_iter().exactly_one().ok().copied()
            }
        }
    }
}

/// A name for comparing, without a footnote such as `[1]`.
fn name_key(name: &str) -> String {
    let name = name.split_once('[').map(|(before, _)| before).filter(|before| !before.is_empty()).unwrap_or(name);
    code_key(name.trim_end_matches(is_superscript))
}

/// Lets an exact code win over a loose one: if a row has `05`, region `05` matches no row with `5`.
fn prefer_as_written(written: &[String], candidates: &mut Vec<(usize, &str, &[usize])>) {
    let mut is_taken = vec![false; written.len()];
    let mut is_exact = Vec::new();
    for (_, cell, regions) in &mut *candidates {
        let cell = as_written(cell);
        let same = regions.iter().take(MOST_NAMESAKES).positions(|&region| written[region] == cell).collect_vec();
        is_exact.push(!same.is_empty());
        if let [only] = same[..] {
            is_taken[regions[only]] = true;
            *regions = &regions[only..=only];
        }
    }
    let mut is_exact = is_exact.into_iter();
    candidates.retain(|(.., regions)| is_exact.next() == Some(true) || !regions.iter().all(|&region| is_taken[region]));
}
