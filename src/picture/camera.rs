//! Which part of a map or a board is in view.

use glam::Vec2;

use crate::map::Bounds;

/// A way from one plane to another: from map units to points, or to pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// The magnification.
    pub scale: f32,
    /// Where the origin lands.
    pub offset: Vec2,
}

impl Transform {
    /// Where a point lands.
    #[inline]
    pub fn apply(self, point: Vec2) -> Vec2 {
        point * self.scale + self.offset
    }

    /// Where a box lands.
    pub fn bounds(self, bounds: Bounds) -> Bounds {
        Bounds { min: self.apply(bounds.min), max: self.apply(bounds.max) }
    }

    /// The way back.
    pub fn inverse(self) -> Self {
        Self { scale: 1.0 / self.scale, offset: -self.offset / self.scale }
    }

    /// This transform, and then a plain magnification.
    pub fn times(self, scale: f32) -> Self {
        Self { scale: self.scale * scale, offset: self.offset * scale }
    }
}

/// What is in the middle of the view, and how near it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point in the middle.
    pub centre: Vec2,
    /// The magnification, as a multiple of the usual one.
    pub zoom: f32,
}

impl Camera {
    /// The usual view of something.
    pub fn over(whole: Bounds) -> Self {
        Self { centre: whole.centre(), zoom: 1.0 }
    }

    /// The transform that shows this view in an area, given the usual magnification.
    pub fn transform(self, area: Bounds, usual: f32) -> Transform {
        let scale = usual * self.zoom;
        Transform { scale, offset: area.centre() - self.centre * scale }
    }

    /// The camera at another zoom, with one point where it was on the screen.
    #[cfg(feature = "window")]
    pub fn zoomed_about(self, fixed: Vec2, zoom: f32) -> Self {
        Self { centre: fixed + (self.centre - fixed) * (self.zoom / zoom), zoom }
    }

    /// The camera a share of the way to another. A point that both show in one place stays there.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let width = (1.0 - share) / self.zoom + share / other.zoom;
        Self { centre: self.centre.lerp(other.centre, share), zoom: 1.0 / width }
    }
}

#[cfg(test)]
#[cfg(feature = "window")]
mod tests {
    use super::*;

    #[test]
    fn zooming_leaves_the_point_under_the_cursor_where_it_was() {
        let area = Bounds::new(Vec2::ZERO, Vec2::new(800.0, 600.0));
        let point = Vec2::new(30.0, -20.0);
        let camera = Camera { centre: Vec2::new(5.0, 5.0), zoom: 2.0 };
        let zoomed = camera.zoomed_about(point, 8.0);
        for later in [camera.towards(zoomed, 0.5), zoomed] {
            assert!(later.transform(area, 1.5).apply(point).distance(camera.transform(area, 1.5).apply(point)) < 1e-3);
        }
    }
}
