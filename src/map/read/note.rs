//! What the user should know about how a file was read.

use crate::language::{Language, say};

/// Something about a file that the user may not expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileNote {
    /// The coordinates look like screen pixels, so y was taken to point down.
    Flipped,
}

impl FileNote {
    /// The sentence, naming at most `most` records.
    pub fn listing(&self, language: Language, _most: usize) -> String {
        match self {
            Self::Flipped => say!(language, "note-flipped"),
        }
    }
}
