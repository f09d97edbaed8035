//! Attacks that are fought out, as a duel or on a grid, and whose outcome returns to the campaign.

mod duel;
mod field;
mod ground;

use std::borrow::Cow;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use duel::{Duel, Tactic};
pub(super) use field::board;
#[cfg(test)]
pub(super) use field::{ATTACKER, DEFENDER};

use super::Game;
use crate::campaign::{Attack, Command, Event, Phase};
use crate::language::{Language, Phrase, say};
use crate::tactics;

/// How an attack is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Settlement {
    /// By the rules' dice
    #[default]
    Dice,
    /// By charge, siege and volley
    Duel,
    /// On a grid cut from the two regions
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
    /// How it stands.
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

impl Game {
    /// The battle that the latest turn waits for.
    pub(crate) fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }

    /// The same, to fight it. Once it is over, [`step`](Self::step) takes its verdict to the campaign.
    pub(crate) fn battle_mut(&mut self) -> Option<&mut Battle> {
        self.battle.as_mut()
    }

    /// Lets the CPU fight the rest of the battle under way.
    pub(crate) fn fight_out(&mut self) {
        if let Some(battle) = &mut self.battle {
            battle.play_out();
        }
    }

    /// The command that settles an attack, unless it has a battle that is not over.
    pub(super) fn verdict(&mut self, attack: Attack) -> Option<Command> {
        if self.battle.is_none() {
            let player = self.player.filter(|player| [attack.actor, attack.defender].contains(&player.realm));
            self.battle = self.start_battle(player.map_or(self.battles, |player| player.battles));
        }
        match &self.battle {
            Some(battle) => battle.verdict().map(|won| Command::Settle { won }),
            None => Some(Command::Roll),
        }
    }

    fn start_battle(&self, settlement: Settlement) -> Option<Battle> {
        let (Phase::Fighting(_), Some(clash)) = (self.state().phase(), self.record.open.as_ref()?.clash()) else {
            return None;
        };
        let seed = self.campaign.battle_seed();
        let fight = match settlement {
            Settlement::Dice => return None,
            Settlement::Duel => Fight::Duel(Duel::new(clash.odds, seed)),
            Settlement::Field => {
                let mut latest = Cow::Borrowed(&self.moment);
                if !self.is_latest(&latest) {
                    latest.to_mut().seek(self.turns(), u32::MAX);
                }
                let board = board(self.state(), &latest, clash, self.player.map(|player| player.realm), seed);
                Fight::Field(Box::new(tactics::Battle::new(board, seed)))
            }
        };
        Some(Battle { fight, moves: Vec::new() })
    }

    /// Takes up a saved battle. Should its moves no longer be legal, it goes on from the last that is.
    pub(super) fn resume_battle(&mut self, settlement: Settlement, moves: Vec<Move>) {
        self.battle = self.start_battle(settlement);
        let Some(battle) = &mut self.battle else { return };
        for step in moves {
            if battle.play(step).is_none() {
                break;
            }
        }
    }

    /// The game as it was when the attack that is shown was declared, with a field battle to settle it.
    pub(crate) fn refought(&self) -> Option<Self> {
        let turn = self.turn_before(&self.moment).filter(|turn| turn.clash().is_some())?;
        let log = &self.record.log;
        let opening =
            log.between(turn.events.clone()).take_while_inclusive(|event| !matches!(event, Event::Declared(_)));
        let mut game = self.retold(log.between(0..turn.events.start).chain(opening));
        game.battle = game.start_battle(Settlement::Field);
        Some(game)
    }
}
