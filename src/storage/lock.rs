//! Sole use of a file, among processes.

use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::temporary;

/// Sole use of a file, until this is dropped or the process ends in any way.
pub struct Lock {
    path: PathBuf,
    _file: File,
}

impl Drop for Lock {
    fn drop(&mut self) {
        temporary::remove(&self.path);
    }
}

/// Waits for sole use of a file.
///
/// The lock is on a hidden file beside it, because the file itself is replaced on every write. The holder removes
/// the hidden file before it lets go, so a lock counts only on a file that still has its name.
pub fn lock(path: &Path) -> io::Result<Lock> {
    let (path, folder) = temporary::prepare(path)?;
    let name: OsString = [".".as_ref(), path.file_name().unwrap_or_default(), ".lock".as_ref()].into_iter().collect();
    let path = folder.join(name);
    loop {
        let mut registry = temporary::registry();
        let file = File::options().create(true).append(true).read(true).open(&path)?;
        match file.try_lock() {
            Ok(()) if temporary::is_at(&file, &path)? => {
                registry.files.insert(path.clone());
                return Ok(Lock { path, _file: file });
            }
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                drop(registry);
                file.lock()?;
            }
            Err(TryLockError::Error(cause)) => {
                _ = std::fs::remove_file(&path);
                return Err(cause);
            }
        }
    }
}
