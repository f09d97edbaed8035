//! What a user may say about how to read a map. With none of it, the loader decides.

use std::path::PathBuf;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How to read a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::Args)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[command(next_help_heading = "Reading a map")]
pub struct MapOptions {
    /// The column of region names
    #[arg(long, value_name = "COLUMN")]
    pub name_column: Option<String>,
    /// The column of region codes; records that share a code become one region
    #[arg(long, value_name = "COLUMN")]
    pub id_column: Option<String>,
    /// The column of populations, in the map or in the --population table
    #[arg(long, value_name = "COLUMN")]
    pub population_column: Option<String>,
    /// A CSV or xlsx table of populations, joined by code or name
    #[arg(long, value_name = "TABLE")]
    pub population: Option<PathBuf>,
    /// Keep only the records with one of these values; may be repeated
    #[arg(long = "where", value_name = "COLUMN=VALUE[,VALUE…]")]
    #[serde(rename = "where")]
    pub filters: Vec<Filter>,
    /// The layer of a zip, folder or TopoJSON that has several
    #[arg(long, value_name = "NAME")]
    pub layer: Option<String>,
    /// The encoding of the map's text, such as shift_jis or windows-1252
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// The map's y axis points down, as on a screen
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub flip_y: Option<bool>,
    /// Merge the wards of each Japanese designated city into the city
    #[arg(long)]
    pub merge_wards: bool,
}

impl MapOptions {
    /// These options, with `others` wherever these say nothing. Filters add up.
    pub(crate) fn or(self, others: Self) -> Self {
        Self {
            name_column: self.name_column.or(others.name_column),
            id_column: self.id_column.or(others.id_column),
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

/// A condition on records: `COLUMN=VALUE[,VALUE…]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Filter {
    /// The column to look in.
    pub column: String,
    /// The values to keep, with commas between them.
    pub values: String,
}

impl Filter {
    /// The values one by one, unless all of the text is a value with a comma in it.
    pub(crate) fn split(&self, is_value: impl FnOnce(&str) -> bool) -> Vec<&str> {
        let is_one = is_value(&self.values);
        self.values.split(move |c| !is_one && matches!(c, ',' | '、' | '，')).map(str::trim).collect()
    }
}

impl FromStr for Filter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (column, values) = text.split_once(['=', '＝']).ok_or("expected COLUMN=VALUE")?;
        Ok(Self { column: column.trim().into(), values: values.trim().into() })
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
