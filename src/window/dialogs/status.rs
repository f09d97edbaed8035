//! Alerts, notices and progress bars.

use egui::{Align2, Ui};

use super::modal::show;
use crate::map::{Progress, Stage};
use crate::picture::theme;
use crate::window::shared::Shared;
use crate::window::{style, widgets};

/// Where notices begin, from the bottom left: clear of the buttons and of the prompt above them.
const NOTICES: [f32; 2] = [16.0, -146.0];

/// A load's stage, with a bar. Returns whether the user cancelled it.
pub fn loading(ui: &mut Ui, shared: &Shared, progress: &Progress) -> bool {
    let (key, done) = match progress.stage() {
        Stage::Reading => ("loading-reading", 0.15),
        Stage::Regions => ("loading-regions", 0.4),
        Stage::Borders => ("loading-borders", 0.6),
        Stage::Islands => ("loading-islands", 0.85),
    };
    bar(ui, shared.text(key), done, shared)
}

/// A progress bar under some words. Returns whether the user cancelled.
pub(super) fn bar(ui: &mut Ui, text: String, done: f32, shared: &Shared) -> bool {
    ui.label(text);
    ui.add(egui::ProgressBar::new(done).desired_height(8.0).fill(style::colour(theme::GOLD)));
    widgets::button(ui, shared.text("cancel"))
}

/// What any scene may have over it: an alert, a file being opened, notices and an export.
pub fn above_all(ui: &Ui, shared: &mut Shared) {
    if let Some(alert) = shared.alert.clone() {
        let (is_done, is_dismissed) = show(ui, shared.text("alert"), |ui| {
            widgets::paragraph(ui, alert);
            widgets::button(ui, shared.text("close"))
        });
        if is_done || is_dismissed {
            shared.alert = None;
        }
    } else if let Some(opening) = &shared.opening {
        let (is_cancelled, is_dismissed) =
            show(ui, shared.text("loading"), |ui| loading(ui, shared, &opening.progress));
        if is_cancelled || is_dismissed {
            shared.opening = None;
        }
    }
    if shared.notices.is_empty() && shared.export.is_none() {
        return;
    }
    let area =
        egui::Area::new(egui::Id::unique("notices")).order(egui::Order::Tooltip).anchor(Align2::LEFT_BOTTOM, NOTICES);
    area.interactable(shared.export.is_some()).show(ui, |ui| {
        ui.set_max_width(380.0);
        let card = egui::Frame::popup(ui.style()).stroke((1.0, style::colour(theme::GOLD)));
        for (notice, _) in &shared.notices {
            card.show(ui, |ui| widgets::paragraph(ui, notice));
        }
        if let Some(export) = shared.export.as_ref().filter(|_| ui.memory(|memory| memory.top_modal_layer().is_none()))
        {
            let [done, total] = export.progress.steps();
            if card.show(ui, |ui| bar(ui, shared.text("exporting"), done as f32 / total.max(1) as f32, shared)).inner {
                export.progress.cancel();
            }
        }
    });
}
