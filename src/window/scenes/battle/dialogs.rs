//! The battle screen's dialogs: the briefing, the menu, the curtain and the result.

use egui::{RichText, Ui};

use super::briefing::{briefing, commanders, pars, stars};
use super::selection::Selection;
use super::state::{BattleScene, Dialog, Origin};
use crate::campaign::random_seed;
use crate::game::Colour;
use crate::language::say;
use crate::picture::theme;
use crate::tactics::{Command, Control, Mission};
use crate::teams::TeamId;
use crate::window::dialogs::SaveAs;
use crate::window::menu::{self, Choice};
use crate::window::scene::{Exit, Transition};
use crate::window::shared::Shared;
use crate::window::{dialogs, keyboard, playback, style, widgets};

const KEYS: [(&str, &str); 11] = [
    ("← ↑ ↓ →", "key-cursor"),
    ("Enter", "key-confirm"),
    ("Space", "key-cpu-step"),
    ("N", "key-next-unit"),
    ("B", "key-build"),
    ("U", "key-undo"),
    ("E", "key-end-turn"),
    ("T", "key-threats"),
    ("Backspace", "key-cancel"),
    ("R", "key-turn-back"),
    ("C", "key-from-here"),
];

/// The battle's own rows of its menu.
#[derive(Clone, Copy)]
enum Item {
    Recentre,
    Save,
    /// Back to the campaign or the editor.
    Back,
    Finish,
    Again,
    Next(Mission),
    Boards,
}

impl BattleScene {
    pub(super) fn dialogs(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Transition> {
        let board = self.battle.state().board().clone();
        let title = board.title.get(shared.language).to_owned();
        let mut transition = None;
        let Some(mut dialog) = self.dialog.take() else {
            self.curtain(ui, shared, self.awaited()?);
            return None;
        };
        let (is_done, is_dismissed) = match &mut dialog {
            Dialog::Help => (false, dialogs::help(ui, shared, &[&KEYS, &playback::KEYS])),
            Dialog::Settings => (false, dialogs::settings(ui, shared)),
            Dialog::Save(form) => {
                let Origin::Own { saves, .. } = &mut self.origin else { return None };
                (form.show(ui, shared, &self.battle, saves), false)
            }
            Dialog::Again => {
                let answer = dialogs::confirm(ui, shared, ["battle-again", "battle-again-question", "battle-again"]);
                if answer == Some(true) {
                    self.start_again(shared);
                }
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
                briefing(ui, shared, &board, self.battle.mission);
                ui.add_space(4.0);
                widgets::primary(ui, shared.text("to-battle"))
            }),
            Dialog::Menu => {
                let save = matches!(self.origin, Origin::Own { .. }).then_some(("menu-save", "", Item::Save));
                let own = [("menu-recentre", "0", Item::Recentre)].into_iter().chain(save).chain(self.ways_on());
                let choice = menu::show(ui, shared, title, own, |ui| {
                    if self.battle.mission.is_none() {
                        commanders(ui, shared, &mut self.battle);
                    }
                    briefing(ui, shared, &board, self.battle.mission);
                });
                transition = choice.and_then(|choice| self.choose(choice, shared));
                (choice.is_some(), false)
            }
            Dialog::Result => {
                let [who, how] = self.battle.state().outcome()?.words(&board, shared.language);
                let (choice, is_dismissed) = dialogs::show(ui, who, |ui| {
                    widgets::paragraph(ui, how);
                    self.figures(ui, shared);
                    let own =
                        self.ways_on().into_iter().map(|(key, shortcut, item)| (key, shortcut, Choice::Own(item)));
                    menu::rows(ui, shared, own.chain(menu::exits()))
                });
                transition = choice.and_then(|choice| self.choose(choice, shared));
                (choice.is_some(), is_dismissed)
            }
        };
        if is_done || is_dismissed {
            keyboard::discard_input(ui);
        } else {
            self.dialog = Some(dialog);
        }
        transition
    }

    /// Asks a person to take the seat. Nothing else lifts the curtain.
    fn curtain(&mut self, ui: &Ui, shared: &Shared, team: TeamId) {
        let name = self.battle.state().board().forces[team.index()].name.get(shared.language);
        let (is_ready, wants_menu) = dialogs::show(ui, say!(shared.language, "curtain-title", team = name), |ui| {
            widgets::paragraph(ui, shared.text("curtain-note"));
            widgets::primary(ui, shared.text("curtain-ready"))
        });
        if is_ready {
            self.seated = Some(team);
            self.selection = Selection::new(self.battle.state());
            self.camera.look_at(self.selection.cursor);
        }
        self.dialog = wants_menu.then_some(Dialog::Menu);
        if is_ready || wants_menu {
            keyboard::discard_input(ui);
        }
    }

    /// A finished battle's figures, and a mission's grade.
    fn figures(&self, ui: &mut Ui, shared: &Shared) {
        let (state, language) = (self.battle.state(), shared.language);
        if let Some(mission) = self.battle.mission {
            ui.label(RichText::new(stars(mission.stars(state))).size(34.0).color(style::colour(theme::GOLD)));
            pars(ui, shared, mission);
        }
        for (team, force) in state.board().teams().zip(&state.board().forces) {
            ui.horizontal(|ui| {
                widgets::swatch(ui, Colour::hex(force.colour));
                let (left, lost) = (state.army(team).count(), state.losses(team));
                ui.add(
                    egui::Label::new(say!(language, "army-result", team = force.name.get(language), left, lost))
                        .truncate(),
                );
            });
        }
        // A field battle's dice come from its campaign's seed, so its own is of no use.
        if !matches!(self.origin, Origin::Campaign(_)) {
            widgets::note(ui, say!(language, "battle-figures", rounds = state.round(), seed = self.battle.seed()));
        }
    }

    /// The rows that end this battle and go on playing.
    fn ways_on(&self) -> Vec<menu::Row<Item>> {
        let (state, again) = (self.battle.state(), ("battle-again", "", Item::Again));
        match &self.origin {
            Origin::Campaign(_) if state.outcome().is_some() => vec![("back-to-war", "", Item::Back)],
            Origin::Campaign(_) => vec![("cpu-finishes", "", Item::Finish)],
            Origin::Editor => vec![("editor-back", "", Item::Back), again],
            Origin::Own { .. } => {
                let next = self.battle.mission.filter(|mission| mission.stars(state) > 0).and_then(Mission::next);
                let next = next.map(|next| ("mission-next", "", Item::Next(next)));
                next.into_iter().chain([again, ("battle-boards", "", Item::Boards)]).collect()
            }
        }
    }

    fn choose(&mut self, choice: Choice<Item>, shared: &mut Shared) -> Option<Transition> {
        let is_under_way = !self.battle.commands().is_empty() && self.battle.state().outcome().is_none();
        match choice {
            Choice::Resume => {}
            Choice::Settings => self.dialog = Some(Dialog::Settings),
            Choice::Exit(exit) => return Some(exit.into()),
            Choice::Own(Item::Recentre) => self.camera.reset(),
            Choice::Own(Item::Save) => {
                if let Origin::Own { saves, .. } = &self.origin {
                    self.dialog = Some(Dialog::Save(SaveAs::new(&self.battle, saves, shared).into()));
                }
            }
            Choice::Own(Item::Back) => return Some(Transition::POP),
            Choice::Own(Item::Finish) => self.play_out(),
            Choice::Own(Item::Boards) => return Some(Exit::Boards.into()),
            Choice::Own(Item::Next(mission)) => {
                return Some(Transition::to(Self::own(mission.battle(random_seed()), None, false, shared)));
            }
            Choice::Own(Item::Again) if is_under_way => self.dialog = Some(Dialog::Again),
            Choice::Own(Item::Again) => self.start_again(shared),
        }
        None
    }

    /// Goes back to the start. The seed stays, since a generated board comes from that too.
    fn start_again(&mut self, shared: &mut Shared) {
        self.go_to_turn(0);
        self.play_from_here(shared);
        self.dialog = self.battle.controls.contains(&Control::Human).then_some(Dialog::Briefing);
    }
}
