//! A campaign under way: its state, its dice, and the two ways to move it on.

use std::sync::Arc;

use super::advance::Advance;
use super::check::{self, Refusal};
use super::dice::Dice;
use super::{Command, Commander, Event, Outcome, Setup, State};

/// Hears each event, with the state just before it is applied.
pub trait Listener: FnMut(&Event, &State) {}
impl<F: FnMut(&Event, &State)> Listener for F {}

/// A campaign under way.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub(super) state: State,
    pub(super) dice: Dice,
    /// Whether it is a run of a forecast, which knows nothing of a season's real results.
    pub(super) is_simulated: bool,
    pub(super) advance: Advance,
}

impl Campaign {
    /// A campaign before its first turn. The same setup and seed give the same campaign anywhere.
    pub fn new(setup: Arc<Setup>, seed: u64) -> Self {
        Self::resume(State::new(setup), seed)
    }

    /// A campaign that goes on from a state.
    pub(crate) fn resume(state: State, seed: u64) -> Self {
        Self { state, dice: Dice::new(seed), is_simulated: false, advance: Advance::default() }
    }

    /// How things stand.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The seed of the dice.
    pub fn seed(&self) -> u64 {
        self.dice.seed()
    }

    /// Becomes a run of a forecast from `other`, with dice of its own, reusing this campaign's memory.
    pub(crate) fn restart_from(&mut self, other: &Self, seed: u64) {
        self.state.copy_from(&other.state);
        self.dice = Dice::new(seed);
        self.is_simulated = true;
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command, listener: &mut impl Listener) -> Result<(), Refusal> {
        check::command(&self.state, &command)?;
        self.execute(command, listener);
        Ok(())
    }

    /// Whether a command would be carried out.
    #[cfg(feature = "window")]
    pub(crate) fn allows(&self, command: &Command) -> bool {
        check::command(&self.state, command).is_ok()
    }

    /// Tells the rules whom a person commands, if that has changed and the campaign is between turns.
    pub(crate) fn set_commander(&mut self, commander: Option<Commander>, listener: &mut impl Listener) {
        let commander = commander.filter(|commander| self.state.is_alive(commander.realm));
        if self.state.politics.commander != commander {
            _ = self.replay(Event::Commanded(commander), listener);
        }
    }

    /// Applies an event from a record, if it fits the state. No rule or die is consulted.
    pub fn replay(&mut self, event: Event, listener: &mut impl Listener) -> Result<(), Refusal> {
        check::event(&self.state, &event)?;
        self.emit(event, listener);
        Ok(())
    }

    /// Lets the CPU play to the end.
    pub fn play_out(&mut self, listener: &mut impl Listener) -> &Outcome {
        // The CPU chooses among what the state offers, so its commands need no check.
        while let Some(command) = self.cpu_command() {
            self.execute(command, listener);
        }
        self.state.outcome().expect("the CPU has a command until the end")
    }
}
