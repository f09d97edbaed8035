//! The autosaves on disk, each with a label beside it.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::known_file::KnownFile;
use super::shared::Shared;
use crate::document::Document;
use crate::game::save::{EXTENSION, SaveError, Saveable};
use crate::language::Name;
use crate::storage;

/// What the list of autosaves shows of one, kept beside it so that the list needs to open none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Label {
    pub title: Name,
    pub turn: u32,
    pub seed: String,
    pub is_over: bool,
    /// Whether it is of a battle on the grid, so that its `turn` is a round.
    #[serde(default)]
    pub is_battle: bool,
}

/// An autosave.
pub struct Slot {
    pub path: PathBuf,
    pub label: Option<Label>,
    pub age: Duration,
}

pub fn folder(shared: &Shared) -> Option<PathBuf> {
    shared.desktop.home.as_ref().map(|home| home.join("autosaves"))
}

/// Writes an autosave to its slot, and returns the slot. A war that has none, or whose slot another
/// window has written since, gets a new one.
pub fn write(
    folder: &Path,
    slot: Option<KnownFile>,
    snapshot: &impl Saveable,
    label: &Label,
) -> Result<KnownFile, SaveError> {
    let fresh = || {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        KnownFile::vacant(folder.join(format!("{now}.{EXTENSION}")))
    };
    let mut slot = slot.unwrap_or_else(fresh);
    while !slot.save(snapshot)? {
        slot = fresh();
    }
    // The label is a convenience: a slot without one still opens.
    if let Ok(label) = toml::to_string(label) {
        _ = storage::write(&slot.path.with_extension("toml"), |out| out.write_all(label.as_bytes()));
    }
    Ok(slot)
}

impl Slot {
    /// The latest `most` autosaves, latest first.
    pub fn list(shared: &Shared, most: usize) -> Vec<Self> {
        let files = folder(shared).and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
        let saves = files.filter(|file| file.path().extension().is_some_and(|kind| kind == EXTENSION));
        let mut dated: Vec<_> = saves
            .filter_map(|file| {
                Some((file.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default(), file.path()))
            })
            .collect();
        dated.sort();
        let label = |path: &Path| Document::open(&path.with_extension("toml")).ok()?.parse().ok();
        dated.into_iter().take(most).map(|(age, path)| Self { label: label(&path), path, age }).collect()
    }

    pub fn delete(&self) -> std::io::Result<()> {
        std::fs::remove_file(&self.path)?;
        // It may never have had a label.
        _ = std::fs::remove_file(self.path.with_extension("toml"));
        Ok(())
    }
}
