//! A game in progress: its timeline, cursors into it, the viewer's choices, and saves.
//!
//! The campaign only goes forward. A `recorder` plays it and gathers its events into turns, a
//! [`Timeline`](timeline::Timeline) keeps those, and a [`Cursor`] gives the map at any of them. A [`Game`] joins a
//! timeline, one cursor and the viewer's choices.

mod audience;
#[cfg(test)]
mod balance_tests;
pub mod battle;
mod chart;
mod choices;
mod colour;
mod colouring;
mod cursor;
mod figures;
mod fixture;
#[cfg(feature = "window")]
mod forecast;
mod grammar;
mod holdings;
mod hues;
mod log;
pub mod named;
mod names;
mod opening;
mod pacing;
mod play;
mod realm_colours;
mod recorder;
mod report;
pub mod save;
mod season_colours;
mod season_words;
mod standings;
mod story;
#[cfg(test)]
mod tests;
mod timeline;
mod turn;
mod unwatched;
mod voters;
mod words;

pub use audience::{Audience, Setback};
pub(crate) use chart::Sample;
pub use choices::Player;
pub(crate) use colour::Colour;
pub use cursor::Cursor;
pub use figures::Figures;
#[cfg(feature = "window")]
pub(crate) use forecast::Forecaster;
pub(crate) use grammar::{tell, with_article};
#[cfg(any(test, feature = "window"))]
pub(crate) use hues::HUES;
pub use opening::Opening;
pub use play::Game;
pub use recorder::Step;
pub use report::Chapter;
pub use standings::{Side, Standing};
pub use story::{Career, Story};
pub(crate) use timeline::RECENT_TURNS;
pub use turn::{Action, Change, Clash, LeagueChange, Turn};
pub use words::Narrator;
