//! What is remembered between runs, in `settings.toml`.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{SAVES, is_one_of};
use crate::document::{Document, DocumentError};
use crate::language::{Language, plain};
use crate::storage;

const MOST_RECENT: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// The language that the user chose, if not the system's.
    pub language: Option<Language>,
    /// From 0 to 100.
    pub volume: u8,
    pub music: bool,
    pub muted: bool,
    /// Whether the standings forecast the war.
    pub chances: bool,
    /// Whether play stops when the followed town is involved.
    pub pause_for_town: bool,
    /// Whether play stops when the player is attacked.
    pub pause_when_attacked: bool,
    /// The window's size in points when it was last closed, unless it never has been.
    pub window: Option<[u32; 2]>,
    /// The map files and the saves last used, latest first.
    recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 60,
            music: true,
            muted: false,
            chances: true,
            pause_for_town: false,
            pause_when_attacked: true,
            window: None,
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

    /// The recent saves, or else the recent maps, each with its name.
    pub fn recent(&self, saves: bool) -> impl Iterator<Item = (PathBuf, String)> {
        let name = |path: &Path| plain(&path.file_name().unwrap_or_default().to_string_lossy()).into();
        self.recent
            .iter()
            .filter(move |path| is_one_of(path, SAVES) == saves)
            .map(move |path| (path.clone(), name(path)))
    }

    pub fn remember(&mut self, file: &Path) {
        if let Some(file) = std::path::absolute(file).ok().filter(|file| file.exists() && file.to_str().is_some()) {
            self.recent.retain(|other| *other != file);
            self.recent.insert(0, file);
            self.recent.truncate(MOST_RECENT);
        }
    }
}
