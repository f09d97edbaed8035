//! A campaign's length and seed.

use crate::language::{Language, Phrase, grouped, say};

/// A campaign's length and seed. It reads: "1,412 turns · 87 rounds · seed 7".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// How many turns have ended.
    pub turns: u32,
    /// The round of the last of them.
    pub rounds: u32,
    /// The seed of the dice.
    pub seed: u64,
    /// Whether its turns are games and its rounds weeks.
    pub is_season: bool,
}

impl Phrase for Figures {
    fn phrase(&self, language: Language) -> String {
        if self.is_season {
            return say!(language, "season-figures", games = grouped(self.turns), week = self.rounds);
        }
        say!(language, "figures", turns = grouped(self.turns), rounds = grouped(self.rounds), seed = self.seed)
    }
}
