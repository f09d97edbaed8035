//! GeoJSON features.

use std::borrow::Cow;

use geo::Coord;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::coordinates::Lines;
use super::json::Json;
use super::properties::{self, Properties};
use super::{Shape, gather, shape};
use crate::map::attributes::Table;
use crate::map::{Fault, MAX_RECORDS, Progress};

/// A feature or a geometry. One type reads both, since a file may be a bare geometry.
#[derive(Deserialize)]
struct Object<'a> {
    #[serde(rename = "type", borrow, default)]
    kind: Cow<'a, str>,
    id: Option<&'a RawValue>,
    properties: Option<Properties<'a>>,
    geometry: Option<Box<Object<'a>>>,
    #[serde(default)]
    geometries: Vec<Object<'a>>,
    #[serde(default)]
    coordinates: Lines,
}

impl Object<'_> {
    fn take_rings(&mut self, rings: &mut Vec<Vec<Coord>>) {
        if is_polygon(&self.kind) {
            rings.append(&mut self.coordinates.0);
        }
        for inner in self.geometry.as_deref_mut().into_iter().chain(&mut self.geometries) {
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

pub fn records<'a>(json: Json<'a>, features: &[&'a str], progress: &Progress) -> Result<(Table, Vec<Shape>), Fault> {
    if features.len() > MAX_RECORDS {
        return Err(Fault::TooManyRecords);
    }
    let digest = |index, mut feature: Object<'a>| {
        let mut rings = Vec::new();
        feature.take_rings(&mut rings);
        (shape(rings, index), (feature.id, feature.properties))
    };
    let (shapes, rows): (_, Vec<_>) = json.parse_all(features, progress, digest)?.into_iter().unzip();
    Ok((properties::table(rows.into_iter()), gather(shapes)?))
}
