//! What the user should know about how a file was read.

use crate::language::{Language, say};

/// Something about a file that the user may not expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileNote {
    /// The coordinates look like screen pixels, so y was taken to point down.
    Flipped,
    /// The `.cpg` names an encoding that the table is not in.
    FalseCpg {
        /// The encoding that it names.
        said: &'static str,
        /// The one that was used.
        found: &'static str,
    },
    /// These records enclose no area, and were left out.
    NoArea(Vec<String>),
    /// The server that made the file says that it held records back.
    Partial,
}

impl FileNote {
    /// The sentence, naming at most `most` records.
    pub fn listing(&self, language: Language, most: usize) -> String {
        match self {
            Self::Flipped => say!(language, "note-flipped"),
            Self::FalseCpg { said, found } => say!(language, "note-false-cpg", said, found),
            Self::NoArea(names) => language.count_and_list("note-no-area", names, most),
            Self::Partial => say!(language, "note-partial"),
        }
    }
}
