//! A territory war on real maps, and a grid wargame on the same teams.
//!
//! | Word | Meaning |
//! |---|---|
//! | map | Regions, their land borders and their sea links. It never changes during a game. |
//! | region | One city, county or country: polygons, an id, a name, a population. |
//! | realm | A side in a campaign. It has the name and id of the region that it started from, its capital. |
//! | turn | One realm's action. |
//! | round | Every living realm takes one turn, in a freshly shuffled order. |
//! | team | Who stands with whom. Realms and tactics units both belong to teams. |
//! | board | The grid of a tactics battle. |
//!
//! A module uses only the rows below its own:
//!
//! | Modules | Job |
//! |---|---|
//! | [`cli`] | Parses arguments, calls the library, prints. |
//! | `window` | The loop, scenes, input and sound. Only it names ggez or egui. |
//! | [`export`] | PNG, SVG, GIF, MP4 and tables. |
//! | `picture` | What a moment looks like, laid out once for the window and for exports. |
//! | [`game`] | History, pacing, saves, and battles that go from the map to the grid. |
//! | [`campaign`], [`tactics`] | The two sets of rules. Neither knows the other. |
//! | [`map`], [`teams`], [`document`] | Files to regions and borders; who may attack whom; hand-written files. |
//! | [`language`], `storage` | Translations; atomic writes and locks. |
//!
//! ```
//! use kunitori::campaign::{Rules, Setup};
//! use kunitori::game::Game;
//! use kunitori::language::Language;
//!
//! let (map, _) = kunitori::map::load("kanagawa", &Default::default(), &Default::default())?;
//! let mut game = Game::new(Setup::new(map, Rules::fronts()), 7);
//! game.play_to(u32::MAX);
//! let outcome = game.state().outcome().expect("every campaign ends");
//! assert!(game.narrator(Language::English).outcome(outcome).ends_with("unites the land"));
//! # Ok::<(), kunitori::map::MapError>(())
//! ```

#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports, reason = "much is only for the window"))]

pub mod campaign;
pub mod cli;
pub mod document;
pub mod export;
pub mod game;
pub mod language;
pub mod map;
mod picture;
mod storage;
pub mod tactics;
pub mod teams;
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod window;

/// Property tests run a fixed number of cases from a fixed seed, so they are quick and repeatable.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1600);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
