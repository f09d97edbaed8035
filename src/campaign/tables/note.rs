//! What a user should know about some rows of a table.

use crate::language::{Language, Phrase, say};

/// A sentence names at most this many rows.
const LISTED: usize = 12;

/// Something that some rows of a table have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableNote {
    file: String,
    key: &'static str,
    names: Vec<String>,
}

impl TableNote {
    /// The note with this translation key, unless it is about no rows.
    pub fn about(file: &str, key: &'static str, names: Vec<String>) -> Option<Self> {
        (!names.is_empty()).then(|| Self { file: file.into(), key, names })
    }

    /// The sentence, with at most so many names.
    pub fn listing(&self, language: Language, most: usize) -> String {
        let fault = language.count_and_list(self.key, &self.names, most);
        say!(language, "in-file", file = self.file, fault)
    }
}

impl Phrase for TableNote {
    fn phrase(&self, language: Language) -> String {
        self.listing(language, LISTED)
    }
}
