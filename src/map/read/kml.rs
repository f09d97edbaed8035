//! KML: every placemark in every folder is a record.

use foldhash::HashSet;
use geo::Coord;
use itertools::Itertools;
use rayon::prelude::*;

use super::description;
use super::layer::{Layer, gather, shape};
use super::rows::Rows;
use super::xml::{Element, Xml};
use crate::map::units::Units;
use crate::map::{Fault, Progress};
use crate::storage::text::Encoding;

const NUMBER_TYPES: [&str; 6] = ["int", "uint", "short", "ushort", "float", "double"];

struct Placemark<'a> {
    element: &'a Element<'a>,
    /// The name of the nearest folder around it.
    folder: &'a str,
}

pub fn read(text: &str, encoding: Encoding, progress: &Progress) -> Result<Layer, Fault> {
    let xml = Xml { format: "KML", text };
    let root = xml.parse(progress)?;
    let mut placemarks = Vec::new();
    collect(&root, "", &mut placemarks);
    let rings = placemarks.par_iter().map(|placemark| rings(placemark.element)).collect::<Vec<_>>();
    let rings: Vec<_> =
        rings.into_iter().try_collect().map_err(|bad: &Element| xml.fault(bad.offset, "<coordinates>"))?;
    let shapes = gather(rings.into_par_iter().enumerate().map(|(index, rings)| shape(rings, index)).collect())?;

    let fields = root.descendants().filter(|element| element.name == "SimpleField");
    let numeric: HashSet<&str> = fields
        .filter(|field| field.attribute("type").is_some_and(|kind| NUMBER_TYPES.contains(&kind)))
        .filter_map(|field| field.attribute("name"))
        .collect();
    let drawn = placemarks.iter().zip(&shapes).filter(|(_, shape)| !shape.is_empty());
    let has_folders = !drawn.map(|(placemark, _)| placemark.folder).all_equal();
    let mut rows = Rows::default();
    for placemark in &placemarks {
        add_cells(placemark.element, &numeric, &mut rows);
        if has_folders {
            rows.text("folder", placemark.folder);
        }
        rows.end()?;
    }
    Ok(Layer::new(xml.format, encoding, (rows.into_table(), shapes), Units::default()))
}

fn collect<'a>(element: &'a Element, folder: &'a str, placemarks: &mut Vec<Placemark<'a>>) {
    if element.name == "Placemark" {
        return placemarks.push(Placemark { element, folder });
    }
    let folder = element.text_of("name").unwrap_or(folder);
    for child in &element.children {
        collect(child, folder, placemarks);
    }
}

fn add_cells(placemark: &Element, numeric: &HashSet<&str>, rows: &mut Rows) {
    let data = placemark.descendants().filter_map(|element| match element.name.as_str() {
        "SimpleData" => Some((element.attribute("name")?, element.text())),
        "Data" => Some((element.attribute("name")?, element.text_of("value").unwrap_or_default())),
        _ => None,
    });
    let data = data.collect_vec();
    let balloon = placemark.text_of("description").unwrap_or_default();
    let described = if data.is_empty() { description::attributes(balloon) } else { Vec::new() };
    let cells =
        data.into_iter().chain(described.iter().map(|(key, value)| (key.as_str(), value.as_str()))).collect_vec();

    // A field that is called `name` is the data's own, whereas the placemark's may be a serial number.
    let field = cells.iter().find(|(key, value)| *key == "name" && !value.is_empty()).map(|(_, value)| *value);
    match field.or(placemark.text_of("name")) {
        Some(name) => rows.text("name", name),
        None if cells.is_empty() && !balloon.is_empty() && !balloon.contains('<') => rows.text("description", balloon),
        None => {}
    }
    for (key, value) in cells {
        if numeric.contains(key) { rows.number(key, value) } else { rows.text(key, value) }
    }
}

/// The rings of a placemark's polygons, or else its bare rings. The error is the element that cannot be read.
fn rings<'a>(placemark: &'a Element<'a>) -> Result<Vec<Vec<Coord>>, &'a Element<'a>> {
    let named = |name| placemark.descendants().filter(move |element| element.name == name);
    let mut surfaces = named("Polygon").collect_vec();
    if surfaces.is_empty() {
        surfaces.extend(named("LinearRing"));
    }
    // An element within another of its kind is not read twice.
    let mut end = 0;
    let lists = surfaces.into_iter().flat_map(Element::descendants).filter(|element| {
        let is_new = element.offset > end;
        end = end.max(element.offset);
        is_new && element.name == "coordinates"
    });
    lists.map(|list| points(list.text()).ok_or(list)).collect()
}

/// Points are parted by spaces and their numbers by commas, which may have spaces beside them too.
fn points(text: &str) -> Option<Vec<Coord>> {
    let mut points = Vec::new();
    let mut numbers = Vec::new();
    let mut end_point = |numbers: &mut Vec<f64>| match numbers.drain(..).as_slice() {
        [] => Some(()),
        &[x, y] | &[x, y, _] => {
            points.push(Coord { x, y });
            Some(())
        }
        _ => None,
    };
    for between_commas in text.split(',') {
        for (place, number) in between_commas.split_whitespace().enumerate() {
            if place > 0 {
                end_point(&mut numbers)?;
            }
            numbers.push(number.parse().ok()?);
        }
    }
    end_point(&mut numbers)?;
    Some(points)
}
