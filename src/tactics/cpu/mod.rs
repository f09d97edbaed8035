//! The CPU. Each level scores the same legal acts in its own way, plays the best and repeats.

mod acts;
mod strong;
mod survey;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::SplitMix64;

pub use survey::Survey;

use super::combat::{self, EVEN_LUCK};
use super::{Command, Deed, Level, State, Terrain, Tile, Unit};

pub fn command(state: &State, survey: &Survey, level: Level, seed: u64) -> Command {
    let Some(first) = state.ready().next() else { return Command::EndTurn };
    let position = u64::from(state.round()) << 40 | u64::from(state.team().0) << 32 | state.ready().count() as u64;
    let mut dice = SplitMix64::seed_from_u64(!seed ^ position.rotate_left(9));
    match level {
        Level::Random => {
            let (to, deed) = *acts::legal(state, first).choose(&mut dice).unwrap_or(&(first.tile, Deed::Wait));
            Command::Act(first.id, to, deed)
        }
        Level::Greedy => acts::best(state, first, &mut dice, |to, deed| greedy(state, survey, first, to, deed)).1,
        Level::Strong => strong::command(state, survey, &mut dice),
    }
}

fn greedy(state: &State, survey: &Survey, unit: &Unit, to: Tile, deed: Deed) -> i32 {
    match deed {
        Deed::Attack(target) => combat::damage(state, unit, state.unit(target), EVEN_LUCK) as i32,
        Deed::Capture if state.board().terrain[to] == Terrain::HEADQUARTERS => 1000,
        _ => -survey.to_enemy(unit.kind, to).unwrap_or(i32::from(to != unit.tile)),
    }
}
