//! What is wrong with something that a person typed.

use super::{Language, Phrase, say};

/// What is wrong with something that a person typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The file cannot be read or parsed, for this reason.
    Invalid(String),
    /// A word is none of those that may stand there.
    Unknown {
        /// The word.
        typed: String,
        /// What may stand there.
        choices: Vec<String>,
    },
    /// A key does nothing.
    NoEffect {
        /// The key.
        key: String,
        /// The setting that would give it an effect.
        needs: &'static str,
    },
    /// A value has this problem, so the file is read without it.
    Ignored(Box<Problem>),
    /// A problem, and the translation key of another way out of it.
    Advised(Box<Problem>, &'static str),
    /// A problem of the caller's own kind: a translation key, and the text that it is about.
    About(&'static str, String),
}

impl Problem {
    /// An unknown word.
    pub fn unknown(typed: &str, choices: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::Unknown { typed: typed.into(), choices: choices.into_iter().map(Into::into).collect() }
    }
}

impl Phrase for Problem {
    fn phrase(&self, language: Language) -> String {
        match self {
            Problem::Invalid(cause) => cause.clone(),
            Problem::Unknown { typed, choices } => {
                say!(language, "unknown-word", typed, hint = language.suggest(typed, choices))
            }
            Problem::NoEffect { key, needs } => say!(language, "unused-key", key, needs),
            Problem::Ignored(problem) => say!(language, "unused-value", problem = problem.phrase(language)),
            Problem::Advised(problem, key) => say!(language, key, problem = problem.phrase(language)),
            Problem::About(key, text) => say!(language, key, text),
        }
    }
}
