//! Writing a file all or nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::temporary::{self, DRAFT_PREFIX, DRAFT_SUFFIX};

/// A file being written beside its final place. Dropping it leaves that place as it was.
pub struct Draft {
    file: File,
    path: PathBuf,
    destination: PathBuf,
}

impl Draft {
    /// Starts a file, and any folder that it needs. A symbolic link is written through, and a read-only file is refused.
    pub fn new(path: &Path) -> io::Result<Self> {
        if super::is_read_only(path) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "a read-only file"));
        }
        Self::forced(path)
    }

    /// Like [`new`](Self::new), even for a read-only file.
    pub fn forced(path: &Path) -> io::Result<Self> {
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::new(ErrorKind::InvalidInput, "not an ordinary file"));
        }
        let (destination, folder) = temporary::prepare(path)?;
        let mut registry = temporary::registry();
        let made = tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).make_in(folder, create)?;
        if let Some(old) = existing {
            made.as_file().set_permissions(old.permissions())?;
        }
        let (file, path) = made.keep()?;
        registry.files.insert(path.clone());
        Ok(Self { file, path, destination })
    }

    /// The file to write to.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Where the draft is, for another program to write to.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes all of the file, and publishes it once it is on the disk.
    pub fn fill(self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut out = BufWriter::new(self.file());
        contents(&mut out)?;
        out.into_inner()?.sync_all()?;
        self.publish()
    }

    /// Puts the file in its place, in one step.
    pub fn publish(self) -> io::Result<()> {
        let mut registry = temporary::registry();
        fs::rename(&self.path, &self.destination)?;
        registry.files.remove(&self.path);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        temporary::remove(&self.path);
    }
}

/// Makes a file that is marked as in use. On Windows the lock would keep ffmpeg out, so it has none.
fn create(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    if cfg!(unix) && file.lock().is_ok() && !temporary::is_at(&file, path)? {
        // Another process took it for abandoned just before it was locked. This error asks for another name.
        return Err(ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Writes a file so that, whatever happens, it holds either all of the old or all of the new.
pub fn write(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    Draft::new(path)?.fill(contents)
}
