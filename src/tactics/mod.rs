//! The grid mode: boards, movement, combat, funds, fog, missions and the CPU.
//!
//! As in the campaign, a [`Command`] is checked, rolls its luck and yields [`Event`]s, and only applying
//! an event changes the [`State`]. The teams' relations govern targets, counterattacks, blocking and victory alike.
//!
//! ```
//! use kunitori::tactics::{Battle, Board, Command, Deed, Reach};
//!
//! let mut battle = Battle::new(Board::find("duel", 0)?, 7);
//! let unit = *battle.state().ready().next().expect("the first team has units");
//! let farthest = *Reach::of(battle.state(), &unit).stops().last().expect("a unit can always stay");
//! assert!(battle.command(Command::Act(unit.id, farthest, Deed::Wait)).is_ok());
//! assert!(battle.play_out().winners.len() <= 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod battle;
mod board;
mod board_file;
mod bundled;
mod check;
mod combat;
mod command;
mod control;
mod cpu;
mod distances;
mod editor;
mod execute;
mod generate;
mod grid;
mod mission;
mod movement;
mod objectives;
mod outcome;
mod real_land;
mod sight;
mod state;
mod tables;
mod tally;
#[cfg(test)]
mod tests;
mod unit;
mod victory;

pub use battle::Battle;
pub use board::{Board, Force};
pub(crate) use board::{Destination, Placement, Protection};
pub(crate) use bundled::BOARDS;
#[cfg(feature = "window")]
pub(crate) use bundled::GENERATED;
pub use check::Refusal;
pub use combat::Forecast;
pub use command::{Command, Deed, Event};
pub use control::{Control, Level};
pub use editor::{Brush, Editor, Symmetry};
pub(crate) use generate::scenery;
pub use generate::{Design, generate};
pub use grid::{Grid, Tile};
pub use mission::Mission;
pub use movement::Reach;
pub use outcome::{Outcome, Victory};
pub(crate) use real_land::RealLand;
pub use sight::Sight;
pub use state::State;
pub(crate) use tables::TABLES;
pub use tables::{Class, Kind, Terrain};
pub use tally::Tally;
pub use unit::{FULL_HEALTH, Unit, UnitId};
