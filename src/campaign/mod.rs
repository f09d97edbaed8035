//! The war for a map: rules, turns and events.
//!
//! A [`Command`] is checked, rolls its dice and yields [`Event`]s, and only applying an event changes
//! the [`State`]. The CPU, a player and the tests all go this way, and the files read in that order:
//! `command`, `check`, `execute`, `event`, `apply`.

mod apply;
mod check;
mod command;
mod cpu;
mod dice;
mod event;
mod execute;
mod lookahead;
mod odds;
mod pockets;
mod roster;
mod rules;
mod scenario;
mod sides;
mod state;
mod team_names;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use check::Refusal;
pub use command::{Command, Edit};
pub use dice::random_seed;
pub use event::{Attack, Ending, Event, Fall, Outcome};
pub use odds::{Odds, Tally};
pub use rules::{Conquest, Contest, Rules};
pub use scenario::{Scenario, ScenarioError};
pub use sides::Sides;
pub use state::{Phase, Realm, State};

use self::dice::Dice;
use crate::language::Name;
use crate::map::{Map, RegionId};
use crate::teams::TeamId;

/// A side in a campaign, known by the region that it started from: its capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RealmId(pub RegionId);

impl RealmId {
    /// The region whose name and id it has.
    pub fn capital(self) -> RegionId {
        self.0
    }

    /// Its place in a list of realms.
    pub(crate) fn index(self) -> usize {
        self.0.index()
    }
}

/// Everything but the seed that decides a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Where it is fought.
    pub map: Arc<Map>,
    /// How.
    pub rules: Rules,
    /// Who stands with whom at the start.
    pub(crate) sides: Sides,
}

impl Setup {
    /// A war of all against all.
    pub fn new(map: impl Into<Arc<Map>>, rules: Rules) -> Self {
        let map = map.into();
        Self { sides: Sides::free_for_all(&map), map, rules }
    }

    /// What a named team is called.
    pub fn team_name(&self, team: TeamId) -> &Name {
        &self.sides.names()[team.index()]
    }

    /// The same with the economy on, as games that start with a player have it.
    #[cfg(test)]
    pub(crate) fn with_economy(&self) -> Self {
        Self { rules: Rules { economy: true, ..self.rules.clone() }, ..self.clone() }
    }
}

/// Hears each event, with the state just before it is applied.
pub trait Witness: FnMut(&Event, &State) {}
impl<F: FnMut(&Event, &State)> Witness for F {}

/// A campaign under way.
#[derive(Clone, Debug)]
pub struct Campaign {
    state: State,
    dice: Dice,
}

impl Campaign {
    /// A campaign before its first turn. The same setup and seed give the same campaign anywhere.
    pub fn new(setup: Arc<Setup>, seed: u64) -> Self {
        Self { state: State::new(setup), dice: Dice::new(seed) }
    }

    /// How things stand.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The seed of the dice.
    pub fn seed(&self) -> u64 {
        self.dice.seed()
    }

    /// Becomes `other` with different dice from here on, reusing this campaign's memory.
    pub(crate) fn restart_from(&mut self, other: &Self, seed: u64) {
        self.state.copy_from(&other.state);
        self.dice = Dice::new(seed);
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command, witness: &mut impl Witness) -> Result<(), Refusal> {
        check::command(&self.state, &command)?;
        self.execute(command, witness);
        Ok(())
    }

    /// Applies an event from a record, if it fits the state. No rule or die is consulted.
    pub fn replay(&mut self, event: Event, witness: &mut impl Witness) -> Result<(), Refusal> {
        check::event(&self.state, &event)?;
        self.emit(event, witness);
        Ok(())
    }

    /// Lets the CPU play to the end.
    pub fn play_out(&mut self, witness: &mut impl Witness) -> &Outcome {
        // The CPU chooses among what the state offers, so its commands need no check.
        while let Some(command) = self.cpu_command() {
            self.execute(command, witness);
        }
        self.state.outcome().expect("the CPU has a command until the end")
    }
}
