//! The `strong` CPU: what an act wins, less what it risks, plus how much nearer it brings the unit to its goal.
//!
//! Scores are in worth times health, so a whole tank is 9,000.

use itertools::Itertools;
use rand::Rng;

use super::Survey;
use super::acts::best;
use crate::tactics::combat::{self, EVEN_LUCK};
use crate::tactics::tables::QUARTERS;
use crate::tactics::{Command, Deed, FULL_HEALTH, State, Terrain, Tile, Unit, UnitId};

/// How many units' attacks are compared to find which goes first.
const SHORTLIST: usize = 8;
/// Destroying a unit is worth this much of its health again, since even a badly hurt one blocks and fires.
const KILL: i32 = 25;
/// Damage to a unit that is nearly dead counts up to this percentage more.
const FOCUS: i32 = 30;
/// The percentage of the damage that could be taken next turn which is counted as lost.
const CAUTION: i32 = 45;
/// That percentage falls by this much for each round with no fighting, so that nobody waits for ever.
const IMPATIENCE: i32 = 4;
/// What one move point towards the goal is worth.
const PER_MOVE_POINT: i32 = 70;
const CITY: i32 = 900;
const HEADQUARTERS: i32 = 9000;
/// Protected units, and units that are about to capture something, are worth this many times the usual.
const URGENT: i32 = 4;

pub fn command(state: &State, survey: &Survey, dice: &mut impl Rng) -> Command {
    let scorer = Scorer::new(state, survey);
    let mut plan = |unit: &Unit| best(state, unit, dice, |to, deed| scorer.score(unit, to, deed));
    let distance = |unit: &Unit| survey.to_enemy(unit.kind, unit.tile).unwrap_or(i32::MAX);
    // Units with the longest range fire first, and those in front move first to make room.
    let in_contact = state.ready().filter(|unit| distance(unit) <= i32::from(unit.kind.moves() * QUARTERS));
    let shortlist =
        in_contact.k_smallest_by_key(SHORTLIST, |unit| (std::cmp::Reverse(unit.kind.range()), distance(unit), unit.id));
    let attacks = shortlist.filter_map(|unit| match plan(unit) {
        (score, command @ Command::Act(_, _, Deed::Attack(_))) => {
            Some(((unit.kind.sets_up(), score - scorer.score(unit, unit.tile, Deed::Wait)), command))
        }
        _ => None,
    });
    let attack = attacks.max_by_key(|&(gain, _)| gain).map(|(_, command)| command);
    attack
        .or_else(|| state.ready().min_by_key(|unit| distance(unit)).map(|unit| plan(unit).1))
        .unwrap_or(Command::EndTurn)
}

struct Scorer<'a> {
    state: &'a State,
    survey: &'a Survey,
    caution: i32,
    /// Whether there is time and need to go for repairs.
    may_retreat: bool,
}

impl<'a> Scorer<'a> {
    fn new(state: &'a State, survey: &'a Survey) -> Self {
        let team = state.team();
        let board = state.board();
        let strength = |side: &dyn Fn(&Unit) -> bool| {
            state.units().filter(|unit| side(unit)).map(|unit| (unit.kind.worth() * unit.health) as i32).sum::<i32>()
        };
        let ours = strength(&|unit| board.relations.is_friend(team, unit.team));
        let theirs = strength(&|unit| state.may_attack(unit.team, team));
        let deadline =
            board.protection.filter(|task| state.may_attack(team, task.ward)).map_or(board.rounds, |task| task.rounds);
        let must_attack = ours > 2 * theirs || state.round() * 3 > deadline * 2;
        let caution =
            (CAUTION - IMPATIENCE * state.quiet_rounds() as i32).max(CAUTION / 8) / if must_attack { 3 } else { 1 };
        Self { state, survey, caution, may_retreat: !must_attack }
    }

    fn score(&self, unit: &Unit, to: Tile, deed: Deed) -> i32 {
        let mut moved = Unit { tile: to, ..*unit };
        let mut victim = None;
        let gain = match deed {
            Deed::Wait => 0,
            Deed::Capture => {
                self.capture_value(to) * (unit.health + if to == unit.tile { 2 * unit.siege } else { 0 }) as i32
                    / FULL_HEALTH as i32
            }
            Deed::Attack(target) => {
                let target = self.state.unit(target);
                let [dealt, taken] = combat::exchange(self.state, &moved, target, [EVEN_LUCK; 2]);
                moved.health -= taken;
                victim = Some(Unit { health: target.health - dealt, ..*target });
                self.loss(target, dealt) - self.loss(unit, taken) * 3 / 4
            }
        };
        let caution = if unit.kind.is_armed() { self.caution } else { 100 };
        gain + self.approach(unit, to) - self.danger(&moved, victim) * caution / 100
    }

    fn capture_value(&self, tile: Tile) -> i32 {
        if self.state.board().terrain[tile] == Terrain::HEADQUARTERS { HEADQUARTERS } else { CITY }
    }

    /// What it costs a team for a unit to take some damage.
    fn loss(&self, unit: &Unit, damage: u32) -> i32 {
        let is_ward = self.state.board().protection.is_some_and(|task| task.ward == unit.team);
        let is_taking_headquarters = unit.siege > 0 && self.capture_value(unit.tile) == HEADQUARTERS;
        let worth = unit.kind.worth() as i32 * if is_ward || is_taking_headquarters { URGENT } else { 1 };
        let left = (unit.health - damage) as i32;
        let damage = damage as i32;
        worth * (damage + damage * FOCUS * (FULL_HEALTH as i32 - left) / 10_000 + if left == 0 { KILL } else { 0 })
    }

    /// What a unit could lose where it stands. Each further attacker is less likely to find room.
    fn danger(&self, unit: &Unit, victim: Option<Unit>) -> i32 {
        let now = |&id: &UnitId| victim.filter(|victim| victim.id == id).unwrap_or(*self.state.unit(id));
        let enemies = self
            .survey
            .threats(unit.tile)
            .iter()
            .map(now)
            .filter(|enemy| enemy.health > 0 && enemy.kind.damage(unit.kind) > 0);
        let (all, worst) = enemies
            .map(|enemy| combat::damage(self.state, &enemy, unit, EVEN_LUCK))
            .fold((0, 0), |(all, worst), blow| (all + blow, blow.max(worst)));
        let damage = all.midpoint(worst).min(unit.health);
        if damage == 0 { 0 } else { self.loss(unit, damage) }
    }

    fn approach(&self, unit: &Unit, to: Tile) -> i32 {
        let state = self.state;
        let survey = self.survey;
        let repairs = survey.to_repairs(unit.kind, to).filter(|_| unit.health < Survey::HURT && self.may_retreat);
        let headquarters = survey.to_headquarters(to).filter(|_| unit.kind.captures());
        let enemy = survey.to_enemy(unit.kind, to);
        let way = repairs.or(enemy.into_iter().chain(headquarters).min()).unwrap_or(i32::from(to != unit.tile));
        let terrain = state.board().terrain[to];
        let repair_value = if state.is_repaired_at(unit, to) {
            unit.kind.worth() * (FULL_HEALTH - unit.health).min(20) / 2
        } else {
            0
        };
        // Only infantry can take a headquarters, so nobody else should stop on one.
        let is_in_the_way =
            terrain == Terrain::HEADQUARTERS && !unit.kind.captures() && !state.is_repaired_at(unit, to);
        (repair_value + terrain.defence(unit.kind.class())) as i32
            - way * PER_MOVE_POINT / i32::from(QUARTERS)
            - if is_in_the_way { CITY } else { 0 }
    }
}
