//! The `random` and `greedy` CPUs, which move their units in order and look no further than the act itself.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::acts;
use super::heading::Heading;
use super::routes::Routes;
use crate::tactics::combat::{self, EVEN_LUCK};
use crate::tactics::{Command, Deed, State, Terrain};

/// More than any damage, and than any distance.
const DECISIVE: i32 = 100_000;
/// A capture that pays is as good as this much damage.
const CAPTURE: i32 = 30;

pub fn random(state: &State, dice: &mut impl Rng) -> Option<Command> {
    let Some(unit) = state.ready().next() else {
        return state.builds().choose(dice).map(|(tile, kind)| Command::Build(tile, kind));
    };
    acts::legal(state, unit).choose(dice).map(|&(to, deed)| Command::Act(unit.id, to, deed))
}

/// The next unit's act, if one has yet to act.
pub fn greedy(state: &State, routes: &Routes, dice: &mut impl Rng) -> Option<Command> {
    let unit = state.ready().min_by_key(|unit| acts::phase(unit))?;
    let (board, heading) = (state.board(), Heading::of(unit, state, routes));
    let score = |to, deed| match (heading.wants_transfer(unit, to, deed, state, routes), deed) {
        (Some(is_wanted), _) => (if is_wanted { DECISIVE } else { -DECISIVE }) - heading.left(to),
        (_, Deed::Attack(target)) => combat::damage(state, unit, state.unit(target), EVEN_LUCK) as i32,
        (_, Deed::Capture) if board.terrain[to] == Terrain::HEADQUARTERS => DECISIVE,
        (_, Deed::Capture) if board.values_properties() => {
            CAPTURE + if to == unit.tile { unit.siege as i32 } else { 0 }
        }
        _ => -heading.left(to),
    };
    Some(acts::best(state, unit, 0, dice, score).1)
}
