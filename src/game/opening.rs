//! What a front end is asked to show first.

use std::path::PathBuf;

use super::{Audience, Game};
use crate::campaign::Scenario;
use crate::tactics::Battle;

/// What to show first.
pub enum Opening {
    /// The title screen.
    Title {
        /// The campaign that it offers.
        scenario: Box<Scenario>,
        /// The seed for the first campaign, if the user gave one.
        seed: Option<u64>,
    },
    /// The set-up screen, with a scenario and perhaps a seed filled in.
    SetUp(Box<Scenario>, Option<u64>),
    /// A campaign.
    Campaign {
        /// The game.
        game: Box<Game>,
        /// The save that it came from.
        file: Option<PathBuf>,
        /// Whether it waits to be started.
        paused: bool,
        /// The votes and orders that are to be part of it.
        audience: Box<Audience>,
    },
    /// The choice of boards.
    Boards,
    /// A battle on the grid.
    Battle {
        /// The battle.
        battle: Box<Battle>,
        /// The save that it came from, or is to go to.
        file: Option<PathBuf>,
        /// Whether that is written when the battle is left.
        is_kept: bool,
    },
}

impl Opening {
    /// A battle that has no save.
    pub fn battle(battle: Battle) -> Self {
        Self::Battle { battle: battle.into(), file: None, is_kept: false }
    }

    /// A campaign with no audience.
    pub fn campaign(game: Game, file: Option<PathBuf>, paused: bool) -> Self {
        Self::Campaign { game: game.into(), file, paused, audience: Box::default() }
    }
}
