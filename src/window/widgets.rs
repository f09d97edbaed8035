//! The controls that every scene is made of, so that they look and answer keys alike.

use std::panic::Location;
use std::str::FromStr;

use egui::{Align, Key, Layout, Rect, Response, RichText, Sense, Ui, UiBuilder, WidgetText};
use glam::Vec2;
use unicode_normalization::UnicodeNormalization;

use super::keyboard::{followed, step_through_list};
use super::style;
use crate::game::Colour;
use crate::map::Bounds;
use crate::picture::theme;

pub fn rect(bounds: Bounds) -> Rect {
    Rect::from_min_max(bounds.min.to_array().into(), bounds.max.max(bounds.min).to_array().into())
}

pub fn point(position: impl Into<[f32; 2]>) -> Vec2 {
    position.into().into()
}

/// Lays out controls from the top of a box.
#[track_caller]
pub fn within<R>(ui: &mut Ui, bounds: Bounds, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let mut inner = ui.new_child(UiBuilder::new().max_rect(rect(bounds)).id_salt(Location::caller()));
    inner.set_clip_rect(rect(bounds.grown(3.0)));
    contents(&mut inner)
}

/// Lays out controls along the middle of a box.
#[track_caller]
pub fn along<R>(ui: &mut Ui, bounds: Bounds, contents: impl FnOnce(&mut Ui) -> R) -> R {
    within(ui, bounds, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.with_layout(Layout::left_to_right(Align::Center), contents).inner
    })
}

/// A list that scrolls if it has to.
#[track_caller]
pub fn scrolling<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical()
        .id_salt(Location::caller())
        .auto_shrink([false, true])
        .show(ui, |ui| {
            let pages =
                ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
            ui.scroll_with_delta(egui::vec2(0.0, pages * ui.clip_rect().height() * 0.8));
            contents(ui)
        })
        .inner
}

pub fn button(ui: &mut Ui, text: impl Into<WidgetText>) -> bool {
    followed(ui.button(text)).clicked()
}

/// The button that a screen is for.
pub fn primary(ui: &mut Ui, text: String) -> bool {
    let text = RichText::new(text).font(style::bold(15.0)).color(style::colour(theme::GOLD));
    followed(ui.add(egui::Button::new(text).fill(ui.visuals().selection.bg_fill))).clicked()
}

/// A button as wide as its list, with a quieter note at its right end.
pub fn row(ui: &mut Ui, text: impl Into<WidgetText>, note: impl Into<String>, is_selected: bool) -> Response {
    let button = egui::Button::new(text.into()).right_text(RichText::new(note).small().weak()).selected(is_selected);
    followed(ui.add(button.truncate().min_size(egui::vec2(ui.available_width(), 30.0))))
}

pub fn heading(ui: &mut Ui, text: String) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).font(style::bold(12.0)).weak());
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).small().weak().line_height(Some(16.0)));
}

pub fn paragraph(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).line_height(Some(20.0)));
}

/// A paragraph that the user must not miss.
pub fn warning(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).color(style::colour(theme::GOLD)).line_height(Some(20.0)));
}

pub fn switch(ui: &mut Ui, is_on: &mut bool, text: String) -> bool {
    followed(ui.checkbox(is_on, text)).changed()
}

/// A number as it is typed with or without a Japanese input method, which gives ５。５ for 5.5.
pub fn typed_number<T: FromStr>(text: &str) -> Option<T> {
    text.nfkc().collect::<String>().trim().replace('。', ".").parse().ok()
}

/// A whole number that can be typed or dragged.
pub fn number(ui: &mut Ui, value: &mut u32) {
    followed(ui.add(egui::DragValue::new(value).custom_parser(typed_number)));
}

pub fn slider(ui: &mut Ui, slider: egui::Slider) {
    let response = followed(ui.add(slider.custom_parser(typed_number)));
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(2.0),
            6.0,
            ui.visuals().widgets.active.bg_stroke,
            egui::StrokeKind::Middle,
        );
    }
}

pub fn swatch(ui: &mut Ui, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(egui::vec2(14.0, 14.0), Sense::hover());
    ui.painter().rect_filled(rect, 3.5, style::colour(colour));
}

/// A choice among a few things, all in view. Returns whether it changed.
pub fn segments<T: PartialEq>(ui: &mut Ui, chosen: &mut T, options: impl IntoIterator<Item = (T, String)>) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        options
            .into_iter()
            .filter(|(option, text)| followed(ui.add(egui::Button::new(text).selected(option == chosen))).clicked())
            .last()
    });
    adopt(chosen, row.inner)
}

/// Takes the option that was picked, if any was, and returns whether that changed the choice.
fn adopt<T: PartialEq>(chosen: &mut T, picked: Option<(T, String)>) -> bool {
    picked.is_some_and(|(option, _)| std::mem::replace(chosen, option) != *chosen)
}

/// A choice from a list that drops down. Returns whether it changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    id: impl std::hash::Hash + std::fmt::Debug,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    prompted_choice(ui, id, String::new(), chosen, options)
}

/// The same, showing a prompt while what is chosen is not in the list.
pub fn prompted_choice<T: PartialEq>(
    ui: &mut Ui,
    id: impl std::hash::Hash + std::fmt::Debug,
    prompt: String,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let options: Vec<(T, String)> = options.into_iter().collect();
    let place = options.iter().position(|(option, _)| option == chosen);
    let list = egui::ComboBox::from_id_salt(id)
        .selected_text(place.map_or(prompt, |place| options[place].1.clone()))
        .width(ui.available_width())
        .truncate()
        .show_ui(ui, |ui| {
            let row = |(option, text): &(T, String)| followed(ui.selectable_label(option == chosen, text));
            let rows: Vec<Response> = options.iter().map(row).collect();
            step_through_list(ui, &rows, place.unwrap_or(0));
            let picked = options.into_iter().zip(rows).find_map(|(option, row)| row.clicked().then_some(option));
            if picked.is_some() {
                ui.close();
            }
            picked
        });
    let is_escaped = list.inner.is_some() && ui.input(|input| input.key_pressed(Key::Escape));
    let picked = list.inner.flatten();
    if is_escaped || picked.is_some() && ui.input(|input| !input.pointer.any_click()) {
        list.response.request_focus();
    }
    followed(list.response);
    adopt(chosen, picked)
}

/// A control with its label to the left.
pub fn labelled<R>(ui: &mut Ui, label: String, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let width = (ui.available_width() * 0.38).min(150.0);
        ui.allocate_ui_with_layout(egui::vec2(width, 28.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(width);
            ui.add(egui::Label::new(RichText::new(label).size(13.0).weak()).wrap());
        });
        ui.spacing_mut().slider_width = (ui.available_width() - 74.0).max(20.0);
        control(ui)
    });
    row.inner
}
