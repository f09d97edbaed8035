//! Damage, counterattacks, and the forecast of both.

use std::ops::RangeInclusive;

use super::tables::TABLES;
use super::{Deed, FULL_HEALTH, State, Tile, Unit};

/// Luck is a percentage of the usual damage.
pub const EVEN_LUCK: u32 = 100;

/// A range with no tile in it.
const NOWHERE: [u16; 2] = [1, 0];

pub fn luck() -> RangeInclusive<u32> {
    EVEN_LUCK - TABLES.luck..=EVEN_LUCK + TABLES.luck
}

/// What one unit does to another where they stand. It falls with the attacker's health, and rises with its rank.
#[inline]
pub fn damage(state: &State, attacker: &Unit, target: &Unit, luck: u32) -> u32 {
    let exposure = 100 - state.board().terrain[target.tile].defence(target.kind.class());
    let force = attacker.kind.damage(target.kind) * (100 + u32::from(attacker.rank) * TABLES.rank_bonus) / 100;
    let blow = force * attacker.health * exposure * luck / (FULL_HEALTH * 100 * EVEN_LUCK);
    blow.max(1).min(target.health)
}

/// Whether a unit may attack another from where it stands.
pub fn can_hit(state: &State, attacker: &Unit, target: &Unit) -> bool {
    let [near, far] = attacker.kind.range();
    attacker.health > 0
        && state.can_damage(attacker, target)
        && (near..=far).contains(&attacker.tile.distance(target.tile))
}

/// Whether a unit strikes back. It does so only at an attacker beside it, and one that it may attack.
pub fn counters(state: &State, defender: &Unit, attacker: &Unit) -> bool {
    defender.tile.distance(attacker.tile) == 1 && can_hit(state, defender, attacker)
}

/// The damage done and then taken in an attack, with the given luck for each blow.
pub fn exchange(state: &State, attacker: &Unit, target: &Unit, luck: [u32; 2]) -> [u32; 2] {
    let dealt = damage(state, attacker, target, luck[0]);
    let survivor = Unit { health: target.health - dealt, ..*target };
    [dealt, if counters(state, &survivor, attacker) { damage(state, &survivor, attacker, luck[1]) } else { 0 }]
}

/// The least and the most that an attack can come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The damage to the target.
    pub dealt: RangeInclusive<u32>,
    /// The damage from its counterattack.
    pub taken: RangeInclusive<u32>,
}

impl State {
    /// The units that one could attack from a tile that it has moved to.
    pub fn targets(&self, unit: &Unit, from: Tile) -> impl Iterator<Item = &Unit> {
        let attacker = *unit;
        let may_fire = unit.carrier.is_none() && (from == unit.tile || !unit.kind.sets_up());
        let tiles = from.ring(if may_fire { unit.kind.range() } else { NOWHERE });
        tiles.filter_map(|tile| self.unit_at(tile)).filter(move |target| self.can_damage(&attacker, target))
    }

    /// The transports that a unit could go aboard from a tile that it has moved to.
    pub fn transports(&self, unit: &Unit, from: Tile) -> impl Iterator<Item = &Unit> {
        let passenger = *unit;
        let beside = from.ring(if unit.carrier.is_none() && unit.kind.class().is_land() { [1, 1] } else { NOWHERE });
        beside.filter_map(|tile| self.unit_at(tile)).filter(move |transport| self.has_room(transport, &passenger))
    }

    /// What a unit may do on a tile that it has moved to: attacks first, and waiting last. One that has just stepped
    /// off a transport can only wait.
    pub fn deeds(&self, unit: &Unit, at: Tile) -> impl Iterator<Item = Deed> {
        let attacks = self.targets(unit, at).map(|target| Deed::Attack(target.id));
        let capture = (unit.carrier.is_none() && self.may_capture(unit, at)).then_some(Deed::Capture);
        attacks
            .chain(capture)
            .chain(self.transports(unit, at).map(|transport| Deed::Embark(transport.id)))
            .chain([Deed::Wait])
    }

    /// The forecast of an attack from a tile.
    pub fn forecast(&self, unit: &Unit, from: Tile, target: &Unit) -> Forecast {
        let attacker = Unit { tile: from, ..*unit };
        let (bad, good) = luck().into_inner();
        let [worst, best] = [[bad, good], [good, bad]].map(|luck| exchange(self, &attacker, target, luck));
        Forecast { dealt: worst[0]..=best[0], taken: best[1]..=worst[1] }
    }
}
