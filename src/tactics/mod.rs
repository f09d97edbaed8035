//! The grid mode: boards, movement, combat and the CPU.
//!
//! As in the campaign, a [`Command`] is checked, rolls its luck and yields [`Event`]s, and only applying
//! an event changes the [`State`]. Relations from [`teams`](crate::teams) govern targets,
//! counterattacks, blocking and victory alike.

mod board;
mod board_comment;
mod board_file;
mod board_line;
mod board_teams;
mod bundled;
mod check;
mod combat;
mod command;
mod cpu;
mod execute;
mod generate;
mod grid;
mod movement;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod victory;

use std::sync::{Arc, OnceLock};

pub use board::{Board, Control, Placement, Protection};
pub use bundled::{BOARDS, GENERATED};
pub use check::Refusal;

pub use command::{Command, Deed, Event};
pub use cpu::Level;
pub use generate::generate;
pub(crate) use generate::scenery;
pub use grid::{Grid, Tile};
pub use movement::{Reach, threatened_by};
pub use state::{FULL_HEALTH, State, Unit, UnitId};
pub use tables::{Class, Kind, Terrain};
pub use victory::Outcome;

use self::cpu::Survey;

/// A battle under way.
#[derive(Clone, Debug)]
pub struct Battle {
    state: State,
    seed: u64,
    /// How things stood when the present team's turn began, and what the CPU makes of that.
    opening: (State, OnceLock<Survey>),
    /// Who commands each team. It may change at any time.
    pub controls: Vec<Control>,
}

impl Battle {
    /// A battle before its first move. The same board, seed and commands give the same battle.
    pub fn new(board: impl Into<Arc<Board>>, seed: u64) -> Self {
        let state = State::new(board.into());
        let controls = state.board().forces.iter().map(|force| force.control).collect();
        Self { opening: (state.clone(), OnceLock::new()), state, seed, controls }
    }

    /// How things stand.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The seed of its luck.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Who commands the team whose turn it is.
    pub fn control(&self) -> Control {
        self.controls[self.state.team().index()]
    }

    /// Carries out a command and returns what happened, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        check::command(&self.state, command)?;
        let events = execute::command(&mut self.state, command, self.seed);
        if command == Command::EndTurn {
            self.opening = (self.state.clone(), OnceLock::new());
        }
        Ok(events)
    }

    /// The CPU's next command, unless the battle is over. It stands in for a person at its best level.
    pub fn cpu_command(&self) -> Option<Command> {
        let level = match self.control() {
            Control::Cpu(level) => level,
            Control::Human => Level::Strong,
        };
        let survey = || self.opening.1.get_or_init(|| Survey::new(&self.opening.0));
        self.state.outcome().is_none().then(|| cpu::command(&self.state, survey(), level, self.seed))
    }

    /// Lets the CPU play every team to the end.
    pub fn play_out(&mut self) -> &Outcome {
        while let Some(command) = self.cpu_command() {
            self.command(command).expect("the CPU's commands are in order");
        }
        self.state.outcome().expect("the CPU has a command until the end")
    }
}
