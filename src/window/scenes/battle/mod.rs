//! The screen of a battle on the grid: by itself, within a campaign, or as the editor's test.

mod action_menu;
mod briefing;
mod camera;
mod controls;
mod dialogs;
mod flow;
mod highlights;
mod selection;
mod state;

use egui::Ui;

pub use briefing::{briefing, commanders, stars};
pub use camera::BoardCamera;
pub use state::{BattleScene, Origin};

use self::selection::Stage;
use self::state::Dialog;
use crate::picture::battle::{BattleLayout, BattleView, BoardPainter};
use crate::picture::{Picture, ShapeList};
use crate::tactics::{Control, State};
use crate::window::dialogs::SaveAs;
use crate::window::keyboard;
use crate::window::playback::Requests;
use crate::window::scene::{Scene, Transition};
use crate::window::shared::Shared;
use crate::window::sound::USUAL_MUSIC;

impl BattleScene {
    fn layout(&self, shared: &Shared) -> BattleLayout {
        BattleLayout::new(shared.screen.size, self.battle.state().board().terrain.size(), true)
    }

    /// The key of the line that says what to do now.
    fn hint(&self, known: &State) -> Option<&'static str> {
        Some(match &self.selection.stage {
            _ if self.is_rewound => "hint-rewound",
            _ if known.outcome().is_some() => return None,
            _ if !self.shows_a_persons_turn() && self.is_playing => "hint-cpu",
            _ if !self.shows_a_persons_turn() => "hint-paused",
            Stage::Moving(unit, _) if unit.carrier.is_some() => "hint-land",
            Stage::Moving(..) => "hint-move",
            Stage::Acting(..) => "hint-act",
            Stage::Building(_) => "hint-build",
            Stage::Free if known.ready().any(|unit| unit.carrier.is_none()) => "hint-select",
            Stage::Free if known.builds().next().is_some() => "hint-funds",
            Stage::Free => "hint-end",
        })
    }
}

impl Scene for BattleScene {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let transition = self.dialogs(ui, shared);
        let (layout, scale, cursor) = (self.layout(shared), shared.screen.scale, self.selection.cursor);
        let (viewport, pointed) = self.camera.steer(ui, layout.stage, scale);
        let is_free = self.dialog.is_none() && self.awaited().is_none();
        let mut requests =
            if is_free && keyboard::keys_are_free(ui) { self.keys(ui, shared) } else { Requests::default() };
        if self.selection.cursor != cursor {
            self.camera.look_at(self.selection.cursor);
        }
        self.pointer(ui, &viewport, pointed);
        if is_free && self.is_commanded() {
            let (known, shown) = (self.known(), (layout.stage, self.camera.transform(layout.stage, scale)));
            if let Some(command) = action_menu::show(ui, shared, &mut self.selection, &known, shown) {
                self.order(command);
            }
        }
        self.buttons(ui, shared, &layout, &mut requests);
        self.is_playing = requests.plays.unwrap_or(self.is_playing);
        for _ in 0..requests.steps {
            self.step();
        }
        self.dialog = self.dialog.take().or(requests.dialog(Dialog::Help, Dialog::Menu));
        self.record_stars(shared);
        match &mut self.origin {
            Origin::Own { saves, .. } => saves.update(&self.battle, shared),
            Origin::Campaign(session) => session.borrow_mut().autosave(shared),
            Origin::Editor => {}
        }
        transition
    }

    fn update(&mut self, seconds: f32, shared: &mut Shared) -> Option<Transition> {
        self.camera.update(seconds, shared.settings.motion());
        if self.dialog.is_none() {
            self.advance(seconds, shared);
        }
        None
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        if self.awaited().is_some() {
            return Picture::default();
        }
        let (layout, state, viewer) = (self.layout(shared), self.cursor.state(), self.viewer());
        let view = BattleView {
            show: &self.show,
            state,
            playhead: self.playback.playhead,
            speed: if self.dialog.is_some() { f64::INFINITY } else { self.playback.speed().into() },
            viewer,
            layout: &layout,
            language: shared.language,
            title: None,
        };
        let known = viewer.map_or(std::borrow::Cow::Borrowed(state), |team| state.seen_by(team));
        let is_commanded = self.is_commanded();
        let is_persons = self.battle.controls[state.team().index()] == Control::Human;
        let threatened = self.seated.filter(|_| !is_persons).unwrap_or(state.team());
        let hint = self.hint(&known).map(|key| shared.text(key));

        let mut list = ShapeList::new(&mut shared.typesetter);
        let transform = self.camera.transform(layout.stage, shared.screen.scale);
        let mut painter = BoardPainter { motion: shared.settings.motion(), ..view.painter(&mut list, transform) };
        painter.ground();
        self.selection.draw_under(&mut painter, &known, threatened, is_commanded);
        view.units(&mut painter, self.selection.ghost());
        if is_commanded {
            self.selection.draw_over(&mut painter, &known);
        }
        view.banner(&mut list, shared.settings.motion());
        view.panels(&mut list, Some(self.selection.card(&known)), hint.as_deref());
        Picture { shapes: list.shapes, ..Picture::default() }
    }

    fn is_moving(&self) -> bool {
        let goes_on = if self.is_rewound {
            self.is_playing
        } else {
            self.is_animating() || self.is_playing && self.is_cpus_turn()
        };
        let has_a_result = self.cursor.state().outcome().is_some() && !self.has_shown_result;
        self.camera.control.is_moving() || self.dialog.is_none() && (goes_on || has_a_result)
    }

    fn music(&self) -> Option<String> {
        Some(self.battle.state().board().music.clone().unwrap_or(USUAL_MUSIC.into()))
    }

    fn shutdown(&mut self, shared: &mut Shared) {
        self.record_stars(shared);
        if let Origin::Own { saves, is_kept } = &mut self.origin {
            if let Some(file) = saves.file.as_mut().filter(|_| *is_kept) {
                SaveAs::write(file, &self.battle, shared);
            }
            saves.close(&self.battle, shared);
        }
    }
}
