//! Why a campaign could not be set up.

use crate::document::DocumentError;
use crate::language::{Language, Phrase, error_from_phrase};
use crate::map::MapError;

/// Why a campaign could not be set up.
#[derive(Debug)]
pub enum ScenarioError {
    /// The map or a table could not be read.
    Map(MapError),
    /// The scenario, the rules or a row of a table has a fault.
    Document(DocumentError),
}

impl From<DocumentError> for ScenarioError {
    fn from(error: DocumentError) -> Self {
        Self::Document(error)
    }
}

impl Phrase for ScenarioError {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::Map(error) => error.phrase(language),
            Self::Document(error) => error.phrase(language),
        }
    }
}

error_from_phrase!(ScenarioError);
