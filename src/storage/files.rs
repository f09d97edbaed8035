//! Reading a file, and what can be told from its path.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// A file's extension in lower case, or nothing if it has none.
pub fn extension(path: impl AsRef<Path>) -> String {
    path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Reads a whole file, unless it is longer than `limit`.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::new(ErrorKind::InvalidInput, "not an ordinary file"));
    } else if metadata.len() > limit {
        return Err(io::Error::new(ErrorKind::FileTooLarge, format!("larger than {} MB", limit >> 20)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether a path finds nothing because it was written for Windows, and this is another system.
pub fn has_stray_backslash(path: &Path) -> bool {
    !std::path::is_separator('\\') && path.to_string_lossy().contains('\\') && !path.exists()
}

/// Whether two paths lead to one ordinary file, through any link and in any spelling.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Whether a file is marked read-only. The mark counts even for a user whom the system lets past it.
pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.permissions().readonly())
}

/// The folder for settings and autosaves: `KUNITORI_HOME`, or else the platform's own.
#[cfg(feature = "window")]
pub fn home() -> Option<std::path::PathBuf> {
    let platform = || directories::ProjectDirs::from("", "", "kunitori").map(|folders| folders.data_dir().into());
    std::env::var_os("KUNITORI_HOME").map(Into::into).or_else(platform)
}
