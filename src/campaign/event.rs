//! What happens. The window, saves, statistics and exports all read these.

use serde::{Deserialize, Serialize};

use super::{Commander, Edit, League, RealmId};
use crate::map::RegionId;
use crate::teams::TeamId;

/// One change to a campaign. Saves store these by the names of their kinds and fields, so those never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The living realms were shuffled into this order, and paid.
    RoundBegan(Vec<RealmId>),
    /// The realm at this place in the order is to act.
    TurnBegan(u32),
    /// The actor did nothing.
    Idled,
    /// The actor turned this much money into troops.
    Recruited(u64),
    /// The actor declared an attack.
    Declared(Attack),
    /// The declared attack was settled. What it won follows.
    Settled {
        /// Whether the attacker won.
        won: bool,
    },
    /// A conquered region rises, in a turn of its own. What it takes follows.
    Revolted(RegionId),
    /// A viewer stepped in, in a turn of its own. Any change of hands follows.
    Meddled(Edit),
    /// Regions of one realm went to another: the one fought over, then any that it cut off.
    Ceded {
        /// The regions.
        regions: Vec<RegionId>,
        /// Their new realm.
        to: RealmId,
    },
    /// A whole realm went to another.
    Annexed {
        /// The realm that fell.
        loser: RealmId,
        /// The realm that took it.
        winner: RealmId,
        /// Why all of it went.
        cause: Fall,
    },
    /// The campaign is over.
    Ended(Box<Outcome>),
    /// The game at this place in the season was played, in a turn of its own. What its winner takes follows.
    Played(u32),
    /// The actor fortified its border with this neighbour.
    Fortified(RealmId),
    /// The actor made a pact with this neighbour.
    Pact(RealmId),
    /// The actor broke its pact. Its attack follows.
    Betrayal,
    /// A league formed, in a turn of its own.
    League(Box<League>),
    /// The actor joined the league.
    JoinedLeague,
    /// The league fell apart, in a turn of its own.
    LeagueDissolved,
    /// A city leads part of its realm in a civil war, in a turn of its own. What it takes follows.
    CivilWar(RegionId),
    /// The actor gave up to this neighbour. Its land follows.
    Surrender(RealmId),
    /// The realm that holds this region has lost its capital, and makes this the new one.
    MovedCapital(RegionId),
    /// A person took command of a realm, or gave it up. It takes no turn.
    Commanded(Option<Commander>),
}

impl Event {
    /// Whether it is the first of a turn.
    pub fn begins_a_turn(&self) -> bool {
        use Event::{CivilWar, League, LeagueDissolved, Meddled, Played, Revolted, TurnBegan};
        matches!(self, TurnBegan(_) | Revolted(_) | Meddled(_) | Played(_) | League(_) | LeagueDissolved | CivilWar(_))
    }
}

/// An attack across one border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// The attacker.
    pub actor: RealmId,
    /// The realm that holds the target.
    pub defender: RealmId,
    /// The region attacked.
    pub target: RegionId,
    /// The attacker's strength and the defender's.
    pub strengths: [u64; 2],
}

/// Why a whole realm fell at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fall {
    /// The rules give the winner everything, or there was only the one region.
    Conquered,
    /// Its capital was taken.
    CapitalTaken,
    /// Its army broke.
    Routed,
    /// It gave up.
    Surrendered,
}

/// How a campaign ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Why.
    pub reason: Ending,
    /// The living realms, in order.
    pub survivors: Vec<RealmId>,
    /// The named team that won, if one did.
    pub team: Option<TeamId>,
    /// The realm that ends a season with more land than any other that played.
    #[serde(default)]
    pub leader: Option<RealmId>,
}

impl Outcome {
    /// The one realm that remains, if only one does, or the one that won a season.
    pub fn winner(&self) -> Option<RealmId> {
        self.leader.or_else(|| (self.survivors.len() == 1).then(|| self.survivors[0]))
    }
}

/// Why a campaign ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// One realm holds the map.
    United,
    /// Only friends and neutrals are left.
    Peace,
    /// Enemies are left, but no permitted attack can succeed.
    Stalemate,
    /// The round limit was reached.
    RoundLimit,
    /// The season's last game has been played.
    SeasonOver,
}
