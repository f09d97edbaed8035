//! What a team may ask for, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Outcome, Tile, UnitId};
use crate::teams::TeamId;

/// A request from the team whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// A unit's whole turn: it goes to a tile, or stays on its own, and does a deed there.
    Act(UnitId, Tile, Deed),
    /// Take back the last act, if it was only a move.
    Undo,
    /// End the team's turn.
    EndTurn,
}

/// What a unit does once it has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// Nothing.
    Wait,
    /// It attacks a unit.
    Attack(UnitId),
    /// It works at capturing the property that it stands on.
    Capture,
}

/// One change to a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A unit went along a path, which begins where it stood, and its turn is spent.
    Moved { unit: UnitId, path: Vec<Tile> },
    /// The last move was taken back.
    Undone,
    /// A unit lost health, and is destroyed if that was all of it.
    Hit { by: UnitId, unit: UnitId, damage: u32, is_counter: bool },
    /// A unit got this far with a capture.
    Besieged { unit: UnitId, progress: u32 },
    /// A unit captured the property that it stands on.
    Captured(UnitId),
    /// A team's turn began.
    TurnBegan { team: TeamId, round: u32 },
    /// A unit regained health.
    Repaired { unit: UnitId, health: u32 },
    /// The battle is over.
    Ended(Outcome),
}
