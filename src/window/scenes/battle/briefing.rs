//! What is told of a battle before it begins, both on its own screen and where a board is chosen.

use egui::Ui;

use crate::game::Colour;
use crate::language::{Phrase, say};
use crate::tactics::{Battle, Board, Control, Mission};
use crate::window::shared::Shared;
use crate::window::widgets;

/// A grade as stars, filled and empty.
pub fn stars(stars: u8) -> String {
    (0..Mission::MOST_STARS).map(|place| if place < stars { '★' } else { '☆' }).collect()
}

/// What earns a mission's stars.
pub fn pars(ui: &mut Ui, shared: &Shared, mission: Mission) {
    let (rounds, losses) = mission.par();
    widgets::note(
        ui,
        say!(shared.language, if losses == 0 { "mission-pars-no-loss" } else { "mission-pars" }, rounds, losses),
    );
}

/// What a board is about, and how it is won. A mission has its pars too.
pub fn briefing(ui: &mut Ui, shared: &Shared, board: &Board, mission: Option<Mission>) {
    if let Some(brief) = &board.brief {
        widgets::paragraph(ui, brief.get(shared.language));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for objective in board.objectives(shared.language) {
            widgets::note(ui, objective);
        }
        if let Some(mission) = mission {
            pars(ui, shared, mission);
        }
    });
}

/// The choice of who commands each team.
pub fn commanders(ui: &mut Ui, shared: &Shared, battle: &mut Battle) {
    let board = battle.state().board().clone();
    widgets::heading(ui, shared.text("commanders"));
    for (force, control) in board.forces.iter().zip(&mut battle.controls) {
        ui.horizontal(|ui| {
            widgets::swatch(ui, Colour::hex(force.colour));
            let controls = Control::ALL.map(|(_, control)| (control, control.phrase(shared.language)));
            widgets::labelled(ui, force.name.get(shared.language).into(), |ui| {
                widgets::choice(ui, &force.key, control, controls)
            });
        });
    }
}
