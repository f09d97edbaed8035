//! Finding the column of populations.

use super::Column;
use super::cells::{Notation, is_placeholder, mentions};
use super::columns::{best, share};

const PEOPLE_WORDS: &[&str] = &[
    "pop",
    "popu",
    "popest",
    "totpop",
    "poptot",
    "people",
    "persons",
    "residents",
    "inhabitants",
    "jinko",
    "人口",
    "인구",
    "einwohner",
    "ewz",
    "bevolk",
    "poblac",
    "pob",
    "habitant",
    "abitanti",
    "popola",
    "inwoner",
    "befolk",
    "ludnosc",
    "населен",
    "nufus",
    "penduduk",
];
const NOT_PEOPLE_WORDS: &[&str] = &[
    "rank", "year", "dens", "dichte", "pct", "perc", "rate", "ratio", "share", "male", "change", "growth", "km",
    "sqmi", "sqkm", "密度", "男", "女", "率", "増減", "歳", "割合",
];

pub fn is_about_people(header: &str) -> bool {
    mentions(header, PEOPLE_WORDS)
}

pub fn notation(column: &Column, rows: &[usize]) -> Notation {
    if column.is_numeric { Notation::DecimalPoint } else { Notation::of(rows.iter().map(|&row| column.cell(row))) }
}

/// Of the columns of numbers that are headed as people, the latest; and of those the largest,
/// since a total is more than any of its parts.
pub fn population<'a>(columns: impl IntoIterator<Item = &'a Column>, rows: &[usize]) -> Option<&'a Column> {
    let headed =
        columns.into_iter().filter(|column| is_about_people(&column.name) && !mentions(&column.name, NOT_PEOPLE_WORDS));
    best(headed.filter_map(|column| {
        let notation = notation(column, rows);
        let total: f64 =
            rows.iter().filter_map(|&row| notation.read(column.cell(row))).map(|people| people as f64).sum();
        let numbers = column.name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
        let year = numbers.filter(|year| (1800..2040).contains(year)).max().unwrap_or(2040);
        let words = share(column, rows, |cell| !is_placeholder(cell) && notation.read(cell).is_none());
        (total > 0.0 && words < 0.5).then_some((column, f64::from(year) + total.log10() / 100.0))
    }))
}
