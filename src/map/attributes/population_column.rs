//! Finding the column of populations, and reading it.

mod header_words;
mod notation;
mod number_format;
mod unit;

use itertools::Itertools;

pub use self::header_words::{TOTAL_WORDS, is_about_people, is_measure, is_only_dated, is_year};
use self::header_words::{is_part, is_plain, words, year};
pub use self::notation::{Notation, is_superscript};
pub use self::number_format::{Ambiguity, NumberFormat};
pub use self::unit::{in_caption as unit_in_caption, in_heading as unit_in_heading};
use crate::map::cells::{is_placeholder, mentions};
use crate::map::table::Column;

/// A column with less than this share of another's people, or of its figures, counts only some of them.
const PART: f64 = 0.5;
/// The year of a header that says only "population". It counts as later than any other.
const CURRENT: u32 = u32::MAX;

/// A column with a heading such as `population` or `人口`. If there are several, the latest year's total.
pub fn population<'a>(columns: impl IntoIterator<Item = &'a Column>, rows: &[usize]) -> Option<&'a Column> {
    let is_count = |header: &str| is_about_people(header) && !is_measure(header) && !is_part(header);
    latest_whole(columns.into_iter().filter(|column| is_count(&column.name)), rows)
}

/// A column of figures.
struct Candidate<'a> {
    column: &'a Column,
    /// The letters of its header, which the other years of the same count have too.
    series: String,
    year: Option<u32>,
    /// How many rows have a figure.
    figures: usize,
    total: f64,
}

impl<'a> Candidate<'a> {
    fn new(column: &'a Column, rows: &[usize]) -> Option<Self> {
        let header = &column.name;
        let number_format = NumberFormat::of(column, rows, None);
        let counts = rows.iter().filter_map(|&row| number_format.read(column.cell(row)));
        let (figures, total) = counts.fold((0, 0.0), |(figures, total), people| (figures + 1, total + people as f64));
        let is_words = column.share(rows, |cell| !is_placeholder(cell) && number_format.read(cell).is_none()) >= 0.5;
        let is_years = mentions(header, &["year", "yr", "date", "年"])
            && column.share(rows, |cell| is_year(cell) || is_placeholder(cell) || cell == "0") > 0.9;
        let year = if is_plain(header) { Some(CURRENT) } else { year(header) };
        (total > 0.0 && !is_words && !is_years).then(|| Self {
            column,
            series: words(header).collect(),
            year,
            figures,
            total,
        })
    }
}

/// The column with the latest total. One that adds up to far less than another counts only some people, and is skipped.
pub fn latest_whole<'a>(columns: impl Iterator<Item = &'a Column>, rows: &[usize]) -> Option<&'a Column> {
    let mut candidates = columns.filter_map(|column| Candidate::new(column, rows)).collect_vec();
    let most_figures = candidates.iter().map(|candidate| candidate.figures).max()?;
    candidates.retain(|candidate| candidate.figures as f64 >= PART * most_figures as f64);
    // The sort is stable, so of equals the first stays first.
    candidates.sort_by(|a, b| b.year.cmp(&a.year).then(b.total.total_cmp(&a.total)));
    let latest = candidates.iter().unique_by(|candidate| &candidate.series).collect_vec();
    let largest = latest.iter().map(|candidate| candidate.total).fold(0.0, f64::max);
    let is_whole = |candidate: &&Candidate| candidate.year == Some(CURRENT) || candidate.total >= PART * largest;
    latest.into_iter().find(is_whole).map(|candidate| candidate.column)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(cells: &[(&str, &str)]) -> Option<String> {
        let column = |(header, cell): &(&str, &str)| {
            let mut column = Column::new(header);
            column.push(cell);
            column
        };
        population(&cells.iter().map(column).collect_vec(), &[0]).map(|column| column.name.clone())
    }

    #[test]
    fn the_latest_count_of_everyone_is_chosen_wherever_it_stands() {
        let pairs = [
            [("POP2020", "9000"), ("POP_URBAN", "8000")],
            [("POP2020", "9000"), ("POP_HISP", "300")],
            [("POP2020", "9000"), ("POPHISP2021", "300")],
            [("P21_POP", "9000"), ("P15_POP", "9500")],
            [("POP00", "9000"), ("POP90", "9500")],
            [("POP2020", "900"), ("POP1950", "9500")],
            [("POP2020", "9000"), ("POP2050", "9500")],
            [("令和2年人口", "9000"), ("平成27年人口", "9500")],
            [("population", "9000"), ("POP2010", "9500")],
            [("population", "9000"), ("daytime population", "9500")],
            [("Mid-year population", "900"), ("POP_YEAR", "2019")],
            [("POP2020", "9000"), ("POP2021", "")],
        ];
        for [right, wrong] in pairs {
            assert_eq!(chosen(&[right, wrong]).as_deref(), Some(right.0));
            assert_eq!(chosen(&[wrong, right]).as_deref(), Some(right.0));
        }
    }

    #[test]
    fn a_column_that_only_looks_like_the_population_is_not_chosen() {
        for header in ["popup", "POP_RANK", "Population %", "pop_urban", "Population aged 65", "人口密度", "popRate"]
        {
            assert_eq!(chosen(&[(header, "12")]), None, "{header}");
        }
    }
}
