//! The camera over a board. It centres a board that fits, and scrolls one that does not.

use egui::{Key, Response, Ui};
use glam::{Vec2, vec2};

use crate::map::Bounds;
use crate::picture::board::{TILE, corner, lens};
use crate::picture::{Camera, Lens, MARGIN, Panels};
use crate::tactics::{State, Tile};
use crate::window::scene::STEP;
use crate::window::widgets::{self, Viewport};

const ZOOMS: [f32; 2] = [0.5, 3.0];
/// At the start, a board is fitted to the window if a zoom within these will do it.
const FITTED: [f32; 2] = [0.75, 2.0];
/// What is looked at is kept this many tiles from the edge.
const LEEWAY: f32 = 2.0;
/// The share of its way that the camera glides in a second.
const GLIDE: f32 = 9.0;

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

    pub fn lens(&self, panels: &Panels, scale: f32) -> Lens {
        lens(self.camera, stage(panels), scale)
    }

    /// Half of the view, in tiles.
    fn reach(&self) -> Vec2 {
        self.view.unwrap_or(Vec2::ZERO) / (2.0 * TILE * self.camera.zoom)
    }

    fn kept_on_the_board(&self, centre: Vec2) -> Vec2 {
        let slack = (self.board / 2.0 - self.reach()).max(Vec2::ZERO);
        centre.clamp(self.board / 2.0 - slack, self.board / 2.0 + slack)
    }

    /// Answers the wheel, drags and keys. Returns the pointer's response, and the tile under it.
    pub fn steer(&mut self, ui: &mut Ui, state: &State, panels: &Panels, scale: f32) -> (Response, Option<Tile>) {
        let (viewport, to_board, view) =
            (Viewport::new(ui, panels.sea()), self.lens(panels, scale).inverse(), stage(panels).size());
        let (pointer, is_reset) = (
            viewport.pointer.map(|pointer| to_board.apply(pointer)),
            widgets::keys_are_free(ui) && widgets::pressed(ui, Key::Num0),
        );
        if self.view.replace(view) != Some(view) || is_reset || viewport.pan != Vec2::ZERO || viewport.zoom != 0.0 {
            self.is_fitted &= viewport.zoom == 0.0 && !is_reset;
            let fitting = ((view / self.board).min_element() / TILE * 4.0).floor() / 4.0;
            let fitting = if fitting < FITTED[0] { 1.0 } else { fitting.min(FITTED[1]) };
            let zoom = if self.is_fitted {
                fitting
            } else if is_reset {
                1.0
            } else {
                (self.camera.zoom * viewport.zoom.exp2()).clamp(ZOOMS[0], ZOOMS[1])
            };
            self.camera.zoom_about(pointer.unwrap_or(self.camera.centre), zoom);
            self.goal = self.kept_on_the_board(self.camera.centre - viewport.pan * to_board.scale);
            self.camera.centre = self.goal;
        }
        let tile = pointer.map(|pointer| Tile::new(pointer.x.floor() as i16, pointer.y.floor() as i16));
        (viewport.response, tile.filter(|&tile| state.board().terrain.contains(tile)))
    }

    /// Scrolls just enough to bring a tile well into view.
    pub fn look_at(&mut self, tile: Tile) {
        let (middle, slack) = (corner(tile) + 0.5, (self.reach() - LEEWAY).max(Vec2::ZERO));
        self.goal = self.kept_on_the_board(self.goal.clamp(middle - slack, middle + slack));
    }

    pub fn update(&mut self) {
        let centre = self.camera.centre.lerp(self.goal, GLIDE * STEP);
        self.camera.centre = if centre.distance(self.goal) < 0.02 { self.goal } else { centre };
    }

    pub fn is_moving(&self) -> bool {
        self.camera.centre != self.goal
    }
}
