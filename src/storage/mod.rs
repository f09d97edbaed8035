//! Files: reading within a limit, writing all or nothing, and where the game keeps its own.

pub mod text;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Files of the project's own, built in, each with its name: `embedded!("data/boards", "txt", ["duel"])`.
macro_rules! embedded {
    ($folder:literal, $extension:literal, [$($name:literal),+ $(,)?]) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".", $extension)))),+]
    };
}
pub(crate) use embedded;

/// A file's extension in lower case, or nothing if it has none.
pub fn extension(path: impl AsRef<Path>) -> String {
    path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Reads a whole file, unless it is longer than `limit`.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(ErrorKind::FileTooLarge, format!("larger than {} MB", limit >> 20));
    let about = path.metadata()?;
    if !about.is_file() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "not an ordinary file"));
    } else if about.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(about.len() as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file being written beside its final place. Dropping it leaves that place as it was.
pub struct Draft {
    file: tempfile::NamedTempFile,
    destination: PathBuf,
}

impl Draft {
    /// Starts a file, and any folder that it needs. A symbolic link is written through.
    pub fn new(path: &Path) -> io::Result<Self> {
        let destination = resolved(path)?;
        let existing = destination.metadata().ok();
        if existing.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::new(ErrorKind::InvalidInput, "not an ordinary file"));
        }
        let folder = destination.parent().ok_or(ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new().prefix(".kunitori-").suffix(".part").make_in(folder, create)?;
        if let Some(old) = existing {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, destination })
    }

    /// The file to write to.
    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Where the draft is, for another program to write to.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Puts the file in its place, in one step.
    pub fn publish(self) -> io::Result<()> {
        self.file.persist(self.destination).map(drop).map_err(|error| error.error)
    }
}

/// Writes a file so that, whatever happens, it holds either all of the old or all of the new.
pub fn write(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let draft = Draft::new(path)?;
    let mut out = BufWriter::new(draft.file());
    contents(&mut out)?;
    out.into_inner()?.sync_all()?;
    draft.publish()
}

/// Waits for sole use of a file, until the result is dropped or the process ends in any way.
///
/// The lock is on a hidden file beside it, because the file itself is replaced on every write.
pub fn lock(path: &Path) -> io::Result<File> {
    let path = resolved(path)?;
    let name: OsString = [".".as_ref(), path.file_name().unwrap_or_default(), ".lock".as_ref()].into_iter().collect();
    fs::create_dir_all(path.parent().ok_or(ErrorKind::InvalidInput)?)?;
    let file = File::options().create(true).append(true).read(true).open(path.with_file_name(name))?;
    file.lock().map(|()| file)
}

/// A path from the root, through any symbolic link.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

/// The folder for settings and autosaves: `KUNITORI_HOME`, or else the platform's own.
pub fn home() -> Option<PathBuf> {
    let platform = || directories::ProjectDirs::from("", "", "kunitori").map(|folders| folders.data_dir().into());
    std::env::var_os("KUNITORI_HOME").map(PathBuf::from).or_else(platform)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        write(&path, |out| out.write_all(b"old")).unwrap();
        let failed = write(&path, |out| out.write_all(b"half").and(Err(ErrorKind::StorageFull.into())));
        assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(read(&path, 10).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, b"12345").unwrap();
        assert_eq!(read(file.path(), 4).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }
}
