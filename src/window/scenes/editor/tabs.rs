//! The editor's forms: what to paint, the teams, and the rules with the balance check.

use std::sync::Arc;

use egui::Ui;

use super::state::{Balance, BoardEditor};
use crate::game::Colour;
use crate::language::{Language, Name, Phrase, percent, plain, say};
use crate::tactics::{Battle, Board, Brush, Control, Kind, Symmetry, Tally, Terrain};
use crate::teams::{Stance, TeamId};
use crate::window::shared::Shared;
use crate::window::task::Simulation;
use crate::window::{keyboard, widgets};

/// The balance check plays so many games.
const GAMES: u64 = 100;
/// What each team starts with when funds are turned on.
const USUAL_FUNDS: u32 = 1000;

/// Every brush, in the order of the palette.
pub fn brushes() -> impl Iterator<Item = Brush> + Clone {
    Terrain::all().map(Brush::Terrain).chain(Kind::all().map(Brush::Unit)).chain([Brush::Owner, Brush::Eraser])
}

fn brush_name(brush: Brush, language: Language) -> String {
    match brush {
        Brush::Terrain(terrain) => terrain.phrase(language),
        Brush::Unit(kind) => kind.phrase(language),
        Brush::Owner => say!(language, "editor-owner"),
        Brush::Eraser => say!(language, "editor-eraser"),
    }
}

fn team_names(board: &Board, language: Language) -> Vec<(TeamId, String)> {
    board.teams().zip(&board.forces).map(|(team, force)| (team, force.name.get(language).into())).collect()
}

/// A field for a name. Once it is changed, the name is the same in every language.
fn name_field(ui: &mut Ui, shared: &Shared, key: &str, name: &mut Name) {
    let mut text = name.get(shared.language).to_owned();
    widgets::labelled(ui, shared.text(key), |ui| {
        let field = egui::TextEdit::singleline(&mut text).margin(6).char_limit(400).desired_width(ui.available_width());
        if keyboard::followed(ui.add(field)).changed() {
            *name = Name::new(plain(&text));
        }
    });
}

/// A field for a whole number. What is being typed counts only once it is entered.
fn number(ui: &mut Ui, shared: &Shared, key: &str, mut value: u32, range: std::ops::RangeInclusive<u32>) -> u32 {
    let field =
        egui::DragValue::new(&mut value).range(range).custom_parser(widgets::typed_number).update_while_editing(false);
    widgets::labelled(ui, shared.text(key), |ui| keyboard::followed(ui.add(field)));
    value
}

impl BoardEditor {
    fn team_choice(&mut self, ui: &mut Ui, shared: &Shared) {
        let board = self.editor.board();
        ui.horizontal(|ui| {
            widgets::swatch(ui, Colour::hex(board.forces[self.team.index()].colour));
            widgets::choice(ui, "team", &mut self.team, team_names(board, shared.language));
        });
    }

    pub(super) fn paint_tab(&mut self, ui: &mut Ui, shared: &Shared) {
        self.team_choice(ui, shared);
        ui.spacing_mut().button_padding = egui::vec2(7.0, 3.0);
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().item_spacing.y = 4.0;
        let symmetries = [
            (Symmetry::None, "editor-no-symmetry"),
            (Symmetry::Mirror, "editor-mirror"),
            (Symmetry::Rotation, "editor-rotation"),
        ];
        widgets::segments(ui, &mut self.symmetry, symmetries.map(|(symmetry, key)| (symmetry, shared.text(key))));
        let group = |brush: &Brush| match brush {
            Brush::Terrain(_) => "editor-terrain",
            Brush::Unit(_) => "editor-units",
            Brush::Owner | Brush::Eraser => "editor-tools",
        };
        for brushes in brushes().collect::<Vec<_>>().chunk_by(|one, next| group(one) == group(next)) {
            widgets::heading(ui, shared.text(group(&brushes[0])));
            widgets::segments(
                ui,
                &mut self.brush,
                brushes.iter().map(|&brush| (brush, brush_name(brush, shared.language))),
            );
        }
        widgets::note(ui, shared.text("editor-keys"));
    }

    pub(super) fn teams_tab(&mut self, ui: &mut Ui, shared: &Shared) {
        self.team_choice(ui, shared);
        let (team, language) = (self.team, shared.language);
        self.editor.change(|board| {
            let names = team_names(board, language);
            let force = &mut board.forces[team.index()];
            name_field(ui, shared, "editor-name", &mut force.name);
            let [_, mut colour @ ..] = force.colour.to_be_bytes();
            let pick = |ui: &mut Ui| keyboard::followed(ui.color_edit_button_srgb(&mut colour)).changed();
            if widgets::labelled(ui, shared.text("sides-colour"), pick) {
                force.colour = u32::from_be_bytes([0, colour[0], colour[1], colour[2]]);
            }
            let controls = Control::ALL.map(|(_, control)| (control, control.phrase(language)));
            widgets::labelled(ui, shared.text("tally-level"), |ui| {
                widgets::choice(ui, "control", &mut force.control, controls)
            });
            force.funds = force.funds.map(|funds| number(ui, shared, "editor-funds", funds, 0..=Board::MOST_FUNDS));

            widgets::heading(ui, shared.text("editor-relations"));
            for (other, name) in names.into_iter().filter(|&(other, _)| other != team) {
                let stances = [
                    (Stance::Hostile, "editor-hostile"),
                    (Stance::Neutral, "editor-neutral"),
                    (Stance::Friendly, "editor-friendly"),
                ];
                let mut stance = board.relations.stance(team, other);
                let stances = stances.map(|(stance, key)| (stance, shared.text(key)));
                if widgets::labelled(ui, name, |ui| widgets::choice(ui, other, &mut stance, stances)) {
                    // Friendship is made and broken on both sides, and anything else on one.
                    if stance == Stance::Friendly || board.relations.is_friend(team, other) {
                        board.relations.set_mutual(team, other, stance);
                    }
                    board.relations.set(team, other, stance);
                }
            }
            ui.add_space(8.0);
            match ui
                .horizontal(|ui| {
                    ["editor-add-team", "editor-remove-team"].map(|key| widgets::button(ui, shared.text(key)))
                })
                .inner
            {
                [true, _] => board.add_numbered_team(),
                [_, true] => board.remove_last_team(),
                _ => {}
            }
        });
    }

    pub(super) fn rules_tab(&mut self, ui: &mut Ui, shared: &Shared) {
        self.editor.change(|board| {
            name_field(ui, shared, "editor-title", &mut board.title);
            let mut brief = board.brief.clone().unwrap_or_default();
            name_field(ui, shared, "editor-brief", &mut brief);
            board.brief = Some(brief).filter(|brief| !brief.given.is_empty());
            let [width, height] = board.terrain.size();
            let sides = [("editor-columns", width), ("editor-rows", height)];
            let size =
                sides.map(|(key, side)| number(ui, shared, key, side as u32, 1..=Board::LONGEST_SIDE as u32) as i16);
            if size != [width, height] {
                board.resize(size);
            }
            board.rounds = number(ui, shared, "editor-rounds", board.rounds, 1..=Board::MOST_ROUNDS);
            let holders = team_names(board, shared.language).into_iter().map(|(team, name)| (Some(team), name));
            let holders = [(None, shared.text("editor-nobody"))].into_iter().chain(holders);
            widgets::labelled(ui, shared.text("editor-holder"), |ui| {
                widgets::choice(ui, "holder", &mut board.holder, holders)
            });
            let mut has_funds = board.has_funds();
            ui.horizontal(|ui| {
                if widgets::switch(ui, &mut has_funds, shared.text("editor-funds")) {
                    for force in &mut board.forces {
                        force.funds = has_funds.then_some(USUAL_FUNDS);
                    }
                }
                widgets::switch(ui, &mut board.has_fog, shared.text("editor-fog"));
            });
        });
        self.balance(ui, shared);
    }

    fn balance(&mut self, ui: &mut Ui, shared: &Shared) {
        let (board, language) = (self.editor.board().clone(), shared.language);
        self.balance.take_if(|(checked, _)| !Arc::ptr_eq(checked, &board));
        widgets::heading(ui, shared.text("editor-balance"));
        match &mut self.balance {
            None if widgets::button(ui, say!(language, "editor-check", games = GAMES)) => {
                let played = board.clone();
                let battle = move |seed| {
                    let mut battle = Battle::new(played.clone(), seed);
                    battle.controls.fill(Control::STRONG);
                    battle
                };
                let check = Simulation::start(move |runs| {
                    Tally::of(GAMES, |seed| runs.advance(1).is_ok().then(|| battle(seed)))
                });
                self.balance = Some((board, Balance::Checking(check)));
            }
            None => {}
            Some((_, Balance::Checking(check))) => {
                ui.add(egui::ProgressBar::new(check.progress.steps()[0] as f32 / GAMES as f32).desired_height(12.0));
                ui.request_repaint();
                if let Some(tally) = check.task.poll() {
                    self.balance = Some((board, Balance::Checked(tally)));
                }
            }
            Some((_, Balance::Checked(tally))) => {
                let share = |count: u64| percent(count as f64 / GAMES as f64);
                for (force, &wins) in board.forces.iter().zip(&tally.wins) {
                    ui.horizontal(|ui| {
                        widgets::swatch(ui, Colour::hex(force.colour));
                        ui.label(say!(language, "editor-wins", team = force.name.get(language), share = share(wins)));
                    });
                }
                widgets::note(
                    ui,
                    say!(language, "editor-draws", share = share(tally.draws), rounds = tally.rounds / GAMES),
                );
            }
        }
    }
}
