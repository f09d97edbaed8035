//! Boards that were left in the editor unsaved. They are kept beside the autosaves, and offered with the other boards.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;

use crate::storage;
use crate::tactics::Board;
use crate::window::shared::Shared;

const LISTED: usize = 20;

fn folder(shared: &Shared) -> Option<PathBuf> {
    shared.desktop.home.as_ref().map(|home| home.join("boards"))
}

/// The latest drafts, latest first.
pub fn list(shared: &Shared) -> Vec<PathBuf> {
    let files = folder(shared).and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    files.map(|file| file.path()).filter(|path| storage::extension(path) == "txt").k_largest(LISTED).collect()
}

/// A name for a new draft.
pub fn fresh_name(shared: &Shared) -> Option<PathBuf> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    folder(shared).map(|folder| folder.join(format!("{now}.txt")))
}

pub fn write(board: &Board, path: &Path) -> io::Result<()> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    board.write(path)
}
