//! The boards inside the program.

use std::path::Path;

use super::{Board, Design, generate};
use crate::document::{Document, DocumentError};
use crate::storage::embedded;

/// The bundled boards' names and files. The first is the default.
pub const BOARDS: &[(&str, &str)] = &embedded!(
    "data/boards",
    "txt",
    ["duel", "reinforcements", "town", "strait", "pass", "three-way", "crossroads", "mist", "islands"]
);
/// The names that stand for a new board made from the seed, each with its size and its design.
pub const GENERATED: [(&str, [i16; 2], Design); 4] = [
    ("generated", [18, 13], Design::Armies(9)),
    ("generated-factories", [14, 10], Design::Factories),
    ("generated-fog", [14, 10], Design::Fog),
    ("generated-islands", [16, 10], Design::Islands),
];

impl Board {
    /// The board that a seed makes, if the name is that of a generated one.
    pub fn generated(name: impl AsRef<Path>, seed: u64) -> Option<Self> {
        let (_, size, design) =
            GENERATED.into_iter().find(|(own, ..)| name.as_ref().as_os_str().eq_ignore_ascii_case(own))?;
        Some(generate(seed, size, design))
    }

    /// A bundled board by its name, or else a file. A generated one is made from `seed`.
    pub fn find(typed: impl AsRef<Path>, seed: u64) -> Result<Self, DocumentError> {
        let typed = typed.as_ref();
        if let Some(board) = Self::generated(typed, seed) {
            return Ok(board);
        }
        Self::parse(&Document::find(typed, BOARDS)?)
    }
}
