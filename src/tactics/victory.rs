//! When a battle ends, and who has won.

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

pub fn after_a_hit(state: &State) -> Option<Outcome> {
    let board = state.board();
    let failed = board.protection.filter(|task| state.army(task.ward).count() < task.fewest as usize);
    let routs = |team| {
        let had_enemies = || board.units.iter().any(|unit| state.may_attack(team, unit.team));
        !state.units().any(|unit| state.may_attack(team, unit.team))
            && state.army(team).next().is_some()
            && had_enemies()
    };
    failed
        .and_then(|task| won_by(state, Victory::WardsLost, |team| state.may_attack(team, task.ward)))
        .or_else(|| won_by(state, Victory::Rout, routs))
}

pub fn after_a_capture(state: &State, captor: &Unit) -> Option<Outcome> {
    with_allies(state, Victory::Headquarters, captor.team)
        .filter(|_| state.board().terrain[captor.tile] == Terrain::HEADQUARTERS)
}

pub fn after_a_round(state: &State) -> Option<Outcome> {
    let done = state
        .board()
        .protection
        .filter(|task| state.round() >= task.rounds && state.army(task.ward).count() >= task.fewest as usize);
    let draw = || {
        (state.round() >= state.board().rounds).then_some(Outcome { winners: Vec::new(), victory: Victory::RoundLimit })
    };
    done.and_then(|task| with_allies(state, Victory::Protected, task.guard)).or_else(draw)
}
