//! How a battle ended, and saying so.

use super::Board;
use crate::language::{Language, say};
use crate::teams::TeamId;

/// How a battle was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// The winners have units, and none is left that they may attack.
    Rout,
    /// A headquarters was captured.
    Headquarters,
    /// The wards lived through their rounds.
    Protected,
    /// Too few of them did.
    WardsLost,
    /// A unit reached its team's destination.
    Reached,
    /// The winner took as many properties as the board asks for.
    Properties,
    /// The rounds ran out against a defender who had only to last.
    Held,
    /// The rounds ran out, and the winner had most properties, or as many and the dearer army.
    Points,
    /// The rounds ran out, and nobody won.
    RoundLimit,
}

/// How a battle ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The teams that won. A draw has none.
    pub winners: Vec<TeamId>,
    /// How.
    pub victory: Victory,
}

impl Outcome {
    /// Who won, and then how.
    pub fn words(&self, board: &Board, language: Language) -> [String; 2] {
        let names: Vec<&str> = self.winners.iter().map(|team| board.forces[team.index()].name.get(language)).collect();
        let how = match self.victory {
            Victory::Rout => "victory-rout",
            Victory::Headquarters => "victory-headquarters",
            Victory::Protected => "victory-protected",
            Victory::WardsLost => "victory-wards-lost",
            Victory::Reached => "victory-reached",
            Victory::Properties => "victory-properties",
            Victory::Held => "victory-held",
            Victory::Points => "victory-points",
            Victory::RoundLimit => "victory-round-limit",
        };
        [
            if names.is_empty() {
                say!(language, "battle-draw")
            } else {
                say!(language, "outcome-team", team = language.list(&names, 4))
            },
            say!(language, how),
        ]
    }
}
