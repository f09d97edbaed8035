//! A battle under way: its state, and the one way to change it.

use std::sync::Arc;

use super::cpu::{self, Survey};
use super::execute::Luck;
use super::{Board, Command, Control, Event, Level, Mission, Outcome, Refusal, State, check, execute, victory};
use crate::teams::TeamId;

/// A battle under way.
#[derive(Clone, Debug)]
pub struct Battle {
    state: State,
    seed: u64,
    commands: Vec<Command>,
    /// What the CPU makes of things as they were when this turn began, or when its team last sighted an enemy.
    survey: Arc<Survey>,
    /// Who commands each team.
    pub(crate) controls: Vec<Control>,
    /// The mission that it is, if it is one.
    pub(crate) mission: Option<Mission>,
}

impl Mission {
    /// A battle for it.
    pub fn battle(self, seed: u64) -> Battle {
        Battle { mission: Some(self), ..Battle::new(self.board(), seed) }
    }
}

impl Battle {
    /// A battle before its first move. The same board, seed and commands give the same battle.
    pub fn new(board: impl Into<Arc<Board>>, seed: u64) -> Self {
        let mut state = State::new(board.into());
        if let Some(outcome) = victory::after_a_hit(&state) {
            state.apply(&Event::Ended(outcome));
        }
        let controls = state.board().forces.iter().map(|force| force.control).collect();
        let survey = Arc::new(Survey::new(state.seen_by(state.team()).into_owned()));
        Self { state, seed, commands: Vec::new(), survey, controls, mission: None }
    }

    /// The same battle before its first move, with its present commanders.
    pub fn at_start(&self) -> Self {
        Self {
            controls: self.controls.clone(),
            mission: self.mission,
            ..Self::new(self.state.board().clone(), self.seed)
        }
    }

    /// The same battle as it was after so many commands.
    pub fn rewound(&self, commands: usize) -> Self {
        let mut earlier = self.at_start();
        for &command in self.commands.iter().take(commands) {
            earlier.command(command).expect("it was accepted before");
        }
        earlier
    }

    /// How things stand.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The seed of its luck.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Every command that it has accepted.
    pub fn commands(&self) -> &[Command] {
        &self.commands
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
        let path = check::command(&self.state.seen_by(self.state.team()), command)?;
        let events = execute::command(&mut self.state, command, path, Luck::Seeded(self.seed));
        self.commands.push(command);
        let view = self.state.seen_by(self.state.team());
        if command == Command::EndTurn || view.is_partial() && self.survey.misses_an_enemy_in(&view) {
            self.survey = Arc::new(Survey::new(view.into_owned()));
        }
        Ok(events)
    }

    /// The CPU's next command, unless the battle is over. For a person's team, it plays as `strong`.
    pub fn cpu_command(&self) -> Option<Command> {
        let level = match self.control() {
            Control::Cpu(level) => level,
            Control::Human => Level::Strong,
        };
        let view = self.state.outcome().is_none().then(|| self.state.seen_by(self.state.team()))?;
        Some(cpu::command(&view, &self.survey, level, self.seed))
    }

    /// Lets the CPU play every team to the end.
    pub fn play_out(&mut self) -> &Outcome {
        while let Some(command) = self.cpu_command() {
            self.command(command).expect("the CPU's commands are in order");
        }
        self.state.outcome().expect("the CPU has a command until the end")
    }
}
