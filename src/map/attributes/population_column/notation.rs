//! One figure as people write it: `1,234`, `1.234`, `1.2M`, `33万1000`, `約8,100人` or `120,500[1]`.

use unicode_normalization::UnicodeNormalization;

use super::unit::{self, TEN_THOUSAND};

/// What may stand before a figure without changing it.
const ROUGHLY: &[&str] = &["", "~", "≈", "約", "c.", "ca.", "ca", "approx.", "about", "est."];
/// What may follow a figure without changing it.
const COUNTERS: &[&str] =
    &["人", "名", "명", "people", "persons", "inhabitants", "einwohner", "habitants", "hab", "est"];
/// The letters with which statistics offices flag a figure as provisional, estimated, revised and so on.
const FLAGS: &str = "bdeprsu";
const FOOTNOTE_MARKS: [char; 8] = ['[', '(', '*', '†', '‡', '§', '※', '#'];
/// Marks between thousands that no notation uses for decimals.
const SPACERS: [char; 4] = [' ', '\'', '’', '_'];
/// After a larger number, `b` is a flag and not billions.
const MOST_BILLIONS: f64 = 10.0;

/// How a column writes its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// 1,234.5
    DecimalPoint,
    /// 1.234,5
    DecimalComma,
}

/// The number in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: f64,
    /// Whether the cell names a unit, which `value` then includes.
    pub has_unit: bool,
}

pub fn is_superscript(c: char) -> bool {
    matches!(c, '¹' | '²' | '³' | '⁰'..='⁾' | 'ᵃ'..='ᵛ' | 'ᶜ')
}

impl Notation {
    /// The figure in a cell, if all the rest of the cell is understood.
    pub fn read(self, cell: &str) -> Option<Figure> {
        if let Ok(whole) = cell.parse::<u64>() {
            return Some(Figure { value: whole as f64, has_unit: false });
        }
        let text = cell.chars().filter(|&c| !is_superscript(c)).nfkc().collect::<String>().to_lowercase();
        let text = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(&text);
        let (before, text) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let (text, footnotes) = text.split_at(text.find(FOOTNOTE_MARKS).unwrap_or(text.len()));
        let sign = match before.trim_matches([' ', '*', '+']) {
            "-" | "−" | "△" | "▲" => -1.0,
            word if ROUGHLY.contains(&word) => 1.0,
            _ => return None,
        };
        let figure = self.terms(text.trim()).filter(|_| are_footnotes(footnotes))?;
        Some(Figure { value: sign * figure.value, ..figure })
    }

    /// The sum of numbers with ever smaller units, as in `1億2615万6千`.
    fn terms(self, mut text: &str) -> Option<Figure> {
        if text.contains('e')
            && let Ok(value) = text.replace(',', ".").parse()
        {
            return Some(Figure { value, has_unit: false });
        }
        let in_number = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',') || SPACERS.contains(&c);
        let mut figure = Figure { value: 0.0, has_unit: false };
        let mut last_unit = f64::INFINITY;
        while !text.is_empty() {
            let (digits, rest) = text.split_at(text.find(|c| !in_number(c)).unwrap_or(text.len()));
            let (word, rest) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
            let word = word.trim_end_matches(['.', ' ']);
            let word = COUNTERS.iter().find_map(|counter| word.strip_suffix(counter)).unwrap_or(word).trim();
            let digits = digits.trim();
            let is_flag = word.len() <= 2 && word.chars().all(|letter| FLAGS.contains(letter));
            let unit = match word {
                "b" if self.number(digits)? < MOST_BILLIONS => unit::BILLION,
                _ if is_flag => 1,
                _ => unit::after_figure(word)?,
            };
            let is_decimal = unit >= TEN_THOUSAND && !digits.contains(',');
            let term = if is_decimal { Self::DecimalPoint } else { self }.number(digits)? * unit as f64;
            if term >= last_unit || unit == 1 && !rest.is_empty() {
                return None;
            }
            figure = Figure { value: figure.value + term, has_unit: figure.has_unit || unit > 1 };
            (text, last_unit) = (rest, unit as f64);
        }
        Some(figure)
    }

    fn number(self, text: &str) -> Option<f64> {
        let (thousands, decimal) = if self == Self::DecimalPoint { (',', '.') } else { ('.', ',') };
        let is_mark = |c: char| c == thousands || SPACERS.contains(&c);
        let (whole, fraction) = text.split_once(decimal).unwrap_or((text, "0"));
        if let Some((first, rest)) = whole.split_once(is_mark) {
            // India groups in twos before the last three.
            let mut groups = rest.rsplit(is_mark).map(str::len);
            let regular = groups.next() == Some(3) && groups.all(|digits| matches!(digits, 2 | 3));
            if !regular || !(1..=3).contains(&first.len()) || first.starts_with('0') {
                return None;
            }
        }
        format!("{}.{fraction}", whole.replace(is_mark, "")).parse().ok()
    }
}

/// Whether what follows a figure has neither a unit nor a second figure.
fn are_footnotes(text: &str) -> bool {
    let is_note = |piece: &str| piece.is_empty() || piece.starts_with(FOOTNOTE_MARKS);
    text.is_empty() || text.split([')', ']']).map(str::trim).all(is_note) && unit::in_heading(text).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(cell: &str) -> Option<f64> {
        Notation::DecimalPoint.read(cell).map(|figure| figure.value.round())
    }

    #[test]
    fn footnotes_flags_and_hedges_leave_a_figure_as_it_is() {
        let cells = [
            "120,500[1]",
            "120,500 [a][note 2]",
            "120,500 (2020)",
            "120500*",
            "120500²",
            "120,500※1",
            "(120,500)",
            "120 500 ep",
            "120500 b",
            "c. 120,500",
            "約120,500人",
        ];
        for cell in cells {
            assert_eq!(value(cell), Some(120_500.0), "{cell}");
        }
    }

    #[test]
    fn a_unit_in_a_cell_multiplies_it() {
        for cell in ["1.2M", "1.2 million", "1200k", "120万人", "119万10000", "1,200千人", "12 lakh", "0.0012bn"] {
            assert_eq!(value(cell), (cell != "119万10000").then_some(1_200_000.0), "{cell}");
        }
        assert_eq!(["1億2615万6千", "33万1000", "1.4B"].map(value), [126_156_000.0, 331_000.0, 1.4e9].map(Some));
    }

    #[test]
    fn a_cell_that_is_only_partly_understood_has_no_figure() {
        for cell in
            ["12O500", "100-200", "120500 1", "12%", "<500", "5 km", "1 (2010) 2 (2020)", "1.2 (million)", "[1]"]
        {
            assert_eq!(value(cell), None, "{cell}");
        }
    }
}
