//! Whether a frame is being built. Even a thread of the lowest priority is sometimes given the window's core, and keeps
//! it for milliseconds unless it gives it back.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static IS_BUILDING: AtomicBool = AtomicBool::new(false);

/// Says that the window has begun to build a frame, or has finished.
#[cfg(feature = "window")]
pub fn set_building(is_building: bool) {
    IS_BUILDING.store(is_building, Relaxed);
}

/// Lets a frame that is being built have the core. Long work calls this often.
#[inline]
pub fn give_way() {
    if IS_BUILDING.load(Relaxed) {
        std::thread::yield_now();
    }
}
