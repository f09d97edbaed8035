//! Choosing a colour: one of a few that clubs wear, or any other.

use egui::Ui;

use crate::game::Colour;
use crate::window::shared::Shared;
use crate::window::{keyboard, style, widgets};

const COLOURS: [[u8; 3]; 12] = [
    [0xd6, 0x28, 0x39],
    [0x8c, 0x1d, 0x40],
    [0xf5, 0x82, 0x20],
    [0xfa, 0xd0, 0x2c],
    [0x2e, 0x9e, 0x4f],
    [0x12, 0x9c, 0x9c],
    [0x6c, 0xb4, 0xee],
    [0x1f, 0x56, 0xc4],
    [0x6f, 0x3f, 0xb5],
    [0xf2, 0x7e, 0xb4],
    [0xf4, 0xf4, 0xf0],
    [0x4a, 0x4f, 0x57],
];

/// Shows the choice, with the colour that is on the map now. With none chosen, the game or the table chooses.
pub fn choose(ui: &mut Ui, shared: &Shared, chosen: &mut Option<[u8; 3]>, now: Colour) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        ui.spacing_mut().button_padding = egui::Vec2::ZERO;
        ui.spacing_mut().interact_size = egui::Vec2::splat(20.0);
        for colour in COLOURS {
            let swatch =
                egui::Button::new("").fill(style::colour(Colour::opaque(colour))).min_size(egui::vec2(20.0, 24.0));
            if keyboard::followed(ui.add(swatch.corner_radius(4))).clicked() {
                *chosen = Some(colour);
            }
        }
    });
    widgets::labelled(ui, shared.text("sides-colour"), |ui| {
        let [red, green, blue, _] = now.0;
        let mut own = chosen.unwrap_or([red, green, blue]);
        if keyboard::followed(ui.color_edit_button_srgb(&mut own)).changed() {
            *chosen = Some(own);
        }
        if chosen.is_some() && widgets::button(ui, shared.text("sides-reset")) {
            *chosen = None;
        }
    });
}
