//! The dialog of settings.

use egui::Ui;

use super::modal::show;
use crate::language::Language;
use crate::window::shared::Shared;
use crate::window::widgets;

/// The settings. Returns whether it was dismissed.
pub fn settings(ui: &Ui, shared: &mut Shared) -> bool {
    let language = shared.language;
    let text = |key| language.translate(key, &[]);
    let (is_done, is_dismissed) = show(ui, text("settings"), |ui| {
        widgets::labelled(ui, text("settings-language"), |ui| {
            widgets::segments(
                ui,
                &mut shared.language,
                Language::ALL.map(|own| (own, own.translate("language-name", &[]))),
            )
        });
        let settings = &mut shared.settings;
        widgets::labelled(ui, text("settings-volume"), |ui| {
            widgets::slider(ui, egui::Slider::new(&mut settings.volume, 0..=100).step_by(5.0));
        });
        let switches = [
            (&mut settings.muted, "settings-mute"),
            (&mut settings.music, "settings-music"),
            (&mut settings.chances, "settings-chances"),
            (&mut settings.flags, "settings-flags"),
            (&mut settings.reduce_motion, "settings-reduce-motion"),
            (&mut settings.pause_for_town, "settings-pause-town"),
            (&mut settings.pause_when_attacked, "settings-pause-attacked"),
        ];
        for (is_on, key) in switches {
            widgets::switch(ui, is_on, text(key));
        }
        widgets::button(ui, text("close"))
    });
    is_done || is_dismissed
}
