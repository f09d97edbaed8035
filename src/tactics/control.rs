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
    /// It weighs threat, focus, terrain, retreat and objectives.
    Strong,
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
    pub const ALL: [(&str, Self); 4] = [
        ("human", Self::Human),
        ("random", Self::Cpu(Level::Random)),
        ("greedy", Self::Cpu(Level::Greedy)),
        ("strong", Self::Cpu(Level::Strong)),
    ];
    /// The default.
    pub const STRONG: Self = Self::Cpu(Level::Strong);
}

impl FromStr for Control {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named =
            Self::ALL.into_iter().chain([("cpu", Self::STRONG)]).find(|(name, _)| name.eq_ignore_ascii_case(text));
        named.map(|(_, control)| control).ok_or("expected random, greedy, strong or human")
    }
}

impl Phrase for Control {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::Human => say!(language, "control-human"),
            Self::Cpu(Level::Random) => say!(language, "control-random"),
            Self::Cpu(Level::Greedy) => say!(language, "control-greedy"),
            Self::Cpu(Level::Strong) => say!(language, "control-strong"),
        }
    }
}
