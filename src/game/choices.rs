//! What the viewer has chosen. It can change at any turn. The rules hear of a new player when the next turn is played.

use serde::{Deserialize, Serialize};

use super::battle::Settlement;
use crate::campaign::{Attack, Commander, Difficulty, RealmId};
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
    /// How much the rules help the player.
    pub difficulty: Difficulty,
}

impl Choices {
    /// The player as the rules see it.
    pub fn commander(self) -> Option<Commander> {
        self.commanded().map(|realm| Commander { realm, difficulty: self.difficulty })
    }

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
