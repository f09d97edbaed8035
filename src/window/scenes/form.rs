//! The shape of the screens that set a game up: a form on the left, and a preview beside it.

use egui::{Key, Ui};
use glam::{Vec2, vec2};

use crate::map::Bounds;
use crate::picture::{MARGIN, ShapeList, theme};
use crate::window::keyboard;
use crate::window::shared::Shared;

pub struct Form {
    pub body: Bounds,
    /// The row of Start and Back.
    pub footer: Bounds,
    /// Where the preview goes.
    pub stage: Bounds,
    panel: Bounds,
}

impl Form {
    pub fn new(size: Vec2) -> Self {
        let width = (size.x * 0.3).clamp(334.0, 400.0).round();
        Self {
            body: Bounds { min: Vec2::splat(MARGIN), max: vec2(width - MARGIN, size.y - 62.0) },
            footer: Bounds { min: vec2(MARGIN, size.y - 52.0), max: vec2(width - MARGIN, size.y - 12.0) },
            stage: Bounds { min: vec2(width + MARGIN, MARGIN), max: size - MARGIN },
            panel: Bounds::new(Vec2::ZERO, vec2(width, size.y)),
        }
    }

    /// Draws the form's background.
    pub fn draw(&self, list: &mut ShapeList) {
        list.fill(self.panel, 0.0, theme::PANEL);
    }

    /// Whether Esc was pressed for the screen itself, and not for a list or an alert over it.
    pub fn is_escaped(ui: &Ui, shared: &Shared) -> bool {
        !egui::Popup::is_any_open(ui) && shared.alert.is_none() && keyboard::pressed(ui, Key::Escape)
    }
}
