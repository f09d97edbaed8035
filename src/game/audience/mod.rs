//! Votes and orders that come as lines of text, and become a game's events.

mod ballots;
#[cfg(feature = "window")]
mod live;
mod order;
mod queue;

pub use queue::{Audience, Setback};
