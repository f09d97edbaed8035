//! What one cell or header says: a placeholder, a code or a place.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::language::fold;

/// Whether a cell stands for "none": empty, a dash, `N/A`, `-99`, `00000` and the like.
pub fn is_placeholder(cell: &str) -> bool {
    let all = |text: &str, digit| text.bytes().all(|byte| byte == digit);
    let words = ["null", "none", "n/a", "nan", "#n/a", "unknown", "nodata"];
    // Nan is a province of Thailand, and None a town in Italy.
    let is_place = matches!(cell, "Nan" | "None");
    !cell.contains(char::is_alphanumeric)
        || without_zero_fraction(cell).strip_prefix('-').is_some_and(|rest| rest == "1" || all(rest, b'9'))
        || cell.len() > 1 && all(cell, b'0')
        || cell.len() > 3 && all(cell, b'9')
        || !is_place && words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// A whole number without the `.0` that some programs add, and any other cell as it is.
fn without_zero_fraction(cell: &str) -> &str {
    match cell.split_once('.') {
        Some((whole, zeros)) if whole.parse::<i64>().is_ok() && zeros.bytes().all(|byte| byte == b'0') => whole,
        _ => cell,
    }
}

/// Whether a cell reads as words, and not as a number or a code such as `JPN` or `0500000US01`.
pub fn looks_like_words(cell: &str) -> bool {
    let count = |wanted: fn(char) -> bool| cell.chars().filter(|&c| wanted(c)).count();
    let letters = count(char::is_alphabetic);
    let digits = count(|c| c.is_ascii_digit());
    let reads = !cell.is_ascii()
        || count(char::is_lowercase) > 1 && cell.contains(' ')
        || letters > digits && (letters > 3 || count(char::is_lowercase) > 0);
    letters > 0 && reads && !cell.contains("://") && !is_placeholder(cell)
}

/// A folded name without the word for its kind of place, such as 市 or "City".
pub fn bare(folded: &str) -> &str {
    let kinds = ["県", "府", "都", "市", "区", "町", "村", "prefecture", "city", "town", "village", "county"];
    kinds.iter().find_map(|kind| folded.strip_suffix(kind)).filter(|rest| !rest.is_empty()).unwrap_or(folded)
}

/// A name without the qualifier in brackets that tells it from its namesakes: `Grant` for `Grant (Kansas)`.
pub fn unqualified(name: &str) -> &str {
    name.split(" (").next().unwrap_or(name)
}

/// Whether two folded names are the same, or one only adds its kind of place.
pub fn same_place(one: &str, other: &str) -> bool {
    one == other || bare(one) == other || one == bare(other)
}

/// The indexes of the things that best match what was typed, given each one's spellings. An exact code is best,
/// then the same name or code, then a name that differs only by a word such as "City" or a qualifier in brackets.
pub fn best_matches<'a>(typed: &str, things: impl Iterator<Item = impl IntoIterator<Item = &'a str>>) -> Vec<usize> {
    let key = code_key(typed);
    // Case and accents never tell two spellings of a name apart, but zeros and marks tell codes apart.
    let is_code = !looks_like_words(typed) || !typed.contains(char::is_lowercase) && typed.contains(['.', '_', '-']);
    let likeness = |spelling: &str| match code_key(spelling) {
        same if same == key => 2 + u8::from(is_code && as_written(spelling) == as_written(typed)),
        _ => u8::from(same_place(&code_key(unqualified(spelling)), &key)),
    };
    let scores = things.map(|spellings| spellings.into_iter().map(likeness).max().unwrap_or(0)).enumerate();
    scores
        .filter(|&(_, score)| score > 0)
        .max_set_by_key(|&(_, score)| score)
        .into_iter()
        .map(|(index, _)| index)
        .collect()
}

/// A code with all of its zeros and marks, in one case and width.
pub fn as_written(cell: &str) -> String {
    cell.trim().nfkc().flat_map(char::to_lowercase).map(|c| if c == '−' { '-' } else { c }).collect()
}

/// A code or a name for comparing: folded, and without the leading zeros that spreadsheets drop.
/// Signs and the marks between digits stay, since `1.11` is not `11.1`.
pub fn code_key(cell: &str) -> String {
    let cell = without_zero_fraction(cell);
    let key = if cell.bytes().all(|byte| byte.is_ascii_digit()) { cell.into() } else { fold_around_marks(cell) };
    match key.trim_start_matches('0') {
        "" if !key.is_empty() => "0".into(),
        rest => rest.into(),
    }
}

/// Folds a cell, but keeps a sign, a leading comparison and any punctuation between two digits.
fn fold_around_marks(cell: &str) -> String {
    let text = as_written(cell);
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut key, mut done) = (String::new(), 0);
    for (at, mark) in text.match_indices(|c: char| c.is_ascii_punctuation()) {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let is_between_digits = before.ends_with(is_digit) && after.starts_with(is_digit);
        let is_sign =
            matches!(mark, "+" | "-") && (after.is_empty() || before.is_empty() && after.starts_with(is_digit));
        let is_comparison = matches!(mark, "<" | ">" | "!" | "~") && before.is_empty();
        if is_between_digits || is_sign || is_comparison {
            key += &fold(&text[done..at]);
            key += mark;
            done = at + 1;
        }
    }
    key += &fold(&text[done..]);
    if key.is_empty() { text } else { key }
}

/// Whether a header has one of these words. A short word must stand alone: `id` is not in `width`.
pub fn mentions(header: &str, words: &[&str]) -> bool {
    let folded = fold(header);
    let parts = header.split(|c: char| !c.is_alphabetic());
    words.iter().any(|word| match word.len() {
        ..=3 if word.is_ascii() => parts.clone().any(|part| part.eq_ignore_ascii_case(word)),
        _ => folded.contains(&fold(word)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_told_from_codes() {
        assert!(["Aba", "津市", "VITÓRIA", "UNAI", "Region 12345678"].into_iter().all(looks_like_words));
        assert!(!["JPN", "0500000US01001", "12", "-", "null", "http://a.example/x"].into_iter().any(looks_like_words));
    }

    #[test]
    fn a_place_called_nan_and_a_negative_id_are_no_placeholders() {
        assert!(!["Nan", "None", "-62422", "-12.5"].into_iter().any(is_placeholder));
        assert!(["NaN", "nan", "NONE", "-1", "-9", "-99", "-999", "-9999.00"].into_iter().all(is_placeholder));
    }

    #[test]
    fn codes_with_dots_signs_or_underscores_are_compared_as_written() {
        let codes = ["JPN.1.11_1", "JPN.11.1_1", "-5", "5", "05", "A+", "A-", "US.AB.C", "US.A.BC", "🔴", "🔵", ""];
        let found = |typed| best_matches(typed, codes.iter().map(|&code| [code]));
        for (index, code) in codes.into_iter().enumerate() {
            assert_eq!(found(code), [index], "{code}");
        }
        assert_eq!(found("ｊｐｎ.1.11_1"), [0]);
        assert!(["JPN.1.1_11", ">5", "A"].into_iter().all(|typed| found(typed).is_empty()));
    }
}
