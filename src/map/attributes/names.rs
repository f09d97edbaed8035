//! An id and a name for every region that no other region has.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::cells::is_wordy;
use super::table::Translated;
use super::{Column, Group, Roll, columns};
use crate::language::{Language, Name};

/// Each region's code, or else the number of its first record.
pub fn ids(groups: &[Group]) -> Vec<String> {
    let codes = LazyLock::new(|| groups.iter().filter_map(|group| group.code.as_deref()).collect::<HashSet<_>>());
    let unused = |group: &Group| {
        let mut id = (group.rows[0] + 1).to_string();
        while codes.contains(id.as_str()) {
            id.insert(0, '#');
        }
        id
    };
    groups.iter().map(|group| group.code.clone().unwrap_or_else(|| unused(group))).collect()
}

/// Each region's name. Namesakes gain what tells them apart, as in 南区 (横浜市), in each language
/// in which they clash.
pub fn distinct(roll: &Roll, ids: &[String]) -> Vec<Name> {
    let mut names: Vec<Name> = roll.groups.iter().map(|group| roll.own_name(group)).collect();
    let qualifiers = LazyLock::new(|| qualifiers(roll));
    let forms = |names: &[Name], language| {
        let shown = names.iter().map(|name| form(name, language)).collect_vec();
        let qualify = |(_, places): (&str, Vec<usize>)| {
            let marks = marks(roll, &qualifiers, &places, language)
                .unwrap_or_else(|| places.iter().map(|&place| &*ids[place]).collect());
            let qualified = places.iter().zip(marks).filter(|(_, mark)| !mark.is_empty());
            qualified.map(|(&place, mark)| (place, format!("{} ({mark})", shown[place]))).collect_vec()
        };
        namesakes(&shown).into_iter().flat_map(qualify).collect_vec()
    };
    let is_translated = names.iter().any(|name| name.forms().count() > 1);
    if is_translated {
        for language in Language::ALL {
            let changed = forms(&names, Some(language));
            let given_changes = forms(&names, None);
            // A name that clashes only as given keeps its plain form in this language.
            let kept = given_changes
                .into_iter()
                .map(|(place, _)| (place, form(&names[place], Some(language)).to_owned()))
                .collect_vec();
            for (place, text) in kept.into_iter().chain(changed) {
                let name = &mut names[place];
                *(if language == Language::English { &mut name.english } else { &mut name.japanese }) = Some(text);
            }
        }
    }
    for (place, text) in forms(&names, None) {
        names[place].given = text;
    }
    names
}

fn form(name: &Name, language: Option<Language>) -> &str {
    language.map_or(&name.given, |language| name.get(language))
}

fn namesakes<'a>(names: &[&'a str]) -> HashMap<&'a str, Vec<usize>> {
    let mut first = HashMap::with_capacity_and_hasher(names.len(), Default::default());
    let mut shared: HashMap<&str, Vec<usize>> = HashMap::default();
    for (place, &name) in names.iter().enumerate() {
        let first = *first.entry(name).or_insert(place);
        if first != place {
            shared.entry(name).or_insert_with(|| vec![first]).push(place);
        }
    }
    shared
}

/// The columns that might tell namesakes apart: words before codes, and of each the broadest first.
fn qualifiers<'a>(roll: &Roll<'a>) -> Vec<Translated<'a>> {
    let is_words = |column: &Column| {
        let filled = columns::share(column, &roll.rows, |cell| !cell.is_empty());
        columns::share(column, &roll.rows, |cell| {
            is_wordy(cell) || !cell.is_empty() && !cell.contains(char::is_numeric)
        }) > filled / 2.0
    };
    let ranked =
        roll.table.columns.iter().map(|column| (!is_words(column), columns::distinct(column, &roll.rows), column));
    let is_telling = |&(is_codes, values, column): &(bool, usize, &Column)| {
        !is_codes || values * 10 < roll.groups.len() && !columns::is_amount(column, &roll.rows)
    };
    ranked
        .filter(is_telling)
        .sorted_by_key(|&(is_codes, values, _)| (is_codes, values))
        .map(|(.., column)| roll.table.translated(column))
        .collect()
}

/// The cells of the first column in which these regions all differ, preferring one with no blank.
fn marks<'a>(
    roll: &Roll,
    qualifiers: &[Translated<'a>],
    places: &[usize],
    language: Option<Language>,
) -> Option<Vec<&'a str>> {
    let cells = qualifiers
        .iter()
        .map(|column| places.iter().map(|&place| column.cell(roll.groups[place].rows[0], language)).collect_vec());
    cells.filter(|cells| cells.iter().all_unique()).min_by_key(|cells| cells.contains(&""))
}
