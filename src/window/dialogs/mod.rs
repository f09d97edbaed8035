//! The frame of a dialog, and the dialogs that more than one scene has.

mod destination;
mod export;
mod load;
mod save;

use egui::{Align2, Key, RichText, Ui};

pub use export::ExportAs;
pub use load::SaveList;
pub use save::SaveAs;

use super::shared::Shared;
use super::{style, widgets};
use crate::language::Language;
use crate::map::{Progress, Stage};
use crate::picture::theme;
use crate::window::keyboard;

const WIDTH: f32 = 420.0;
/// Where notices begin, from the bottom left: clear of the buttons and of the prompt above them.
const NOTICES: [f32; 2] = [16.0, -146.0];
/// Shows a dialog. Returns what its contents do, and whether the user dismissed it.
#[track_caller]
pub fn show<R>(ui: &Ui, title: String, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let room = ui.content_rect().size();
    let id = egui::Id::unique(std::panic::Location::caller());
    let area = egui::Modal::default_area(id).default_height(room.y).fade_in(false);
    let frame = egui::Frame::popup(ui.style()).inner_margin(18).corner_radius(10);
    let modal = egui::Modal::new(id)
        .area(area)
        .frame(frame)
        .backdrop_color(style::colour(theme::LINE.faded(0.75)))
        .show(ui, |ui| {
            ui.set_width(WIDTH.min(room.x - 60.0));
            ui.set_max_height(room.y - 60.0);
            let is_closed = ui.horizontal(|ui| {
                ui.add_sized([0.0, 32.0], egui::Label::new(RichText::new(title).heading()).extend());
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    super::icons::button(ui, super::icons::Icon::Letter("×"), "Esc")
                })
                .inner
            });
            keyboard::focus_here(ui);
            (widgets::scrolling(ui, contents), is_closed.inner)
        });
    let is_dismissed = modal.should_close() || modal.inner.1;
    (modal.inner.0, is_dismissed)
}

/// A question with one way forward. Returns the answer once there is one.
pub fn confirm(ui: &Ui, shared: &Shared, [title, question, yes]: [&str; 3]) -> Option<bool> {
    let (answer, is_dismissed) = show(ui, shared.text(title), |ui| {
        widgets::paragraph(ui, shared.text(question));
        ui.horizontal(|ui| [widgets::primary(ui, shared.text(yes)), widgets::button(ui, shared.text("cancel"))]).inner
    });
    (is_dismissed || answer.contains(&true)).then_some(answer[0])
}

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
            (&mut settings.pause_for_town, "settings-pause-town"),
            (&mut settings.pause_when_attacked, "settings-pause-attacked"),
        ];
        for (is_on, key) in switches {
            widgets::switch(ui, is_on, text(key));
        }
        if !super::sound::IS_BUILT_IN {
            widgets::note(ui, text("settings-no-sound"));
        }
        widgets::button(ui, text("close"))
    });
    is_done || is_dismissed
}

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

fn bar(ui: &mut Ui, text: String, done: f32, shared: &Shared) -> bool {
    ui.label(text);
    ui.add(egui::ProgressBar::new(done).desired_height(8.0).fill(style::colour(theme::GOLD)));
    widgets::button(ui, shared.text("cancel"))
}

/// What any scene may have over it: bad news, a file being opened, notices and an export.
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
            let [done, total] = export.progress.frames();
            if card.show(ui, |ui| bar(ui, shared.text("exporting"), done as f32 / total.max(1) as f32, shared)).inner {
                export.progress.cancel();
            }
        }
    });
}
