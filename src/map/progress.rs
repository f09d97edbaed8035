//! Watching a load from another thread, and cancelling it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};

use super::Fault;

/// A stage of loading, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Reading the file.
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window asks for the stage"))]
    Reading,
    /// Finding the regions' codes and names.
    Regions,
    /// Finding shared borders.
    Borders,
    /// Projecting the shapes and joining the islands.
    Islands,
}

impl Stage {
    /// Every stage.
    #[cfg(feature = "window")]
    pub const ALL: [Self; 4] = [Self::Reading, Self::Regions, Self::Borders, Self::Islands];
}

/// The state of one load, shared between threads.
#[derive(Debug, Default)]
pub struct Progress {
    stage: AtomicU8,
    cancelled: AtomicBool,
}

impl Progress {
    /// The stage under way.
    #[cfg(feature = "window")]
    pub fn stage(&self) -> Stage {
        Stage::ALL[usize::from(self.stage.load(Relaxed))]
    }

    /// Makes the load end soon, with [`Fault::Cancelled`].
    #[cfg(feature = "window")]
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(super) fn enter(&self, stage: Stage) -> Result<(), Fault> {
        self.stage.store(stage as u8, Relaxed);
        self.check()
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        if self.cancelled.load(Relaxed) { Err(Fault::Cancelled) } else { Ok(()) }
    }
}
