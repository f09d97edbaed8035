//! What the CPU, a player or a viewer may ask for.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{RealmId, Setup};
use crate::map::RegionId;
use crate::teams::Stance;

/// A request to the engine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// The actor fortifies its border with a neighbour, until an attack breaks through it.
    Fortify(RealmId),
    /// The actor offers a neighbour a pact, under which neither may attack the other.
    Pact(RealmId),
    /// The actor breaks its pact with a surprise attack on a bordering region of its partner.
    Betray(RegionId),
    /// The actor joins the league.
    JoinLeague,
    /// The actor gives all of its land to a neighbour.
    Surrender(RealmId),
}

/// A viewer's vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    /// A number that is made from the voter's name. The name itself is not kept.
    pub voter: u64,
    /// The realm that it backs.
    pub realm: RealmId,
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
    /// Count some votes, which make their realms stronger.
    Votes(Vec<Vote>),
    /// Tell a realm what to do on the first of its turns that has no order yet. If it then cannot, it chooses for itself.
    Order(RealmId, Box<Command>),
}

impl Edit {
    /// The realm that the edit is told of.
    pub(crate) fn subject(&self, setup: &Setup) -> RealmId {
        match *self {
            Self::Revolt(region) => setup.rebel(region),
            Self::Give(_, realm)
            | Self::Relate([realm, _], _)
            | Self::Rename(realm, _)
            | Self::Recolour(realm, _)
            | Self::Order(realm, _) => realm,
            Self::Votes(ref votes) => {
                let counts = votes.iter().map(|vote| vote.realm).counts();
                counts
                    .into_iter()
                    .max_by_key(|&(realm, count)| (count, Reverse(realm)))
                    .expect("the votes were checked")
                    .0
            }
        }
    }
}
