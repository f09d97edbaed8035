//! The camera over a board. It centres a board that fits, and scrolls one that does not.

use egui::{Response, Ui};
use glam::{Vec2, vec2};

use crate::map::Bounds;
use crate::picture::board::{TILE, corner, transform};
use crate::picture::{Camera, MARGIN, Panels, Transform};
use crate::tactics::{State, Tile};
use crate::window::scene::STEP;
use crate::window::viewport::Viewport;

const ZOOMS: [f32; 2] = [0.5, 3.0];
/// At the start, a board is fitted to the window if a zoom within these will do it.
const FITTED: [f32; 2] = [0.75, 2.0];
/// What is looked at is kept this many tiles from the edge.
const LEEWAY: f32 = 2.0;

pub struct Eye {
    camera: Camera,
    board: Vec2,
    goal: Vec2,
    /// The size of the view in points, once it is known.
    view: Option<Vec2>,
    /// Whether the zoom follows the window's size, as it does until the user sets one.
    is_fitted: bool,
}

fn stage(panels: &Panels) -> Bounds {
    Bounds { min: vec2(MARGIN / 2.0, panels.header.max.y + 4.0), max: panels.sea().max - MARGIN / 2.0 }
}

impl Eye {
    pub fn new(state: &State, at: Tile) -> Self {
        let [width, height] = state.board().terrain.size();
        Self {
            camera: Camera { centre: corner(at), zoom: 1.0 },
            board: corner(Tile::new(width, height)),
            goal: corner(at),
            view: None,
            is_fitted: true,
        }
    }

    pub fn transform(&self, panels: &Panels, scale: f32) -> Transform {
        transform(self.camera, stage(panels), scale)
    }

    /// Half of the view, in tiles.
    fn reach(&self) -> Vec2 {
        self.view.unwrap_or(Vec2::ZERO) / (2.0 * TILE * self.camera.zoom)
    }

    fn kept_on_the_board(&self, centre: Vec2) -> Vec2 {
        let slack = (self.board / 2.0 - self.reach()).max(Vec2::ZERO);
        centre.clamp(self.board / 2.0 - slack, self.board / 2.0 + slack)
    }

    fn zoom_to(&mut self, zoom: f32) {
        self.camera.zoom = zoom;
        self.goal = self.kept_on_the_board(self.camera.centre);
        self.camera.centre = self.goal;
    }

    /// Fits the board to the window again, or from there, goes to the usual zoom.
    pub fn reset(&mut self) {
        self.is_fitted = !self.is_fitted;
        self.zoom_to(if self.is_fitted { self.fitting() } else { 1.0 });
    }

    /// The zoom that fits the board into the view, or else the usual one.
    fn fitting(&self) -> f32 {
        let view = self.view.unwrap_or(Vec2::ZERO);
        let quarters = ((view / self.board).min_element() / TILE * 4.0).floor() / 4.0;
        if quarters < FITTED[0] { 1.0 } else { quarters.min(FITTED[1]) }
    }

    /// Answers the wheel, drags and keys. Returns the pointer's response, and the tile under it.
    pub fn steer(&mut self, ui: &mut Ui, state: &State, panels: &Panels, scale: f32) -> (Response, Option<Tile>) {
        let viewport = Viewport::new(ui, panels.sea(), self.transform(panels, scale));
        let view = stage(panels).size();
        if self.view.replace(view) != Some(view) {
            self.zoom_to(if self.is_fitted { self.fitting() } else { self.camera.zoom });
        }
        if viewport.is_reset {
            self.reset();
        } else if let Some(camera) = viewport.steered(self.camera, ZOOMS) {
            self.is_fitted &= viewport.zoom == 0.0;
            self.camera.centre = camera.centre;
            self.zoom_to(camera.zoom);
        }
        let tile = viewport.pointer.map(|pointer| Tile::new(pointer.x.floor() as i16, pointer.y.floor() as i16));
        (viewport.response, tile.filter(|&tile| state.board().terrain.contains(tile)))
    }

    /// Scrolls just enough to bring a tile well into view.
    pub fn look_at(&mut self, tile: Tile) {
        let middle = corner(tile) + 0.5;
        let slack = (self.reach() - LEEWAY).max(Vec2::ZERO);
        self.goal = self.kept_on_the_board(self.goal.clamp(middle - slack, middle + slack));
    }

    pub fn update(&mut self) {
        self.camera = self.camera.approach(Camera { centre: self.goal, ..self.camera }, STEP, TILE);
    }

    pub fn is_moving(&self) -> bool {
        self.camera.centre != self.goal
    }
}
