//! The part of the screen where the pointer and the keys steer a camera, over a map or a board.

use egui::{Key, Response, Sense, Ui};
use glam::Vec2;

use super::keyboard::{keys_are_free, pressed, presses};
use super::widgets::{point, rect};
use crate::map::Bounds;
use crate::picture::{Camera, Transform};

/// The points that one press of a key pans by, and that the wheel scrolls for each doubling.
const KEY_PAN: f32 = 48.0;
const WHEEL: f32 = 120.0;

pub struct Viewport {
    pub response: Response,
    /// The point of the map or the board that is under the pointer.
    pub pointer: Option<Vec2>,
    /// How many doublings the wheel, a pinch, or Z and X zoomed in by.
    pub zoom: f32,
    /// Whether the usual view was asked for.
    pub is_reset: bool,
    /// How far the map or the board was dragged, or pushed with W, A, S and D.
    pan: Vec2,
}

impl Viewport {
    /// Takes one frame's input. `transform` is how the map or the board is shown.
    pub fn new(ui: &mut Ui, bounds: Bounds, transform: Transform) -> Self {
        let response = ui.interact(rect(bounds), ui.scope_id().with("viewport"), Sense::CLICK | Sense::DRAG);
        let (mut pan, mut zoom) = (point(response.drag_delta()), 0.0);
        if response.hovered() {
            zoom = ui.input(|input| input.smooth_scroll_delta.y / WHEEL + input.zoom_delta().log2());
        }
        if keys_are_free(ui) {
            let axis = |more, less| presses(ui, more) as f32 - presses(ui, less) as f32;
            pan += Vec2::new(axis(Key::A, Key::D), axis(Key::W, Key::S)) * KEY_PAN;
            zoom += axis(Key::Z, Key::X) / 2.0;
        }
        Self {
            pointer: response.hover_pos().map(|pointer| transform.inverse().apply(point(pointer))),
            is_reset: keys_are_free(ui) && pressed(ui, Key::Num0),
            pan: pan / transform.scale,
            response,
            zoom,
        }
    }

    /// Where the user has moved a camera to, if they have, within the least and the greatest zoom.
    pub fn steered(&self, mut camera: Camera, [least, most]: [f32; 2]) -> Option<Camera> {
        if self.pan == Vec2::ZERO && self.zoom == 0.0 {
            return None;
        }
        camera.zoom_about(self.pointer.unwrap_or(camera.centre), (camera.zoom * self.zoom.exp2()).clamp(least, most));
        Some(Camera { centre: camera.centre - self.pan, ..camera })
    }
}
