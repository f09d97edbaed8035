//! What a user may say about how to read a map. With none of it, the loader decides.

use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How to read a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct MapOptions {
    /// The column of region names
    pub name_column: Option<String>,
    /// The column of region codes; records that share a code become one region
    pub id_column: Option<String>,
    /// The column that says whose each record is; records that share a value start as one realm
    pub realm_column: Option<String>,
    /// The column of populations, in the map or in the --population table
    pub population_column: Option<String>,
    /// A CSV or xlsx table of populations, joined by code or name
    pub population: Option<PathBuf>,
    /// Keep only the records with one of these values, or with != leave them out; may be repeated
    #[serde(rename = "where")]
    pub filters: Vec<Filter>,
    /// The layer of a zip, folder or TopoJSON that has several
    pub layer: Option<String>,
    /// The encoding of the map's text, such as shift_jis or windows-1252
    pub encoding: Option<String>,
    /// The map's y axis points down, as on a screen
    pub flip_y: Option<bool>,
    /// Merge the wards of each Japanese designated city into the city
    pub merge_wards: bool,
}

impl MapOptions {
    /// These options, with `others` wherever these say nothing. Filters add up.
    pub(crate) fn or(self, others: Self) -> Self {
        Self {
            name_column: self.name_column.or(others.name_column),
            id_column: self.id_column.or(others.id_column),
            realm_column: self.realm_column.or(others.realm_column),
            population_column: self.population_column.or(others.population_column),
            population: self.population.or(others.population),
            filters: [self.filters, others.filters].concat(),
            layer: self.layer.or(others.layer),
            encoding: self.encoding.or(others.encoding),
            flip_y: self.flip_y.or(others.flip_y),
            merge_wards: self.merge_wards || others.merge_wards,
        }
    }
}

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
