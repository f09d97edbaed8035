//! The screen of a battle on the grid, by itself or within a campaign.

mod camera;
mod panel;
mod selection;
mod state;

use egui::{Key, Ui};

pub use panel::{briefing, commanders};
pub use state::Field;

use self::camera::BoardCamera;
use self::selection::Selection;
use self::state::Dialog;
use crate::game::battle::Move;
use crate::language::{grouped, say};
use crate::picture::Picture;
use crate::picture::board::{BoardPainter, TILE, colour};
use crate::picture::{PanelSet, Panels, ShapeList, heading, theme};
use crate::show::{BattleShow, Playhead};
use crate::tactics::{Battle, Command, Control, Event};
use crate::window::keyboard;
use crate::window::playback::{Playback, Requests};
use crate::window::scene::{Scene, Transition};
use crate::window::session::Handle;
use crate::window::shared::Shared;
use crate::window::sound::USUAL_MUSIC;
use crate::window::widgets;

fn panels(shared: &Shared) -> Panels {
    Panels::new(shared.screen.size, PanelSet::Controls)
}

impl Field {
    pub fn new(battle: Battle, session: Option<Handle>, shared: &mut Shared) -> Self {
        let state = battle.state();
        let board = battle.state().board();
        let names = board.forces.iter().map(|force| &force.name).chain([&board.title]).chain(&board.brief);
        let language = shared.language;
        shared.prepare_fonts(names.clone().map(|name| name.get(language.other())));
        shared.check_fonts(names.map(|name| name.get(language)));
        let selection = Selection::new(state);
        let is_commanded = battle.controls.contains(&Control::Human);
        let dialog = is_commanded.then_some(Dialog::Briefing);
        let show = BattleShow::new(state);
        Self {
            cursor: show.cursor(),
            show,
            camera: BoardCamera::new(state, selection.cursor),
            selection,
            battle,
            session,
            playback: Playback::default(),
            is_playing: true,
            dialog,
            is_told: false,
        }
    }

    /// Whether the screen waits for a person's order.
    fn is_commanded(&self) -> bool {
        self.battle.control() == Control::Human && self.battle.state().outcome().is_none() && !self.is_animating()
    }

    /// Whether the turn on the screen, which may be behind the battle itself, is a person's.
    fn shows_a_persons_turn(&self) -> bool {
        self.battle.controls[self.cursor.state().team().index()] == Control::Human
    }

    fn is_cpus_turn(&self) -> bool {
        self.battle.control() != Control::Human && self.battle.state().outcome().is_none()
    }

    /// Whether some event has yet to be shown to its end.
    fn is_animating(&self) -> bool {
        self.playback.playhead < self.show.end()
    }

    /// Moves the playhead on to a time, or to the end of the show, and plays the sounds on the way from `from`.
    fn show_until(&mut self, from: Playhead, to: Playhead, shared: &mut Shared) {
        self.playback.playhead = to.min(self.show.end());
        self.cursor.seek(&self.show, self.playback.playhead);
        for sound in self.show.sounds(from, self.playback.playhead) {
            shared.play(sound);
        }
    }

    fn skip_animation(&mut self, shared: &mut Shared) {
        self.show_until(self.playback.playhead, self.show.end(), shared);
    }

    /// Makes the move that is shown, for a person who has gone on to something else. It can still be undone.
    fn keep_move(&mut self) {
        if let Some(command) = self.selection.pending() {
            self.issue(command);
        }
    }

    fn next_unit(&mut self) {
        self.keep_move();
        self.selection.next_unit(self.battle.state());
        self.camera.look_at(self.selection.cursor);
    }

    fn click(&mut self) {
        if self.selection.is_on_another(self.battle.state()) {
            self.keep_move();
        }
        if let Some(command) = self.selection.confirm(self.battle.state()) {
            self.issue(command);
        }
    }

    /// Takes a person's order. Ending a turn with units still to move is asked about first.
    fn order(&mut self, command: Command) {
        let moved = self.selection.pending().and(self.selection.ghost()).map(|(unit, _)| unit);
        if command == Command::EndTurn && self.battle.state().ready().any(|unit| Some(unit.id) != moved) {
            self.dialog = Some(Dialog::EndTurn);
        } else {
            self.issue(command);
        }
    }

    fn issue(&mut self, command: Command) {
        if command == Command::EndTurn {
            self.keep_move();
        }
        let Ok(events) = self.battle.command(command) else { return };
        if let Some(session) = &self.session
            && let Some(battle) = session.borrow_mut().game.battle_mut()
        {
            battle.play(Move::Field(command));
        }
        let (start, is_there_already) = (self.show.end(), self.selection.ghost().is_some());
        self.selection.clear();
        self.show.extend(events);
        // The unit has been standing where it was sent, so it does not walk there again.
        if is_there_already
            && let Some(beat) = self.show.beat_at(start).filter(|beat| matches!(beat.event, Event::Moved { .. }))
        {
            self.playback.playhead = beat.span.end;
            self.cursor.seek(&self.show, beat.span.end);
        }
    }

    /// Plays one CPU unit's action, and any changes of turn on the way to it.
    fn cpu_acts(&mut self) {
        while let Some(command) = self.battle.cpu_command().filter(|_| self.battle.control() != Control::Human) {
            self.issue(command);
            if command != Command::EndTurn {
                break;
            }
        }
    }

    /// Lets the CPU fight the rest at once, and shows the result.
    fn play_out(&mut self, shared: &mut Shared) {
        while let Some(command) = self.battle.cpu_command() {
            self.issue(command);
        }
        self.skip_animation(shared);
        self.dialog = Some(Dialog::Result);
        self.is_told = true;
    }

    fn keys(&mut self, ui: &Ui, shared: &mut Shared) -> Requests {
        if self.is_commanded() {
            for _ in 0..keyboard::presses(ui, Key::N) {
                self.next_unit();
            }
            if let Some(command) = self.selection.keys(ui, self.battle.state()) {
                self.order(command);
            }
        } else if self.shows_a_persons_turn() && keyboard::pressed(ui, Key::Enter) | keyboard::pressed(ui, Key::Space) {
            self.skip_animation(shared);
        }
        self.selection.shows_threats ^= keyboard::pressed(ui, Key::T);
        self.playback.keys(ui, self.is_playing)
    }
}

impl Scene for Field {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let transition = self.dialogs(ui, shared);
        let panels = panels(shared);
        let cursor = self.selection.cursor;
        let (viewport, pointed) = self.camera.steer(ui, self.battle.state(), &panels, shared.screen.scale);
        let mut requests = if keyboard::keys_are_free(ui) && self.dialog.is_none() {
            self.keys(ui, shared)
        } else {
            Requests::default()
        };
        if self.selection.cursor != cursor {
            self.camera.look_at(self.selection.cursor);
        }
        if let Some(tile) = pointed.filter(|_| ui.input(|input| input.pointer.is_moving()) || viewport.clicked()) {
            self.selection.point(tile, self.battle.state());
            if viewport.clicked() && self.is_commanded() {
                self.click();
            }
        }
        if viewport.secondary_clicked() {
            self.selection.cancel();
        }
        widgets::along(ui, panels.controls, |ui| {
            self.playback.buttons(ui, shared, self.is_playing, &mut requests, |_, _, _| {});
        });
        self.panel(ui, shared, &panels);
        self.is_playing = requests.plays.unwrap_or(self.is_playing);
        for _ in 0..requests.steps {
            self.skip_animation(shared);
            self.cpu_acts();
        }
        self.dialog = self.dialog.or(requests.dialog(Dialog::Help, Dialog::Menu));
        if let Some(session) = &self.session {
            session.borrow_mut().autosave(shared);
        }
        transition
    }

    fn update(&mut self, seconds: f32, shared: &mut Shared) -> Option<Transition> {
        self.camera.control.update(seconds, TILE);
        if self.dialog.is_some() {
            return None;
        }
        let from = self.playback.playhead;
        self.playback.advance(seconds);
        while self.is_playing && !self.is_animating() && self.is_cpus_turn() {
            self.cpu_acts();
        }
        self.show_until(from, self.playback.playhead, shared);
        if let Some(tile) = self.show.beat_at(self.playback.playhead).and_then(|beat| beat.focus) {
            self.camera.look_at(tile);
        }
        if self.cursor.state().outcome().is_some() && !std::mem::replace(&mut self.is_told, true) {
            self.dialog = Some(Dialog::Result);
        }
        None
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let panels = panels(shared);
        let language = shared.language;
        let is_commanded = self.is_commanded();
        let state = self.cursor.state();
        let transform = self.camera.transform(&panels, shared.screen.scale);
        let mut list = ShapeList::new(&mut shared.typesetter);
        let mut painter = BoardPainter { list: &mut list, state, transform, view: panels.sea() };
        painter.ground();
        self.selection.draw_under(&mut painter, is_commanded);
        crate::picture::battle::units(&mut painter, &self.show, self.playback.playhead, self.selection.ghost());
        self.selection.draw_over(&mut painter, is_commanded);

        let header = panels.header;
        let board = state.board();
        let turn = say!(
            language,
            "battle-turn",
            round = grouped(state.round()),
            rounds = grouped(board.rounds),
            team = board.forces[state.team().index()].name.get(language)
        );
        heading(&mut list, header, [board.title.get(language), &turn], colour(state, state.team()).shaded(0.35));
        for panel in [panels.side, panels.bar] {
            list.fill(panel, 0.0, theme::PANEL);
        }
        Picture { shapes: list.shapes, ..Picture::default() }
    }

    fn is_moving(&self) -> bool {
        let has_a_next_move = self.is_playing && self.is_cpus_turn();
        let has_a_result = self.battle.state().outcome().is_some() && !self.is_told;
        self.camera.control.is_moving()
            || self.dialog.is_none() && (self.is_animating() || has_a_next_move || has_a_result)
    }

    fn music(&self) -> Option<String> {
        Some(self.battle.state().board().music.clone().unwrap_or(USUAL_MUSIC.into()))
    }
}
