//! The shapes that an SVG shows, with every transform applied.

use std::str::FromStr;

use foldhash::HashMap;
use geo::{Coord, Rect};
use glam::{DAffine2, DVec2};
use svgtypes::{Length, LengthUnit, PointsParser, Transform, ViewBox};

use super::{label, path};
use crate::map::geometry::bounding_box;
use crate::map::read::xml::{DEEPEST, Element, Xml};
use crate::map::{Fault, MAX_RECORDS};

/// `<use>` can multiply a drawing without end, so it may grow to this many times its file, and this much more.
const MOST_GROWTH: usize = 16;
const SPARE_BYTES: usize = 1 << 20;
/// Points are rounded to so many parts of a unit, which undoes the drift of relative coordinates.
const GRID: f64 = 1e6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Closed,
    Open,
    Rectangle,
    Round,
}

pub struct Figure<'a> {
    /// The shape, or the labelled `<use>` that shows it.
    pub element: &'a Element<'a>,
    pub group: Option<usize>,
    pub kind: Kind,
    pub is_filled: bool,
    pub rings: Vec<Vec<Coord>>,
    pub bounds: Rect,
}

impl Figure<'_> {
    pub fn is_rectangle(&self) -> bool {
        let (min, max) = (self.bounds.min(), self.bounds.max());
        let is_corner = |point: &Coord| [min.x, max.x].contains(&point.x) && [min.y, max.y].contains(&point.y);
        matches!(&self.rings[..], [ring] if ring.iter().all(is_corner))
    }
}

pub struct Group<'a> {
    pub element: &'a Element<'a>,
    pub parent: Option<usize>,
}

#[derive(Default)]
pub struct Drawing<'a> {
    pub figures: Vec<Figure<'a>>,
    pub groups: Vec<Group<'a>>,
}

/// What an element takes from those around it.
#[derive(Clone, Copy)]
struct Context {
    transform: DAffine2,
    is_filled: bool,
    group: Option<usize>,
    depth: usize,
}

struct Walk<'a> {
    xml: Xml<'a>,
    /// What `<use>` may show, by id. Using something that is shown anyway only highlights it.
    definitions: HashMap<&'a str, &'a Element<'a>>,
    allowance: usize,
    drawing: Drawing<'a>,
}

pub fn draw<'a>(xml: Xml<'a>, root: &'a Element) -> Result<Drawing<'a>, Fault> {
    let allowance = xml.text.len() * MOST_GROWTH + SPARE_BYTES;
    let mut walk = Walk { xml, definitions: HashMap::default(), allowance, drawing: Drawing::default() };
    walk.define(root);
    let context = Context { transform: DAffine2::IDENTITY, is_filled: true, group: None, depth: 0 };
    root.children
        .iter()
        .try_for_each(|child| walk.visit(child, Context { is_filled: is_filled(root, true), ..context }))?;
    Ok(walk.drawing)
}

impl<'a> Walk<'a> {
    fn define(&mut self, element: &'a Element) {
        if matches!(element.name.as_str(), "defs" | "symbol") {
            self.definitions.extend(element.descendants().filter_map(|inner| Some((inner.attribute("id")?, inner))));
        } else {
            for child in &element.children {
                self.define(child);
            }
        }
    }

    fn visit(&mut self, element: &'a Element, around: Context) -> Result<(), Fault> {
        let size: usize = element.attributes.iter().map(|(name, value)| name.len() + value.len()).sum();
        self.allowance = self.allowance.checked_sub(size + element.children.len() + 1).ok_or(Fault::Bomb)?;
        if around.depth > DEEPEST {
            return Err(Fault::Bomb);
        } else if self.drawing.figures.len() > MAX_RECORDS {
            return Err(Fault::TooManyRecords);
        } else if style(element, "display") == Some("none") || label::is_decoration(element) {
            return Ok(());
        }
        let mut context = Context {
            transform: around.transform * transform(element),
            is_filled: is_filled(element, around.is_filled),
            depth: around.depth + 1,
            ..around
        };
        let children = match element.name.as_str() {
            "g" | "a" | "switch" | "svg" => &element.children[..],
            "use" => match element.attribute("href").and_then(|link| self.definitions.get(link.strip_prefix('#')?)) {
                Some(symbol) if symbol.name == "symbol" => &symbol.children[..],
                Some(&shown) => std::slice::from_ref(shown),
                None => &[],
            },
            _ => return self.add(element, context),
        };
        let first = self.drawing.figures.len();
        self.drawing.groups.push(Group { element, parent: around.group });
        context.group = Some(self.drawing.groups.len() - 1);
        children.iter().try_for_each(|child| self.visit(child, context))?;
        if element.name == "use" && label::own(element).is_some() {
            for figure in &mut self.drawing.figures[first..] {
                (figure.element, figure.group) = (element, around.group);
            }
        }
        Ok(())
    }

    fn add(&mut self, element: &'a Element, context: Context) -> Result<(), Fault> {
        let pair = |x, y| pair(element, x, y);
        let listed = || PointsParser::from(element.attribute("points").unwrap_or_default()).map(DVec2::from).collect();
        let (rings, kind) = match element.name.as_str() {
            "path" => {
                let data = element.attribute("d").unwrap_or_default();
                let (rings, is_closed) = path::rings(data).map_err(|error| self.xml.fault(element.offset, error))?;
                (rings, if is_closed { Kind::Closed } else { Kind::Open })
            }
            "polygon" => (vec![listed()], Kind::Closed),
            "polyline" => {
                let line: Vec<DVec2> = listed();
                let kind = if line.first() == line.last() { Kind::Closed } else { Kind::Open };
                (vec![line], kind)
            }
            "rect" => {
                let corners = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];
                (vec![corners.map(|corner| pair("x", "y") + corner * pair("width", "height")).into()], Kind::Rectangle)
            }
            "circle" => (vec![path::ellipse(pair("cx", "cy"), pair("r", "r"))], Kind::Round),
            "ellipse" => (vec![path::ellipse(pair("cx", "cy"), pair("rx", "ry"))], Kind::Round),
            _ => return Ok(()),
        };
        let place = |point| Coord::from(((context.transform.transform_point2(point) * GRID).round() / GRID).to_array());
        let rings: Vec<Vec<Coord>> = rings.into_iter().map(|ring| ring.into_iter().map(place).collect()).collect();
        let bounds = bounding_box(rings.iter().flatten().copied());
        if [bounds.width(), bounds.height()].into_iter().all(f64::is_normal) {
            let Context { group, is_filled, .. } = context;
            self.drawing.figures.push(Figure { element, group, kind, is_filled, rings, bounds });
        }
        Ok(())
    }
}

/// A property from an element's `style`, or else its attribute.
fn style<'a>(element: &'a Element, property: &str) -> Option<&'a str> {
    let mut declarations =
        element.attribute("style").unwrap_or_default().split(';').filter_map(|one| one.split_once(':'));
    let declared = declarations.find(|(name, _)| name.trim() == property).map(|(_, value)| value.trim());
    declared.or_else(|| element.attribute(property))
}

fn is_filled(element: &Element, inherited: bool) -> bool {
    style(element, "fill").map_or(inherited, |fill| fill != "none")
}

/// Two lengths. One that is missing, or a share of the page, is zero.
fn pair(element: &Element, x: &str, y: &str) -> DVec2 {
    let length =
        |name| Length::from_str(element.attribute(name)?).ok().filter(|length| length.unit != LengthUnit::Percent);
    [x, y].map(|name| length(name).map_or(0.0, |length| length.number)).into()
}

fn transform(element: &Element) -> DAffine2 {
    let Transform { a, b, c, d, e, f } =
        element.attribute("transform").and_then(|list| list.parse().ok()).unwrap_or_default();
    let own = DAffine2::from_cols_array(&[a, b, c, d, e, f]);
    if !matches!(element.name.as_str(), "use" | "svg") {
        return own;
    }
    let moved = own * DAffine2::from_translation(pair(element, "x", "y"));
    let size = pair(element, "width", "height");
    match element.attribute("viewBox").and_then(|view| ViewBox::from_str(view).ok()) {
        // An inset's view is fitted to the middle of its box.
        Some(view) if size.min_element() > 0.0 => {
            let (origin, extent) = (DVec2::new(view.x, view.y), DVec2::new(view.w, view.h));
            let scale = (size / extent).min_element();
            let offset = size / 2.0 - (origin + extent / 2.0) * scale;
            moved * DAffine2::from_translation(offset) * DAffine2::from_scale(DVec2::splat(scale))
        }
        _ => moved,
    }
}
