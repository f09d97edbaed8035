//! A unit in a battle.

use serde::{Deserialize, Serialize};

use super::{Kind, Tile};
use crate::teams::TeamId;

/// The health of a fresh unit.
pub const FULL_HEALTH: u32 = 100;

/// A unit's number. Those that a board starts with come first, and then those that are built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(pub u16);

/// A unit. One with no health has been destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// Its id.
    pub id: UnitId,
    /// Its kind.
    pub kind: Kind,
    /// Its team.
    pub team: TeamId,
    /// Where it stands.
    pub tile: Tile,
    /// Its health.
    pub health: u32,
    /// Whether it has acted this turn.
    pub is_spent: bool,
    /// How far it has got with capturing its tile.
    pub siege: u32,
    /// How many ranks its victories have earned it.
    pub rank: u8,
    /// The transport that it is aboard. It then shares that one's tile, and cannot be attacked.
    pub carrier: Option<UnitId>,
}

impl Unit {
    /// A fresh unit.
    pub(crate) fn new(id: UnitId, kind: Kind, team: TeamId, tile: Tile) -> Self {
        Self { id, kind, team, tile, health: FULL_HEALTH, is_spent: false, siege: 0, rank: 0, carrier: None }
    }

    /// Its price, for the health that it has left.
    pub fn worth(&self) -> u32 {
        self.kind.price() * self.health / FULL_HEALTH
    }
}
