//! The options for reading a map.

use std::path::PathBuf;

use clap::Args;

use crate::map::{Filter, MapOptions};

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Reading a map")]
pub struct MapArguments {
    /// The column of region names
    #[arg(long, value_name = "COLUMN")]
    name_column: Option<String>,
    /// The column of region codes; records that share a code become one region
    #[arg(long, value_name = "COLUMN")]
    id_column: Option<String>,
    /// The column that says whose each record is; records that share a value start as one realm
    #[arg(long, value_name = "COLUMN")]
    realm_column: Option<String>,
    /// The column of populations, in the map or in the --population table
    #[arg(long, value_name = "COLUMN")]
    population_column: Option<String>,
    /// A CSV or xlsx table of populations, joined by code or name
    #[arg(long, value_name = "TABLE")]
    population: Option<PathBuf>,
    /// Keep only the records with one of these values, or with != leave them out; may be repeated
    #[arg(long = "where", value_name = "COLUMN[!]=VALUE[,VALUE…]")]
    filters: Vec<Filter>,
    /// The layer of a zip, folder or TopoJSON that has several
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// The encoding of the map's text, such as shift_jis or windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The map's y axis points down, as on a screen
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    flip_y: Option<bool>,
    /// Merge the wards of each Japanese designated city into the city
    #[arg(long)]
    merge_wards: bool,
}

impl From<MapArguments> for MapOptions {
    fn from(typed: MapArguments) -> Self {
        Self {
            name_column: typed.name_column,
            id_column: typed.id_column,
            realm_column: typed.realm_column,
            population_column: typed.population_column,
            population: typed.population,
            filters: typed.filters,
            layer: typed.layer,
            encoding: typed.encoding,
            flip_y: typed.flip_y,
            merge_wards: typed.merge_wards,
        }
    }
}
