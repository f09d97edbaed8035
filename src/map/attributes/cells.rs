//! What one cell or header says: a placeholder, a code, a place or a count of people.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::language::fold;
use crate::map::MAX_POPULATION;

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
pub fn is_wordy(cell: &str) -> bool {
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

/// Whether two folded names are the same, or one only adds its kind of place.
pub fn same_place(one: &str, other: &str) -> bool {
    one == other || bare(one) == other || one == bare(other)
}

/// The places of the things that answer to what was typed, given each one's spellings: those that
/// are written alike, or else match outright, or else match but for their kind of place or a qualifier.
pub fn best_matches<'a>(typed: &str, things: impl Iterator<Item = impl IntoIterator<Item = &'a str>>) -> Vec<usize> {
    let key = code_key(typed);
    // Case and accents never tell two spellings of a name apart, but zeros and marks tell codes apart.
    let is_code = !is_wordy(typed) || !typed.contains(char::is_lowercase) && typed.contains(['.', '_']);
    let likeness = |spelling: &str| match code_key(spelling) {
        same if same == key => 2 + u8::from(is_code && as_written(spelling) == as_written(typed)),
        _ => u8::from(same_place(&code_key(spelling.split(" (").next().unwrap_or(spelling)), &key)),
    };
    let scores = things.map(|spellings| spellings.into_iter().map(likeness).max().unwrap_or(0)).enumerate();
    scores
        .filter(|&(_, score)| score > 0)
        .max_set_by_key(|&(_, score)| score)
        .into_iter()
        .map(|(place, _)| place)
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

/// How a column writes its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// 1,234.5
    DecimalPoint,
    /// 1.234,5
    DecimalComma,
}

/// A number without its spaces, apostrophes, full-width forms and unit.
fn tidy(cell: &str) -> String {
    let kept = cell.nfkc().filter(|c| !c.is_whitespace() && !matches!(c, '\'' | '’' | '_' | '人' | '名'));
    kept.map(|c| if matches!(c, '−' | '△' | '▲') { '-' } else { c }).collect()
}

impl Notation {
    /// The notation that reads more of the cells. People come in whole numbers, so where every dot
    /// is followed by three digits, the dots mark thousands.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut point = 0;
        let mut comma = 0;
        let mut dotted = false;
        for cell in cells.filter(|cell| cell.contains(['.', ',', '，', '．'])) {
            point += usize::from(Self::DecimalPoint.read(cell).is_some());
            comma += usize::from(Self::DecimalComma.read(cell).is_some());
            dotted |= cell.contains('.') && Self::DecimalComma.read(cell).is_some();
        }
        if comma > point || comma == point && dotted { Self::DecimalComma } else { Self::DecimalPoint }
    }

    /// A count of people. One below zero counts as none.
    pub fn read(self, cell: &str) -> Option<u64> {
        let number = match cell.parse::<u64>() {
            Ok(whole) => whole,
            Err(_) => self.number(&tidy(cell))?.round() as u64,
        };
        (number <= MAX_POPULATION).then_some(number)
    }

    fn number(self, text: &str) -> Option<f64> {
        let (thousands, decimal) = if self == Self::DecimalPoint { (',', '.') } else { ('.', ',') };
        let (whole, fraction) = text.split_once(decimal).unwrap_or((text, "0"));
        if let Some((first, rest)) = whole.trim_start_matches(['-', '+']).split_once(thousands) {
            // India groups in twos before the last three.
            let mut groups = rest.rsplit(thousands).map(str::len);
            let regular = groups.next() == Some(3) && groups.all(|digits| matches!(digits, 2 | 3));
            if !regular || !(1..=3).contains(&first.len()) || first.starts_with('0') {
                return None;
            }
        }
        let whole = whole.replace(thousands, "");
        let joined = if whole.contains(['e', 'E']) { whole } else { format!("{whole}.{fraction}") };
        joined.parse().ok().filter(|number: &f64| number.is_finite() && text.contains(|c: char| c.is_ascii_digit()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::grouped;

    fn column(cells: &[&str]) -> Vec<Option<u64>> {
        let notation = Notation::of(cells.iter().copied());
        cells.iter().map(|cell| notation.read(cell)).collect()
    }

    #[test]
    fn a_count_is_read_however_it_is_written() {
        let forms = [
            "1973395",
            "1,973,395",
            "1.973.395",
            "1 973 395",
            "1'973'395",
            "１，９７３，３９５人",
            "1973395.0",
            "1973395,00",
            "1.973395E+06",
            "19,73,395",
        ];
        for form in forms {
            assert_eq!(column(&[form]), [Some(1_973_395)], "{form}");
        }
        assert_eq!(column(&["-99", "", "-", "n/a", "inf", "1e30"]), [Some(0), None, None, None, None, None]);
    }

    #[test]
    fn the_whole_column_decides_what_a_dot_means() {
        assert_eq!(column(&["1.234", "706"]), [Some(1234), Some(706)]);
        assert_eq!(column(&["1.234", "70.5"]), [Some(1), Some(71)]);
        assert_eq!(column(&["1,234", "706"]), [Some(1234), Some(706)]);
    }

    #[test]
    fn names_are_told_from_codes() {
        assert!(["Aba", "津市", "VITÓRIA", "UNAI", "Region 12345678"].into_iter().all(is_wordy));
        assert!(!["JPN", "0500000US01001", "12", "-", "null", "http://a.example/x"].into_iter().any(is_wordy));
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
        for (place, code) in codes.into_iter().enumerate() {
            assert_eq!(found(code), [place], "{code}");
        }
        assert_eq!(found("ｊｐｎ.1.11_1"), [0]);
        assert!(["JPN.1.1_11", ">5", "A"].into_iter().all(|typed| found(typed).is_empty()));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_grouped_count_reads_back(count in 0..MAX_POPULATION, mark in "[,. ']") {
            prop_assert_eq!(column(&[&grouped(count).replace(',', &mark)]), [Some(count)]);
        }

        #[test]
        fn no_text_reads_as_more_than_the_limit(cell in "[-+0-9.,eE 人]{0,16}|\\PC*") {
            prop_assert!(column(&[&cell])[0].unwrap_or(0) <= MAX_POPULATION);
        }
    }
}
