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
}

impl Phrase for Figures {
    fn phrase(&self, language: Language) -> String {
        say!(language, "figures", turns = grouped(self.turns), rounds = grouped(self.rounds), seed = self.seed)
    }
}
