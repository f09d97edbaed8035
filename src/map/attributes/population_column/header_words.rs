//! What the header of a column of figures says: whether it counts people, which of them, and in which year.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::language::{digit_runs, fold, normalised};
use crate::map::cells::mentions;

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

/// Whether a header has a word such as `population` or `人口`.
pub fn is_about_people(header: &str) -> bool {
    mentions(header, PEOPLE_WORDS) && !mentions(header, LOOKALIKES)
}

pub fn words(header: &str) -> impl Iterator<Item = String> {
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

/// Whether a header is that of only some of the people, such as men or children.
pub fn is_part(header: &str) -> bool {
    let is_both_sexes = mentions(header, &["男女計", "総数", "both"]);
    !is_both_sexes && (mentions(header, PART_WORDS) || words(header).any(|word| is_among(&word, WHOLE_PART_WORDS)))
}

/// Whether a cell is a year and nothing else.
pub fn is_year(cell: &str) -> bool {
    cell.parse().is_ok_and(|year| YEARS.contains(&year))
}

/// The latest year in a header, as in `POP2020`, `P21_POP` or 令和2年.
pub fn year(header: &str) -> Option<u32> {
    let text = normalised(header);
    let runs = digit_runs(&text).collect_vec();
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
pub fn is_plain(header: &str) -> bool {
    let is_people = |word: &str| word == "総人口" || word.starts_with("popula") && word.len() <= "population".len();
    let is_neutral =
        |word: String| is_people(&word) || PEOPLE_WORDS.contains(&&*word) || is_among(&word, NEUTRAL_WORDS);
    !header.contains(char::is_numeric) && words(header).all(is_neutral)
}
