//! Opening a save, and refusing a path that cannot be used.

use std::path::Path;

use super::Failure;
use crate::document::DocumentError;
use crate::game::Game;
use crate::language::Problem;
use crate::storage;

/// An error of the form "FILE: problem".
pub fn fault(path: &Path, problem: Problem) -> Failure {
    DocumentError { file: path.display().to_string(), line: None, problem }.into()
}

/// The same with the translation that has this key.
pub fn refusal(path: &Path, key: &'static str) -> Failure {
    fault(path, Problem::About(key, String::new()))
}

/// Refuses an input's path that was written for Windows and finds nothing here.
pub fn check_spelling(path: &Path) -> Result<(), Failure> {
    if storage::has_stray_backslash(path) { Err(refusal(path, "backslash-in-path")) } else { Ok(()) }
}

/// Refuses to save to a folder or a device.
pub fn check_is_file(path: &Path) -> Result<(), Failure> {
    let is_other = path.to_string_lossy().ends_with(std::path::is_separator) || path.exists() && !path.is_file();
    if is_other { Err(refusal(path, "cli-not-a-file")) } else { Ok(()) }
}

/// Refuses to save over a read-only file.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    if storage::is_read_only(path) { Err(refusal(path, "cli-read-only")) } else { Ok(()) }
}

pub fn open_save(path: &Path) -> Result<Game, Failure> {
    check_spelling(path)?;
    Ok(Game::open(path)?)
}
