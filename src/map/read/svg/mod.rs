//! SVG maps: each named shape, or named group of unnamed shapes, is a record.

mod figure;
mod label;
mod path;

use foldhash::HashSet;
use geo::{Contains, Rect};
use indexmap::IndexMap;
use itertools::Itertools;

use self::figure::{Figure, Kind};
use self::label::Labels;
use super::layer::{Layer, shape};
use super::rows::Rows;
use super::xml::{Element, Xml};
use crate::map::geometry::bounding_box;
use crate::map::units::Coordinates;
use crate::map::{Fault, Progress};
use crate::storage::text::Encoding;

/// A rectangle that covers all but this share of the rest of the drawing, on each side, is its background.
const MARGIN: f64 = 0.02;

/// The figures that are one record.
struct Record<'a> {
    /// The shape or the group whose label names it.
    owner: &'a Element<'a>,
    /// The nearest labelled group around the owner.
    group: Option<&'a str>,
    rings: Vec<Vec<geo::Coord>>,
}

pub fn read(text: &str, encoding: Encoding, progress: &Progress) -> Result<Layer, Fault> {
    let xml = Xml { format: "SVG", text };
    let root = xml.parse(progress)?;
    let mut drawing = figure::draw(xml, &root)?;
    drop_background(&mut drawing.figures);
    let labels = Labels::new(&drawing.figures.iter().map(|figure| figure.element).collect_vec());
    let records = records(drawing, &labels);

    let has_names = records.iter().any(|record| labels.name(record.owner).is_some());
    let has_groups = !records.iter().map(|record| record.group).all_equal();
    let (mut rows, mut shapes) = (Rows::default(), Vec::new());
    for Record { owner, group, rings } in records {
        let id = label::id(owner);
        rows.text("name", &labels.name(owner).map(String::from).or(id.map(label::spelt)).unwrap_or_default());
        if let Some(id) = id.filter(|_| has_names) {
            rows.text("id", id);
        }
        for (key, value) in &owner.attributes {
            if let Some(key) = key.strip_prefix("data-") {
                rows.text(key, value);
            }
        }
        if has_groups {
            rows.text("group", group.unwrap_or_default());
        }
        rows.end()?;
        shapes.push(shape(rings, shapes.len())?);
    }
    Ok(Layer::new(xml.format, encoding, (rows.into_table(), shapes), Coordinates::Pixels.into()))
}

fn drop_background(figures: &mut Vec<Figure>) {
    let around = |one: Rect, other: Rect| bounding_box([one.min(), one.max(), other.min(), other.max()]);
    let Some(whole) = figures.iter().map(|figure| figure.bounds).reduce(around) else { return };
    let margin = (whole.max() - whole.min()) * MARGIN;
    let most = Rect::new(whole.min() + margin, whole.max() - margin);
    let is_background = |figure: &Figure| figure.is_rectangle() && figure.bounds.contains(&most);
    if !figures.iter().all(is_background) {
        figures.retain(|figure| !is_background(figure));
    }
}

/// Makes a record of each labelled shape or group, and of each other figure that looks like land.
/// Lines, markers and the swatches of a legend are left out.
fn records<'a>(drawing: figure::Drawing<'a>, labels: &Labels<'a>) -> Vec<Record<'a>> {
    let figure::Drawing { figures, groups } = drawing;
    let is_labelled = |element: &'a Element| labels.of(element).is_some();
    let around = |figure: &Figure| std::iter::successors(figure.group, |&group| groups[group].parent);
    let nearest = |figure: &Figure| around(figure).filter(|&group| is_labelled(groups[group].element));

    // A group is a place only if nothing in it is labelled, and another labelled thing stands beside it.
    let mut is_container = vec![false; groups.len()];
    let mut nearest_to_unlabelled = HashSet::default();
    for figure in &figures {
        let mut labelled = nearest(figure);
        if !is_labelled(figure.element) {
            nearest_to_unlabelled.extend(labelled.next());
        }
        for group in labelled {
            is_container[group] = true;
        }
    }
    let labelled_places = nearest_to_unlabelled.iter().filter(|&&group| !is_container[group]).count()
        + figures.iter().filter(|figure| is_labelled(figure.element)).count();
    let owners = figures.iter().map(|figure| {
        let mut labelled = nearest(figure).peekable();
        let may_be_part = !is_labelled(figure.element) && labelled_places > 1;
        let owner = labelled.next_if(|&group| may_be_part && !is_container[group]).map(|group| groups[group].element);
        (owner.unwrap_or(figure.element), labelled.next().and_then(|group| labels.of(groups[group].element)))
    });
    let owners = owners.collect_vec();

    let has_paths = figures.iter().any(|figure| figure.kind == Kind::Closed);
    let has_fills = figures.iter().any(|figure| figure.is_filled);
    let mut records = IndexMap::<usize, Record>::new();
    for (figure, (owner, group)) in figures.into_iter().zip(owners) {
        let is_named = is_labelled(owner);
        let is_land = match figure.kind {
            Kind::Closed => is_named || figure.is_filled || !has_fills,
            Kind::Open => figure.is_filled && (is_named || !has_paths),
            Kind::Rectangle => is_named || !has_paths && labelled_places < 2,
            Kind::Round => !has_paths && (is_named || labelled_places < 2),
        };
        if is_land {
            let key = if is_named { owner.offset } else { usize::MAX - records.len() };
            records.entry(key).or_insert(Record { owner, group, rings: Vec::new() }).rings.extend(figure.rings);
        }
    }
    records.into_values().collect()
}
