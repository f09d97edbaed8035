//! The few kinds of thing that are drawn over a map, measured in points.

use std::sync::Arc;

use glam::Vec2;

use super::crest::Crest;
use super::image::{Image, key};
use super::theme;
use super::typeset::{Run, Typesetter};
use crate::game::Colour;
use crate::map::Bounds;

/// How far below the middle of a line its baseline is, in ems.
const BASELINE: f32 = 0.38;
/// Text shrinks to this share of its size before it is cut short.
const SMALLEST: f32 = 0.78;
/// Nor does it shrink below this many points.
const LEGIBLE: f32 = 10.5;
/// The width of the dark edge around a label or an arrow, in points.
pub const HALO: f32 = 1.7;

/// Filled polygons, one over another.
#[derive(Debug)]
pub struct Figure {
    /// Each polygon with its colour, from the bottom up.
    pub layers: Vec<(Vec<Vec2>, Colour)>,
    /// The box around them.
    pub bounds: Bounds,
    /// A number that only the same figure has.
    pub key: u64,
}

impl Figure {
    /// The figure of some polygons.
    pub fn new(layers: Vec<(Vec<Vec2>, Colour)>) -> Arc<Self> {
        let points = || layers.iter().flat_map(|(points, _)| points.iter().copied());
        let bits: Vec<_> = points().map(|point| point.to_array().map(f32::to_bits)).collect();
        let key = key((bits, layers.iter().map(|(points, colour)| (points.len(), colour)).collect::<Vec<_>>()));
        Arc::new(Self { bounds: Bounds::around(points()), key, layers })
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// Something to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A box with rounded corners, or with a large enough radius, a disc.
    Box { bounds: Bounds, radius: f32, colour: Colour },
    /// A line of text, placed by the start of its baseline.
    Text { run: Arc<Run>, origin: Vec2, size: f32, colour: Colour, halo: bool },
    /// Polygons that are measured from `origin`. A painter draws each different figure only once, wherever it is put.
    Figure { origin: Vec2, figure: Arc<Figure>, halo: bool, opacity: f32 },
    /// The crest of a realm whose land has `colour`.
    Crest { crest: Crest, centre: Vec2, radius: f32, colour: Colour, opacity: f32 },
    /// An image that is stretched over a box.
    Image { image: Arc<Image>, bounds: Bounds, opacity: f32 },
    /// A drawing from `resources/art`, in its team's colour.
    Art { name: &'static str, bounds: Bounds, team: Colour, tint: Colour, is_mirrored: bool },
}

impl Shape {
    /// Multiplies its opacity.
    fn fade(&mut self, by: f32) {
        match self {
            Self::Box { colour, .. } | Self::Text { colour, .. } | Self::Art { tint: colour, .. } => {
                *colour = colour.faded(by);
            }
            Self::Figure { opacity, .. } | Self::Crest { opacity, .. } | Self::Image { opacity, .. } => *opacity *= by,
        }
    }
}

/// How a line of text is set.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    size: f32,
    colour: Colour,
    bold: bool,
    halo: bool,
    /// Which part of the line is at its place: 0 for the left end, 1 for the right.
    align: f32,
    room: f32,
}

impl Style {
    /// Plain text of a size, in points.
    pub fn new(size: f32) -> Self {
        Self { size, colour: theme::TEXT, bold: false, halo: false, align: 0.0, room: f32::MAX }
    }

    /// Its size.
    pub fn size(self) -> f32 {
        self.size
    }

    /// At another size.
    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Which part of a line is at its place: 0 for the left end, 1 for the right.
    pub fn alignment(self) -> f32 {
        self.align
    }

    /// In another colour.
    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// In the colour of what matters less.
    pub fn muted(self) -> Self {
        self.colour(theme::MUTED)
    }

    /// In bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// With a dark edge, to be read over anything.
    pub fn halo(self) -> Self {
        Self { halo: true, ..self }
    }

    /// Centred on its place.
    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    /// Ending at its place.
    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Shrunk, and then cut short, to fit a width.
    pub fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }
}

/// Shapes being laid out, from the bottom one up.
pub struct ShapeList<'a> {
    /// The shapes so far.
    pub shapes: Vec<Shape>,
    typesetter: &'a mut Typesetter,
}

impl<'a> ShapeList<'a> {
    /// An empty list.
    pub fn new(typesetter: &'a mut Typesetter) -> Self {
        Self { shapes: Vec::new(), typesetter }
    }

    /// Adds whatever `add` does, with an opacity. At 0, it is not called.
    pub fn faded(&mut self, opacity: f32, add: impl FnOnce(&mut Self)) {
        let first = self.shapes.len();
        if opacity > 0.0 {
            add(self);
        }
        for shape in self.shapes[first..].iter_mut().filter(|_| opacity < 1.0) {
            shape.fade(opacity);
        }
    }

    /// Adds a box.
    pub fn fill(&mut self, bounds: Bounds, radius: f32, colour: Colour) {
        if bounds.size().min_element() > 0.0 {
            self.shapes.push(Shape::Box { bounds, radius: radius.min(bounds.size().min_element() / 2.0), colour });
        }
    }

    /// Adds a polygon with a dark edge, whose corners are measured from a point.
    pub fn polygon(&mut self, origin: Vec2, corners: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let figure = Figure::new(vec![(corners.into_iter().collect(), colour)]);
        self.shapes.push(Shape::Figure { origin, figure, halo: true, opacity: 1.0 });
    }

    /// Adds a disc.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.fill(Bounds::centred(centre, Vec2::splat(radius * 2.0)), radius, colour);
    }

    /// Adds the crest of a realm whose land has `colour`.
    pub fn crest(&mut self, crest: Crest, centre: Vec2, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Crest { crest, centre, radius, colour, opacity: 1.0 });
    }

    /// Adds a bar that is filled from the left to a share of its length.
    pub fn gauge(&mut self, bounds: Bounds, share: f32, [filled, empty]: [Colour; 2]) {
        self.fill(bounds, 3.0, empty);
        self.fill(Bounds::new(bounds.min, bounds.size() * Vec2::new(share.clamp(0.0, 1.0), 1.0)), 3.0, filled);
    }

    /// The width that a line would have.
    pub fn measure(&mut self, text: &str, style: Style) -> f32 {
        let (run, size) = self.fit(text, style);
        run.width * size
    }

    /// Adds a line whose middle is level with `at`, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let (run, size) = self.fit(text, style);
        let width = run.width * size;
        let origin = at + Vec2::new(-width * style.align, size * BASELINE);
        self.shapes.push(Shape::Text { run, origin, size, colour: style.colour, halo: style.halo });
        width
    }

    fn fit(&mut self, text: &str, style: Style) -> (Arc<Run>, f32) {
        let mut run = self.typesetter.shape(text, style.bold);
        // Sizes go in half points, so that few different glyphs are ever drawn.
        let size = (((style.room / run.width).max(style.size * SMALLEST).max(LEGIBLE).min(style.size) * 2.0).floor()
            / 2.0)
            .max(1.0);
        let mut kept = text.chars().count();
        while run.width * size > style.room && kept > 0 {
            kept = (kept - 1).min((kept as f32 * style.room / (run.width * size)) as usize);
            run = self.typesetter.shape(&text.chars().take(kept).chain(['…']).collect::<String>(), style.bold);
        }
        (run, size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_shrinks_and_then_is_cut_short_to_fit() {
        let mut typesetter = Typesetter::default();
        let mut list = ShapeList::new(&mut typesetter);
        let mut fitted = |room| {
            let (run, size) = list.fit("音威子府村", Style::new(20.0).within(room));
            (run.text.clone(), size)
        };
        assert_eq!(fitted(100.0), ("音威子府村".into(), 20.0));
        assert_eq!(fitted(90.0), ("音威子府村".into(), 18.0));
        assert_eq!(fitted(50.0), ("音威…".into(), 15.5));
    }
}
