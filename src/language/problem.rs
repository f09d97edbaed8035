//! What is wrong with something that a person typed.

use super::{Language, Phrase, say};

/// What is wrong with something that a person typed.
#[derive(Debug, PartialEq, Eq)]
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
            Problem::About(key, text) => say!(language, key, text),
        }
    }
}
