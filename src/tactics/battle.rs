//! A battle under way: its state, and the one way to change it.

use std::sync::{Arc, OnceLock};

use super::cpu::{self, Survey};
use super::{Board, Command, Control, Event, Level, Outcome, Refusal, State, check, execute, victory};
use crate::teams::TeamId;

/// A battle under way.
#[derive(Clone, Debug)]
pub struct Battle {
    state: State,
    seed: u64,
    /// How things stood when the present team's turn began, and what the CPU makes of that.
    turn_start: (State, OnceLock<Survey>),
    /// Who commands each team.
    pub(crate) controls: Vec<Control>,
}

impl Battle {
    /// A battle before its first move. The same board, seed and commands give the same battle.
    pub fn new(board: impl Into<Arc<Board>>, seed: u64) -> Self {
        let mut state = State::new(board.into());
        if let Some(outcome) = victory::after_a_hit(&state) {
            state.apply(&Event::Ended(outcome));
        }
        let controls = state.board().forces.iter().map(|force| force.control).collect();
        Self { turn_start: (state.clone(), OnceLock::new()), state, seed, controls }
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

    /// Changes who commands a team, which may be done at any time.
    pub fn set_control(&mut self, team: TeamId, control: Control) {
        self.controls[team.index()] = control;
    }

    /// Carries out a command and returns what happened, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        check::command(&self.state, command)?;
        let events = execute::command(&mut self.state, command, self.seed);
        if command == Command::EndTurn {
            self.turn_start = (self.state.clone(), OnceLock::new());
        }
        Ok(events)
    }

    /// The CPU's next command, unless the battle is over. For a person's team, it plays at its best level.
    pub fn cpu_command(&self) -> Option<Command> {
        let level = match self.control() {
            Control::Cpu(level) => level,
            Control::Human => Level::Strong,
        };
        let survey = || self.turn_start.1.get_or_init(|| Survey::new(&self.turn_start.0));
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
