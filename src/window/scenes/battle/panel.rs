//! The battle screen's side panel, its row of orders and its dialogs.

use egui::{RichText, Ui};
use glam::vec2;

use super::selection::{Plan, span};
use super::state::{Dialog, Field};
use crate::game::Colour;
use crate::language::{Phrase, say};
use crate::map::Bounds;
use crate::picture::Arrangement;
use crate::picture::board::colour;
use crate::picture::{MARGIN, Panels, theme};
use crate::tactics::{Battle, Board, Class, Command, Control, Deed, State, Unit};
use crate::window::menu::{self, Choice};
use crate::window::scene::Exit;
use crate::window::scene::Transition;
use crate::window::shared::Shared;
use crate::window::{dialogs, playback, style, widgets};

const KEYS: [(&str, &str); 8] = [
    ("← ↑ ↓ →", "key-cursor"),
    ("Enter", "key-confirm"),
    ("Space", "key-cpu-step"),
    ("N", "key-next-unit"),
    ("U", "key-undo"),
    ("E", "key-end-turn"),
    ("T", "key-threats"),
    ("Backspace", "key-cancel"),
];

/// The share of the side panel that the message window has.
const MESSAGES: f32 = 0.34;

/// The battle's own rows of its menu.
#[derive(Clone, Copy)]
enum Item {
    Recentre,
    BackToWar,
    Finish,
    Again,
    Boards,
}

/// What a board is about, and how it is won.
pub fn briefing(ui: &mut Ui, shared: &Shared, board: &Board) {
    if let Some(brief) = &board.brief {
        widgets::paragraph(ui, brief.get(shared.language));
    }
    for objective in board.objectives(shared.language) {
        widgets::note(ui, objective);
    }
}

/// The choice of who commands each team.
pub fn commanders(ui: &mut Ui, shared: &Shared, battle: &mut Battle) {
    let board = battle.state().board().clone();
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

fn line(ui: &mut Ui, swatch: Colour, text: RichText) {
    ui.horizontal(|ui| {
        widgets::swatch(ui, swatch);
        ui.add(egui::Label::new(text).truncate());
    });
}

/// How many units each team has left.
fn armies(ui: &mut Ui, shared: &Shared, state: &State) {
    for (team, force) in state.board().teams().zip(&state.board().forces) {
        let text = say!(
            shared.language,
            "army-size",
            team = force.name.get(shared.language),
            count = state.army(team).count()
        );
        line(
            ui,
            colour(state, team),
            RichText::new(text).color(style::colour(if team == state.team() { theme::TEXT } else { theme::MUTED })),
        );
    }
}

impl Field {
    pub(super) fn panel(&mut self, ui: &mut Ui, shared: &Shared, panels: &Panels) {
        let side = panels.side.grown(-MARGIN * 0.75);
        let (orders, messages) = if panels.arrangement == Arrangement::Below {
            (
                Bounds { max: vec2(side.centre().x - MARGIN, side.max.y), ..side },
                Bounds { min: vec2(side.centre().x, side.min.y), ..side },
            )
        } else {
            let split = side.max.y - side.size().y * MESSAGES;
            (Bounds { max: vec2(side.max.x, split - 8.0), ..side }, Bounds { min: vec2(side.min.x, split), ..side })
        };
        let chosen = widgets::within(ui, orders, |ui| widgets::scrolling(ui, |ui| self.situation(ui, shared)));
        widgets::within(ui, messages, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().interact_size.y = 17.0;
            widgets::heading(ui, shared.text("feed"));
            let (state, rows) = (self.cursor.state(), (ui.available_height() / 20.0) as usize);
            for (team, message) in self.show.messages(self.playback.playhead).take(rows) {
                line(ui, colour(state, team), RichText::new(message.text(state.board(), shared.language)).small());
            }
        });
        let row = widgets::along(ui, panels.chart, |ui| self.turn_buttons(ui, shared));
        if let Some(command) = chosen.or(row) {
            self.order(command);
        }
    }

    fn turn_buttons(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Command> {
        let can_undo = self.battle.state().can_undo();
        let is_commanded = self.is_commanded();
        let mut button = |key, is_enabled, is_lit| {
            let button = egui::Button::new(RichText::new(shared.text(key)).size(13.0))
                .selected(is_lit)
                .sense(egui::Sense::CLICK);
            ui.add_enabled(is_enabled, button).clicked()
        };
        self.selection.shows_threats ^= button("threats", true, self.selection.shows_threats);
        if !self.battle.controls.contains(&Control::Human) {
            return None;
        }
        let has_units = self.battle.state().ready().next().is_some();
        if button("next-unit", is_commanded && has_units, false) {
            self.next_unit();
        }
        let undoes = button("undo", is_commanded && (can_undo || self.selection.unit_and_plan().is_some()), false)
            && !self.selection.cancel();
        button("end-turn", is_commanded, is_commanded && !has_units)
            .then_some(Command::EndTurn)
            .or(undoes.then_some(Command::Undo))
    }

    /// The armies, what is under the cursor, and what the selected unit can do.
    fn situation(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Command> {
        let state = self.cursor.state();
        let language = shared.language;
        let cursor = self.selection.cursor;
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.spacing_mut().interact_size.y = 18.0;
        armies(ui, shared, state);
        ui.separator();
        let unit = state.unit_at(cursor).or(self.selection.unit_and_plan().map(|(unit, _)| unit));
        let terrain = state.board().terrain[cursor];
        let class = unit.map_or(Class::Foot, |unit| unit.kind.class());
        widgets::note(
            ui,
            say!(language, "tile-facts", terrain = terrain.phrase(language), defence = terrain.defence(class)),
        );
        if let Some(unit) = unit {
            line(
                ui,
                colour(state, unit.team),
                RichText::new(format!("{}  {}", unit.kind.phrase(language), unit.health)).font(style::bold(15.0)),
            );
            let [near, far] = unit.kind.range().map(u32::from);
            widgets::note(ui, say!(language, "unit-facts", moves = unit.kind.moves(), range = span(&(near..=far))));
        }
        ui.separator();
        let hint = match self.selection.unit_and_plan() {
            _ if state.outcome().is_some() => return None,
            _ if !self.shows_a_persons_turn() && self.is_playing => "hint-cpu",
            _ if !self.shows_a_persons_turn() => "hint-paused",
            Some((&unit, Some(plan))) => {
                let (marked, command) = deeds(ui, shared, state, &unit, plan);
                if let Some(place) = marked {
                    self.selection.mark(place, state);
                }
                widgets::note(ui, shared.text("hint-act"));
                return command;
            }
            Some(_) => "hint-move",
            None if state.ready().next().is_some() => "hint-select",
            None => "hint-end",
        };
        widgets::note(ui, shared.text(hint));
        None
    }

    pub(super) fn dialogs(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Transition> {
        let dialog = self.dialog.take()?;
        let board = self.battle.state().board().clone();
        let mut transition = None;
        let title = board.title.get(shared.language).to_owned();
        let (is_done, is_dismissed) = match dialog {
            Dialog::Help => (false, dialogs::help(ui, shared, &[&KEYS, &playback::KEYS])),
            Dialog::Settings => (false, dialogs::settings(ui, shared)),
            Dialog::Leave(exit) => {
                let answer = dialogs::confirm(ui, shared, ["leave", "leave-question", "leave"]);
                transition = (answer == Some(true)).then(|| exit.into());
                (answer.is_some(), false)
            }
            Dialog::Again => {
                let answer = dialogs::confirm(ui, shared, ["battle-again", "leave-question", "battle-again"]);
                transition = (answer == Some(true)).then(|| self.again(shared));
                (answer.is_some(), false)
            }
            Dialog::EndTurn => {
                let answer = dialogs::confirm(ui, shared, ["end-turn", "end-turn-question", "end-turn-anyway"]);
                if answer == Some(true) {
                    self.issue(Command::EndTurn);
                }
                (answer.is_some(), false)
            }
            Dialog::Briefing => dialogs::show(ui, title, |ui| {
                briefing(ui, shared, &board);
                widgets::primary(ui, shared.text("to-battle"))
            }),
            Dialog::Menu => {
                let own = [("menu-recentre", "0", Item::Recentre)].into_iter().chain(self.ways_on());
                let choice = menu::show(ui, shared, title, own, |ui| {
                    widgets::heading(ui, shared.text("commanders"));
                    commanders(ui, shared, &mut self.battle);
                    briefing(ui, shared, &board);
                });
                transition = choice.and_then(|choice| self.choose(choice, shared));
                (choice.is_some(), false)
            }
            Dialog::Result => {
                let [who, how] = self.battle.state().outcome()?.words(&board, shared.language);
                dialogs::show(ui, who, |ui| {
                    widgets::paragraph(ui, how);
                    armies(ui, shared, self.battle.state());
                    // A field battle's dice come from its campaign's seed, so its own is of no use.
                    if self.session.is_none() {
                        let rounds = self.battle.state().round();
                        widgets::note(ui, say!(shared.language, "battle-figures", rounds, seed = self.battle.seed()));
                    }
                    let own =
                        self.ways_on().into_iter().map(|(key, shortcut, item)| (key, shortcut, Choice::Own(item)));
                    let choice = menu::rows(ui, shared, own.chain(menu::exits()));
                    transition = choice.and_then(|choice| self.choose(choice, shared));
                    false
                })
            }
        };
        if is_done || is_dismissed {
            ui.input_mut(|input| input.events.clear());
        } else {
            self.dialog = Some(dialog);
        }
        transition
    }

    /// The rows that end this battle and go on playing.
    fn ways_on(&self) -> Vec<menu::Row<Item>> {
        match &self.session {
            Some(_) if self.battle.state().outcome().is_some() => vec![("back-to-war", "", Item::BackToWar)],
            Some(_) => vec![("cpu-finishes", "", Item::Finish)],
            None => vec![("battle-again", "", Item::Again), ("battle-boards", "", Item::Boards)],
        }
    }

    fn choose(&mut self, choice: Choice<Item>, shared: &mut Shared) -> Option<Transition> {
        match choice {
            Choice::Resume => {}
            Choice::Settings => self.dialog = Some(Dialog::Settings),
            Choice::Exit(exit) if self.would_be_lost() => self.dialog = Some(Dialog::Leave(exit)),
            Choice::Exit(exit) => return Some(exit.into()),
            Choice::Own(Item::Recentre) => self.camera.reset(),
            Choice::Own(Item::BackToWar) => return Some(Transition::POP),
            Choice::Own(Item::Finish) => self.play_out(shared),
            Choice::Own(Item::Boards) => return self.choose(Choice::Exit(Exit::Boards), shared),
            Choice::Own(Item::Again) if self.would_be_lost() => self.dialog = Some(Dialog::Again),
            Choice::Own(Item::Again) => return Some(self.again(shared)),
        }
        None
    }

    /// The same battle from its start. It keeps its seed, since a generated board comes from that too.
    fn again(&self, shared: &mut Shared) -> Transition {
        let mut battle = Battle::new(self.battle.state().board().clone(), self.battle.seed());
        battle.controls.clone_from(&self.battle.controls);
        Transition::to(Self::new(battle, None, shared))
    }

    /// Whether a person has played a part of this battle and no campaign keeps it.
    fn would_be_lost(&self) -> bool {
        let state = self.battle.state();
        let has_begun = state.round() > 1 || state.units().any(|unit| unit.is_spent);
        self.session.is_none()
            && self.battle.controls.contains(&Control::Human)
            && has_begun
            && state.outcome().is_none()
    }
}

/// A button for each deed, with the marked attack's forecast. Returns the one pointed at, and any clicked.
fn deeds(ui: &mut Ui, shared: &Shared, state: &State, unit: &Unit, plan: &Plan) -> (Option<usize>, Option<Command>) {
    let language = shared.language;
    let mut pointed = None;
    let mut command = None;
    for (place, &deed) in plan.deeds.iter().enumerate() {
        let forecast = if let Deed::Attack(target) = deed {
            Some(state.forecast(unit, plan.to, state.unit(target)))
        } else {
            None
        };
        let text = match deed {
            Deed::Attack(target) => say!(language, "deed-attack", unit = state.unit(target).kind.phrase(language)),
            Deed::Capture => shared.text("deed-capture"),
            Deed::Wait => shared.text("order-wait"),
        };
        let row = widgets::row(ui, text, "", place == plan.marked);
        if let Some(forecast) = forecast {
            widgets::note(ui, say!(language, "forecast", dealt = span(&forecast.dealt), taken = span(&forecast.taken)));
        }
        if row.hovered() && ui.input(|input| input.pointer.is_moving()) {
            pointed = Some(place);
        }
        if row.clicked() {
            command = Some(Command::Act(unit.id, plan.to, deed));
        }
    }
    (pointed, command)
}
