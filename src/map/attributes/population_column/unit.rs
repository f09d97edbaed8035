//! Thousands, millions and their kin, after a figure or in a heading.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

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
const RATE_WORDS: &[&str] = &["per", "pro", "je", "par", "pour", "por", "over", "than", "above", "a", "one", "plus"];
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

/// The unit that a header or a title gives to the figures under it.
pub fn in_heading(heading: &str) -> Option<u64> {
    let text = heading.nfkc().collect::<String>().to_lowercase();
    let pieces = text.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty()).collect_vec();
    let worded = pieces.iter().enumerate().find_map(|(place, piece)| {
        let before = place.checked_sub(1).map_or("", |place| pieces[place]);
        let after = pieces.get(place + 1).copied().unwrap_or_default();
        let is_amount = (1..4).contains(&before.len())
            && text.contains(&format!("{before} {piece}"))
            && before.bytes().all(|byte| byte.is_ascii_digit());
        let is_rate = RATE_WORDS.contains(&before) || after == "plus" || is_amount;
        named(piece).or_else(|| before_counter(piece)).filter(|_| !is_rate)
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
    match after.bytes().take_while(u8::is_ascii_digit).count() {
        0 => Some(THOUSAND),
        1 if after.starts_with('0') => Some(TEN_THOUSAND),
        3 if after.starts_with("000") => Some(MILLION),
        _ => None,
    }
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
}
