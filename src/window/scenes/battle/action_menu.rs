//! The menu that opens beside a unit for its deeds, and beside a factory for what it can build.

use egui::{Align2, RichText, Ui};
use glam::{Vec2, vec2};

use super::selection::Selection;
use crate::language::{Phrase, grouped, say};
use crate::map::Bounds;
use crate::picture::Transform;
use crate::picture::battle::corner;
use crate::tactics::{Command, Deed, State};
use crate::window::shared::Shared;
use crate::window::widgets;

const WIDTH: f32 = 168.0;

/// Shows the menu if the selection has one, and returns the command that was clicked.
pub fn show(
    ui: &Ui,
    shared: &Shared,
    selection: &mut Selection,
    state: &State,
    (stage, transform): (Bounds, Transform),
) -> Option<Command> {
    let (tile, commands, marked) = selection.menu(state)?;
    let language = shared.language;
    // It keeps clear of the unit and of its targets.
    let target = |command: &Command| match *command {
        Command::Act(_, _, Deed::Attack(other) | Deed::Embark(other)) => Some(state.unit(other).tile),
        _ => None,
    };
    let tiles = commands.iter().filter_map(target).chain([tile]);
    let clear =
        transform.bounds(Bounds::around(tiles.flat_map(|tile| [corner(tile), corner(tile) + Vec2::ONE]))).grown(6.0);
    let has_room = [clear.min.x - stage.min.x, stage.max.x - clear.max.x].map(|room| room > WIDTH + 12.0);
    let is_left = has_room[0] && (!has_room[1] || commands.iter().filter_map(target).any(|other| other.x > tile.x));
    let middle = transform.apply(corner(tile) + 0.5).y;
    let (pivot, x) = if is_left { (Align2::RIGHT_CENTER, clear.min.x) } else { (Align2::LEFT_CENTER, clear.max.x) };

    let area =
        egui::Area::new(egui::Id::unique((tile, commands.len()))).pivot(pivot).fixed_pos(vec2(x, middle).to_array());
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut clicked = None;
        for (place, &command) in commands.iter().enumerate() {
            let (text, note, is_allowed) = match command {
                Command::Build(site, kind) => {
                    (kind.phrase(language), grouped(kind.price()), state.check_build(site, kind).is_ok())
                }
                Command::Act(_, _, Deed::Attack(other)) => {
                    (say!(language, "deed-attack", unit = state.unit(other).kind.phrase(language)), String::new(), true)
                }
                Command::Act(_, _, Deed::Embark(other)) => {
                    (say!(language, "deed-embark", unit = state.unit(other).kind.phrase(language)), String::new(), true)
                }
                Command::Act(_, _, Deed::Capture) => (shared.text("deed-capture"), String::new(), true),
                _ => (shared.text("deed-wait"), String::new(), true),
            };
            let text = if is_allowed { RichText::new(text) } else { RichText::new(text).weak() };
            let button =
                egui::Button::new(text).right_text(RichText::new(note).small().weak()).selected(place == marked);
            let row = ui.add(button.sense(egui::Sense::CLICK).min_size(egui::vec2(WIDTH, 28.0)));
            if row.hovered() && ui.input(|input| input.pointer.is_moving()) {
                selection.mark(place, state);
            }
            clicked = clicked.or(row.clicked().then_some(command));
        }
        clicked
    };
    let frame = egui::Frame::popup(ui.style()).inner_margin(4).corner_radius(8);
    area.sense(egui::Sense::CLICK)
        .fade_in(false)
        .constrain_to(widgets::rect(stage))
        .show(ui, |ui| {
            ui.set_width(WIDTH + 8.0);
            frame.show(ui, rows).inner
        })
        .inner
}
