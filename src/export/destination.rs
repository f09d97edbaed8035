//! What an export may not replace.

use std::path::Path;

use super::ExportError;
use crate::game::save;
use crate::storage;

/// Refuses a name that a save or a read-only file has.
pub fn check_destination(path: &Path) -> Result<(), ExportError> {
    if path.is_file() && save::is_save(path) {
        Err(ExportError::SaveInTheWay(path.into()))
    } else if storage::is_read_only(path) {
        Err(ExportError::ReadOnly(path.into()))
    } else {
        Ok(())
    }
}
