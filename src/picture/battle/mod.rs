//! A battle on the grid as shapes, for the window and for video.
//!
//! A [`BattleView`] says which instant to picture and for whom. Its `board` is the ground, each `unit` stands on that,
//! the `action` is the event that is playing, and the `panels` with the `card` lie around them by the `layout`.

mod action;
mod board;
mod card;
#[cfg(feature = "window")]
mod highlights;
mod layout;
mod panels;
mod unit;
mod view;

pub use layout::BattleLayout;
pub use view::BattleView;
#[cfg(feature = "window")]
pub use {
    board::{BoardPainter, TILE, corner, transform},
    card::Card,
    highlights::{MOVE_RANGE, THREAT},
};
