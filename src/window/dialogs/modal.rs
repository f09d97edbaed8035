//! The frame of a dialog, and a question in one.

use egui::{RichText, Ui};

use crate::picture::theme;
use crate::window::shared::Shared;
use crate::window::{icons, keyboard, style, widgets};

const WIDTH: f32 = 420.0;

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
                    icons::button(ui, icons::Icon::Letter("×"), "Esc")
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
