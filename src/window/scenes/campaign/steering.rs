//! The campaign screen's layout and camera, and the pointer on its map.

use egui::Ui;
use glam::Vec2;

use crate::game::Game;
use crate::map::{Map, RegionId};
use crate::picture::{Camera, Furniture, Layout, Subject};
use crate::window::viewport::Viewport;
use crate::window::widgets;

const ZOOMS: [f32; 2] = [0.4, 600.0];

pub struct Steering {
    pub layout: Layout,
    pub camera: Camera,
    pub pointed: Option<RegionId>,
    /// Where the camera is gliding to.
    goal: Option<Camera>,
    /// The town and the turn that the camera was last aimed for, unless the user has taken it over.
    tracking: Option<(Option<RegionId>, u32)>,
}

/// The town that the camera keeps in view: the followed one, or else the living player's.
fn home(game: &Game) -> Option<RegionId> {
    let player = game.player.filter(|player| game.cursor().holding(player.realm).regions > 0);
    game.followed.or(player.map(|player| game.state().capital(player.realm)))
}

impl Steering {
    pub fn new(map: &Map, size: Vec2) -> Self {
        Self {
            layout: Layout::new(map, size, Furniture::Controls),
            camera: Camera::over(map.frame()),
            pointed: None,
            goal: None,
            tracking: Some((None, 0)),
        }
    }

    pub fn fit(&mut self, map: &Map, size: Vec2) {
        if self.layout.size != size {
            self.furnish(map, size, self.layout.panels.is_some());
        }
    }

    pub fn toggle_panels(&mut self, map: &Map) {
        self.furnish(map, self.layout.size, self.layout.panels.is_none());
    }

    fn furnish(&mut self, map: &Map, size: Vec2, has_panels: bool) {
        self.layout = Layout::new(map, size, if has_panels { Furniture::Controls } else { Furniture::None });
    }

    /// Has the camera go back to the followed town, or to the whole map.
    pub fn track(&mut self, game: &Game) {
        self.tracking = Some((home(game), game.cursor().turn()));
        let goal = self.layout.watching(game, game.cursor(), home(game).map(Subject::Town));
        self.goal = Some(goal).filter(|goal| *goal != self.camera);
    }

    /// Like [`track`](Self::track), but from the followed town it goes out to the whole map.
    pub fn reset(&mut self, game: &Game) {
        if self.tracking.is_some() && home(game).is_some() {
            self.tracking = None;
            self.goal = Some(self.layout.watching(game, game.cursor(), None));
        } else {
            self.track(game);
        }
    }

    /// Answers the wheel, drags and keys, and returns the viewport for its clicks.
    pub fn steer(&mut self, ui: &mut Ui, game: &Game) -> Viewport {
        let map = &game.setup().map;
        let viewport = Viewport::new(ui, self.layout.sea, self.layout.transform(self.camera));
        if let Some(camera) = viewport.steered(self.camera, ZOOMS) {
            let reach = map.frame().grown(map.frame().size().max_element() * 0.3);
            self.camera = Camera { centre: camera.centre.clamp(reach.min, reach.max), ..camera };
            self.goal = None;
            self.tracking = None;
        }
        if viewport.is_reset {
            self.reset(game);
        } else if self
            .tracking
            .is_some_and(|(town, turn)| town != home(game) || town.is_some() && turn != game.cursor().turn())
        {
            self.track(game);
        }
        let is_on_a_card =
            |pointer| self.layout.panels.is_some_and(|panels| panels.caption.contains(widgets::point(pointer)));
        self.pointed = viewport
            .pointer
            .filter(|_| !viewport.response.dragged() && !viewport.response.hover_pos().is_some_and(is_on_a_card))
            .and_then(|pointer| map.region_at(pointer));
        viewport
    }

    pub fn update(&mut self) {
        self.camera = self.goal.map_or(self.camera, |goal| self.camera.approach(goal, seconds, self.layout.usual_scale));
        self.goal.take_if(|goal| *goal == self.camera);
    }

    pub fn is_moving(&self) -> bool {
        self.goal.is_some()
    }
}
