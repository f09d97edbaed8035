//! What the CPU builds: transports for those who wait, troops to capture with, and counters to what it faces.

use itertools::Itertools;
use rand::{Rng, RngExt};

use super::routes::{Route, Routes};
use crate::tactics::tables::QUARTERS;
use crate::tactics::{Class, Command, Kind, State, Tile, Unit};

/// A team wants this many units that can capture, and one more for every so many properties that it could.
const CAPTORS: usize = 2;
const PROPERTIES_PER_CAPTOR: usize = 3;
/// An enemy that is not seen is taken to have one each of these.
const USUAL_ENEMIES: [Kind; 2] = [Kind::INFANTRY, Kind::TANK];
/// Each turn that a unit would need to reach its work takes this share off its value.
const PER_TURN_AWAY: f32 = 0.06;
/// How much less an enemy counts for each time over that the team's present units could destroy it.
const ANSWERED: f32 = 0.3;
/// How much the damage that a kind would take counts against the damage that it would deal.
const EXPOSURE: f32 = 0.2;
/// Speed adds to a kind's value up to this many move points, which double it.
const PACE: f32 = 6.0;
/// A kind's value is divided by this power of its price. It is less than 1, since factories are few.
const PRICE_EXPONENT: f32 = 0.65;
/// A team ships troops with at most so many transports.
const MOST_TRANSPORTS: usize = 4;

/// How well the choice is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// Beyond what is needed, it buys the dearest that it can.
    Dearest,
    /// It weighs each kind against the enemy's units, and misjudges by up to this percentage.
    Counters(u8),
}

impl Care {
    pub const GENTLE: Self = Self::Counters(150);
    pub const STRONG: Self = Self::Counters(25);
    pub const EXPERT: Self = Self::Counters(5);
}

/// The next unit to build, unless it is time to stop.
pub fn build(state: &State, routes: &Routes, care: Care, dice: &mut impl Rng) -> Option<Command> {
    let choices = state.products().collect_vec();
    let needed = needed_transport(state, routes, &choices).or_else(|| needed_captor(state, routes, &choices));
    // What is needed is saved for.
    let (site, kind) = needed.or_else(|| {
        let affordable =
            choices.iter().filter(|(_, kind)| kind.is_armed() && kind.price() <= state.funds(state.team()));
        let valued = affordable.filter_map(|&(site, kind)| {
            let nearness = (1.0 - PER_TURN_AWAY * turns_to_work(state, routes, site, kind)?).max(PER_TURN_AWAY);
            let value = match care {
                Care::Dearest => kind.price() as f32,
                Care::Counters(error) => value(state, kind) * f32::from(100 + dice.random_range(0..=error)),
            };
            Some((value * nearness, (site, kind)))
        });
        valued.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, choice)| choice)
    })?;
    state.check_build(site, kind).ok().map(|()| Command::Build(site, kind))
}

/// The turns that a new unit would take to reach its work, unless it never would.
fn turns_to_work(state: &State, routes: &Routes, site: Tile, kind: Kind) -> Option<f32> {
    /// A crossing is taken to last this long.
    const CROSSING: f32 = 6.0;
    let army = state.army(state.team());
    let by_itself = routes.get(Route::Work(kind)).at(site).map(|way| way as f32 / f32::from(kind.moves() * QUARTERS));
    let waiting = army.clone().filter(|unit| unit.carrier.is_none() && unit.kind.is_armed() && routes.is_cut_off(unit));
    let room =
        army.filter(|unit| unit.kind.carries(kind) && unit.kind.class() != Class::Tracks).count() * Kind::CAPACITY;
    by_itself.or_else(|| (waiting.count() < room).then_some(CROSSING))
}

fn needed_transport(state: &State, routes: &Routes, choices: &[(Tile, Kind)]) -> Option<(Tile, Kind)> {
    let army = state.army(state.team());
    let is_needed = |&&(site, kind): &&(Tile, Kind)| {
        let can_deliver = |unit: &&Unit| routes.get(Route::Delivery(kind, unit.kind)).at(site).is_some();
        let (cut_off, far): (Vec<&Unit>, Vec<&Unit>) =
            routes.passengers(kind).filter(can_deliver).partition(|unit| routes.is_cut_off(unit));
        let owned = army.clone().filter(|unit| unit.kind.is_transport()).count();
        let can_cross = |unit: &&Unit| {
            unit.kind.class() != Class::Tracks && cut_off.iter().any(|other| unit.kind.carries(other.kind))
        };
        let is_short_at_sea = cut_off.len() > army.clone().filter(can_cross).count() && owned < MOST_TRANSPORTS;
        is_short_at_sea || far.len() > (owned + 1) * Kind::CAPACITY
    };
    let transports = choices.iter().filter(|(_, kind)| kind.is_transport());
    transports.filter(is_needed).min_by_key(|(_, kind)| kind.price()).copied()
}

fn needed_captor(state: &State, routes: &Routes, choices: &[(Tile, Kind)]) -> Option<(Tile, Kind)> {
    let way = routes.get(Route::Work(Kind::INFANTRY));
    let wanted = CAPTORS + state.unowned_properties().count() / PROPERTIES_PER_CAPTOR;
    let is_short = state.army(state.team()).filter(|unit| unit.kind.captures()).count() < wanted;
    let infantry = choices.iter().filter(|&&(_, kind)| is_short && kind == Kind::INFANTRY);
    infantry.min_by_key(|&&(site, _)| way.at(site).unwrap_or(i32::MAX)).copied()
}

/// What a kind would do to the enemy's units less what they would do to it, for its price. Enemies that the team has
/// answers to already count for less.
fn value(state: &State, kind: Kind) -> f32 {
    let team = state.team();
    let mut enemies = [0.0; Kind::COUNT];
    for enemy in state.units().filter(|other| state.may_attack(team, other.team)) {
        enemies[enemy.kind.index()] += enemy.worth() as f32;
    }
    for usual in USUAL_ENEMIES {
        enemies[usual.index()] += usual.price() as f32;
    }
    let all: f32 = enemies.iter().sum();
    let against = |enemy: Kind| {
        let (theirs, price) = (enemies[enemy.index()], enemy.price() as f32);
        let answers: u32 = state.army(team).map(|own| own.kind.damage(enemy) * own.health).sum();
        let unanswered = 1.0 / (1.0 + ANSWERED * answers as f32 / 10_000.0 / (theirs / price));
        let dealt = kind.damage(enemy) as f32 * price * unanswered;
        (dealt - EXPOSURE * enemy.damage(kind) as f32 * kind.price() as f32) * theirs / all
    };
    let trade: f32 = Kind::all().filter(|enemy| enemies[enemy.index()] > 0.0).map(against).sum();
    let pace = PACE + if kind.sets_up() { 1.0 } else { kind.moves().min(PACE as u16).into() };
    trade.max(1.0) * pace / libm::powf(kind.price() as f32, PRICE_EXPONENT)
}
