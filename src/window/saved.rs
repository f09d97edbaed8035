//! What the window needs to know of a campaign or a battle in order to save it.

use super::slots::Label;
use crate::game::save::{Saveable, Snapshot};
use crate::game::{Game, Player};
use crate::map::RegionId;
use crate::tactics::{Battle, Control};

/// A game that can be autosaved.
pub trait Saved {
    /// The things whose change calls for another autosave.
    type Fingerprint: PartialEq;
    /// The game as it is at one instant, which another thread can write.
    type Snapshot: Saveable + Send + 'static;

    fn fingerprint(&self) -> Self::Fingerprint;
    fn to_snapshot(&self) -> Self::Snapshot;
    fn label(&self) -> Label;
}

impl Saved for Game {
    type Fingerprint = (usize, u32, Option<usize>, Option<RegionId>, Option<Player>);
    type Snapshot = Snapshot;

    fn fingerprint(&self) -> Self::Fingerprint {
        let moves = self.battle().map(|battle| battle.moves().len());
        (self.turns().len(), self.cursor().turn(), moves, self.followed, self.player)
    }

    fn to_snapshot(&self) -> Snapshot {
        self.snapshot()
    }

    fn label(&self) -> Label {
        Label {
            title: self.setup().map.title().clone(),
            turn: self.turns().len() as u32,
            seed: self.seed().to_string(),
            is_over: self.outcome().is_some(),
            is_battle: false,
        }
    }
}

impl Saved for Battle {
    type Fingerprint = (usize, Vec<Control>);
    type Snapshot = Self;

    fn fingerprint(&self) -> Self::Fingerprint {
        (self.commands().len(), self.controls.clone())
    }

    fn to_snapshot(&self) -> Self {
        self.clone()
    }

    fn label(&self) -> Label {
        Label {
            title: self.state().board().title.clone(),
            turn: self.state().round(),
            seed: self.seed().to_string(),
            is_over: self.state().outcome().is_some(),
            is_battle: true,
        }
    }
}
