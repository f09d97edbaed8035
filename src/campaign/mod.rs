//! The war for a map: rules, turns and events.
//!
//! A [`Command`] is checked, rolls its dice and yields [`Event`]s, and only applying an event changes
//! the [`State`]. The CPU, a player and the tests all go this way, and the files read in that order:
//! `command`, `check`, `execute`, `event`, `apply`.

mod apply;
mod check;
mod checkpoint;
mod command;
mod cpu;
mod dice;
mod engine;
mod event;
mod execute;
mod fronts;
mod odds;
mod pockets;
mod prefetch;
mod realm;
mod rules;
mod scenario;
mod setup;
mod sides;
mod state;
mod team_list;
mod team_names;
mod territories;
#[cfg(test)]
mod tests;

pub use check::Refusal;
pub use checkpoint::StateCheckpoint;
pub use command::{Command, Edit};
pub use dice::random_seed;
pub use engine::Campaign;
pub use event::{Attack, Ending, Event, Fall, Outcome};
pub use odds::{Odds, Tally};
pub use realm::{Emblem, RealmId, StartingRealm};
pub use rules::{Conquest, Contest, Rules};
pub use scenario::{Scenario, ScenarioError};
pub use setup::Setup;
pub use sides::Sides;
pub use state::{Phase, Realm, State};
