//! Why the window could not be shown.

use crate::language::{Language, Phrase, error_from_phrase, say};

/// Why the window could not be shown.
#[derive(Debug)]
pub enum WindowError {
    /// There is no screen to put it on.
    NoDisplay,
    /// There is one, but nothing can draw on it.
    NoDriver,
    /// Something else, as the system put it.
    Failed(String),
}

impl Phrase for WindowError {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::NoDisplay => say!(language, "cli-no-display"),
            Self::NoDriver => say!(language, "window-no-driver"),
            Self::Failed(cause) => say!(language, "window-failed", cause),
        }
    }
}

error_from_phrase!(WindowError);
