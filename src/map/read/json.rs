//! The outside of a JSON map: what is wrapped around it, and whether it is GeoJSON, TopoJSON or Esri JSON.

use std::collections::BTreeMap;

use serde::de::value::MapDeserializer;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::coordinates::Transform;
use super::json_outline::{self, Outline};
use super::json_text::{Json, ParseError};
use super::layer::{Layer, Request};
use super::{geojson, lenient, relaxed, topojson};
use crate::map::FileNote;
use crate::map::units::{Coordinates, Units};
use crate::map::{Fault, MAX_RECORDS};
use crate::storage::text::Encoding;

/// The members of any of the formats, with the bulk left unparsed so that it can be shared among threads.
/// One format's member may be anything at all in another.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Document<'a> {
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(borrow, deserialize_with = "items")]
    features: Option<Vec<&'a str>>,
    geometry: Option<&'a RawValue>,
    #[serde(borrow, deserialize_with = "members")]
    objects: Option<BTreeMap<String, &'a str>>,
    #[serde(borrow, deserialize_with = "items")]
    arcs: Option<Vec<&'a str>>,
    transform: Option<&'a RawValue>,
    crs: Option<&'a RawValue>,
    /// Highcharts names a system, and then gives coordinates that are scaled from it.
    #[serde(rename = "hc-transform")]
    rescaling: Option<&'a RawValue>,
    spatial_reference: Option<&'a RawValue>,
    geometry_type: Option<&'a RawValue>,
    exceeded_transfer_limit: Option<&'a RawValue>,
}

/// Everything in a file, which may have a list of documents or one a line.
#[derive(Default)]
struct Contents<'a> {
    first: Option<Document<'a>>,
    features: Vec<&'a str>,
    is_partial: bool,
}

impl<'a> Contents<'a> {
    /// Reads the values from `rest` on. Whatever follows the first value of a script is code.
    fn read(json: Json<'a>, mut rest: &'a str, is_script: bool) -> Result<Self, ParseError> {
        let mut contents = Self::default();
        while !rest.is_empty() && contents.features.len() <= MAX_RECORDS {
            if !rest.starts_with('[') {
                if let Some((document, text)) = json.take(&mut rest)? {
                    contents.add(document, text);
                }
            } else if let Some((items, _)) = json.take(&mut rest)? {
                for item in parts(items).filter(|item| item.starts_with('{')) {
                    contents.add(json.parse(item)?, item);
                }
            }
            rest = if is_script { "" } else { rest.trim_start_matches(relaxed::is_separator) };
        }
        Ok(contents)
    }

    /// The same, much sooner, for the usual file: one object of strict JSON.
    fn of_plain_object(text: &'a str) -> Option<Self> {
        let Outline { features, arcs, objects, others } = json_outline::of(text)?;
        let rest = Document::deserialize(MapDeserializer::<_, serde_json::Error>::new(others.into_iter())).ok()?;
        let document = Document { features, arcs, objects, ..rest };
        let mut contents = Self::default();
        contents.add(document, text);
        Some(contents)
    }

    /// Keeps a document, which has this text, if it is a map or a part of one.
    fn add(&mut self, mut document: Document<'a>, text: &'a str) {
        let kind = document.kind.as_deref().unwrap_or_default();
        match document.features.take() {
            _ if kind == "Topology" => {}
            Some(features) => self.features.extend(features),
            None if geojson::is_type(kind) || document.geometry.is_some() => self.features.push(text),
            None => return,
        }
        self.is_partial = document.exceeded_transfer_limit.is_some_and(|flag| flag.get() == "true");
        self.first.get_or_insert(document);
    }
}

fn parts(values: Vec<&RawValue>) -> impl Iterator<Item = &str> {
    values.into_iter().map(RawValue::get)
}

/// The text of each item of a member, if that is a list.
fn items<'de, D: Deserializer<'de>>(member: D) -> Result<Option<Vec<&'de str>>, D::Error> {
    Ok(lenient::list(member)?.map(|values| parts(values).collect()))
}

/// The text of each member of a member, if that is an object.
fn members<'de, D: Deserializer<'de>>(member: D) -> Result<Option<BTreeMap<String, &'de str>>, D::Error> {
    let members: Option<BTreeMap<String, &RawValue>> = lenient::object(member)?;
    Ok(members.map(|members| members.into_iter().map(|(name, value)| (name, value.get())).collect()))
}

pub fn read(text: &str, encoding: Encoding, request: Request) -> Result<Layer, Fault> {
    let (start, is_script) = relaxed::start(text).ok_or(Fault::NotAMap)?;
    let json = Json(text);
    match Contents::of_plain_object(text).map(|contents| layer(json, contents, encoding, request)) {
        // It may yet be JSON with comments, or the like.
        None | Some(Err(Fault::Json { .. } | Fault::NotAMap)) => {}
        Some(read) => return read,
    }
    let parse_error = match Contents::read(json, start, is_script) {
        Ok(contents) => return layer(json, contents, encoding, request),
        Err(parse_error) => parse_error,
    };
    match relaxed::to_strict(start, is_script) {
        Some(strict) => {
            let contents = Contents::read(Json(&strict), &strict, false).map_err(|_| json.fault(parse_error))?;
            layer(Json(&strict), contents, encoding, request)
        }
        None if start.starts_with('{') && !is_script || relaxed::mentions_shapes(start) => Err(json.fault(parse_error)),
        None => Err(Fault::NotAMap),
    }
}

fn layer<'a>(json: Json<'a>, contents: Contents<'a>, encoding: Encoding, request: Request) -> Result<Layer, Fault> {
    let document = contents.first.ok_or(Fault::NotAMap)?;
    let transform = || {
        let transform = document.transform.map(|transform| json.parse::<Transform>(transform.get()));
        transform.transpose().map_err(|parse_error| json.fault(parse_error))
    };
    let crs = document.crs.map(|crs| Units::from_crs(crs.get()));
    let crs = crs.map(|units| if document.rescaling.is_some() { units.coordinates.into() } else { units });

    if document.kind.as_deref() == Some("Topology") {
        let (arcs, transform) = (document.arcs.unwrap_or_default(), transform()?);
        let (chosen, topology) = rayon::join(
            || topojson::choose(json, document.objects.unwrap_or_default(), request.layer),
            || topojson::Topology::new(json, &arcs, transform, request.progress),
        );
        let (topology, (layers, name, geometries)) = (topology?, chosen?);
        let units = crs.unwrap_or(Coordinates::MaybePixels.into());
        let mut layer = Layer::new("TopoJSON", encoding, topology.records(geometries)?, units);
        (layer.report.layer, layer.report.layers) = (name, layers);
        return Ok(layer);
    }
    let is_esri = document.kind.is_none() && document.spatial_reference.or(document.geometry_type).is_some();
    let (format, transform) = if is_esri { ("Esri JSON", transform()?) } else { ("GeoJSON", None) };
    let reference = document.spatial_reference.filter(|_| is_esri).map(|reference| Units::from_esri(reference.get()));
    let records = geojson::records(json, &contents.features, transform.as_ref(), request.progress)?;
    let mut layer = Layer::new(format, encoding, records, crs.or(reference).unwrap_or_default());
    if contents.is_partial {
        layer.note(FileNote::Partial);
    }
    Ok(layer)
}
