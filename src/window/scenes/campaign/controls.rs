//! The campaign screen's keys, buttons, timeline and pointer.

use egui::{Key, Modifiers, Sense, Ui};

use super::Campaign;
use super::action::ScreenAction;
use super::dialog::Dialog;
use super::mode::Mode;
use super::region_form::Interference;
use crate::campaign::Command;
use crate::game::Game;
use crate::picture::{chart, theme};
use crate::window::dialogs::{ExportAs, SaveAs};
use crate::window::facts::tooltip;
use crate::window::icons::{self, Icon};
use crate::window::playback::Requests;
use crate::window::scene::Transition;
use crate::window::session::Session;
use crate::window::shared::Shared;
use crate::window::{keyboard, style, widgets};

pub const KEYS: [(&str, &str); 14] = [
    ("Space", "key-step"),
    ("Enter", "key-play"),
    ("←  →", "key-rewind"),
    ("Home  End", "key-ends"),
    ("R", "key-round"),
    ("N", "key-event"),
    ("F", "key-follow"),
    ("C", "key-command"),
    ("E", "key-meddle"),
    ("B", "key-refight"),
    ("1–9  T  I  G", "key-orders"),
    ("H", "key-hide"),
    ("P", "key-export"),
    ("Ctrl+S", "key-save"),
];

const SHORTCUTS: [(Key, ScreenAction); 12] = [
    (Key::ArrowLeft, ScreenAction::Back),
    (Key::ArrowRight, ScreenAction::Forward),
    (Key::Home, ScreenAction::Start),
    (Key::End, ScreenAction::Latest),
    (Key::R, ScreenAction::Round),
    (Key::N, ScreenAction::Event),
    (Key::F, ScreenAction::Follow),
    (Key::C, ScreenAction::Command),
    (Key::E, ScreenAction::Meddle),
    (Key::B, ScreenAction::Refight),
    (Key::H, ScreenAction::Hide),
    (Key::P, ScreenAction::Export),
];

impl Campaign {
    pub(super) fn controls(&mut self, ui: &mut Ui, shared: &mut Shared, session: &mut Session) -> Option<Transition> {
        let mut requests = Requests::default();
        let mut actions = Vec::new();
        if keyboard::keys_are_free(ui) && self.dialog.is_none() {
            requests = self.playback.keys(ui, self.mode == Mode::Playing);
            actions.extend(
                ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)).then_some(ScreenAction::Save),
            );
            actions.extend(
                SHORTCUTS.into_iter().flat_map(|(key, action)| std::iter::repeat_n(action, keyboard::presses(ui, key))),
            );
        }
        match self.camera.layout.panels {
            Some(panels) => {
                widgets::along(ui, panels.controls, |ui| self.buttons(ui, shared, &mut requests, &mut actions));
                if self.prompt(ui, shared, &session.game) {
                    if session.game.outcome_at(session.game.cursor()).is_some() {
                        actions.push(ScreenAction::Forward);
                    } else {
                        requests.plays = Some(true);
                    }
                }
                let timeline = ui.interact(
                    widgets::rect(panels.chart.grown(4.0)),
                    ui.scope_id().with("timeline"),
                    Sense::CLICK | Sense::DRAG,
                );
                let is_scrubbing = timeline.is_pointer_button_down_on();
                if let Some(pointer) =
                    timeline.on_hover_cursor(egui::CursorIcon::ResizeHorizontal).interact_pointer_pos()
                {
                    self.seek(chart::turn_at(&session.game, panels.chart, pointer.x), &mut session.game);
                }
                if is_scrubbing {
                    self.mode = Mode::Scrubbing;
                } else if self.mode == Mode::Scrubbing {
                    self.mode = Mode::Paused;
                }
            }
            None if std::mem::take(&mut requests.wants_menu) => actions.push(ScreenAction::Hide),
            None if self.mode == Mode::Scrubbing => self.mode = Mode::Paused,
            None => {}
        }
        if let Some(plays) = requests.plays {
            self.mode = match self.mode {
                _ if plays => Mode::Playing,
                Mode::Playing => Mode::Frozen,
                resting => resting,
            };
        }
        self.dialog = self.dialog.take().or(requests.dialog(Dialog::Help, Dialog::Menu));
        actions
            .into_iter()
            .chain(std::iter::repeat_n(ScreenAction::Forward, requests.steps))
            .find_map(|action| self.perform(action, shared, session))
    }

    fn buttons(&mut self, ui: &mut Ui, shared: &mut Shared, requests: &mut Requests, actions: &mut Vec<ScreenAction>) {
        let mut button = |ui: &mut Ui, shared: &Shared, (icon, tip, action)| {
            actions.extend(icons::button(ui, icon, &shared.text(tip)).then_some(action));
        };
        button(ui, shared, (Icon::Back, "tip-back", ScreenAction::Back));
        self.playback.buttons(ui, shared, self.mode == Mode::Playing, requests, |ui, shared, is_early| {
            let own: &[_] = if is_early {
                &[
                    (Icon::Round, "tip-round", ScreenAction::Round),
                    (Icon::Letter("★"), "tip-event", ScreenAction::Event),
                ]
            } else {
                &[(Icon::Search, "tip-follow", ScreenAction::Follow)]
            };
            for &own in own {
                button(ui, shared, own);
            }
        });
    }

    /// Says why nothing is moving, and how to go on. Returns whether it was clicked.
    fn prompt(&self, ui: &Ui, shared: &Shared, game: &Game) -> bool {
        let (key, colour) = match self.mode {
            _ if self.mode == Mode::Playing || game.open_turn().is_some() => return false,
            _ if game.outcome_at(game.cursor()).is_some() => ("pause-over", theme::GOLD),
            Mode::Stopped { turn, reason } if turn == game.cursor().turn() => (reason.key(), theme::GOLD),
            _ => ("pause-plain", theme::MUTED),
        };
        let sea = widgets::rect(self.camera.layout.sea);
        let painter = ui.painter();
        let text = painter.layout(
            shared.text(key),
            egui::FontId::proportional(13.0),
            style::colour(colour),
            sea.width() - 48.0,
        );
        let top = self.camera.layout.panels.map_or(sea.max.y, |panels| panels.caption.min.y)
            - if key == "pause-over" { 50.0 } else { 14.0 };
        let place = egui::Align2::CENTER_BOTTOM.anchor_size(egui::pos2(sea.center().x, top), text.size());
        painter.rect_filled(place.expand(7.0), 6.0, style::colour(theme::PANEL));
        painter.galley(place.min, text, style::colour(colour));
        ui.interact(place.expand(7.0), ui.scope_id().with("prompt"), Sense::CLICK)
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
    }

    /// Answers the pointer on the map. While the map `is_bare`, any click brings the panels back.
    pub(super) fn point(&mut self, ui: &mut Ui, shared: &Shared, game: &mut Game, is_bare: bool) {
        let (response, pointed) = self.camera.steer(ui, &game.setup().map);
        // A pointer that was left lying on the map does not cover it while the keys are in use.
        self.pointed = pointed.filter(|_| !shared.is_using_keys);
        if is_bare && ui.input(|input| input.pointer.primary_clicked()) {
            return self.camera.toggle_panels(&game.setup().map);
        }
        let Some(region) = self.pointed else { return };
        if response.clicked() && !self.order(Command::Attack(region), game) {
            self.dialog = Some(Dialog::region(region));
        }
        response.on_hover_ui_at_pointer(|ui| tooltip(ui, shared.language, game.cursor(), region));
    }

    fn seek(&mut self, turn: u32, game: &mut Game) {
        self.mode = Mode::Paused;
        game.seek(turn);
        self.go_to_end_of_turn(game);
    }

    pub(super) fn perform(
        &mut self,
        action: ScreenAction,
        shared: &mut Shared,
        session: &mut Session,
    ) -> Option<Transition> {
        let game = &mut session.game;
        let round = game.turn_before(game.cursor()).map_or(1, |turn| turn.round);
        match action {
            ScreenAction::Forward => return self.skip(game, shared, |_| true),
            ScreenAction::Round => return self.skip(game, shared, |turn| turn.round > round),
            ScreenAction::Event => return self.skip(game, shared, |turn| turn.is_big),
            ScreenAction::Back => self.seek(game.cursor().turn().saturating_sub(1), game),
            ScreenAction::Start => self.seek(0, game),
            ScreenAction::Latest => self.seek(u32::MAX, game),
            ScreenAction::Follow | ScreenAction::Command | ScreenAction::Meddle => {
                self.dialog = Some(Dialog::Search(action, Default::default()));
            }
            ScreenAction::Refight => return self.interfere(Interference::Refight, shared, session),
            ScreenAction::Recentre => self.camera.reset(&game.setup().map),
            ScreenAction::Export => self.dialog = Some(Dialog::Export(ExportAs::picture(game, shared).into())),
            ScreenAction::Save => self.dialog = Some(Dialog::Save(SaveAs::new(&session.game, &session.saves, shared))),
            ScreenAction::Hide => {
                self.camera.toggle_panels(&game.setup().map);
                if self.camera.layout.panels.is_none() {
                    shared.notify(shared.text("panels-hidden"));
                }
            }
        }
        None
    }
}
