//! What a team may ask for, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Kind, Outcome, Tile, UnitId};
use crate::teams::TeamId;

/// A request from the team whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// A unit's whole turn: it goes to a tile, or stays on its own, and does a deed there.
    Act(UnitId, Tile, Deed),
    /// Build a unit on a factory, an airport or a port. It can act from the next turn.
    Build(Tile, Kind),
    /// Take back the last act, if it was only a move.
    Undo,
    /// End the team's turn.
    EndTurn,
}

/// What a unit does once it has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deed {
    /// Nothing.
    Wait,
    /// It attacks a unit.
    Attack(UnitId),
    /// It works at capturing the property that it stands on.
    Capture,
    /// It goes aboard a transport beside it. From its next turn, it can step off onto any tile beside that one.
    Embark(UnitId),
}

/// One change to a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A unit went along a path, which begins where it stood, and its turn is spent.
    Moved {
        /// The unit.
        unit: UnitId,
        /// Every tile on the way.
        path: Vec<Tile>,
    },
    /// A unit met a hidden enemy, which ended its move and cost it its deed.
    Ambushed(UnitId),
    /// A unit went aboard a transport.
    Embarked {
        /// The unit.
        unit: UnitId,
        /// The transport.
        transport: UnitId,
    },
    /// The team whose turn it is paid for a new unit.
    Built(Tile, Kind),
    /// The team whose turn it is received its income.
    Paid(u32),
    /// A unit gained a rank.
    Promoted(UnitId),
    /// The last move was taken back.
    Undone,
    /// A unit lost health, and is destroyed if that was all of it.
    Hit {
        /// The attacker.
        by: UnitId,
        /// The unit that was hit.
        unit: UnitId,
        /// The health that it lost.
        damage: u32,
        /// Whether this was a counterattack.
        is_counter: bool,
    },
    /// A unit worked at a capture and has not finished.
    Besieged {
        /// The unit.
        unit: UnitId,
        /// The sum of its health over its turns of capturing.
        progress: u32,
    },
    /// A unit captured the property that it stands on.
    Captured(UnitId),
    /// A team's turn began.
    TurnBegan {
        /// The team.
        team: TeamId,
        /// The round, from 1.
        round: u32,
    },
    /// A unit regained health.
    Repaired {
        /// The unit.
        unit: UnitId,
        /// The health that it regained.
        health: u32,
    },
    /// The battle is over.
    Ended(Outcome),
}
