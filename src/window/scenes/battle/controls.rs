//! The battle screen's keys, clicks and buttons.

use egui::{Event, Key, Response, RichText, Ui};

use super::state::{BattleScene, Dialog, Origin};
use crate::picture::battle::BattleLayout;
use crate::tactics::{Command, Control, State, Tile};
use crate::window::icons::{self, Icon};
use crate::window::playback::Requests;
use crate::window::shared::Shared;
use crate::window::{keyboard, widgets};

/// A button that the keyboard skips, since each has a key of its own.
fn button(ui: &mut Ui, text: String, is_enabled: bool, is_lit: bool) -> bool {
    let button = egui::Button::new(RichText::new(text).size(13.0)).selected(is_lit).sense(egui::Sense::CLICK);
    ui.add_enabled(is_enabled, button).clicked()
}

impl BattleScene {
    /// The battle as the team whose turn it is knows it.
    pub(super) fn known(&self) -> State {
        self.battle.state().seen_by(self.battle.state().team()).into_owned()
    }

    fn next_unit(&mut self) {
        self.keep_move();
        self.selection.next_unit(&self.known());
        self.camera.look_at(self.selection.cursor);
    }

    /// Takes a person's order. Ending a turn with units still to move is asked about first.
    pub(super) fn order(&mut self, command: Command) {
        let moved = self.selection.pending().and(self.selection.ghost()).map(|(unit, _)| unit);
        let has_idle = self.battle.state().ready().any(|unit| unit.carrier.is_none() && Some(unit.id) != moved);
        if command == Command::EndTurn && has_idle {
            self.dialog = Some(Dialog::EndTurn);
        } else {
            self.issue(command);
        }
    }

    pub(super) fn keys(&mut self, ui: &Ui, shared: &mut Shared) -> Requests {
        // A person's own animations never make them wait.
        if self.shows_a_persons_turn()
            && self.is_animating()
            && ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Key { pressed: true, .. })))
        {
            self.skip_animation();
            for key in [Key::Enter, Key::Space] {
                keyboard::presses(ui, key);
            }
        }
        if self.is_commanded() {
            for _ in 0..keyboard::presses(ui, Key::N) {
                self.next_unit();
            }
            if keyboard::pressed(ui, Key::B) {
                self.keep_move();
                self.selection.next_site(&self.known());
            }
            if let Some(command) = self.selection.keys(ui, &self.known()) {
                self.order(command);
            }
        }
        for _ in 0..keyboard::presses(ui, Key::R) {
            self.go_back();
        }
        if self.is_rewound {
            for _ in 0..keyboard::presses(ui, Key::ArrowLeft) {
                self.go_back();
            }
            if keyboard::pressed(ui, Key::ArrowRight) {
                self.step();
            } else if keyboard::pressed(ui, Key::C) {
                self.play_from_here(shared);
            } else if keyboard::pressed(ui, Key::End) || keyboard::pressed(ui, Key::Escape) {
                self.skip_animation();
            }
        }
        self.selection.shows_threats ^= keyboard::pressed(ui, Key::T);
        self.playback.keys(ui, self.is_playing)
    }

    /// Answers the pointer over the board.
    pub(super) fn pointer(&mut self, ui: &Ui, viewport: &Response, pointed: Option<Tile>) {
        if viewport.secondary_clicked() {
            self.selection.cancel();
        }
        let Some(tile) = pointed.filter(|_| ui.input(|input| input.pointer.is_moving()) || viewport.clicked()) else {
            return;
        };
        if viewport.clicked() && self.shows_a_persons_turn() {
            self.skip_animation();
        }
        self.selection.point(tile, &self.known());
        if viewport.clicked() && self.is_commanded() {
            if self.selection.is_on_another(&self.known()) {
                self.keep_move();
                self.skip_animation();
            }
            if let Some(command) = self.selection.confirm(&self.known()) {
                self.issue(command);
            }
        }
    }

    /// The buttons along the bottom.
    pub(super) fn buttons(&mut self, ui: &mut Ui, shared: &mut Shared, layout: &BattleLayout, requests: &mut Requests) {
        let mut goes_back = false;
        widgets::along(ui, layout.controls, |ui| {
            self.playback.buttons(ui, shared, self.is_playing, requests, |ui, shared, is_first| {
                goes_back |= is_first && icons::button(ui, Icon::Back, &shared.text("tip-turn-back"));
            });
        });
        if goes_back {
            self.go_back();
        }
        widgets::along(ui, layout.orders, |ui| {
            if self.is_rewound { self.past_buttons(ui, shared) } else { self.turn_buttons(ui, shared) }
        });
    }

    fn past_buttons(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if button(ui, shared.text("battle-to-now"), true, false) {
            self.skip_animation();
        }
        if !matches!(self.origin, Origin::Campaign(_)) && button(ui, shared.text("battle-from-here"), true, true) {
            self.play_from_here(shared);
        }
        let mut turn = self.shown_turn();
        ui.spacing_mut().slider_width = (ui.available_width() - 12.0).max(20.0);
        let slider = ui.add(egui::Slider::new(&mut turn, 0..=self.show.turns().len() - 1).show_value(false));
        slider.surrender_focus();
        if slider.changed() {
            self.go_to_turn(turn);
        }
    }

    fn turn_buttons(&mut self, ui: &mut Ui, shared: &Shared) {
        self.selection.shows_threats ^= button(ui, shared.text("threats"), true, self.selection.shows_threats);
        if !self.battle.controls.contains(&Control::Human) {
            return;
        }
        let state = self.battle.state();
        let is_due =
            self.battle.control() == Control::Human && state.outcome().is_none() && self.shows_a_persons_turn();
        let has_units = state.ready().any(|unit| unit.carrier.is_none());
        let can_undo = state.can_undo() || self.selection.is_active();
        let [next, undo, end] =
            [("next-unit", has_units, false), ("undo", can_undo, false), ("end-turn", true, !has_units)]
                .map(|(key, is_enabled, is_lit)| button(ui, shared.text(key), is_due && is_enabled, is_due && is_lit));
        if next || undo || end {
            self.skip_animation();
        }
        if next {
            self.next_unit();
        } else if undo && !self.selection.cancel() {
            self.issue(Command::Undo);
        } else if end {
            self.order(Command::EndTurn);
        }
    }
}
