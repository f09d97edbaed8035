//! The features of GeoJSON and of Esri JSON.

use std::borrow::Cow;

use geo::Coord;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::coordinates::{Lines, Transform};
use super::json_text::Json;
use super::layer::{gather, shape};
use super::lenient;
use super::properties::{self, Properties};
use crate::map::geometry::Shape;
use crate::map::table::Table;
use crate::map::{Fault, MAX_RECORDS, Progress};

/// A feature or a geometry. One type reads both, since a file may be a bare geometry.
#[derive(Deserialize)]
struct Object<'a> {
    #[serde(rename = "type", borrow, default)]
    kind: Cow<'a, str>,
    id: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "lenient::object")]
    properties: Option<Properties<'a>>,
    #[serde(default, deserialize_with = "lenient::object")]
    geometry: Option<Box<Object<'a>>>,
    #[serde(default, deserialize_with = "lenient::list")]
    geometries: Option<Vec<Option<Object<'a>>>>,
    #[serde(default, deserialize_with = "lenient::list")]
    coordinates: Option<Lines>,
    /// Esri's properties.
    #[serde(default, deserialize_with = "lenient::object")]
    attributes: Option<Properties<'a>>,
    /// Esri's polygon.
    #[serde(default, deserialize_with = "lenient::list")]
    rings: Option<Lines>,
}

impl Object<'_> {
    fn take_rings(&mut self, rings: &mut Vec<Vec<Coord>>) {
        let own = if is_polygon(&self.kind) { &mut self.coordinates } else { &mut self.rings };
        if let Some(own) = own {
            rings.append(&mut own.0);
        }
        for inner in self.geometry.as_deref_mut().into_iter().chain(self.geometries.iter_mut().flatten().flatten()) {
            inner.take_rings(rings);
        }
    }
}

pub fn is_polygon(kind: &str) -> bool {
    kind.eq_ignore_ascii_case("Polygon") || kind.eq_ignore_ascii_case("MultiPolygon")
}

/// Whether a `type` is one of GeoJSON's, other than a collection of features.
pub fn is_type(kind: &str) -> bool {
    let others = ["Feature", "GeometryCollection", "Point", "MultiPoint", "LineString", "MultiLineString"];
    is_polygon(kind) || others.contains(&kind)
}

pub fn records<'a>(
    json: Json<'a>,
    features: &[&'a str],
    transform: Option<&Transform>,
    progress: &Progress,
) -> Result<(Table, Vec<Shape>), Fault> {
    if features.len() > MAX_RECORDS {
        return Err(Fault::TooManyRecords);
    }
    let convert = |index, feature: Option<Object<'a>>| {
        let Some(mut feature) = feature else { return (Ok(Shape::new()), (None, None)) };
        let mut rings = Vec::new();
        feature.take_rings(&mut rings);
        if let Some(transform) = transform {
            for ring in &mut rings {
                transform.apply(ring);
            }
        }
        (shape(rings, index), (feature.id, feature.properties.or(feature.attributes)))
    };
    let (shapes, rows): (_, Vec<_>) = json.parse_all(features, progress, convert)?.into_iter().unzip();
    let table = properties::table(rows.iter().map(|(id, properties)| (*id, properties.as_ref())))?;
    Ok((table, gather(shapes)?))
}
