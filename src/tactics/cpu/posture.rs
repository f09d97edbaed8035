//! Whether a team must attack, must hold, or may choose its moment.

use crate::tactics::{State, Unit};

/// How the team whose turn it is should go about the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    /// Time is on its side, so it keeps near what it guards.
    Hold,
    /// It advances with care.
    Advance,
    /// Time is against it.
    Press,
    /// It is far the stronger, or its time is nearly up.
    Storm,
}

impl Posture {
    pub fn of(state: &State) -> Self {
        let (team, board) = (state.team(), state.board());
        let strength =
            |side: &dyn Fn(&Unit) -> bool| state.units().filter(|unit| side(unit)).map(Unit::worth).sum::<u32>();
        let ours = strength(&|unit| state.is_friend(team, unit.team));
        let theirs = strength(&|unit| state.may_attack(unit.team, team));
        let protection = board.protection.map(|task| (task.guard, task.rounds));
        let (holder, deadline) = protection.or(board.holder.map(|team| (team, board.rounds))).unzip();
        let is_holding = holder.is_some_and(|holder| state.is_friend(holder, team));
        // In fog, what is seen may be a small part of the enemy.
        let is_far_stronger = ours > 2 * theirs && !state.is_partial();
        if is_holding && !is_far_stronger {
            Self::Hold
        } else if is_far_stronger || state.round() * 3 > deadline.unwrap_or(board.rounds) * 2 {
            Self::Storm
        } else if holder.is_some() {
            Self::Press
        } else {
            Self::Advance
        }
    }
}
