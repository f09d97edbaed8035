//! From what happened to what the viewer is told: which turns, for how long, where to look and what is heard.
//!
//! A show is a series of beats, and a [`Playhead`] is a time in it. The window adds wall time to the playhead, a
//! video adds the length of a frame, and dragging the timeline sets it. Nothing else keeps time.

mod battle;
mod campaign;
mod playhead;
mod shot;

pub use battle::{BattleCursor, BattleShow};
pub use campaign::{BeatKind, Show, Subject};
pub use playhead::{Playhead, Span};
pub use shot::Shot;
