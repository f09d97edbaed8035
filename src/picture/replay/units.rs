//! Places and times as short numbers.

use glam::Vec2;

use crate::map::{Bounds, Map};
use crate::picture::camera::Transform;
use crate::show::Span;

/// The longer side of a map's frame is so many units.
pub const FRAME: f32 = 200_000.0;

/// Turns map units into whole numbers.
#[derive(Clone, Copy)]
pub struct Units(pub Transform);

impl Units {
    pub fn of(map: &Map) -> Self {
        let scale = FRAME / map.frame().size().max_element();
        Self(Transform { scale, offset: -map.frame().min * scale })
    }

    pub fn length(self, length: f32) -> i32 {
        (length * self.0.scale).ceil() as i32
    }

    pub fn point(self, point: Vec2) -> [i32; 2] {
        self.0.apply(point).round().as_ivec2().into()
    }

    /// Its left, top, right and bottom.
    pub fn bounds(self, bounds: Bounds) -> [i32; 4] {
        let [[left, top], [right, bottom]] = [bounds.min, bounds.max].map(|corner| self.point(corner));
        [left, top, right, bottom]
    }
}

/// A span's ends, to a tenth of a millisecond.
pub fn seconds(span: Span) -> [f64; 2] {
    [span.start, span.end].map(|end| (end.0 * 1e4).round() / 1e4)
}
