//! How much the rules help the realm that a person commands.

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::language::{Language, Phrase, say};

/// How much the rules help the realm that a person commands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// A long truce, and twice the strength.
    Easy,
    /// Nobody attacks it before it has had five turns.
    Normal,
    /// No help.
    #[default]
    Hard,
}

impl Difficulty {
    /// Each level.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The level that a game has unless one is chosen. Under `fronts` and `classic` it is the one that changes no roll.
    pub fn usual(rules: &Rules) -> Self {
        if rules.is_empires() { Self::Normal } else { Self::Hard }
    }

    /// How many turns the realm has before it may be attacked.
    pub fn truce(self) -> u32 {
        match self {
            Self::Easy => 8,
            Self::Normal => 5,
            Self::Hard => 0,
        }
    }

    /// How many times as strong it is.
    pub(super) fn help(self) -> f64 {
        if self == Self::Easy { 2.0 } else { 1.0 }
    }
}

impl Phrase for Difficulty {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::Easy => say!(language, "difficulty-easy"),
            Self::Normal => say!(language, "difficulty-normal"),
            Self::Hard => say!(language, "difficulty-hard"),
        }
    }
}
