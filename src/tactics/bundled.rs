//! The boards inside the program.

use std::path::Path;

use super::{Board, generate};
use crate::document::{Document, DocumentError};
use crate::storage::embedded;

/// The bundled boards' names and files. The first is the default.
pub const BOARDS: &[(&str, &str)] =
    &embedded!("data/boards", "txt", ["duel", "reinforcements", "town", "strait", "pass", "three-way"]);
/// The name that stands for a new board made from the seed.
pub const GENERATED: &str = "generated";

impl Board {
    /// An even board of the usual size, made from a seed.
    pub fn generated(seed: u64) -> Self {
        generate(seed, [18, 13], 9)
    }

    /// A bundled board by its name, or else a file. The name `generated` gives the board that `seed` makes.
    pub fn find(typed: impl AsRef<Path>, seed: u64) -> Result<Self, DocumentError> {
        let typed = typed.as_ref();
        if typed.as_os_str().eq_ignore_ascii_case(GENERATED) {
            return Ok(Self::generated(seed));
        }
        Self::parse(&Document::find(typed, BOARDS)?)
    }
}
