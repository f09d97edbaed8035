//! What the viewer has chosen. None of it is an event, so it can change at any turn and leaves the timeline alone.

use serde::{Deserialize, Serialize};

use super::battle::Settlement;
use crate::campaign::{Attack, RealmId};
use crate::map::RegionId;

/// The realm that a person commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The realm.
    pub realm: RealmId,
    /// How its battles are settled.
    #[serde(default)]
    pub battles: Settlement,
}

/// What the viewer has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The town that the viewer follows.
    pub followed: Option<RegionId>,
    /// The realm that a person commands.
    pub player: Option<Player>,
    /// How battles between CPU realms are settled.
    pub battles: Settlement,
}

impl Choices {
    /// The same with the CPU commanding the player's realm.
    pub fn without_player(self) -> Self {
        Self { player: None, ..self }
    }

    /// The player's realm, if there is a player.
    pub fn commanded(self) -> Option<RealmId> {
        self.player.map(|player| player.realm)
    }

    /// How an attack is settled.
    pub fn settlement(self, attack: Attack) -> Settlement {
        let player = self.player.filter(|player| [attack.actor, attack.defender].contains(&player.realm));
        player.map_or(self.battles, |player| player.battles)
    }
}
