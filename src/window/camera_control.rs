//! A camera that the viewer steers, over a map or a board. It glides to wherever it is sent.

use egui::{Key, Response, Sense, Ui};
use glam::Vec2;

use super::keyboard::{self, keys_are_free, pressed};
use super::widgets::{point, rect};
use crate::map::Bounds;
use crate::picture::{Camera, Transform};

/// The points that one press of a key pans by, and that the wheel scrolls for each doubling.
const KEY_PAN: f32 = 48.0;
const WHEEL: f32 = 120.0;
/// The camera covers two thirds of its way in this many seconds: when the game sends it, and when the viewer does.
const GLIDE: f32 = 0.16;
const STEERED_GLIDE: f32 = 0.07;
/// It has arrived once it is this near, in points, and as a share of the zoom.
const ARRIVED: [f32; 2] = [0.3, 0.001];

pub struct CameraControl {
    camera: Camera,
    goal: Camera,
    glide: f32,
    /// Whether a drag with the main button is the scene's own, so that only the others pan.
    pub leaves_main_drag: bool,
}

/// What the pointer and the keys did over a map or a board in one frame.
pub struct Steering {
    pub response: Response,
    /// The point of the map or the board that is under the pointer.
    pub pointer: Option<Vec2>,
    pub has_panned: bool,
    pub has_zoomed: bool,
    /// Whether the usual view was asked for.
    pub wants_reset: bool,
}

impl CameraControl {
    pub fn new(camera: Camera) -> Self {
        Self { camera, goal: camera, glide: GLIDE, leaves_main_drag: false }
    }

    pub fn jump_to(&mut self, camera: Camera) {
        *self = Self { camera, goal: camera, ..*self };
    }

    /// Where it is.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// Where it is going.
    pub fn goal(&self) -> Camera {
        self.goal
    }

    pub fn glide_to(&mut self, goal: Camera) {
        if goal != self.goal {
            *self = Self { goal, glide: GLIDE, ..*self };
        }
    }

    /// Answers the wheel, drags and keys within `area`, which shows the map or the board through `transform`.
    /// The zoom stays within `zooms`, and `keep_in_reach` holds the centre back.
    pub fn steer(
        &mut self,
        ui: &mut Ui,
        (area, transform): (Bounds, Transform),
        [least, most]: [f32; 2],
        keep_in_reach: impl Fn(Camera) -> Camera,
    ) -> Steering {
        let response = ui.interact(rect(area), ui.scope_id().with("camera"), Sense::CLICK | Sense::DRAG);
        let pointer = response.hover_pos().map(|pointer| transform.inverse().apply(point(pointer)));
        let is_scenes_drag = self.leaves_main_drag && response.dragged_by(egui::PointerButton::Primary);
        let drag = if is_scenes_drag { Vec2::ZERO } else { point(response.drag_delta()) / transform.scale };
        let (mut push, mut doublings) = (Vec2::ZERO, 0.0);
        if response.hovered() {
            doublings = ui.input(|input| input.smooth_scroll_delta.y / WHEEL + input.zoom_delta().log2());
        }
        if keys_are_free(ui) {
            let axis = |more, less| f32::from(keyboard::axis(ui, more, less));
            push = Vec2::new(axis(Key::A, Key::D), axis(Key::W, Key::S)) * KEY_PAN / transform.scale;
            doublings += axis(Key::Z, Key::X) / 2.0;
        }

        let (has_panned, has_zoomed) = (drag != Vec2::ZERO || push != Vec2::ZERO, doublings != 0.0);
        if has_panned || has_zoomed {
            // Taking hold stops a glide that the game began, and adds to one of the viewer's own.
            let mut goal = if self.glide == STEERED_GLIDE { self.goal } else { self.camera };
            if has_zoomed {
                let zoom = (goal.zoom * doublings.exp2()).clamp(least, most);
                goal = pointer.map_or(Camera { zoom, ..goal }, |fixed| self.camera.zoomed_about(fixed, zoom));
            }
            *self = Self {
                camera: keep_in_reach(Camera { centre: self.camera.centre - drag, ..self.camera }),
                goal: keep_in_reach(Camera { centre: goal.centre - drag - push, ..goal }),
                glide: STEERED_GLIDE,
                ..*self
            };
        }
        Steering { response, pointer, has_panned, has_zoomed, wants_reset: keys_are_free(ui) && pressed(ui, Key::Num0) }
    }

    /// Glides on for some seconds, given the points to the unit at a zoom of 1. It comes to rest exactly.
    pub fn update(&mut self, seconds: f32, usual_scale: f32) {
        let next = self.camera.towards(self.goal, 1.0 - (-seconds / self.glide).exp());
        let is_near = next.centre.distance(self.goal.centre) * self.goal.zoom * usual_scale < ARRIVED[0]
            && (self.goal.zoom / next.zoom - 1.0).abs() < ARRIVED[1];
        // From very near, what is left of the way can be less than a number's precision.
        self.camera = if is_near || next == self.camera && seconds > 0.0 { self.goal } else { next };
    }

    pub fn is_moving(&self) -> bool {
        self.camera != self.goal
    }
}
