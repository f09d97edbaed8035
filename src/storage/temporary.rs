//! The drafts and locks that this process has on disk, so that none outlives it.
//!
//! Each is locked while it is in use. So one that is not locked was left by a process that was killed.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

pub const DRAFT_PREFIX: &str = ".kunitori-";
pub const DRAFT_SUFFIX: &str = ".part";

pub struct Registry {
    pub files: BTreeSet<PathBuf>,
    /// The folders that have been cleared of abandoned drafts. Once is enough, however many frames go there.
    cleared: BTreeSet<PathBuf>,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { files: BTreeSet::new(), cleared: BTreeSet::new() });

/// Files are made, renamed and removed only while this is held, so it always agrees with the disk.
pub fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes a file, if it is still this process's.
pub fn remove(path: &Path) {
    let mut registry = registry();
    if registry.files.remove(path) {
        _ = fs::remove_file(path);
    }
}

/// For a process that is about to end: removes its drafts and locks, and blocks any thread that would write a file.
pub fn remove_all_and_stop() {
    let registry = registry();
    for path in &registry.files {
        _ = fs::remove_file(path);
    }
    std::mem::forget(registry);
}

/// Whether an open file still has this name.
pub fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    match Handle::from_path(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        named => Ok(named? == Handle::from_file(file.try_clone()?)?),
    }
}

/// A file's path through any symbolic link, and its folder, which is made if need be and cleared of abandoned drafts.
pub fn prepare(path: &Path) -> io::Result<(PathBuf, PathBuf)> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?.to_owned();
    fs::create_dir_all(&folder)?;
    if cfg!(unix) && registry().cleared.insert(folder.clone()) {
        remove_abandoned_drafts(&folder);
    }
    Ok((path, folder))
}

fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(|name| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
