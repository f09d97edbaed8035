//! The controls that choose how hard a player's game is, and how its battles are settled.

use egui::Ui;

use crate::campaign::Difficulty;
use crate::game::battle::Settlement;
use crate::language::Phrase;
use crate::window::shared::Shared;
use crate::window::widgets;

/// The choice of how a player's battles are settled.
pub fn settlement(ui: &mut Ui, shared: &Shared, battles: &mut Settlement) {
    widgets::heading(ui, shared.text("your-battles"));
    widgets::segments(ui, battles, Settlement::ALL.map(|way| (way, way.phrase(shared.language))));
    let note = match battles {
        Settlement::Dice => "settle-dice-note",
        Settlement::Duel => "settle-duel-note",
        Settlement::Field => "settle-field-note",
    };
    widgets::note(ui, shared.text(note));
}

/// The choice of how much the rules help a player.
pub fn difficulty(ui: &mut Ui, shared: &Shared, level: &mut Difficulty) {
    widgets::heading(ui, shared.text("your-difficulty"));
    widgets::segments(ui, level, Difficulty::ALL.map(|level| (level, level.phrase(shared.language))));
    let note = match level {
        Difficulty::Easy => "difficulty-easy-note",
        Difficulty::Normal => "difficulty-normal-note",
        Difficulty::Hard => "difficulty-hard-note",
    };
    widgets::note(ui, shared.text(note));
}
