//! What is remembered between runs, in `settings.toml`.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::storage::{self, Document, DocumentError};

const MOST_RECENT: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// The language that the user chose, if not the system's.
    pub language: Option<Language>,
    /// From 0 to 100.
    pub volume: u8,
    pub music: bool,
    pub muted: bool,
    /// How many times normal speed is doubled.
    pub speed: i8,
    /// Whether the standings forecast the war.
    pub chances: bool,
    /// Whether play stops when the followed town is involved.
    pub pause_for_town: bool,
    /// Whether play stops when the player is attacked.
    pub pause_when_attacked: bool,
    /// The map files last opened, latest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 60,
            music: true,
            muted: false,
            speed: 0,
            chances: true,
            pause_for_town: false,
            pause_when_attacked: true,
            recent: Vec::new(),
        }
    }
}

impl Settings {
    pub fn read(path: &Path) -> Result<Self, DocumentError> {
        if path.exists() { Document::open(path)?.parse() } else { Ok(Self::default()) }
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        storage::write(path, |out| out.write_all(toml::to_string(self).map_err(io::Error::other)?.as_bytes()))
    }

    pub fn remember(&mut self, file: &Path) {
        if let Some(file) = std::path::absolute(file).ok().filter(|file| file.exists() && file.to_str().is_some()) {
            self.recent.retain(|other| *other != file);
            self.recent.insert(0, file);
            self.recent.truncate(MOST_RECENT);
        }
    }
}
