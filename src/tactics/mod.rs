//! The grid mode: boards, movement, combat and the CPU.
//!
//! As in the campaign, a [`Command`] is checked, rolls its luck and yields [`Event`]s, and only applying
//! an event changes the [`State`]. Relations from [`teams`](crate::teams) govern targets,
//! counterattacks, blocking and victory alike.

mod battle;
mod board;
mod board_comment;
mod board_file;
mod board_line;
mod board_teams;
mod bundled;
mod check;
mod combat;
mod command;
mod control;
mod cpu;
mod execute;
mod generate;
mod grid;
mod movement;
mod outcome;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod unit;
mod victory;

pub use battle::Battle;
pub use board::{Board, Placement, Protection};
pub use bundled::{BOARDS, GENERATED};
pub use check::Refusal;
pub use command::{Command, Deed, Event};
pub use control::{Control, Level};
pub use generate::generate;
pub(crate) use generate::scenery;
pub use grid::{Grid, Tile};
pub use movement::{Reach, threatened_by};
pub use outcome::{Outcome, Victory};
pub use state::State;
pub use tables::{Class, Kind, Terrain};
pub use unit::{FULL_HEALTH, Unit, UnitId};
