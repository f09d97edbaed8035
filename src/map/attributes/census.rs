//! Japan's municipality codes, and the 2020 census for maps that have the codes but no populations.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::{Group, RegionRecords};
use crate::language::Name;
use crate::map::{Fault, Note, PopulationNote, PopulationSource, Report, TableFault};

/// More than this share of its codes must be known for a map to count as one of municipalities.
const KNOWN_SHARE: f64 = 0.6;
/// The villages of the Northern Territories, where the census counts nobody.
const UNCOUNTED: std::ops::RangeInclusive<u32> = 1695..=1700;

struct Municipality {
    name: String,
    population: u64,
}

static CENSUS: LazyLock<BTreeMap<u32, Municipality>> = LazyLock::new(|| {
    let rows = csv::Reader::from_reader(&include_bytes!("../../../data/maps/census.csv")[..]).into_deserialize();
    let entry = |(code, name, population)| (code, Municipality { name, population });
    rows.map(|row| row.map(entry)).collect::<Result<_, _>>().expect("the bundled census is whole")
});

/// The five-digit code within a six-digit one, if the last digit checks it (JIS X 0402).
pub fn without_check_digit(code: u32) -> Option<u32> {
    let digits = std::iter::successors(Some(code / 10), |rest| Some(rest / 10)).map(|rest| rest % 10);
    let sum: u32 = digits.zip(2..=6).map(|(digit, weight)| digit * weight).sum();
    ((10_000..480_000).contains(&code) && (11 - sum % 11) % 10 == code % 10).then_some(code / 10)
}

/// Reads the codes of one column, all with a check digit or all without.
fn code_reader<'a>(codes: impl Iterator<Item = &'a str>) -> impl Fn(&str) -> Option<u32> {
    let numbers: Vec<u32> = codes.filter_map(|code| code.parse().ok()).collect();
    let checked = numbers.iter().filter(|&&code| without_check_digit(code).is_some()).count();
    let has_check_digit = checked as f64 > 0.9 * numbers.len() as f64 && numbers.len() > 1;
    move |code| {
        let number = code.parse().ok()?;
        let plain = if has_check_digit || code.len() == 6 { without_check_digit(number)? } else { number };
        (1100..48_000).contains(&plain).then_some(plain)
    }
}

/// The designated city that a code is a ward of. Tokyo's wards are municipalities themselves.
pub fn city_of_ward(code: u32) -> Option<u32> {
    let first = code / 1000 * 1000 + 100;
    if !(first..first + 100).contains(&code) {
        return None;
    }
    CENSUS.range(first..=code).next_back().map(|(&city, _)| city).filter(|&city| city != code && city / 1000 != 13)
}

/// Each region's municipality code, unless too few of them are in the census.
fn codes(groups: &[Group]) -> Option<Vec<Option<u32>>> {
    let read = code_reader(groups.iter().filter_map(|group| group.code.as_deref()));
    let codes: Vec<Option<u32>> = groups.iter().map(|group| read(group.code.as_deref()?)).collect();
    let coded = groups.iter().filter(|group| group.code.is_some()).count();
    let known = codes.iter().flatten().filter(|&&code| CENSUS.contains_key(&code) || city_of_ward(code).is_some());
    (known.count() as f64 > KNOWN_SHARE * coded as f64).then_some(codes)
}

/// Makes one region of each designated city's wards.
pub fn merge_wards(groups: Vec<Group>) -> Result<Vec<Group>, Fault> {
    let codes = codes(&groups).ok_or(Fault::Table(TableFault::NoWardCodes))?;
    let mut merged = Vec::<Group>::new();
    let mut indexes = BTreeMap::new();
    for (group, code) in groups.into_iter().zip(codes) {
        let Some(code) = code else {
            merged.push(group);
            continue;
        };
        let city = city_of_ward(code).unwrap_or(code);
        let index = *indexes.entry(city).or_insert(merged.len());
        if index == merged.len() {
            merged.push(Group { code: Some(format!("{city:05}")), renamed: None, rows: Vec::new() });
        }
        merged[index].rows.extend(group.rows);
        if city != code {
            merged[index].renamed = Some(Name::new(&CENSUS[&city].name));
        }
    }
    Ok(merged)
}

/// How many wards of each city the whole file has, whatever the filters keep.
pub fn ward_counts(records: &RegionRecords) -> BTreeMap<u32, u64> {
    let cells = || records.rows.iter().filter_map(|&row| Some(records.id?.cell(row)));
    let codes: BTreeSet<u32> = cells().filter_map(code_reader(cells())).collect();
    let mut counts = BTreeMap::new();
    for city in codes.into_iter().filter_map(city_of_ward) {
        *counts.entry(city).or_default() += 1;
    }
    counts
}

/// The regions' municipality codes, if that is what their ids are. Other countries have five-digit
/// codes too, so the map must lie in Japan or have Japanese names.
pub fn municipalities(records: &RegionRecords, in_japan: bool) -> Option<Vec<Option<u32>>> {
    let is_japanese = |group: &Group| records.own_name(group).given.ends_with(['市', '区', '町', '村']);
    let named_so = || records.groups.iter().filter(|group| is_japanese(group)).count() * 2 > records.groups.len();
    if in_japan || named_so() { codes(&records.groups) } else { None }
}

/// Gives each ward with no population an equal share of its city's, to the last person.
pub fn share_among_wards(
    records: &RegionRecords,
    codes: &[Option<u32>],
    people: &mut [Option<u64>],
    of_city: impl Fn(u32) -> Option<u64>,
) {
    let counts = ward_counts(records);
    let mut wards_done = BTreeMap::<u32, u64>::new();
    for (code, people) in codes.iter().zip(people).filter(|(_, people)| people.is_none()) {
        if let Some(city) = code.and_then(city_of_ward)
            && let (Some(total), Some(&wards)) = (of_city(city), counts.get(&city))
        {
            let before = wards_done.entry(city).or_default();
            *people = Some(total / wards + u64::from(*before < total % wards));
            *before += 1;
        }
    }
}

/// Each region's people by the census.
pub fn populations(records: &RegionRecords, codes: &[Option<u32>], report: &mut Report) -> Vec<Option<u64>> {
    let counted = |code: u32| CENSUS.get(&code).map(|municipality| municipality.population);
    // Land with no code belongs to no municipality, and nobody lives there.
    let own = |code: &Option<u32>| code.filter(|code| !UNCOUNTED.contains(code)).map_or(Some(0), counted);
    let mut people: Vec<Option<u64>> = codes.iter().map(own).collect();
    share_among_wards(records, codes, &mut people, counted);
    report.population = PopulationSource::Census;
    report.notes.push(Note::Population(PopulationNote::Census));
    people
}
