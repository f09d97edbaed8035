//! The `strong` and `gentle` CPUs: which unit acts next, and its best act.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::Rng;

use super::acts::{best, phase};
use super::scoring::Scorer;
use super::survey::Survey;
use crate::tactics::{Command, Deed, State, Unit};

/// The percentage of the damage that could be taken next turn which `strong` and `gentle` count as lost.
pub const CAUTION: i32 = 55;
const GENTLE_CAUTION: i32 = 0;
/// How much each of them misjudges an act by, at most. Without that, every game on a board would open alike.
pub const ERROR: u32 = 250;
const GENTLE_ERROR: u32 = 1000;
/// How many units' attacks `strong` compares to find which goes first.
pub const SHORTLIST: usize = 8;

/// The units that may be able to attack, up to so many: those with the longest range first.
pub fn in_contact<'a>(state: &'a State, survey: &Survey, most: usize) -> impl Iterator<Item = &'a Unit> {
    let rank = |unit: &Unit| Some((Reverse(unit.kind.range()), survey.distance_to_target(unit)?, unit.id));
    let near = state.ready().filter(|unit| phase(unit) == 0).filter_map(rank);
    near.k_smallest(most).map(|(.., id)| state.unit(id))
}

/// The unit to move when none is to attack: the one in front, to make room.
fn foremost<'a>(state: &'a State, survey: &Survey) -> Option<&'a Unit> {
    state.ready().min_by_key(|unit| (phase(unit), survey.distance_to_work(unit)))
}

/// The next act, if a unit has yet to act. It is the best attack of a shortlist of units, or else the foremost's move.
pub fn act(state: &State, survey: &Survey, shortlist: usize, error: u32, dice: &mut impl Rng) -> Option<Command> {
    let mut plan = |unit: &Unit| {
        let scorer = Scorer::new(state, survey, unit, CAUTION);
        let (score, command) = best(state, unit, error, dice, |to, deed| scorer.score(to, deed));
        (score - scorer.score(unit.tile, Deed::Wait), command)
    };
    let plans = in_contact(state, survey, shortlist).map(|unit| (unit, plan(unit))).collect_vec();
    let attacks = plans.iter().filter(|(_, (_, command))| matches!(command, Command::Act(.., Deed::Attack(_))));
    if let Some((_, (_, attack))) = attacks.max_by_key(|(unit, (gain, _))| (unit.kind.sets_up(), *gain)) {
        return Some(*attack);
    }
    let unit = foremost(state, survey)?;
    Some(
        plans
            .iter()
            .find(|(planned, _)| planned.id == unit.id)
            .map_or_else(|| plan(unit).1, |(_, (_, command))| *command),
    )
}

/// The next act of `gentle`, which takes its units as they come.
pub fn gentle_act(state: &State, survey: &Survey, dice: &mut impl Rng) -> Option<Command> {
    let unit = state.ready().min_by_key(|unit| phase(unit))?;
    let scorer = Scorer::new(state, survey, unit, GENTLE_CAUTION);
    Some(best(state, unit, GENTLE_ERROR, dice, |to, deed| scorer.score(to, deed)).1)
}
