//! What the CPU, a player or a viewer may ask for.

use serde::{Deserialize, Serialize};

use super::{RealmId, Setup};
use crate::map::RegionId;
use crate::teams::Stance;

/// A request to the engine.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Start the next turn. A revolt may take it, or the campaign may turn out to be over.
    Begin,
    /// The actor does nothing.
    Idle,
    /// The actor spends its money on troops.
    Recruit,
    /// The actor declares an attack on a bordering region. Settling it is a separate command.
    Attack(RegionId),
    /// Settle the declared attack with dice.
    Roll,
    /// Settle the declared attack as a battle fought elsewhere came out.
    Settle {
        /// Whether the attacker won.
        won: bool,
    },
    /// A viewer steps in between turns. The edit takes a turn of its own.
    Meddle(Edit),
}

/// A viewer's change to the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Give a region to a living realm. A capital falls as if conquered.
    Give(RegionId, RealmId),
    /// Make a conquered region rise as its own realm.
    Revolt(RegionId),
    /// Set how two realms' teams regard each other.
    Relate([RealmId; 2], Stance),
    /// Call a realm something else.
    Rename(RealmId, String),
    /// Give a realm one of the palette's hues for good.
    Recolour(RealmId, u8),
}

impl Edit {
    /// The realm that the edit is told of.
    pub(crate) fn subject(&self, setup: &Setup) -> RealmId {
        match *self {
            Self::Revolt(region) => setup.rebel(region),
            Self::Give(_, realm) | Self::Relate([realm, _], _) | Self::Rename(realm, _) | Self::Recolour(realm, _) => {
                realm
            }
        }
    }
}
