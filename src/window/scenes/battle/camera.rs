//! The camera over a board. It centres a board that fits, and scrolls one that does not.

use egui::{Response, Ui};
use glam::Vec2;

use crate::map::Bounds;
use crate::picture::battle::{TILE, corner, transform};
use crate::picture::{Camera, Motion, Transform};
use crate::tactics::Tile;
use crate::window::camera_control::CameraControl;

const ZOOMS: [f32; 2] = [0.5, 4.0];
/// At the start, a board is fitted to the window if a zoom within these will do it.
const FITTED: [f32; 2] = [0.55, 4.0];
/// What is looked at is kept this many tiles from the edge.
const LEEWAY: f32 = 2.0;

pub struct BoardCamera {
    pub control: CameraControl,
    sizes: Sizes,
    /// Whether the zoom follows the window's size, as it does until the user sets one.
    is_fitted: bool,
}

/// The sizes of the board, in tiles, and of the view, in points.
#[derive(Clone, Copy)]
struct Sizes {
    board: Vec2,
    view: Vec2,
}

impl Sizes {
    /// Half of the view, in tiles.
    fn reach(self, zoom: f32) -> Vec2 {
        self.view / (2.0 * TILE * zoom)
    }

    fn keep_on_the_board(self, camera: Camera) -> Camera {
        let slack = (self.board / 2.0 - self.reach(camera.zoom)).max(Vec2::ZERO);
        Camera { centre: camera.centre.clamp(self.board / 2.0 - slack, self.board / 2.0 + slack), ..camera }
    }

    /// The zoom that fits the board into the view, or else the usual one.
    fn fitting_zoom(self) -> f32 {
        let zoom = (self.view / self.board).min_element() / TILE;
        if zoom < FITTED[0] { 1.0 } else { zoom.min(FITTED[1]) }
    }
}

impl BoardCamera {
    pub fn new([width, height]: [i16; 2], at: Tile) -> Self {
        Self {
            control: CameraControl::new(Camera { centre: corner(at), zoom: 1.0 }),
            sizes: Sizes { board: corner(Tile::new(width, height)), view: Vec2::ZERO },
            is_fitted: true,
        }
    }

    /// Whether it was made for a board of this size.
    pub fn is_for(&self, [width, height]: [i16; 2]) -> bool {
        self.sizes.board == corner(Tile::new(width, height))
    }

    pub fn transform(&self, stage: Bounds, scale: f32) -> Transform {
        transform(self.control.camera(), stage, scale)
    }

    /// The camera with the fitting zoom if it follows the window, and otherwise with this one.
    fn fitted_or(&self, zoom: f32) -> Camera {
        let zoom = if self.is_fitted { self.sizes.fitting_zoom() } else { zoom };
        self.sizes.keep_on_the_board(Camera { zoom, ..self.control.goal() })
    }

    /// Fits the board to the window again, or from there, goes to the usual zoom.
    pub fn reset(&mut self) {
        self.is_fitted = !self.is_fitted;
        self.control.glide_to(self.fitted_or(1.0));
    }

    /// Answers the wheel, drags and keys. Returns the pointer's response, and the tile under it.
    pub fn steer(&mut self, ui: &mut Ui, stage: Bounds, scale: f32) -> (Response, Option<Tile>) {
        let view = stage.size();
        if std::mem::replace(&mut self.sizes.view, view) != view {
            self.control.jump_to(self.fitted_or(self.control.goal().zoom));
        }
        let shown = (stage, self.transform(stage, scale));
        let steering = self.control.steer(ui, shown, ZOOMS, |camera| self.sizes.keep_on_the_board(camera));
        self.is_fitted &= !steering.has_zoomed;
        if steering.wants_reset {
            self.reset();
        }
        let pointer = steering
            .pointer
            .map(Vec2::floor)
            .filter(|at| at.cmpge(Vec2::ZERO).all() && at.cmplt(self.sizes.board).all());
        (steering.response, pointer.map(|at| Tile::new(at.x as i16, at.y as i16)))
    }

    /// Glides on for some seconds, or with reduced motion, arrives at once.
    pub fn update(&mut self, seconds: f32, motion: Motion) {
        if motion == Motion::Reduced {
            self.control.jump_to(self.control.goal());
        } else {
            self.control.update(seconds, TILE);
        }
    }

    /// Scrolls just enough to bring a tile well into view.
    pub fn look_at(&mut self, tile: Tile) {
        let (middle, goal) = (corner(tile) + 0.5, self.control.goal());
        let slack = (self.sizes.reach(goal.zoom) - LEEWAY).max(Vec2::ZERO);
        let centre = goal.centre.clamp(middle - slack, middle + slack);
        self.control.glide_to(self.sizes.keep_on_the_board(Camera { centre, ..goal }));
    }
}
