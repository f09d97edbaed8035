//! The CPU. Each level scores the same legal acts in its own way, plays the best and repeats.

mod strong;
mod survey;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

pub use survey::Survey;

use super::combat::{self, EVEN_LUCK};
use super::{Command, Deed, Reach, State, Terrain, Tile, Unit};

/// How well the CPU plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Any legal act.
    Random,
    /// The most damage now, or else towards the nearest enemy.
    Greedy,
    /// It weighs threat, focus, terrain, retreat and objectives.
    Strong,
}

pub fn command(state: &State, survey: &Survey, level: Level, seed: u64) -> Command {
    let Some(first) = state.ready().next() else { return Command::EndTurn };
    let moment = u64::from(state.round()) << 40 | u64::from(state.team().0) << 32 | state.ready().count() as u64;
    let mut dice = SplitMix64::seed_from_u64(!seed ^ moment.rotate_left(9));
    match level {
        Level::Random => {
            let (to, deed) = *acts(state, first).choose(&mut dice).unwrap_or(&(first.tile, Deed::Wait));
            Command::Act(first.id, to, deed)
        }
        Level::Greedy => best(state, first, &mut dice, |to, deed| greedy(state, survey, first, to, deed)).1,
        Level::Strong => strong::command(state, survey, &mut dice),
    }
}

/// Everything that a unit may do.
fn acts(state: &State, unit: &Unit) -> Vec<(Tile, Deed)> {
    Reach::of(state, unit).stops().iter().flat_map(|&to| state.deeds(unit, to).map(move |deed| (to, deed))).collect()
}

/// A unit's best act by some measure, with its score. The dice choose among equals.
fn best(state: &State, unit: &Unit, dice: &mut impl Rng, mut score: impl FnMut(Tile, Deed) -> i32) -> (i32, Command) {
    let scored = acts(state, unit)
        .into_iter()
        .map(|(to, deed)| (score(to, deed), dice.next_u32(), Command::Act(unit.id, to, deed)));
    let (score, _, command) =
        scored.max_by_key(|&(score, lot, _)| (score, lot)).expect("a unit can always stay where it is");
    (score, command)
}

fn greedy(state: &State, survey: &Survey, unit: &Unit, to: Tile, deed: Deed) -> i32 {
    match deed {
        Deed::Attack(target) => combat::damage(state, unit, state.unit(target), EVEN_LUCK) as i32,
        Deed::Capture if state.board().terrain[to] == Terrain::HEADQUARTERS => 1000,
        _ => -survey.to_enemy(unit.kind, to).unwrap_or(i32::from(to != unit.tile)),
    }
}
