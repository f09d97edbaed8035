//! The `expert` CPU. It takes the act that `strong` would and a few others, plays each out over the next turns with
//! every team playing as `strong`, and keeps the one that leaves it best off.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use rayon::prelude::*;

use super::scoring::{Scorer, worth};
use super::survey::Survey;
use super::{acts, strong};
use crate::tactics::execute::{self, Luck};
use crate::tactics::tables::TABLES;
use crate::tactics::{Command, Deed, State, Terrain, Tile, Unit};
use crate::teams::TeamId;

/// The work that one turn's looking ahead may take, in steps. Playing out one unit's act is a step.
const STEPS: usize = 36_000;
/// Surveying so many tiles is a step too.
const TILES_PER_STEP: usize = 60;
/// The most acts that are compared.
const MOST_CANDIDATES: usize = 5;
/// A candidate's shortfall is how much less it scores than the best act. That counts against it, divided by this.
const SHORTFALL_DIVISOR: i32 = 4;
/// The shortfall of an attack by another unit than the one that `strong` would move next.
const OUT_OF_ORDER: i32 = 400;
/// An act with this shortfall is not tried.
const HOPELESS: i32 = 100_000;
/// A timid commander has this many times the usual caution.
const TIMID: i32 = 4;
/// In a turn that is played out, only so many units' attacks are compared.
const QUICK_SHORTLIST: usize = 2;
/// A unit is worth this much health more than it has, since even a badly hurt one blocks and fires.
const PRESENCE: i32 = 20;
/// A property that pays is worth so many rounds of its income, and a headquarters under siege so much.
const PROPERTY_ROUNDS: i32 = 4;
const HEADQUARTERS: i32 = 30_000;
const VICTORY: i32 = 10_000_000;

pub fn act(state: &State, survey: &Survey, dice: &mut impl Rng) -> Option<Command> {
    let usual = strong::act(state, survey, strong::SHORTLIST, 0, dice)?;
    let candidates = candidates(state, survey, usual, dice);
    if candidates.len() < 2 {
        return Some(usual);
    }
    // Each has the same dice, so that they differ only by the act.
    let seed = dice.next_u64();
    let value = |&(command, shortfall): &(Command, i32)| {
        look_ahead(state, survey, command, seed) - shortfall / SHORTFALL_DIVISOR
    };
    let best = candidates.par_iter().enumerate().max_by_key(|&(place, candidate)| (value(candidate), Reverse(place)));
    best.map(|(_, &(command, _))| command)
}

/// As many acts as the steps allow, each with how much less it scores than its unit's best. The usual one is first.
fn candidates(state: &State, survey: &Survey, usual: Command, dice: &mut impl Rng) -> Vec<(Command, i32)> {
    let [width, height] = state.board().terrain.size().map(|side| side as usize);
    let steps_for_one = state.units().count() * 3 / 2 + 3 * width * height / TILES_PER_STEP;
    let most = (STEPS / state.army(state.team()).count() / steps_for_one).min(MOST_CANDIDATES);
    let Command::Act(id, ..) = usual else { return Vec::new() };
    let unit = state.unit(id);
    if most < 2 || acts::phase(unit) > 0 || !is_in_the_fighting(state, survey, unit) {
        return Vec::new();
    }
    let others = alternatives(state, survey, unit).into_iter().filter(|&(command, _)| command != usual);
    let attack = |other: &Unit| {
        let scorer = Scorer::new(state, survey, other, strong::CAUTION);
        let (_, command) = acts::best(state, other, 0, dice, |to, deed| scorer.score(to, deed));
        matches!(command, Command::Act(.., Deed::Attack(_))).then_some((command, OUT_OF_ORDER))
    };
    let attacks =
        strong::in_contact(state, survey, strong::SHORTLIST).filter(|other| other.id != id).filter_map(attack);
    [(usual, 0)].into_iter().chain(others.interleave(attacks.take(1))).take(most).collect()
}

/// Whether a unit could attack, or could go where it would be attacked.
fn is_in_the_fighting(state: &State, survey: &Survey, unit: &Unit) -> bool {
    let is_fighting = |(to, deed)| survey.threats().at(to).next().is_some() || matches!(deed, Deed::Attack(_));
    acts::legal(state, unit).into_iter().any(is_fighting)
}

/// What a reckless and a timid commander would do with a unit, and then the best way to do each deed. Each comes with
/// how much less it scores than the best.
fn alternatives(state: &State, survey: &Survey, unit: &Unit) -> Vec<(Command, i32)> {
    let legal = acts::legal(state, unit);
    let [usual, reckless, timid] = [1, 0, TIMID].map(|times| Scorer::new(state, survey, unit, strong::CAUTION * times));
    let score = |&(to, deed): &(Tile, Deed)| usual.score(to, deed);
    let favourite = |scorer: Scorer| legal.iter().copied().max_by_key(|&(to, deed)| scorer.score(to, deed));
    let by_deed = legal
        .iter()
        .copied()
        .sorted_by_cached_key(|act| Reverse(score(act)))
        .unique_by(|&(_, deed)| deed)
        .collect_vec();
    let top = score(&by_deed[0]);
    let acts = [reckless, timid].into_iter().filter_map(favourite).chain(by_deed).unique();
    let judged = acts.map(|act @ (to, deed)| (Command::Act(unit.id, to, deed), top - score(&act)));
    judged.filter(|&(_, shortfall)| shortfall < HOPELESS).collect()
}

/// How well off a command leaves its team: the mean of that after the others' answers, and after its own next turn.
fn look_ahead(state: &State, survey: &Survey, command: Command, seed: u64) -> i32 {
    let (team, mut state, mut dice) = (state.team(), state.clone(), SplitMix64::seed_from_u64(seed));
    play(&mut state, command);
    finish_turn(&mut state, survey, &mut dice);
    let round = state.round();
    while state.outcome().is_none() && state.team() != team && state.round() <= round + 1 {
        let survey = Survey::new(state.clone());
        finish_turn(&mut state, &survey, &mut dice);
    }
    let after_answers = standing(&state, team);
    let survey = Survey::new(state.clone());
    finish_turn(&mut state, &survey, &mut dice);
    after_answers.midpoint(standing(&state, team))
}

fn play(state: &mut State, command: Command) {
    let path = if let Command::Act(_, to, _) = command { vec![to] } else { Vec::new() };
    execute::command(state, command, path, Luck::Even);
}

fn finish_turn(state: &mut State, survey: &Survey, dice: &mut impl Rng) {
    while state.outcome().is_none() {
        let command = strong::act(state, survey, QUICK_SHORTLIST, 0, dice).unwrap_or(Command::EndTurn);
        play(state, command);
        if command == Command::EndTurn {
            break;
        }
    }
}

/// What a team and its friends have, less what its enemies have.
fn standing(state: &State, team: TeamId) -> i32 {
    let board = state.board();
    let sign = |other: TeamId| {
        i32::from(state.is_friend(team, other))
            - i32::from(state.may_attack(team, other) || state.may_attack(other, team))
    };
    let property = if board.values_properties() { TABLES.income as i32 * 10 * PROPERTY_ROUNDS } else { 0 };
    let of_unit = |unit: &Unit| {
        let is_headquarters = board.terrain[unit.tile] == Terrain::HEADQUARTERS;
        let siege = if is_headquarters { HEADQUARTERS } else { property } * unit.siege as i32 / TABLES.capture as i32;
        sign(unit.team) * (worth(state, &Unit { siege: 0, ..*unit }) * (unit.health as i32 + PRESENCE) + siege)
    };
    let victory =
        state.outcome().map_or(0, |outcome| outcome.winners.iter().map(|&winner| sign(winner)).sum::<i32>().signum());
    let properties: i32 = state.properties().map(|(_, owner)| sign(owner)).sum();
    victory * VICTORY + properties * property + state.units().map(of_unit).sum::<i32>()
}
