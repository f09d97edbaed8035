//! What is remembered between runs, in `settings.toml`.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item};

use super::files::{SAVES, is_one_of};
use crate::document::{Document, DocumentError};
use crate::export::ExportError;
use crate::language::{Language, Phrase, plain};
use crate::picture::Motion;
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
    /// Whether countries are painted with their flags, and not in plain colours.
    pub flags: bool,
    /// Whether a campaign keeps its camera and its fronts still, and a battle has no shakes, flashes or glides.
    pub reduce_motion: bool,
    /// Whether play stops when the followed town is involved.
    pub pause_for_town: bool,
    /// Whether play stops when the player is attacked.
    pub pause_when_attacked: bool,
    /// The window's size in points when it was last closed, unless it never has been.
    pub window: Option<[u32; 2]>,
    /// The map files and the saves last used, latest first.
    recent: Vec<PathBuf>,
    /// The most stars that each mission has been won with, by its name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub missions: BTreeMap<String, u8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 60,
            music: true,
            muted: false,
            chances: true,
            flags: true,
            reduce_motion: false,
            pause_for_town: false,
            pause_when_attacked: true,
            window: None,
            recent: Vec::new(),
            missions: BTreeMap::new(),
        }
    }
}

/// Changes a value, and keeps the comment beside it.
fn replace(old: &mut Item, mut new: Item) {
    if let (Some(old), Some(new)) = (old.as_value(), new.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
    }
    *old = new;
}

impl Settings {
    pub fn read(path: &Path) -> Result<Self, DocumentError> {
        if path.exists() { Document::open(path)?.parse() } else { Ok(Self::default()) }
    }

    /// Writes whatever differs from `before`. The rest of the file stays as people and other windows have
    /// left it, and a file with a mistake in it stays whole.
    pub fn write_changes(&self, before: &Self, path: &Path) -> Result<(), Box<dyn Phrase>> {
        let unwritable = |cause| -> Box<dyn Phrase> { Box::new(ExportError::Unwritable(path.into(), cause)) };
        let mistaken = |error: DocumentError| -> Box<dyn Phrase> { Box::new(error) };
        let _lock = storage::lock(path).map_err(unwritable)?;
        let file = if path.exists() {
            Document::open(path).map_err(mistaken)?
        } else {
            Document::new("", &before.to_toml().to_string())
        };
        let stored: Self = file.parse().map_err(mistaken)?;
        let mut text: DocumentMut = file.text.parse().map_err(io::Error::other).map_err(unwritable)?;

        let mut after = self.clone();
        if self.recent != before.recent {
            let used =
                self.recent.iter().take(1).chain(self.recent.iter().filter(|file| !before.recent.contains(file)));
            after.recent = used.chain(&stored.recent).unique().take(MOST_RECENT).cloned().collect();
        }
        for (name, &stars) in stored.missions.iter().filter(|_| self.missions != before.missions) {
            after.missions.entry(name.clone()).and_modify(|own| *own = stars.max(*own)).or_insert(stars);
        }
        let before = before.to_toml();
        for (key, item) in after.to_toml().iter() {
            if before.get(key).is_none_or(|old| old.to_string() != item.to_string()) {
                replace(&mut text[key], item.clone());
            }
        }
        storage::write(path, |out| write!(out, "{text}")).map_err(unwritable)
    }

    /// How much is to move.
    pub fn motion(&self) -> Motion {
        if self.reduce_motion { Motion::Reduced } else { Motion::Full }
    }

    fn to_toml(&self) -> DocumentMut {
        toml_edit::ser::to_document(self).expect("only paths that are text are remembered")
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Changes the settings as a window does that read them as `before`.
    fn change(before: &Settings, path: &Path, how: impl FnOnce(&mut Settings)) -> Result<(), String> {
        let mut after = before.clone();
        how(&mut after);
        after.write_changes(before, path).map_err(|fault| fault.phrase(Language::English))
    }

    #[test]
    fn comments_and_unknown_keys_are_kept() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("settings.toml");
        let text = "# Mine\nvolume = 20  # the baby sleeps\ntheme = 'dark'\n\n[later]\nmuted = 3 # not ours\n";
        fs::write(&path, text).unwrap();
        change(&Settings::read(&path).unwrap(), &path, |settings| (settings.volume, settings.muted) = (35, true))
            .unwrap();
        let expected = text.replace("20", "35").replace("'dark'\n", "'dark'\nmuted = true\n");
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    }

    #[test]
    fn two_windows_keep_each_others_changes_and_recent_files() {
        let home = tempfile::tempdir().unwrap();
        let [path, first, second] = ["settings.toml", "a.zip", "b.zip"].map(|name| home.path().join(name));
        let before = Settings::default();
        change(&before, &path, |settings| (settings.volume, settings.recent) = (5, vec![first.clone()])).unwrap();
        change(&before, &path, |settings| (settings.music, settings.recent) = (false, vec![second.clone()])).unwrap();
        let both = Settings { volume: 5, music: false, recent: vec![second, first], ..before };
        assert_eq!(Settings::read(&path).unwrap(), both);
    }

    #[test]
    fn two_windows_keep_the_best_of_each_others_grades() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("settings.toml");
        let grades = |stars: &[(&str, u8)]| stars.iter().map(|&(name, stars)| (name.to_owned(), stars)).collect();
        for stars in [&[("onuma", 3), ("otaru", 1)], &[("onuma", 1), ("furano", 2)]] {
            change(&Settings::default(), &path, |settings| settings.missions = grades(stars)).unwrap();
        }
        assert_eq!(Settings::read(&path).unwrap().missions, grades(&[("furano", 2), ("onuma", 3), ("otaru", 1)]));
    }

    #[test]
    fn a_mistake_made_while_the_window_is_open_is_reported_and_not_overwritten() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("settings.toml");
        for text in ["music = true\nvolume = 'loud'", "music = true\nvolume 20"] {
            fs::write(&path, text).unwrap();
            let fault = change(&Settings::default(), &path, |settings| settings.volume = 5).unwrap_err();
            assert!(fault.contains("line 2"), "{fault}");
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
