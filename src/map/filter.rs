//! The condition that `--where` gives, and how it is written.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A condition on records: `COLUMN=A,B` keeps those with one of the values, and `COLUMN!=A,B` leaves them out.
///
/// The fields are the text on either side of the `=`.
///
/// ```
/// use kunitori::Filter;
///
/// assert_eq!("name ≠ Sapporo".parse(), Ok(Filter::leaving_out("name", "Sapporo")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Filter {
    /// The column to look in, followed by `!` if the values are left out.
    pub column: String,
    /// The values, with commas between them. No text at all stands for an empty cell.
    pub values: String,
}

const COMMAS: [char; 3] = [',', '、', '，'];
/// The most commas in one value of several.
const MOST_COMMAS: usize = 4;

impl Filter {
    /// The filter that keeps only the records with these values.
    pub fn keeping(column: &str, values: &str) -> Self {
        Self { column: column.into(), values: values.into() }
    }

    /// The filter that keeps every record but those with these values.
    pub fn leaving_out(column: &str, values: &str) -> Self {
        Self { column: format!("{column}!"), values: values.into() }
    }

    /// Whether records with the values are left out.
    pub fn leaves_out(&self) -> bool {
        self.column.ends_with('!')
    }

    /// The name of the column to look in.
    pub fn column_name(&self) -> &str {
        self.column.strip_suffix('!').unwrap_or(&self.column)
    }

    /// The values one by one. A comma that is part of a known value does not split it.
    pub(crate) fn split(&self, is_value: impl Fn(&str) -> bool) -> Vec<&str> {
        if is_value(&self.values) {
            return vec![&self.values];
        }
        let mut values = Vec::new();
        let mut rest = self.values.as_str();
        while !rest.is_empty() {
            let ends = || rest.match_indices(COMMAS).map(|(at, _)| at).chain([rest.len()]);
            let known = ends().take(MOST_COMMAS + 1).filter(|&end| is_value(rest[..end].trim())).last();
            let (value, after) = rest.split_at(known.or_else(|| ends().next()).unwrap_or(rest.len()));
            values.extend(Some(value.trim()).filter(|value| !value.is_empty()));
            rest = after.trim_start_matches(COMMAS);
        }
        if values.is_empty() { vec![&self.values] } else { values }
    }
}

impl FromStr for Filter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected COLUMN=VALUE or COLUMN!=VALUE; there is no other comparison";
        let signs = [("=", false), ("＝", false), ("≠", true), ("<>", true), ("＜＞", true)];
        let splits = signs.into_iter().filter_map(|(sign, is_unequal)| Some((text.split_once(sign)?, is_unequal)));
        let ((left, right), is_unequal) = splits.min_by_key(|((left, _), _)| left.len()).ok_or(EXPECTED)?;
        let negated = left.trim_end().strip_suffix(['!', '！']);
        let column = negated.unwrap_or(left).trim();
        let values = right.trim_start_matches(['=', '＝']).trim();
        // Names of columns are compared without their punctuation, so `>=` would pass for `=`.
        let operators = ['<', '>', '＜', '＞', '!', '！', '~', '^', '*', '/', '|'];
        if column.is_empty() || column.ends_with(operators) || column.starts_with(['!', '！']) {
            return Err(EXPECTED);
        }
        Ok(if is_unequal || negated.is_some() {
            Self::leaving_out(column, values)
        } else {
            Self::keeping(column, values)
        })
    }
}

impl TryFrom<String> for Filter {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Filter> for String {
    fn from(filter: Filter) -> Self {
        format!("{}={}", filter.column, filter.values)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn equal_and_unequal_are_read_however_they_are_typed() {
        for text in ["a!=x", " a != x ", "a ! = x", "a！＝x", "a≠x", "a<>x", "a!==x"] {
            assert_eq!(text.parse(), Ok(Filter::leaving_out("a", "x")), "{text}");
        }
        for text in ["a=x", "a == x", "a＝x"] {
            assert_eq!(text.parse(), Ok(Filter::keeping("a", "x")), "{text}");
        }
        assert_eq!("a=x!=y".parse(), Ok(Filter::keeping("a", "x!=y")));
    }

    #[test]
    fn other_comparisons_are_refused() {
        for text in ["a>=1", "a <= 1", "a>1", "a≥1", "a~=x", "a^=x", "!a=x", "a!!=x", "=x", "a"] {
            assert!(text.parse::<Filter>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_value_with_a_comma_stays_whole_among_others() {
        let filter = Filter::keeping("name", "Japan、Korea, South, Laos,");
        assert_eq!(filter.split(|value| value == "Korea, South"), ["Japan", "Korea, South", "Laos"]);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn a_filter_that_is_written_reads_back(column in "[a市_]{1,4}", sign in "=|!=|≠|<>", values in "[a,、!<市]{0,6}") {
            let filter: Filter = format!("{column}{sign}{values}").parse().unwrap();
            prop_assert_eq!((filter.column_name(), filter.leaves_out()), (column.as_str(), sign != "="));
            prop_assert!(!filter.split(|_| false).is_empty());
            prop_assert_eq!(String::from(filter.clone()).parse(), Ok(filter));
        }
    }
}
