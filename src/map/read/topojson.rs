//! TopoJSON: shapes stitched from numbered arcs.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use geo::Coord;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::coordinates::{Lines, Transform};
use super::geojson::is_polygon;
use super::json_text::Json;
use super::layer::{gather, shape};
use super::lenient;
use super::properties::{self, Properties};
use crate::map::geometry::Shape;
use crate::map::table::Table;
use crate::map::{Fault, MAX_RECORDS, Progress};

/// An arc has two sides, or a few more where regions are stacked. Far more would exhaust memory.
const MOST_USES: usize = 16;

#[derive(Deserialize)]
pub struct Geometry<'a> {
    #[serde(rename = "type", borrow)]
    kind: Option<Cow<'a, str>>,
    id: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "lenient::object")]
    properties: Option<Properties<'a>>,
    #[serde(default)]
    arcs: Value,
    geometries: Option<Vec<Geometry<'a>>>,
}

impl Geometry<'_> {
    /// Its rings, each a list of arc numbers.
    fn rings(&self) -> Vec<&[Value]> {
        fn innermost(value: &Value) -> Vec<&[Value]> {
            match value.as_array() {
                Some(items) if items.first().is_some_and(Value::is_array) => items.iter().flat_map(innermost).collect(),
                items => items.map(Vec::as_slice).into_iter().collect(),
            }
        }
        match &self.geometries {
            Some(inner) => inner.iter().flat_map(Self::rings).collect(),
            None if self.kind.as_deref().is_some_and(is_polygon) => innermost(&self.arcs),
            None => Vec::new(),
        }
    }
}

/// The objects' names, the one chosen and its geometries. Unasked, it is the one with most polygons.
pub fn choose<'a>(
    json: Json<'a>,
    objects: BTreeMap<String, &'a str>,
    typed: Option<&str>,
) -> Result<(Vec<String>, String, Vec<Geometry<'a>>), Fault> {
    let mut names = Vec::new();
    let mut layers = Vec::new();
    for (name, object) in objects {
        let mut object: Geometry = json.parse(object).map_err(|parse_error| json.fault(parse_error))?;
        names.push(crate::language::plain(&name).into_owned());
        layers.push(object.geometries.take().unwrap_or_else(|| vec![object]));
    }
    let polygons = |place: &usize| layers[*place].iter().filter(|geometry| !geometry.rings().is_empty()).count();
    let place = match typed {
        Some(typed) => super::layer::choose(typed, &names)?,
        None => (0..layers.len()).rev().max_by_key(polygons).ok_or(Fault::NoPolygons { records: 0 })?,
    };
    let name = names[place].clone();
    Ok((names, name, layers.swap_remove(place)))
}

pub struct Topology {
    arcs: Vec<Vec<Coord>>,
}

impl Topology {
    pub fn new<'a>(
        json: Json<'a>,
        arcs: &[&'a str],
        transform: Option<Transform>,
        progress: &Progress,
    ) -> Result<Self, Fault> {
        let arcs = json.parse_all(arcs, progress, |_, mut lines: Lines| {
            let mut arc = lines.0.pop().unwrap_or_default();
            if let Some(transform) = &transform {
                transform.apply(&mut arc);
            }
            arc
        })?;
        Ok(Self { arcs })
    }

    pub fn records(self, geometries: Vec<Geometry>) -> Result<(Table, Vec<Shape>), Fault> {
        if geometries.len() > MAX_RECORDS {
            return Err(Fault::TooManyRecords);
        }
        let allowance = self.arcs.iter().map(Vec::len).sum::<usize>() * MOST_USES + 100_000;
        let used = AtomicUsize::new(0);
        let shapes = geometries.par_iter().enumerate().map(|(index, geometry)| {
            let rings = geometry.rings().into_iter().map(|numbers| {
                let arcs: Option<Vec<_>> = numbers.iter().map(|number| self.arc(number)).collect();
                let arcs = arcs.ok_or(Fault::MissingArc { record: index + 1 })?;
                let length = arcs.iter().map(|(arc, _)| arc.len()).sum();
                if used.fetch_add(length, Relaxed) + length > allowance {
                    return Err(Fault::Bomb);
                }
                let mut ring = Vec::with_capacity(length);
                for (arc, reversed) in arcs {
                    if reversed { ring.extend(arc.iter().rev()) } else { ring.extend(arc) }
                }
                Ok(ring)
            });
            shape(rings.collect::<Result<_, _>>()?, index)
        });
        let rows = geometries.iter().map(|geometry| (geometry.id, geometry.properties.as_ref()));
        let (table, shapes) = rayon::join(|| properties::table(rows), || gather(shapes.collect()));
        // Freeing so many small things takes a while, so every core does a share.
        geometries.into_par_iter().for_each(drop);
        self.arcs.into_par_iter().for_each(drop);
        shapes.and_then(|shapes| Ok((table?, shapes)))
    }

    /// The arc with a number, and whether it is walked backwards.
    fn arc(&self, number: &Value) -> Option<(&[Coord], bool)> {
        let number = number.as_i64()?;
        let place = usize::try_from(if number < 0 { !number } else { number }).ok()?;
        Some((self.arcs.get(place)?, number < 0))
    }
}
