//! A unit's legal acts, and choosing among them by a score.

use rand::Rng;

use crate::tactics::{Command, Deed, Reach, State, Tile, Unit};

/// Everything that a unit may do.
pub fn legal(state: &State, unit: &Unit) -> Vec<(Tile, Deed)> {
    let reach = Reach::of(state, unit);
    let mut acts = Vec::with_capacity(2 * reach.stops().len());
    for &to in reach.stops() {
        state.deeds(unit, to).for_each(|deed| acts.push((to, deed)));
    }
    acts
}

/// A unit's best act by some measure, with its score. The dice add up to `error` to each, and choose among equals.
pub fn best(
    state: &State,
    unit: &Unit,
    error: u32,
    dice: &mut impl Rng,
    score: impl Fn(Tile, Deed) -> i32,
) -> (i32, Command) {
    let judged = legal(state, unit).into_iter().map(|(to, deed)| {
        let (score, roll) = (score(to, deed), dice.next_u32());
        ((score + (roll % (error + 1)) as i32, roll), (score, Command::Act(unit.id, to, deed)))
    });
    judged.max_by_key(|&(rank, _)| rank).expect("a unit can always stay where it is").1
}

/// Where a unit comes in its team's turn: troops get on before a transport moves, and off after.
pub fn phase(unit: &Unit) -> u8 {
    if unit.carrier.is_some() { 2 } else { unit.kind.is_transport().into() }
}
