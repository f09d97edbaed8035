//! The dialog that lists the keys.

use egui::{Key, RichText, Ui};

use super::modal::show;
use crate::picture::theme;
use crate::window::shared::Shared;
use crate::window::{keyboard, style, widgets};

/// The keys that every game screen has, each with the key of its description.
const KEYS: [(&str, &str); 5] =
    [("Tab  ↑ ↓", "key-focus"), ("L", "key-language"), ("M", "key-mute"), ("Esc", "key-menu"), ("?", "key-help")];

/// The list of a scene's own keys and of those. Returns whether it was dismissed.
pub fn help(ui: &Ui, shared: &Shared, own: &[&[(&str, &str)]]) -> bool {
    let (is_done, is_dismissed) = show(ui, shared.text("help"), |ui| {
        egui::Grid::new("keys").spacing([14.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
            for (key, meaning) in own.iter().copied().flatten().chain(&KEYS) {
                ui.label(RichText::new(*key).font(style::bold(13.0)).color(style::colour(theme::GOLD)));
                ui.add(egui::Label::new(RichText::new(shared.text(meaning)).size(13.0)).extend());
                ui.end_row();
            }
        });
        widgets::button(ui, shared.text("close"))
    });
    is_done || is_dismissed || keyboard::pressed(ui, Key::Questionmark)
}
