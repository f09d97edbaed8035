//! The score of an act: what it wins, less what it risks, plus how much nearer it brings the unit to its goal.
//!
//! Scores are in tenths of a price, so a whole tank is 9,000.

use std::sync::Arc;

use super::heading::Heading;
use super::posture::Posture;
use super::routes::Route;
use super::survey::Survey;
use crate::tactics::combat::{self, EVEN_LUCK};
use crate::tactics::distances::Distances;
use crate::tactics::tables::{QUARTERS, TABLES};
use crate::tactics::{Class, Deed, FULL_HEALTH, State, Terrain, Tile, Unit, UnitId};

/// Destroying a unit is worth this much of its health again, since even a badly hurt one blocks and fires.
const KILL: i32 = 25;
/// Damage to a unit that is nearly dead counts up to this percentage more.
const FOCUS: i32 = 30;
/// The percentage of a danger that counts for a unit with overwhelming support, and for one with none.
const SUPPORTED: i32 = 30;
const ALONE: i32 = 230;
/// The same for an aircraft that has outrun all its friends and could be destroyed.
const THROWN_AWAY: i32 = 420;
/// A team that advances has this percentage of the caution of one that holds.
const ADVANCING: i32 = 55;
/// Caution falls by this much for each round with no fighting, so that nobody waits for ever.
const IMPATIENCE: i32 = 4;
/// A team that time is against loses nearly all its caution in this many such rounds.
const PATIENT_ROUNDS: i32 = 2;
/// A unit with less health than this looks for repairs.
const HURT: u32 = 40;
/// What one move point towards the goal is worth.
const PER_MOVE_POINT: i32 = 120;
/// A transport that has passengers is in this many times the hurry, and so is a unit that would win by arriving.
const HURRY: i32 = 4;
/// A holding team's units stay within this many move points of what they guard. Each one beyond costs so much.
const POST_RADIUS: i32 = 4;
const STRAYING: i32 = 500;
/// What a turn of capturing is worth: where properties only heal, where they pay, and of a headquarters.
const CITY: i32 = 900;
const PAYING_CITY: i32 = 4000;
const HEADQUARTERS: i32 = 9000;
/// What it costs to stop where a unit could be built.
const BLOCKING: i32 = 1200;
/// What it is worth to get on or off a transport at the right time.
const TRANSFER: i32 = 2500;
/// More than anything else can come to.
const DECISIVE: i32 = 1_000_000;
/// Protected units, and units that are about to capture a headquarters, are worth this many times the usual.
const URGENT: i32 = 4;

/// Scores one unit's acts.
pub struct Scorer<'a> {
    state: &'a State,
    survey: &'a Survey,
    unit: &'a Unit,
    heading: Heading,
    /// The way to what it guards, if it is holding.
    posts: Option<Arc<Distances>>,
    /// The percentage of the damage that could be taken next turn which is counted as lost.
    caution: i32,
    per_move_point: i32,
}

/// What each point of a unit's health is worth.
pub fn worth(state: &State, unit: &Unit) -> i32 {
    let board = state.board();
    let is_ward = board.protection.is_some_and(|task| task.ward == unit.team);
    let is_bound = board.destination.is_some_and(|task| task.kind.is_some() && task.is_for(unit.team, unit.kind));
    let is_taking_headquarters = unit.siege > 0 && board.terrain[unit.tile] == Terrain::HEADQUARTERS;
    unit.kind.price() as i32 / 10 * if is_ward || is_bound || is_taking_headquarters { URGENT } else { 1 }
}

impl<'a> Scorer<'a> {
    /// `caution` is the percentage of the damage that could be taken next turn which is counted as lost, as a rule.
    pub fn new(state: &'a State, survey: &'a Survey, unit: &'a Unit, caution: i32) -> Self {
        let (routes, posture) = (&survey.routes, survey.posture);
        let heading = Heading::of(unit, state, routes);
        let may_retreat = unit.health < HURT && unit.kind.is_armed() && posture != Posture::Storm;
        let is_bound = state.board().destination.is_some_and(|task| task.is_for(unit.team, unit.kind));
        let is_in_a_hurry = is_bound || state.cargo(unit).next().is_some();
        let impatient = (caution - IMPATIENCE * state.quiet_rounds() as i32).max(caution / 8);
        let caution = match posture {
            _ if !unit.kind.is_armed() && !is_in_a_hurry => 100,
            Posture::Hold => caution,
            Posture::Advance => impatient * ADVANCING / 100,
            Posture::Press => {
                (caution * (PATIENT_ROUNDS - state.quiet_rounds() as i32) / PATIENT_ROUNDS).max(caution / 16)
            }
            Posture::Storm => impatient / 3,
        };
        let is_posted =
            posture == Posture::Hold && unit.kind.is_armed() && !(unit.kind.captures() && state.board().has_funds());
        Self {
            state,
            survey,
            unit,
            heading: if may_retreat { heading.or_to_repairs(unit, routes) } else { heading },
            posts: is_posted.then(|| routes.get(Route::Posts(unit.kind.class()))),
            caution,
            per_move_point: PER_MOVE_POINT * if is_in_a_hurry { HURRY } else { 1 },
        }
    }

    pub fn score(&self, to: Tile, deed: Deed) -> i32 {
        let (state, unit) = (self.state, self.unit);
        let transfer = match self.heading.wants_transfer(unit, to, deed, state, &self.survey.routes) {
            Some(false) => return -DECISIVE,
            Some(true) if unit.carrier.is_some() => DECISIVE / 10,
            Some(true) => return TRANSFER + self.position(unit.tile),
            None => 0,
        };
        if state.board().destination.is_some_and(|task| task.tile == to && task.is_for(unit.team, unit.kind)) {
            return DECISIVE;
        }
        let mut moved = Unit { tile: to, ..*unit };
        let mut victim = None;
        let gain = match deed {
            Deed::Wait | Deed::Embark(_) => transfer,
            Deed::Capture => {
                let effort = unit.health + if to == unit.tile { 2 * unit.siege } else { 0 };
                self.capture_value(to) * effort as i32 / FULL_HEALTH as i32
            }
            Deed::Attack(target) => {
                let target = state.unit(target);
                let [dealt, taken] = combat::exchange(state, &moved, target, [EVEN_LUCK; 2]);
                moved.health -= taken;
                victim = Some(Unit { health: target.health - dealt, ..*target });
                let delay = if target.siege > 0 {
                    self.capture_value(target.tile) * dealt as i32 / TABLES.capture as i32
                } else {
                    0
                };
                self.loss(target, dealt) + delay - self.loss(unit, taken) * 3 / 4
            }
        };
        gain + self.position(to) - self.danger(&moved, victim) * self.caution / 100
    }

    fn capture_value(&self, tile: Tile) -> i32 {
        let board = self.state.board();
        match board.terrain[tile] {
            Terrain::HEADQUARTERS => HEADQUARTERS,
            terrain if board.has_funds() && terrain.builds() => PAYING_CITY * 3 / 2,
            _ if board.values_properties() => PAYING_CITY,
            _ => CITY,
        }
    }

    /// What it costs a team for a unit to take some damage.
    fn loss(&self, unit: &Unit, damage: u32) -> i32 {
        let (left, damage) = ((unit.health - damage) as i32, damage as i32);
        let focus = damage * FOCUS * (FULL_HEALTH as i32 - left) / 10_000;
        let passengers: i32 = self.state.cargo(unit).map(|passenger| worth(self.state, passenger)).sum();
        (worth(self.state, unit) + passengers / 2) * (damage + focus + if left == 0 { KILL } else { 0 })
    }

    /// What the unit could lose where it stands. Each further attacker is less likely to find room, and an enemy is
    /// the bolder the fewer friends are near to strike back.
    fn danger(&self, unit: &Unit, victim: Option<Unit>) -> i32 {
        let now = |id: UnitId| victim.filter(|victim| victim.id == id).unwrap_or(*self.state.unit(id));
        let enemies = self.survey.threats().at(unit.tile).map(now);
        let (mut all, mut worst, mut theirs) = (0, 0, 0);
        for enemy in enemies.filter(|enemy| enemy.health > 0 && enemy.kind.damage(unit.kind) > 0) {
            let blow = combat::damage(self.state, &enemy, unit, EVEN_LUCK);
            (all, worst, theirs) = (all + blow, blow.max(worst), theirs + enemy.worth());
        }
        if all == 0 {
            return 0;
        }
        let ours = self.survey.support(unit, unit.tile);
        let outnumbered = (100 * u64::from(theirs) / u64::from(theirs + ours).max(1)) as i32;
        let is_thrown_away = unit.kind.class() == Class::Air && ours == 0 && all >= unit.health;
        let counted = if is_thrown_away { THROWN_AWAY } else { SUPPORTED + outnumbered * (ALONE - SUPPORTED) / 100 };
        self.loss(unit, all.midpoint(worst).min(unit.health)) * counted / 100
    }

    /// What it is worth to end the turn on a tile, enemies aside.
    fn position(&self, to: Tile) -> i32 {
        let (state, unit) = (self.state, self.unit);
        let terrain = state.board().terrain[to];
        let mut value = terrain.defence(unit.kind.class()) as i32
            - self.heading.left(to) * self.per_move_point / i32::from(QUARTERS);
        if let Some(from_post) = self.posts.as_ref().and_then(|posts| posts.at(to)) {
            value -= (from_post - POST_RADIUS * i32::from(QUARTERS)).max(0) * STRAYING / i32::from(QUARTERS);
        }
        if !terrain.is_property() {
            return value;
        }
        if state.is_repaired_at(unit, to) {
            value += (unit.kind.price() * (FULL_HEALTH - unit.health).min(TABLES.repair) / 20) as i32;
        } else if !unit.kind.captures() && (terrain == Terrain::HEADQUARTERS || state.board().has_funds()) {
            // It is in the way of those who can capture.
            value -= if terrain == Terrain::HEADQUARTERS { CITY } else { CITY / 4 };
        }
        let is_site = terrain.builds() && state.board().has_funds() && state.owner(to) == Some(unit.team);
        value - if is_site { BLOCKING } else { 0 }
    }
}
