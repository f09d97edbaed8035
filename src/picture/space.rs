//! The room that is left for labels.

use glam::{Vec2, vec2};

use super::shape::{ShapeList, Style};
use crate::map::Bounds;

/// The room that is left in a part of a picture.
pub struct Space {
    view: Bounds,
    /// Each box with how strongly it shows, from 0 to 1.
    taken: Vec<(Bounds, f32)>,
}

impl Space {
    pub fn new(view: Bounds, taken: impl IntoIterator<Item = Bounds>) -> Self {
        Self { view, taken: taken.into_iter().map(|bounds| (bounds, 1.0)).collect() }
    }

    pub fn take(&mut self, bounds: Bounds, opacity: f32) {
        self.taken.push((bounds, opacity));
    }

    /// How strongly a box may show. It is 0 where the box touches another or the edge, and grows to 1 over a `gap`,
    /// so that a label fades as it drifts into its neighbour.
    pub fn clearance(&self, bounds: Bounds, gap: f32) -> f32 {
        let ramp = |distance: f32| (distance / gap).clamp(0.0, 1.0);
        let inside = (bounds.min - self.view.min).min(self.view.max - bounds.max).min_element();
        self.taken.iter().fold(ramp(inside), |least, &(other, opacity)| {
            let apart = (other.min - bounds.max).max(bounds.min - other.max).max_element();
            least.min(1.0 - (1.0 - ramp(apart)) * (opacity * 2.0).min(1.0))
        })
    }

    /// Takes the first free place of those that many lines above or below `at`.
    pub fn claim(&mut self, at: Vec2, extent: Vec2, lines: &[f32]) -> Option<Vec2> {
        let slack = ((self.view.size() - extent) / 2.0).max(Vec2::ZERO);
        let mut places = lines
            .iter()
            .map(|line| (at + Vec2::Y * line * extent.y).clamp(self.view.centre() - slack, self.view.centre() + slack));
        let free =
            places.find(|&place| !self.taken.iter().any(|(taken, _)| taken.meets(Bounds::centred(place, extent))))?;
        self.take(Bounds::centred(free, extent), 1.0);
        Some(free)
    }

    /// Writes a label wherever it can [`claim`](Self::claim) room.
    pub fn write(&mut self, list: &mut ShapeList, text: &str, at: Vec2, style: Style, lines: &[f32]) {
        let extent = vec2(list.measure(text, style) + 7.0, style.size() + 4.0);
        if let Some(place) = self.claim(at, extent, lines) {
            list.text(text, place, style.centred().halo());
        }
    }
}
