//! What an SVG element is called, and whether that marks it as decoration.

use foldhash::HashMap;
use itertools::Itertools;

use crate::map::read::xml::Element;

/// Attributes that hold a name, best first. `label` is Inkscape's.
const NAMES: [&str; 6] = ["data-name", "name", "aria-label", "title", "data-title", "label"];
/// What editors call an element that nobody named, before its number.
const AUTOMATIC: [&str; 17] = [
    "path",
    "g",
    "rect",
    "polygon",
    "polyline",
    "circle",
    "ellipse",
    "use",
    "svg",
    "layer",
    "group",
    "shape",
    "vector",
    "xmlid",
    "ebene",
    "calque",
    "レイヤー",
];
/// Words that no place is called.
const DECORATION: [&str; 8] = ["legend", "background", "bg", "graticule", "label", "labels", "scalebar", "compass"];
/// Words that mean decoration in lower case, but may be a place with a capital.
const LOWER_CASE_DECORATION: [&str; 10] =
    ["ocean", "oceanxx", "sea", "water", "lake", "lakes", "rivers", "borders", "frame", "key"];

fn is_automatic(label: &str) -> bool {
    let word = label.trim_end_matches(|c: char| c.is_ascii_digit() || "-_ ".contains(c));
    AUTOMATIC.iter().any(|automatic| word.eq_ignore_ascii_case(automatic))
}

/// An id that a person chose.
pub fn id<'a>(element: &'a Element) -> Option<&'a str> {
    element.attribute("id").filter(|id| !is_automatic(id))
}

/// An id as words, since it can have no spaces.
pub fn spelt(id: &str) -> String {
    id.replace("_x20_", " ").replace('_', " ")
}

fn stated_name<'a>(element: &'a Element) -> Option<&'a str> {
    let names = NAMES.iter().filter_map(|name| element.attribute(name));
    names.chain(element.text_of("title")).find(|name| !is_automatic(name))
}

/// A name or an id that a person gave to this very element.
pub fn own<'a>(element: &'a Element) -> Option<&'a str> {
    stated_name(element).or_else(|| id(element))
}

pub fn is_decoration(element: &Element) -> bool {
    let marks = || ["id", "class", "label"].into_iter().filter_map(|name| element.attribute(name));
    let mut words = marks().flat_map(|mark| mark.split([' ', '-', '_']));
    let is_unnamed = || stated_name(element).is_none();
    let is_listed = |word: &str| DECORATION.iter().any(|listed| word.eq_ignore_ascii_case(listed));
    // A code such as BG is Bulgaria or Bergamo.
    words.any(|word| is_listed(word) && (word.len() > 2 || element.name == "rect"))
        || marks().any(|mark| LOWER_CASE_DECORATION.contains(&mark)) && is_unnamed()
}

/// The labels of one drawing. A class is a name only where it sets a few shapes apart.
pub struct Labels<'a> {
    /// How many figures have each word among their classes.
    uses: HashMap<&'a str, usize>,
    figures: usize,
    has_other_labels: bool,
}

impl<'a> Labels<'a> {
    pub fn new(figures: &[&'a Element]) -> Self {
        let elements = || figures.iter().copied();
        let classes = elements().filter_map(|element| element.attribute("class")).flat_map(str::split_whitespace);
        let labelled = elements().filter(|element| own(element).is_some()).count();
        let uses = classes.counts().into_iter().collect();
        Self { uses, figures: figures.len(), has_other_labels: labelled > 1 }
    }

    /// What a person would call the element.
    pub fn name(&self, element: &'a Element) -> Option<&'a str> {
        stated_name(element).or_else(|| self.class(element).filter(|_| id(element).is_none()))
    }

    /// Its name, or else its id. An editor's layer is never a place.
    pub fn of(&self, element: &'a Element) -> Option<&'a str> {
        self.name(element).or_else(|| id(element)).filter(|_| element.attribute("groupmode") != Some("layer"))
    }

    fn class(&self, element: &'a Element) -> Option<&'a str> {
        let is_style = |word: &str| {
            word.contains(char::is_numeric) || self.uses.get(word).is_none_or(|&uses| uses * 2 > self.figures)
        };
        let mut class = element.attribute("class")?;
        // The words that are left may be one name, such as United Kingdom.
        while let Some((_, rest)) = class.split_once(' ').filter(|(first, _)| is_style(first)) {
            class = rest;
        }
        while let Some((rest, _)) = class.rsplit_once(' ').filter(|(_, last)| is_style(last)) {
            class = rest;
        }
        let are_classes_names = !self.has_other_labels && self.uses.len() * 2 > self.figures;
        let is_name = are_classes_names || !class.starts_with(char::is_lowercase);
        (is_name && (class.contains(' ') || !is_style(class))).then_some(class)
    }
}
