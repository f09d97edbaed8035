//! When a battle ends, and who has won.
//!
//! What turns on counting units is never decided from one team's view in fog, which lacks some.

use itertools::Itertools;

use super::{Outcome, State, Terrain, Unit, Victory};
use crate::teams::TeamId;

fn won_by(state: &State, victory: Victory, wins: impl Fn(TeamId) -> bool) -> Option<Outcome> {
    let winners: Vec<TeamId> = state.board().teams().filter(|&team| wins(team)).collect();
    (!winners.is_empty()).then_some(Outcome { winners, victory })
}

fn with_allies(state: &State, victory: Victory, team: TeamId) -> Option<Outcome> {
    let relations = &state.board().relations;
    won_by(state, victory, |other| other == team || relations.are_allies(team, other) && !relations.is_civilian(other))
}

pub fn after_a_move(state: &State, unit: &Unit) -> Option<Outcome> {
    let task = state.board().destination.filter(|task| task.tile == unit.tile && task.is_for(unit.team, unit.kind))?;
    with_allies(state, Victory::Reached, task.team).filter(|_| unit.carrier.is_none())
}

pub fn after_a_hit(state: &State) -> Option<Outcome> {
    if state.is_partial() {
        return None;
    }
    let board = state.board();
    let failed = board.protection.filter(|task| state.army(task.ward).count() < task.fewest as usize);
    let routs = |team| {
        let mut enemies = board.teams().filter(|&other| state.may_attack(team, other));
        !enemies.clone().any(|enemy| state.is_in_play(enemy))
            && state.is_in_play(team)
            && enemies.any(|enemy| state.has_had_units(enemy))
    };
    failed
        .and_then(|task| won_by(state, Victory::WardsLost, |team| state.may_attack(team, task.ward)))
        .or_else(|| won_by(state, Victory::Rout, routs))
}

pub fn after_a_capture(state: &State, captor: &Unit, was_owned: bool) -> Option<Outcome> {
    let board = state.board();
    if was_owned && board.terrain[captor.tile] == Terrain::HEADQUARTERS {
        return with_allies(state, Victory::Headquarters, captor.team);
    }
    board.winning_properties.filter(|&count| state.holdings(captor.team).count() >= count as usize)?;
    with_allies(state, Victory::Properties, captor.team)
}

pub fn after_a_round(state: &State) -> Option<Outcome> {
    let board = state.board();
    let done = board.protection.filter(|task| {
        state.round() >= task.rounds && (state.is_partial() || state.army(task.ward).count() >= task.fewest as usize)
    });
    let protected = done.and_then(|task| with_allies(state, Victory::Protected, task.guard));
    protected.or_else(|| (state.round() >= board.rounds).then(|| at_the_limit(state)))
}

fn at_the_limit(state: &State) -> Outcome {
    let board = state.board();
    let held = board.holder.filter(|&team| state.is_partial() || state.is_in_play(team));
    let richest = || {
        let teams = board.teams().filter(|&team| board.has_points() && (state.is_partial() || state.is_in_play(team)));
        // Between sides with as many properties, the dearer army decides.
        let of_side = |&team: &TeamId| {
            let properties = state.properties().filter(|&(_, owner)| state.is_friend(team, owner)).count();
            (properties, state.units().filter(|unit| state.is_friend(team, unit.team)).map(Unit::worth).sum::<u32>())
        };
        let leaders = teams.max_set_by_key(of_side);
        let leader = *leaders.first()?;
        let is_one_side = leaders.iter().all(|&other| board.relations.are_allies(leader, other));
        with_allies(state, Victory::Points, leader).filter(|_| is_one_side)
    };
    let outcome = held.and_then(|team| with_allies(state, Victory::Held, team)).or_else(richest);
    outcome.unwrap_or(Outcome { winners: Vec::new(), victory: Victory::RoundLimit })
}
