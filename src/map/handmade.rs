//! Tiny maps for tests, built by the real loader.

use super::read::{self, Files};
use super::{Fault, Map, MapOptions, Progress, Report};

/// An upright rectangle as GeoJSON rings.
pub fn rectangle(x: f64, y: f64, width: f64, height: f64) -> serde_json::Value {
    serde_json::json!([[[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]]])
}

/// Loads polygons with their properties.
pub fn features(
    features: impl IntoIterator<Item = (serde_json::Value, serde_json::Value)>,
    options: &MapOptions,
) -> Result<(Map, Report), Fault> {
    let features = features.into_iter().map(|(properties, rings)| {
        serde_json::json!({"properties": properties, "geometry": {"type": "Polygon", "coordinates": rings}})
    });
    let collection = serde_json::json!({"type": "FeatureCollection", "features": features.collect::<Vec<_>>()});
    bytes(vec![("test.geojson", collection.to_string().into_bytes())], options)
}

/// Loads files that are in memory.
pub fn bytes(files: Vec<(&str, Vec<u8>)>, options: &MapOptions) -> Result<(Map, Report), Fault> {
    let progress = Progress::default();
    super::load::build(read::layer(Files::in_memory(files), options, &progress)?, options, None, &progress)
}

/// Squares at the given columns and rows, with the given populations, named `R0`, `R1` and so on.
pub fn squares(cells: impl IntoIterator<Item = (u32, u32, u64)>) -> Map {
    let cells = cells.into_iter().enumerate().map(|(i, (column, row, people))| {
        let properties = serde_json::json!({"code": i, "name": format!("R{i}"), "population": people});
        (properties, rectangle(f64::from(column) * 1e4, f64::from(row) * 1e4, 1e4, 1e4))
    });
    features(cells, &MapOptions::default()).unwrap().0
}

/// A row of squares with the given populations.
pub fn chain(populations: &[u64]) -> Map {
    squares((0..).zip(populations).map(|(column, &people)| (column, 0, people)))
}

/// Any archipelago of up to 36 squares, some of them empty of people.
pub fn any_map() -> impl proptest::strategy::Strategy<Value = Map> {
    use proptest::prelude::*;
    let people = prop_oneof![Just(0), 1..100u64, 1..2_000_000u64];
    proptest::collection::btree_map((0..6u32, 0..6u32), people, 1..36)
        .prop_map(|cells| squares(cells.into_iter().map(|((column, row), people)| (column, row, people))))
}

/// The default map.
pub fn hokkaido() -> Map {
    super::load("hokkaido", &MapOptions::default(), &Progress::default()).unwrap().0
}
