//! Attacks that are fought out, as a duel or on a grid, and whose outcome returns to the campaign.

mod duel;
mod field;
mod ground;
mod map_board;

use serde::{Deserialize, Serialize};

pub use duel::{Duel, Tactic};
pub(super) use field::board;
#[cfg(test)]
pub(super) use field::{ATTACKER, DEFENDER};
pub use map_board::of_map;

use super::names::Names;
use super::turn::Clash;
use crate::campaign::{Campaign, RealmId};
use crate::language::{Language, Phrase, say};
use crate::tactics;

/// How an attack is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Settlement {
    /// By the rules' dice.
    #[default]
    Dice,
    /// By charge, siege and volley.
    Duel,
    /// On a grid cut from the two regions.
    Field,
}

impl Settlement {
    /// Each way.
    pub const ALL: [Self; 3] = [Self::Dice, Self::Duel, Self::Field];
}

impl Phrase for Settlement {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::Dice => say!(language, "settle-dice"),
            Self::Duel => say!(language, "settle-duel"),
            Self::Field => say!(language, "settle-field"),
        }
    }
}

/// One step of a battle. A save keeps these, and plays them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// The attacker's and the defender's tactics in one exchange.
    Duel([Tactic; 2]),
    /// A command on the grid.
    Field(tactics::Command),
}

/// What is being fought.
#[derive(Clone, Debug)]
pub enum Fight {
    /// A duel.
    Duel(Duel),
    /// A field battle.
    Field(Box<tactics::Battle>),
}

/// An attack that is being fought out.
#[derive(Clone, Debug)]
pub struct Battle {
    fight: Fight,
    moves: Vec<Move>,
}

impl Battle {
    /// The battle for the attack that a campaign waits to have settled, unless the dice settle it.
    pub(super) fn new(
        settlement: Settlement,
        campaign: &Campaign,
        names: &Names,
        clash: &Clash,
        player: Option<RealmId>,
    ) -> Option<Self> {
        let seed = || campaign.battle_seed();
        let fight = match settlement {
            Settlement::Dice => return None,
            Settlement::Duel if campaign.state().rules().is_empires() => Fight::Duel(Duel::new(clash.odds, seed())),
            Settlement::Duel => Fight::Duel(Duel::new(clash.odds, seed()).without_stocks()),
            Settlement::Field => {
                let board = board(campaign.state(), names, clash, player, seed());
                Fight::Field(Box::new(tactics::Battle::new(board, seed())))
            }
        };
        Some(Self { fight, moves: Vec::new() })
    }

    /// How it stands.
    #[cfg(any(test, feature = "window"))]
    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    /// Its moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn settlement(&self) -> Settlement {
        match self.fight {
            Fight::Duel(_) => Settlement::Duel,
            Fight::Field(_) => Settlement::Field,
        }
    }

    /// Makes a move, unless it is not allowed, and returns what happened on the grid.
    pub fn play(&mut self, step: Move) -> Option<Vec<tactics::Event>> {
        let events = match (&mut self.fight, step) {
            (Fight::Duel(duel), Move::Duel(tactics)) => duel.exchange(tactics).map(|_| Vec::new()),
            (Fight::Field(field), Move::Field(command)) => field.command(command).ok(),
            _ => None,
        };
        if events.is_some() {
            self.moves.push(step);
        }
        events
    }

    /// Lets the CPU fight the rest for both sides.
    pub fn play_out(&mut self) {
        let next = |fight: &Fight| match fight {
            Fight::Duel(duel) => Some(Move::Duel(duel.cpu_tactics())),
            Fight::Field(field) => field.cpu_command().map(Move::Field),
        };
        while next(&self.fight).and_then(|step| self.play(step)).is_some() {}
    }

    /// Whether the attacker won, once it is over. A draw goes to the defender.
    pub fn verdict(&self) -> Option<bool> {
        match &self.fight {
            Fight::Duel(duel) => duel.verdict(),
            Fight::Field(field) => {
                field.state().outcome().map(|outcome| field::attacker_won(field.state().board(), outcome))
            }
        }
    }
}
