//! A file as this window last saw it, so that it never writes over what another program has put there since.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::game::save::{self, SaveError, Saveable};

/// When a file was written, and its length.
type Version = (SystemTime, u64);

#[derive(Clone, PartialEq, Eq)]
pub struct KnownFile {
    pub path: PathBuf,
    /// What this window may replace, if anything.
    version: Option<Version>,
}

fn version(path: &Path) -> Option<Version> {
    let about = path.metadata().ok()?;
    Some((about.modified().ok()?, about.len()))
}

impl KnownFile {
    /// A place where no file is expected.
    pub fn vacant(path: PathBuf) -> Self {
        Self { path, version: None }
    }

    /// A file as it is now.
    pub fn present(path: PathBuf) -> Self {
        Self { version: version(&path), path }
    }

    /// A file that was read at some time. Whatever has been written to it since is unknown.
    pub fn read_at(path: PathBuf, time: SystemTime) -> Self {
        Self { version: version(&path).filter(|&(written, _)| written <= time), path }
    }

    /// Whether the file holds something that this window has not seen.
    pub fn has_changed(&self) -> bool {
        version(&self.path).is_some_and(|present| Some(present) != self.version)
    }

    /// Writes a save unless the file has changed, and returns whether it did.
    ///
    /// Other windows and `step` take the same lock, so none can write between the check and the write.
    pub fn save(&mut self, snapshot: &impl Saveable) -> Result<bool, SaveError> {
        let _lock = save::lock(&self.path)?;
        if self.has_changed() {
            return Ok(false);
        }
        snapshot.write(&self.path)?;
        self.version = version(&self.path);
        Ok(true)
    }
}
