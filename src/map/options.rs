//! What a user may say about how to read a map. With none of it, the loader decides.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Filter;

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
