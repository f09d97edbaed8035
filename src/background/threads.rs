//! Threads that the system runs only when the window's own does not need the core.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use thread_priority::ThreadPriority;

/// Gives the calling thread the lowest priority, where the system allows that.
pub fn lower_priority() {
    _ = ThreadPriority::Min.set_for_current();
    // At the lowest ordinary priority, Linux still lets a thread finish its slice of a few milliseconds.
    #[cfg(target_os = "linux")]
    {
        use thread_priority::{NormalThreadSchedulePolicy, ThreadSchedulePolicy};

        let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        _ = thread_priority::set_thread_priority_and_policy(
            thread_priority::thread_native_id(),
            ThreadPriority::Min,
            idle,
        );
    }
}

static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    ThreadPoolBuilder::new().start_handler(|_| lower_priority()).build().expect("threads can be started")
});

/// Starts a short piece of work.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    POOL.spawn(work);
}
