//! Who commands a team: a person, or the CPU at some level.

use std::str::FromStr;

use crate::language::{Language, Phrase, say};

/// How well the CPU plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Any legal act.
    Random,
    /// The most damage now, or else towards the nearest enemy.
    Greedy,
    /// It wants what `Strong` does, but is careless about it.
    Gentle,
    /// It weighs threat, support, focus, terrain, retreat and objectives.
    Strong,
    /// It tries the best few orders against the enemy's likely answers.
    Expert,
}

/// Who commands a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// A person.
    Human,
    /// The CPU.
    Cpu(Level),
}

impl Control {
    /// Each, with its name in files and on the command line.
    pub const ALL: [(&str, Self); 6] = [
        ("human", Self::Human),
        ("random", Self::Cpu(Level::Random)),
        ("greedy", Self::Cpu(Level::Greedy)),
        ("gentle", Self::Cpu(Level::Gentle)),
        ("strong", Self::Cpu(Level::Strong)),
        ("expert", Self::Cpu(Level::Expert)),
    ];
    /// The default.
    pub const STRONG: Self = Self::Cpu(Level::Strong);

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, control)| *control == self).expect("each is listed").0
    }
}

impl FromStr for Control {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named =
            Self::ALL.into_iter().chain([("cpu", Self::STRONG)]).find(|(name, _)| name.eq_ignore_ascii_case(text));
        named.map(|(_, control)| control).ok_or("expected random, greedy, gentle, strong, expert or human")
    }
}

impl Phrase for Control {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::Human => say!(language, "control-human"),
            Self::Cpu(Level::Random) => say!(language, "control-random"),
            Self::Cpu(Level::Greedy) => say!(language, "control-greedy"),
            Self::Cpu(Level::Gentle) => say!(language, "control-gentle"),
            Self::Cpu(Level::Strong) => say!(language, "control-strong"),
            Self::Cpu(Level::Expert) => say!(language, "control-expert"),
        }
    }
}
