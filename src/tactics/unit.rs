//! A unit in a battle.

use serde::{Deserialize, Serialize};

use super::{Kind, Tile};
use crate::teams::TeamId;

/// The health of a fresh unit.
pub const FULL_HEALTH: u32 = 100;

/// A unit's index in its board's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
}
