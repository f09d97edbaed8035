//! A save's file: telling it from others, locking it, reading it and replacing it.

use std::io::{self, Read, Write};
use std::path::Path;

use super::error::{SaveError, SaveFault};
use super::format::{BATTLE_MAGIC, MAGIC, Magic};
use crate::map::MAX_BYTES;
use crate::storage;

/// The extension of a save's file name.
pub const EXTENSION: &str = "kunitori";

pub(super) fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> SaveError {
    |cause| SaveError { path: path.into(), fault: SaveFault::Unwritable(cause) }
}

/// Waits until no other run is advancing a save, and keeps them waiting while the result lives.
pub fn lock(path: &Path) -> Result<impl Sized + use<>, SaveError> {
    storage::lock(path).map_err(unwritable(path))
}

/// What can be written as a save.
pub trait Saveable {
    /// Writes the save. Whatever happens, the file holds all of the old save or all of the new.
    fn write(&self, path: &Path) -> Result<(), SaveError>;
}

/// Reads a file and parses it as a save. An error names the file.
pub(super) fn load<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, SaveFault>) -> Result<T, SaveError> {
    let bytes = storage::read(path, MAX_BYTES).map_err(SaveFault::Unreadable);
    bytes.and_then(|bytes| parse(&bytes)).map_err(|fault| SaveError { path: path.into(), fault })
}

/// Writes a file, unless something other than a save is there.
pub(super) fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), SaveError> {
    if path.metadata().is_ok_and(|old| old.len() > 0) && path.is_file() && !is_save(path) {
        return Err(SaveError { path: path.into(), fault: SaveFault::InTheWay });
    }
    storage::write(path, write).map_err(unwritable(path))
}

fn begins_with(path: &Path, magic: &Magic) -> bool {
    let mut start = Magic::default();
    path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *magic
}

/// Whether a file is the save of a battle on the grid.
pub fn is_battle(path: &Path) -> bool {
    begins_with(path, BATTLE_MAGIC)
}

/// Whether a file is meant as a save of either kind, by its name or by how it begins.
pub fn is_save(path: &Path) -> bool {
    begins_with(path, MAGIC) || is_battle(path) || storage::extension(path) == EXTENSION
}
