//! Saves: self-contained, versioned, checked on the way in and written atomically.
//!
//! `format` describes the file, `write` and `read` go to and from it, and `format_1` opens the first release's saves.
//! A `battle` on the grid has a save of its own.
//! `tests/saves` keeps samples of each format.

mod archive;
mod battle;
mod error;
mod file;
mod format;
mod format_1;
mod packing;
mod read;
mod setup;
#[cfg(test)]
mod tests;
mod write;

pub(super) use archive::Archive;
pub use battle::open_battle;
pub use error::{SaveError, SaveFault};
pub use file::{EXTENSION, Saveable, is_battle, is_save, lock};
pub(super) use read::{Extent, Opened, open, read};
pub use write::Snapshot;
