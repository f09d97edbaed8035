//! A territory war on real maps, and a grid wargame on the same teams.
//!
//! | Word | Meaning |
//! |---|---|
//! | map | Regions, their land borders and their sea links. It never changes during a game. |
//! | region | One city, county or country: polygons, an id, a name, a population. |
//! | realm | A side in a campaign. It has an id, a name and a capital: usually those of the one region that it starts with. |
//! | turn | One realm's action. |
//! | round | Every living realm takes one turn, in a freshly shuffled order. |
//! | team | Who stands with whom. Realms and tactics units both belong to teams. |
//! | board | The grid of a tactics battle. |
//!
//! A [`Scenario`] loads a [`Setup`]. With a seed, that makes a [`Game`], whose [`Turn`]s can be read, told
//! by a [`Narrator`], saved or [`render`]ed. [`Odds`] counts the winners of many.
//!
//! ```
//! use kunitori::{Game, Language, Odds, Scenario};
//!
//! let setup = Scenario::find("kanagawa")?.load()?;
//! let mut game = Game::new(setup.clone(), 7);
//! game.play_to(u32::MAX);
//! let outcome = game.outcome().expect("every campaign ends");
//! assert!(game.narrator(Language::English).outcome(outcome).ends_with("unites the land"));
//!
//! let winner = outcome.winner().expect("with no teams, one realm is left");
//! assert!(Odds::of(setup, 7, 100).chance(winner) > 0.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To command a realm, set [`Game::player`]. [`Game::step`] then waits at its turns for a [`Command`]. The grid
//! wargame is in [`tactics`], and [`cli::main`] is the whole program.
//!
//! ```
//! use kunitori::{Command, Game, Player, RegionId, Scenario, Settlement, Step};
//!
//! let mut game = Game::new(Scenario::find("kanagawa")?.load()?, 1);
//! game.player = Some(Player { realm: game.owner(RegionId(0)), battles: Settlement::Dice });
//! while game.step() == Step::Played {}
//! let target = game.targets().next().expect("it has survived to its turn");
//! game.command(Command::Attack(target))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Inside, a module uses only the rows below its own:
//!
//! | Modules | Job |
//! |---|---|
//! | `cli` | Parses arguments, calls the library, prints. |
//! | `window` | The loop, scenes, input and the speaker. Only it names ggez or egui. |
//! | `export` | PNG, SVG, GIF, MP4 and tables. |
//! | `picture`, `sound` | What a moment looks like, laid out once for the window and for exports. Music and effects as samples. |
//! | `show` | What to tell of a war, for how long, where to look and in which words. |
//! | `game` | History, pacing, saves, and battles that go from the map to the grid. |
//! | `campaign`, `tactics` | The two sets of rules. Neither knows the other. |
//! | `map`, `teams`, `document` | Files to regions and borders; who may attack whom; hand-written files. |
//! | `language`, `storage`, `background`, `progress` | Translations; atomic writes and locks; threads of low priority; counting and cancelling work. |

// Only `window/windows_drops.rs` has any.
#![cfg_attr(not(windows), forbid(unsafe_code))]

mod background;
mod campaign;
pub mod cli;
mod document;
mod export;
mod game;
mod language;
mod map;
mod picture;
mod progress;
mod show;
mod sound;
mod storage;
pub mod tactics;
mod teams;
#[cfg(feature = "window")]
pub mod window;

pub use campaign::{
    Attack, Command, Conquest, Contest, Difficulty, Edit, Emblem, Ending, Fall, Odds, Outcome, RealmId, Refusal, Rules,
    Scenario, ScenarioError, Setup, Vote,
};
pub use document::{Document, DocumentError};
pub use export::{ExportError, render};
pub use game::battle::Settlement;
pub use game::save::{SaveError, SaveFault, open_battle};
pub use game::{Action, Audience, Change, Clash, Game, LeagueChange, Narrator, Opening, Player, Setback, Step, Turn};
pub use language::{Language, Name, Phrase};
pub use map::{Bounds, Filter, Map, MapError, MapOptions, MapRealm, Region, RegionId};
pub use teams::{Stance, TeamId};

/// Property tests run a fixed number of cases from a fixed seed, so they are quick and repeatable.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1600);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
