//! Work that can wait, and keeping it out of the way of the window's frames.

mod frame;
#[cfg(feature = "window")]
mod threads;

pub use frame::give_way;
#[cfg(feature = "window")]
pub use {frame::set_building, threads::lower_priority, threads::spawn};
