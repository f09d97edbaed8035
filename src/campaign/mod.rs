//! The war for a map: rules, turns and events.
//!
//! A [`Command`] is checked, rolls its dice and yields [`Event`]s, and only applying an event changes
//! the [`State`]. The CPU, a player and the tests all go this way, and the files read in that order:
//! `command`, `check`, `execute`, `event`, `apply`. `forces`, `advance` and `diplomacy` answer their questions.
//!
//! Before that, a [`Scenario`] reads its `sources`, which are a map and `tables`, and a `lineup` settles who starts with
//! which land. In a [`Season`], `season_rules` take the place of the dice.

mod advance;
#[cfg(any(test, feature = "window"))]
mod adviser;
mod apply;
mod apply_politics;
mod changes;
mod check;
mod checkpoint;
mod command;
mod cpu;
mod dice;
mod difficulty;
mod diplomacy;
mod drama;
pub mod emblem_file;
mod engine;
mod event;
mod execute;
mod forces;
mod fronts;
mod gift;
mod homes;
mod lineup;
mod odds;
mod pockets;
mod politics;
#[cfg(test)]
mod politics_tests;
mod prefetch;
mod realm;
mod realm_list;
mod realm_names;
mod rules;
mod scenario;
mod scenario_error;
mod season;
mod season_rules;
mod setup;
mod sides;
mod sources;
mod state;
mod strength;
mod tables;
mod team_list;
mod team_names;
mod territories;
#[cfg(test)]
pub mod tests;
pub mod typed_colour;

pub use check::Refusal;
pub use checkpoint::StateCheckpoint;
pub use command::{Command, Edit, Vote};
pub use dice::random_seed;
pub use difficulty::Difficulty;
pub use drama::{Drama, DramaSearch};
pub use engine::Campaign;
pub use event::{Attack, Ending, Event, Fall, Outcome};
pub use odds::{Odds, Tally};
pub use politics::{Commander, League, Politics};
pub use realm::{Emblem, RealmId, StartingRealm};
pub use rules::{Conquest, Contest, Rules};
pub use scenario::Scenario;
pub use scenario_error::ScenarioError;
pub use season::{Fixture, Season, Verdict};
pub use setup::Setup;
pub use sides::Sides;
pub use sources::{Sources, Tables};
pub use state::{Phase, Realm, State};
pub use strength::Unit;
pub use tables::{Role, TableSource, parse_date};
#[cfg(feature = "window")]
pub use {changes::Changes, tables::ContestantTable, tables::TableKind, tables::TableNote};
