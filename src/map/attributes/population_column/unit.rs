//! Thousands, millions and other units, after a figure or in a heading.

use itertools::Itertools;

use crate::language::normalised;
use crate::map::cells::mentions;

pub const THOUSAND: u64 = 1000;
pub const TEN_THOUSAND: u64 = 10_000;
pub const MILLION: u64 = 1_000_000;
pub const BILLION: u64 = 1_000_000_000;

/// Each unit's words, with spaces between them.
const WORDS: [(u64, &str); 7] = [
    (
        THOUSAND,
        "k thousand thousands thous ths tsd tausend millier milliers miles milhares migliaia tys тыс тысяч 千 천",
    ),
    (TEN_THOUSAND, "万 萬 만"),
    (100_000, "lakh lakhs"),
    (MILLION, "million millions mill mn mln mio millionen millón millones milhões milioni miljoen млн 百万 백만"),
    (10_000_000, "crore crores 千万"),
    (100_000_000, "億 亿 억"),
    (BILLION, "billion billions bn mrd milliard milliards"),
];
/// Next to one of these, a unit belongs to a rate or a threshold: "per thousand", "million-plus cities".
const RATE_WORDS: &[&str] = &["per", "pro", "je", "par", "pour", "por", "over", "than", "above", "a", "one", "nearest"];
/// Words that say that a unit follows.
const UNIT_PREFIX_WORDS: &[&str] = &["in", "en", "em", "unit", "units"];
/// A caption with one of these gives the unit of something other than people.
const OTHER_SUBJECTS: &[&str] = &["km", "square", "hectares", "acres", "gdp", "dollars", "euros"];
/// What may follow a unit in numerals.
const UNIT_SUFFIXES: &[&str] = &[")", "]", "人", "pers", "people", "inhab", "hab", "einw"];
/// Thousands in numerals, once spaces and marks between digits are gone.
const NUMERALS: &[&str] =
    &["'000", "’000", "(000", "[000", "in000", "(1000", "in1000", "en1000", "x1000", "×1000", ":1000"];

fn named(word: &str) -> Option<u64> {
    WORDS.iter().find(|(_, words)| words.split(' ').contains(&word)).map(|&(unit, _)| unit)
}

/// The unit that a word in lower case gives to the figure before it.
pub fn after_figure(word: &str) -> Option<u64> {
    if word == "m" { Some(MILLION) } else { named(word) }
}

/// The unit that a column's header gives to its figures.
pub fn in_heading(header: &str) -> Option<u64> {
    find(header, false)
}

/// The unit that a title or a footnote gives to the populations. Such text may be about anything, so it
/// must announce its unit, as in "Figures in thousands".
pub fn in_caption(caption: &str) -> Option<u64> {
    let is_about_other = caption.contains(['$', '€', '£', '¥', '円']) || mentions(caption, OTHER_SUBJECTS);
    find(caption, true).filter(|_| !is_about_other)
}

fn find(heading: &str, must_be_announced: bool) -> Option<u64> {
    let text = normalised(heading);
    let pieces = text.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty()).collect_vec();
    let worded = pieces.iter().enumerate().find_map(|(index, piece)| {
        let unit = named(piece).or_else(|| before_counter(piece))?;
        let before = index.checked_sub(1).map_or("", |index| pieces[index]);
        let is_amount = (1..4).contains(&before.len())
            && before.bytes().all(|byte| byte.is_ascii_digit())
            && text.contains(&format!("{before} {piece}"));
        let is_rate = RATE_WORDS.contains(&before) || pieces.get(index + 1) == Some(&"plus") || is_amount;
        let follows = |mark: &str| text.contains(&format!("{mark}{piece}"));
        let is_announced = !piece.is_ascii() || UNIT_PREFIX_WORDS.contains(&before) || follows("(");
        let is_clear = match *piece {
            "k" => is_announced || text.ends_with("_k"),
            // These are also a state, a building and a distance.
            "mn" => heading.contains("mn"),
            "mill" | "miles" => is_announced && (before != "in" || *piece == "mill" && text.contains("mill.")),
            _ => is_announced || !must_be_announced || follows(", ") && index + 1 == pieces.len(),
        };
        (is_clear && !is_rate).then_some(unit)
    });
    worded.or_else(|| in_numerals(&text))
}

/// The unit at the end of words with no spaces, such as 総人口千人, unless it is part of an amount.
fn before_counter(piece: &str) -> Option<u64> {
    let text = piece.trim_end_matches("単位").strip_suffix(['人', '名', '명'])?;
    text.char_indices()
        .find_map(|(at, _)| Some((at, named(&text[at..])?)))
        .and_then(|(at, unit)| (!text[..at].ends_with(|c: char| c.is_ascii_digit() || c == '十')).then_some(unit))
}

fn in_numerals(text: &str) -> Option<u64> {
    let text = text.replace([' ', ',', '.'], "");
    let after = NUMERALS.iter().find_map(|numeral| Some(text.split_once(numeral)?.1))?;
    let rest = after.trim_start_matches('0');
    let unit = [THOUSAND, TEN_THOUSAND, 100_000, MILLION].get(after.len() - rest.len()).copied();
    let rest = rest.strip_prefix('s').unwrap_or(rest);
    unit.filter(|_| rest.is_empty() || UNIT_SUFFIXES.iter().any(|closer| rest.starts_with(closer)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_names_its_unit_in_words_or_numerals() {
        let thousands = [
            "Population (thousands)",
            "POP_K",
            "Pop. ('000)",
            "Einwohner in 1 000",
            "人口（千人）",
            "単位：1,000人",
            "人口千人",
        ];
        assert_eq!(thousands.map(in_heading), [Some(THOUSAND); 7]);
        let millions = ["Population 2020, millions", "Einwohner in Mio.", "総人口(百万人)"];
        assert_eq!(millions.map(in_heading), [Some(MILLION); 3]);
        assert_eq!(in_heading("人口（万人）"), Some(TEN_THOUSAND));
    }

    #[test]
    fn a_threshold_a_rate_a_year_or_a_place_is_no_unit() {
        let headings = [
            "Cities of over 1 million",
            "Million-plus cities",
            "Births per thousand",
            "Towns above 100,000",
            "人口10万人以上の市",
            "千葉県の人口",
            "Population (2000)",
            "POP_M",
        ];
        assert_eq!(headings.map(in_heading), [None; 8]);
    }

    #[test]
    fn a_caption_gives_a_unit_only_if_it_announces_one_for_people() {
        let thousands =
            ["Figures in thousands", "Unit: thousand persons", "Population, thousands", "(miles de personas)"];
        assert_eq!(thousands.map(in_caption), [Some(THOUSAND); 4]);
        let others = [
            "Rounded to the nearest thousand",
            "Area in square miles",
            "Distances in miles",
            "Area in thousands of km²",
            "Towns of the U.K.",
            "Cities in MN",
            "Wards in Mill Valley",
            "Thousand Oaks",
            "Towns (1,000 largest)",
        ];
        assert_eq!(others.map(in_caption), [None; 9]);
    }
}
