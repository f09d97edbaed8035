//! Why a save could not be read or written.

use std::io;
use std::path::PathBuf;

use crate::language::{Language, Phrase, error_from_phrase, say};

/// A save that could not be read or written.
#[derive(Debug)]
pub struct SaveError {
    /// The file.
    pub path: PathBuf,
    /// What went wrong.
    pub fault: SaveFault,
}

/// What went wrong with a save.
#[derive(Debug)]
pub enum SaveFault {
    /// The system could not read it.
    Unreadable(io::Error),
    /// The system could not write it.
    Unwritable(io::Error),
    /// It is some other kind of file.
    NotASave,
    /// It is of a war, where a battle on the grid was wanted.
    OfAWar,
    /// It is of a battle on the grid, where a war was wanted.
    OfABattle,
    /// Some other kind of file is where it was to be written.
    InTheWay,
    /// It is of this version, which is later than the program.
    Newer(u32),
    /// It is cut short or altered.
    Damaged,
}

impl Phrase for SaveError {
    fn phrase(&self, language: Language) -> String {
        let fault = match &self.fault {
            SaveFault::Unreadable(cause) => say!(language, "fault-unreadable", cause),
            SaveFault::Unwritable(cause) => say!(language, "fault-unwritable", cause),
            SaveFault::NotASave => say!(language, "save-not-one"),
            SaveFault::OfAWar => say!(language, "save-of-a-war"),
            SaveFault::OfABattle => say!(language, "save-of-a-battle"),
            SaveFault::InTheWay => say!(language, "save-in-the-way"),
            SaveFault::Newer(version) => say!(language, "save-newer", version),
            SaveFault::Damaged => say!(language, "save-damaged"),
        };
        say!(language, "in-file", file = self.path.display(), fault)
    }
}

error_from_phrase!(SaveError);
