//! Work on another thread, so that the window never waits for it.

use std::sync::Arc;
use std::thread::JoinHandle;

use crate::map;
use crate::progress::Progress;

/// A result that is on its way, if any is.
pub struct Task<T>(Option<JoinHandle<T>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(std::thread::spawn(work)))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once, as soon as there is one.
    pub fn poll(&mut self) -> Option<T> {
        if self.0.as_ref()?.is_finished() { self.wait() } else { None }
    }

    /// The result, however long it takes.
    pub fn wait(&mut self) -> Option<T> {
        self.0.take().map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

/// A file being read, which fails with a sentence. Dropping it cancels it.
pub struct Loading<T> {
    pub progress: Arc<map::Progress>,
    pub task: Task<Result<T, String>>,
}

impl<T: Send + 'static> Loading<T> {
    pub fn start(work: impl FnOnce(&map::Progress) -> Result<T, String> + Send + 'static) -> Self {
        let progress = Arc::<map::Progress>::default();
        let watched = progress.clone();
        Self { progress, task: Task::start(move || work(&watched)) }
    }
}

impl<T> Drop for Loading<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Wars being played for a user who waits for them. Dropping it cancels it.
pub struct Simulation<T> {
    pub progress: Arc<Progress>,
    pub task: Task<T>,
}

impl<T: Send + 'static> Simulation<T> {
    pub fn start(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        let watched = progress.clone();
        // Threads of its own leave rayon's usual ones free for the window.
        let pool = || rayon::ThreadPoolBuilder::new().build().expect("threads can be started");
        Self { progress, task: Task::start(move || pool().install(|| work(&watched))) }
    }
}

impl<T> Drop for Simulation<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
