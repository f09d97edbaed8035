//! Watching an export from another thread, and cancelling it.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::error::ExportError;

/// How far an export has got, shared between threads.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// The frames done, and the frames in all.
    pub fn frames(&self) -> [u64; 2] {
        [self.done.load(Relaxed), self.total.load(Relaxed)]
    }

    /// Makes the export end soon, with [`Cancelled`](ExportError::Cancelled).
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(super) fn expect(&self, frames: u64) {
        self.done.store(0, Relaxed);
        self.total.store(frames, Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// The error that an export ends with, which is not its own if it was cancelled.
    pub(super) fn explain(&self, error: ExportError) -> ExportError {
        if self.is_cancelled() { ExportError::Cancelled } else { error }
    }

    pub(super) fn advance(&self, frames: u64) -> io::Result<()> {
        self.done.fetch_add(frames, Relaxed);
        if self.is_cancelled() { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }
}
