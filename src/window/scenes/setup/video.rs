//! A video straight from the set-up screen: the war is played unseen, and then the export dialog opens.

use egui::Ui;

use crate::game::Game;
use crate::window::dialogs::{self, ExportAs};
use crate::window::shared::Shared;
use crate::window::task::Simulation;
use crate::window::widgets;

/// So many turns are played between two looks at whether the war is still wanted.
const TURNS_AT_A_TIME: u32 = 1000;

pub enum Video {
    Playing(Simulation<Game>),
    Exporting(Box<(Game, ExportAs)>),
}

impl Video {
    pub fn of(mut game: Game) -> Self {
        Self::Playing(Simulation::start(move |progress| {
            while game.outcome().is_none() && !progress.is_cancelled() {
                game.play_to(game.timeline().latest() + TURNS_AT_A_TIME);
            }
            game
        }))
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        match self {
            Self::Playing(playing) => {
                if let Some(game) = playing.task.poll() {
                    let dialog = ExportAs::video(&game, shared);
                    *self = Self::Exporting(Box::new((game, dialog)));
                }
                let cancel = |ui: &mut Ui| widgets::button(ui, shared.text("cancel"));
                let (is_cancelled, is_dismissed) = dialogs::show(ui, shared.text("video-playing"), cancel);
                is_cancelled || is_dismissed
            }
            Self::Exporting(export) => export.1.show(ui, shared, &export.0),
        }
    }
}
