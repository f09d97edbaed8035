//! From a picture's size in pixels to its size in points.

use glam::{IVec2, Vec2};

/// Pixels to the point, such that every size of one shape has the same layout.
pub fn scale(size: IVec2) -> f32 {
    let size = size.as_vec2();
    (size.min_element() / 600.0).min(size.element_product().sqrt() / 880.0)
}

/// The size that a picture is laid out at.
pub fn points(size: IVec2) -> Vec2 {
    size.as_vec2() / scale(size)
}
