//! Work that can wait, on threads that the system runs only when the window's own does not need the core.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use thread_priority::ThreadPriority;

/// Gives the calling thread the lowest priority, where the system allows that.
pub fn lower_priority() {
    _ = ThreadPriority::Min.set_for_current();
}

static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    ThreadPoolBuilder::new().start_handler(|_| lower_priority()).build().expect("threads can be started")
});

/// Does some work and waits for it. Its parallel iterators leave rayon's own threads free for the window.
pub fn run<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    POOL.install(work)
}

/// Starts a short piece of work.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    POOL.spawn(work);
}
