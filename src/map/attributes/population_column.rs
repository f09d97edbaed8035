//! Finding the column of populations, and reading it.

mod notation;
mod number_format;
mod unit;

use std::ops::RangeInclusive;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

pub use self::notation::{Notation, is_superscript};
pub use self::number_format::{Ambiguity, NumberFormat};
pub use self::unit::{in_caption as unit_in_caption, in_heading as unit_in_heading};
use crate::language::fold;
use crate::map::cells::{is_placeholder, mentions};
use crate::map::table::Column;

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
    "folkmangd",
    "folkemengde",
    "innbygger",
    "indbygger",
    "vakiluku",
    "obyvatel",
];
/// Words that only look like one of those.
const LOOKALIKES: &[&str] = &["popup", "popular"];
/// Headers of something other than a count.
const MEASURE_WORDS: &[&str] = &[
    "rank",
    "dens",
    "dichte",
    "pct",
    "perc",
    "per",
    "share",
    "anteil",
    "change",
    "chg",
    "growth",
    "km",
    "sqmi",
    "sqkm",
    "密度",
    "率",
    "増減",
    "割合",
    "順位",
    "比",
    "当たり",
    "あたり",
];
/// Headers of only some of the people, anywhere in a word and as a whole word.
const PART_WORDS: &[&str] =
    &["male", "urban", "rural", "foreign", "child", "elderly", "男", "女", "歳", "外国", "老年", "年少"];
const WHOLE_PART_WORDS: &str = "men women age aged over under hombres mujeres hommes femmes mannlich weiblich";
/// Headers that mean the population only in a table that is about nothing else.
pub const TOTAL_WORDS: &[&str] = &["total", "tot", "総数", "合計", "男女計", "insgesamt", "gesamt"];
/// Words that may stand beside a year or a word for people, and do not make it another count.
const NEUTRAL_WORDS: &str = "est estimate estimated census total tot yr year y 年 総数 令和 平成 昭和 国勢調査";
/// The years in which people may have been counted. Later ones are forecasts.
const YEARS: RangeInclusive<u32> = 1500..=2029;
/// The year before the first of each of Japan's eras.
const ERAS: [(&str, u32); 6] = [("令和", 2018), ("r", 2018), ("平成", 1988), ("h", 1988), ("昭和", 1925), ("s", 1925)];
/// A column with less than this share of another's people, or of its figures, counts only some of them.
const PART: f64 = 0.5;

pub fn is_about_people(header: &str) -> bool {
    mentions(header, PEOPLE_WORDS) && !mentions(header, LOOKALIKES)
}

fn words(header: &str) -> impl Iterator<Item = String> {
    header.split(|c: char| !c.is_alphabetic()).map(fold).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').contains(&word)
}

/// Whether a header is that of a rank, a rate, a density or the like.
pub fn is_measure(header: &str) -> bool {
    let is_rate = |word: String| word.ends_with("rate") || word.ends_with("ratio");
    mentions(header, MEASURE_WORDS) || header.contains(['%', '％']) || words(header).any(is_rate)
}

fn is_part(header: &str) -> bool {
    let is_both_sexes = mentions(header, &["男女計", "総数", "both"]);
    !is_both_sexes && (mentions(header, PART_WORDS) || words(header).any(|word| is_among(&word, WHOLE_PART_WORDS)))
}

/// Whether a cell is a year and nothing else.
pub fn is_year(cell: &str) -> bool {
    cell.parse().is_ok_and(|year| YEARS.contains(&year))
}

/// The latest year in a header, as in `POP2020`, `P21_POP` or 令和2年.
pub fn year(header: &str) -> Option<u32> {
    let text = header.nfkc().collect::<String>().to_lowercase();
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect_vec();
    let full = runs.iter().filter_map(|digits| digits.parse().ok()).filter(|year| YEARS.contains(year)).max();
    full.or_else(|| {
        let digits = runs.first().filter(|digits| digits.len() <= 2)?;
        let (before, number) = (text.split_once(digits)?.0, digits.parse::<u32>().ok()?);
        let word = before.rsplit(|c: char| !c.is_alphabetic()).next()?;
        let era = ERAS.iter().find(|(era, _)| if era.is_ascii() { word == *era } else { word.ends_with(era) });
        let short = [2000 + number, 1900 + number].into_iter().find(|year| YEARS.contains(year));
        era.map(|(_, start)| start + number).or(short.filter(|_| runs.len() == 1 && digits.len() == 2))
    })
}

/// Whether a header is a year, with at most a word such as "census".
pub fn is_only_dated(header: &str) -> bool {
    year(header).is_some() && words(header).all(|word| is_among(&word, NEUTRAL_WORDS))
}

/// Whether a header says "population" and no more.
fn is_plain(header: &str) -> bool {
    let is_people = |word: &str| word == "総人口" || word.starts_with("popula") && word.len() <= "population".len();
    let is_neutral =
        |word: String| is_people(&word) || PEOPLE_WORDS.contains(&&*word) || is_among(&word, NEUTRAL_WORDS);
    !header.contains(char::is_numeric) && words(header).all(is_neutral)
}

/// The column that counts all of the people, among those that are headed as people.
pub fn population<'a>(columns: impl IntoIterator<Item = &'a Column>, rows: &[usize]) -> Option<&'a Column> {
    let is_count = |header: &str| is_about_people(header) && !is_measure(header) && !is_part(header);
    latest_whole(columns.into_iter().filter(|column| is_count(&column.name)), rows)
}

/// A column of figures.
struct Candidate<'a> {
    column: &'a Column,
    /// The letters of its header, which the other years of the same count have too.
    series: String,
    /// A plain header counts as later than any year.
    year: Option<u32>,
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
        let year = if is_plain(header) { Some(u32::MAX) } else { year(header) };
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
    let is_whole = |candidate: &&Candidate| candidate.year == Some(u32::MAX) || candidate.total >= PART * largest;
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
