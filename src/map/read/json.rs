//! The outside of a JSON map, which says whether it is GeoJSON or TopoJSON.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Layer, Units, geojson, topojson};
use crate::map::{Fault, Progress, Report};
use crate::storage::text::{self, Encoding};

/// The members of either format, with the bulk left unparsed so that it can be shared among threads.
#[derive(Deserialize)]
struct Document<'a> {
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(borrow)]
    features: Option<Vec<&'a RawValue>>,
    #[serde(borrow, default)]
    objects: BTreeMap<String, &'a RawValue>,
    #[serde(borrow, default)]
    arcs: Vec<&'a RawValue>,
    transform: Option<topojson::Transform>,
    crs: Option<&'a RawValue>,
}

/// The text of a JSON file, for parsing parts of it with errors placed in the whole.
#[derive(Clone, Copy)]
pub struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    /// Parses `part`, which is a slice of this text.
    pub fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, Misread> {
        serde_json::from_str(part)
            .map_err(|error| Misread { offset: part.as_ptr().addr() - self.0.as_ptr().addr(), error })
    }

    /// Counting lines takes a pass over the file, so it is done only for the error that is shown.
    pub fn fault(self, Misread { offset, error }: Misread) -> Fault {
        let before = &self.0[..offset];
        let indent = if error.line() > 1 { 0 } else { before.rsplit('\n').next().map_or(0, str::len) };
        let cause = error.to_string();
        Fault::Json {
            line: before.matches('\n').count() + error.line(),
            column: indent + error.column(),
            cause: cause.split(" at line ").next().unwrap_or_default().chars().take(120).collect(),
        }
    }

    /// Parses many parts on every core, and keeps only what `digest` makes of each, given its place.
    pub fn parse_all<T: Deserialize<'a>, U: Send>(
        self,
        parts: &[&'a str],
        progress: &Progress,
        digest: impl Fn(usize, T) -> U + Sync,
    ) -> Result<Vec<U>, Fault> {
        let parsed = parts
            .par_iter()
            .enumerate()
            .map(|(place, part)| progress.check().is_ok().then(|| self.parse(part).map(|value| digest(place, value))));
        let parsed: Vec<_> = parsed.collect();
        progress.check()?;
        parsed.into_iter().flatten().collect::<Result<_, _>>().map_err(|misread| self.fault(misread))
    }
}

pub struct Misread {
    offset: usize,
    error: serde_json::Error,
}

fn parts(values: Vec<&RawValue>) -> Vec<&str> {
    values.into_iter().map(RawValue::get).collect()
}

pub fn read(
    bytes: &[u8],
    object: Option<&str>,
    encoding: Option<Encoding>,
    progress: &Progress,
) -> Result<Layer, Fault> {
    let (text, encoding) = text::decode(bytes, encoding);
    if !text.trim_start().starts_with('{') {
        return Err(Fault::NotAMap);
    }
    let json = Json(&text);
    let document: Document = json.parse(&text).map_err(|misread| json.fault(misread))?;
    let units = document.crs.map(|crs| Units::from_crs(crs.get()));
    let report = |format| Report { format, encoding: encoding.name(), ..Report::default() };

    let features = match (document.kind.as_deref(), document.features) {
        (Some("Topology"), _) => {
            let topology = topojson::Topology::new(json, &parts(document.arcs), document.transform, progress)?;
            let (layers, layer, geometries) = topojson::choose(json, document.objects, object)?;
            let (table, shapes) = topology.records(geometries)?;
            let report = Report { layer, layers, ..report("TopoJSON") };
            return Ok(Layer { table, shapes, units: units.unwrap_or(Units::MaybePixels), report });
        }
        (_, Some(features)) => parts(features),
        (Some(kind), None) if geojson::is_type(kind) => vec![&*text],
        _ => return Err(Fault::NotAMap),
    };
    let (table, shapes) = geojson::records(json, &features, progress)?;
    Ok(Layer { table, shapes, units: units.unwrap_or(Units::Unstated), report: report("GeoJSON") })
}
