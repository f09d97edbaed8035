//! A unit's legal acts, and choosing among them by a score.

use rand::Rng;

use crate::tactics::{Command, Deed, Reach, State, Tile, Unit};

/// Everything that a unit may do.
pub fn legal(state: &State, unit: &Unit) -> Vec<(Tile, Deed)> {
    Reach::of(state, unit).stops().iter().flat_map(|&to| state.deeds(unit, to).map(move |deed| (to, deed))).collect()
}

/// A unit's best act by some measure, with its score. The dice choose among equals.
pub fn best(
    state: &State,
    unit: &Unit,
    dice: &mut impl Rng,
    mut score: impl FnMut(Tile, Deed) -> i32,
) -> (i32, Command) {
    let scored = legal(state, unit)
        .into_iter()
        .map(|(to, deed)| (score(to, deed), dice.next_u32(), Command::Act(unit.id, to, deed)));
    let (score, _, command) =
        scored.max_by_key(|&(score, tie_break, _)| (score, tie_break)).expect("a unit can always stay where it is");
    (score, command)
}
