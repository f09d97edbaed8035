//! Telling regions of one name apart by something that a person knows: 南区 (横浜市), Grant (Kansas).

use std::sync::LazyLock;

use foldhash::HashMap;
use itertools::Itertools;
use rstar::RTree;
use rstar::primitives::GeomWithData;

use super::heading::Heading;
use super::translations::{Translated, is_japanese_place};
use super::{RegionRecords, columns, us_states};
use crate::language::{Language, Name, say};
use crate::map::cells::{looks_like_words, mentions};
use crate::map::table::Column;

/// A kind of place tells namesakes apart less well than the place that they lie in.
const KIND_WORDS: &[&str] = &["type", "tipo", "class", "lsad", "status", "kind"];
/// The most words that one name gains in its brackets.
const MOST_SUFFIXES: usize = 3;
/// How many near regions are tried as a landmark.
const MOST_LANDMARKS: usize = 8;

/// Something known about each region.
enum Qualifier<'a> {
    Column(Translated<'a>),
    UsState(us_states::Lookup<'a>),
}

/// Makes every name unique, in each language in which it clashes.
pub fn tell_apart(records: &RegionRecords, names: &mut [Name], ids: &[String]) {
    let qualifiers = LazyLock::new(|| qualifiers(records));
    let qualified = |names: &[Name], language: Option<Language>| {
        let shown = names.iter().map(|name| language.map_or(&*name.given, |language| name.get(language))).collect_vec();
        let sets = namesakes(&shown);
        let landmarks = LazyLock::new(|| landmarks(records, &shown, &sets));
        let mut changes = Vec::new();
        for regions in sets.values() {
            let mut suffixes = vec![Vec::new(); regions.len()];
            let still_alike =
                add_suffixes(records, &qualifiers, regions, language, (0..regions.len()).collect(), &mut suffixes);
            for alike in still_alike {
                let language = language.unwrap_or_else(|| language_of(shown[regions[0]]));
                let mut taken = Vec::new();
                for member in alike {
                    let near = landmarks.nearest_neighbor_iter(records.centre(regions[member])).take(MOST_LANDMARKS);
                    let landmark = near.map(|landmark| landmark.data).find(|landmark| !taken.contains(landmark));
                    taken.extend(landmark);
                    suffixes[member].push(match landmark {
                        Some(landmark) => say!(language, "name-near", place = shown[landmark]),
                        None => ids[regions[member]].clone(),
                    });
                }
            }
            let suffixed = regions.iter().zip(suffixes).filter(|(_, suffixes)| !suffixes.is_empty());
            changes.extend(
                suffixed.map(|(&region, suffixes)| (region, format!("{} ({})", shown[region], suffixes.join(", ")))),
            );
        }
        changes
    };
    let given = qualified(names, None);
    if names.iter().any(|name| name.forms().count() > 1) {
        for language in Language::ALL {
            // A name that clashes only as given keeps its plain form in this language.
            let kept = given.iter().map(|&(region, _)| (region, names[region].get(language).to_owned())).collect_vec();
            for (region, text) in kept.into_iter().chain(qualified(names, Some(language))) {
                let name = &mut names[region];
                *(if language == Language::English { &mut name.english } else { &mut name.japanese }) = Some(text);
            }
        }
    }
    for (region, text) in given {
        names[region].given = text;
    }
}

fn language_of(name: &str) -> Language {
    let is_japanese = is_japanese_place(name) || name.contains(|c| matches!(c, '一'..='鿿'));
    if is_japanese { Language::Japanese } else { Language::English }
}

/// The indexes of the regions that share each name.
fn namesakes<'a>(names: &[&'a str]) -> HashMap<&'a str, Vec<usize>> {
    let mut first = HashMap::with_capacity_and_hasher(names.len(), Default::default());
    let mut shared: HashMap<&str, Vec<usize>> = HashMap::default();
    for (region, &name) in names.iter().enumerate() {
        let first = *first.entry(name).or_insert(region);
        if first != region {
            shared.entry(name).or_insert_with(|| vec![first]).push(region);
        }
    }
    shared
}

/// The regions with a name in words that no other has.
fn landmarks(
    records: &RegionRecords,
    names: &[&str],
    shared: &HashMap<&str, Vec<usize>>,
) -> RTree<GeomWithData<[f64; 2], usize>> {
    let regions =
        (0..names.len()).filter(|&region| looks_like_words(names[region]) && !shared.contains_key(names[region]));
    RTree::bulk_load(regions.map(|region| GeomWithData::new(records.centre(region), region)).collect())
}

/// What might tell namesakes apart, the broadest place first. Numbers never do: nobody knows them.
fn qualifiers<'a>(records: &RegionRecords<'a>) -> Vec<Qualifier<'a>> {
    let is_words = |column: &&Column| {
        let filled = column.share(&records.rows, |cell| !cell.is_empty());
        let is_word = |cell: &str| looks_like_words(cell) || !cell.is_empty() && !cell.contains(char::is_numeric);
        column.share(&records.rows, is_word) > filled / 2.0 && !Heading::new(&column.name).is_personal()
    };
    let is_initials =
        |column: &Column| column.share(&records.rows, |cell| !cell.is_empty() && !looks_like_words(cell)) > 0.5;
    let rank = |column: &&Column| {
        (mentions(&column.name, KIND_WORDS), is_initials(column), columns::distinct(column, &records.rows))
    };
    let columns = records.table.columns.iter().filter(is_words).sorted_by_cached_key(rank);
    let columns = columns.map(|column| Qualifier::Column(records.table.translated(column)));
    us_states::Lookup::find(records.table, records.id, &records.rows)
        .map(Qualifier::UsState)
        .into_iter()
        .chain(columns)
        .collect()
}

/// Gives some `members` of a set of namesakes the cells of the first column in which they all differ, preferring
/// one with no blank. If there is none, the first that tells any apart is used, and the rest go on to another.
/// Returns the sets that nothing tells apart. `members` are indexes into `regions` and `suffixes`.
fn add_suffixes(
    records: &RegionRecords,
    qualifiers: &[Qualifier],
    regions: &[usize],
    language: Option<Language>,
    members: Vec<usize>,
    suffixes: &mut [Vec<String>],
) -> Vec<Vec<usize>> {
    let cells_of = |qualifier: &Qualifier<'_>| -> Vec<String> {
        let rows = members.iter().map(|&member| records.groups[regions[member]].rows[0]);
        match qualifier {
            Qualifier::Column(column) => rows.map(|row| column.cell(row, language).into()).collect(),
            Qualifier::UsState(states) => rows.map(|row| states.name(row, language).into()).collect(),
        }
    };
    let differing = qualifiers.iter().map(cells_of).filter(|cells| !cells.iter().all_equal());
    let rank = |cells: &Vec<String>| (!cells.iter().all_unique(), cells.iter().any(String::is_empty));
    let Some(cells) = differing.min_by_key(rank).filter(|_| suffixes[members[0]].len() < MOST_SUFFIXES) else {
        return vec![members];
    };
    let mut alike = indexmap::IndexMap::<_, Vec<usize>>::new();
    for (&member, cell) in members.iter().zip(&cells) {
        suffixes[member].extend((!cell.is_empty()).then(|| cell.clone()));
        alike.entry(cell).or_default().push(member);
    }
    let clashing = alike.into_values().filter(|members| members.len() > 1);
    clashing.flat_map(|members| add_suffixes(records, qualifiers, regions, language, members, suffixes)).collect()
}
