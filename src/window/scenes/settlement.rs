//! The control that chooses how a player's battles are settled.

use egui::Ui;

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
