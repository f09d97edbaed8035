//! From what happened to what the viewer is told: which turns, for how long, where to look and in which words.
//!
//! A show is a series of beats, and a [`Playhead`] is a time in it. The window adds wall time to the playhead, a
//! video adds the length of a frame, and dragging the timeline sets it. Nothing else keeps time.
//!
//! For a campaign, the `reporter` finds the `news` in each turn, the `director` chooses what to tell and writes a
//! [`Script`], and a [`Show`] answers from that script what is happening at any playhead.

mod battle;
mod battle_log;
mod campaign;
mod caption;
mod cues;
mod deed;
mod director;
mod news;
mod playhead;
mod post;
mod reporter;
mod script;
mod season;
mod selection;
mod shot;
#[cfg(test)]
mod tests;

#[cfg(feature = "window")]
pub use battle::BattleCursor;
pub use battle::{BattleShow, IMPACT};
pub use campaign::Show;
pub use caption::Caption;
#[cfg(feature = "window")]
pub use deed::Deed;
pub use director::{Director, Subject};
pub use playhead::{Playhead, Span, ease};
pub use post::Post;
#[cfg(feature = "window")]
pub use script::Beat;
pub use script::{CameraMove, Script, Topic};
pub use shot::Shot;
