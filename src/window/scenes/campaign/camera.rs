//! The campaign screen's layout and camera.

use egui::{Response, Ui};
use glam::Vec2;

use crate::map::{Map, RegionId};
use crate::picture::{Camera, Layout, PanelSet};
use crate::window::camera_control::CameraControl;
use crate::window::widgets;

const ZOOMS: [f32; 2] = [0.4, 600.0];
/// The camera's centre may leave the map by this share of its size.
const REACH: f32 = 0.3;

/// Who says where the camera goes.
#[derive(Clone, Copy, PartialEq)]
enum Operator {
    Show,
    Viewer,
}

pub struct MapCamera {
    pub layout: Layout,
    control: CameraControl,
    operator: Operator,
}

impl MapCamera {
    pub fn new(map: &Map, size: Vec2) -> Self {
        let control = CameraControl::new(Camera::over(map.frame()));
        Self { layout: Layout::new(map, size, PanelSet::Controls), control, operator: Operator::Show }
    }

    pub fn camera(&self) -> Camera {
        self.control.camera()
    }

    pub fn fit(&mut self, map: &Map, size: Vec2) {
        if self.layout.size != size {
            self.lay_out(map, size, self.layout.panels.is_some());
        }
    }

    pub fn toggle_panels(&mut self, map: &Map) {
        self.lay_out(map, self.layout.size, self.layout.panels.is_none());
    }

    fn lay_out(&mut self, map: &Map, size: Vec2, has_panels: bool) {
        self.layout = Layout::new(map, size, if has_panels { PanelSet::Controls } else { PanelSet::None });
    }

    /// Gives the camera back to the show.
    pub fn release(&mut self) {
        self.operator = Operator::Show;
    }

    /// Like [`release`](Self::release), but from a close shot of the show's, goes out to the whole map.
    pub fn reset(&mut self, map: &Map) {
        if self.operator == Operator::Show && self.control.goal() != Camera::over(map.frame()) {
            self.operator = Operator::Viewer;
            self.control.glide_to(Camera::over(map.frame()));
        } else {
            self.release();
        }
    }

    /// Sends the camera where the show wants it, unless the viewer has taken it over.
    pub fn follow(&mut self, wanted: Camera) {
        if self.operator == Operator::Show {
            self.control.glide_to(wanted);
        }
    }

    /// Answers the wheel, drags and keys. Returns the pointer's response, and the region under it.
    pub fn steer(&mut self, ui: &mut Ui, map: &Map) -> (Response, Option<RegionId>) {
        let reach = map.frame().grown(map.frame().size().max_element() * REACH);
        let shown = (self.layout.sea, self.layout.transform(self.camera()));
        let keep_in_reach = |camera: Camera| Camera { centre: camera.centre.clamp(reach.min, reach.max), ..camera };
        let steering = self.control.steer(ui, shown, ZOOMS, keep_in_reach);
        if steering.has_panned || steering.has_zoomed {
            self.operator = Operator::Viewer;
        }
        if steering.wants_reset {
            self.reset(map);
        }
        let is_on_a_card =
            |pointer| self.layout.panels.is_some_and(|panels| panels.caption.contains(widgets::point(pointer)));
        let is_pointing = !steering.response.dragged() && !steering.response.hover_pos().is_some_and(is_on_a_card);
        (steering.response, steering.pointer.filter(|_| is_pointing).and_then(|pointer| map.region_at(pointer)))
    }

    pub fn update(&mut self, seconds: f32) {
        self.control.update(seconds, self.layout.usual_scale);
    }

    pub fn is_moving(&self) -> bool {
        self.control.is_moving()
    }
}
