//! Watching long work from another thread, and cancelling it.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// How far an export or a simulation has got, shared between threads.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// The steps done, and the steps in all.
    pub fn steps(&self) -> [u64; 2] {
        [self.done.load(Relaxed), self.total.load(Relaxed)]
    }

    /// Makes the work end soon.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Starts counting towards so many steps.
    pub fn expect(&self, steps: u64) {
        self.done.store(0, Relaxed);
        self.total.store(steps, Relaxed);
    }

    /// Whether the work is no longer wanted.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Counts some steps, and fails if the work has been cancelled.
    pub fn advance(&self, steps: u64) -> io::Result<()> {
        self.done.fetch_add(steps, Relaxed);
        if self.is_cancelled() { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }
}
