//! Files: reading within a limit, writing all or nothing, and where the game keeps its own.

mod draft;
mod files;
mod lock;
mod temporary;
pub mod text;

pub use draft::{Draft, write};
#[cfg(feature = "window")]
pub use files::home;
pub use files::{extension, has_stray_backslash, is_read_only, is_same_file, read};
pub use lock::{Lock, lock};
pub use temporary::remove_all_and_stop;

/// Files of the project's own, built in, each with its name: `embedded!("data/boards", "txt", ["duel"])`.
macro_rules! embedded {
    ($folder:literal, $extension:literal, [$($name:literal),+ $(,)?]) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".", $extension)))),+]
    };
}
pub(crate) use embedded;

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        write(&path, |out| out.write_all(b"old")).unwrap();
        let failed = write(&path, |out| out.write_all(b"half").and(Err(ErrorKind::StorageFull.into())));
        assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(read(&path, 10).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut permissions = file.as_file().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        file.as_file().set_permissions(permissions).unwrap();
        assert_eq!(write(file.path(), |out| out.write_all(b"new")).unwrap_err().kind(), ErrorKind::PermissionDenied);
        assert_eq!(read(file.path(), 10).unwrap(), b"");
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, b"12345").unwrap();
        assert_eq!(read(file.path(), 4).unwrap_err().kind(), ErrorKind::FileTooLarge);
    }
}
