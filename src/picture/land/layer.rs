//! The land's entry in a display list.

use std::sync::Arc;

use glam::Vec2;

use super::chunks::{Level, MapShapes};
use super::detail::Detail;
use super::overlay::Overlay;
use super::style::{Border, Line, RegionStyle};
use crate::game::Colour;
use crate::map::Bounds;
use crate::picture::camera::Transform;
use crate::picture::theme;

/// How far from the coast the sea is lighter, in points.
pub const SHALLOWS_WIDTH: f32 = 11.0;

/// One of so many shades from the open sea's to the coast's. The shade goes with the square of the nearness.
pub fn shallows_colour(shade: usize, shades: usize) -> Colour {
    theme::SEA.mix(theme::SHALLOWS, shade as f32 / shades as f32)
}

/// A map as a camera sees it: the shallows, each region's colour, overlays, and then borders.
#[derive(Clone, Debug)]
pub struct Land {
    /// The map's shapes.
    pub shapes: Arc<MapShapes>,
    /// From map units to points.
    pub transform: Transform,
    /// The part of the picture that shows it. It starts at the top left corner.
    pub area: Bounds,
    /// One for each region.
    pub styles: Vec<RegionStyle>,
    /// From the bottom up.
    pub overlays: Vec<Overlay>,
}

impl PartialEq for Land {
    fn eq(&self, other: &Self) -> bool {
        self.has_view_of(other) && self.styles == other.styles && self.overlays == other.overlays
    }
}

impl Land {
    /// Whether it shows the same part of the same map as another, in the same place.
    pub fn has_view_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shapes, &other.shapes) && (self.transform, self.area) == (other.transform, other.area)
    }

    /// The level of detail for so many pixels to the point.
    pub fn level(&self, scale: f32) -> Level {
        self.shapes.level(self.transform.scale * scale)
    }

    /// The width of an average region, in points.
    pub fn region_width(&self) -> f32 {
        self.shapes.region_width() * self.transform.scale
    }

    /// The lines that a kind of border is drawn with at its full width, from the bottom up.
    pub fn lines(&self, border: Border) -> impl Iterator<Item = Line> + use<> {
        border.line(self.region_width()).into_iter().chain(border.core())
    }

    /// The places of the chunks that show in a part of the picture, in the order of drawing.
    pub fn chunks_in(&self, part: Bounds) -> impl Iterator<Item = usize> {
        let view = self.transform.inverse().bounds(part.grown(SHALLOWS_WIDTH));
        (0..self.shapes.chunks().len()).filter(move |&chunk| self.shapes.chunks()[chunk].bounds.meets(view))
    }

    /// The borders that the region at a place in a chunk draws, each with its kind and the size in map units that
    /// its width depends on.
    pub fn borders<'a>(
        &self,
        chunk: usize,
        place: usize,
        detail: &'a Detail,
    ) -> impl Iterator<Item = (&'a [Vec2], Border, f32)> {
        let style = self.style(chunk, place);
        detail.borders(place).filter_map(|(points, across)| {
            let (border, size) = style.border(across.map(|other| &self.styles[other.index()]))?;
            Some((points, border, size))
        })
    }

    /// The style of the region at a place in a chunk.
    pub fn style(&self, chunk: usize, place: usize) -> &RegionStyle {
        let region = self.shapes.chunks()[chunk].regions.get(place);
        region.map_or(&RegionStyle::UNCLAIMED, |region| &self.styles[region.index()])
    }
}
