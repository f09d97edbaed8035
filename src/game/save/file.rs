//! Telling a save from other files, and having sole use of one.

use std::io::{self, Read};
use std::path::Path;

use super::error::{SaveError, SaveFault};
use super::format::MAGIC;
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

/// Whether a file is meant as a save, by its name or by how it begins.
pub fn is_save(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    let is_marked = path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *MAGIC;
    is_marked || storage::extension(path) == EXTENSION
}
