//! What the CPU works out once a turn, each part when it is first needed.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::posture::Posture;
use super::routes::{Route, Routes};
use super::threats::Threats;
use crate::tactics::{Grid, State, Tile, Unit, UnitId};

/// What the CPU makes of one state, for the team whose turn it is.
#[derive(Debug)]
pub struct Survey {
    pub(super) routes: Routes,
    pub(super) posture: Posture,
    threats: OnceLock<Threats>,
    /// For each unit that could act, its distance to its work and to a target.
    units: OnceLock<HashMap<UnitId, (i32, Option<u16>)>>,
    /// For each tile, the strength of the team's units that could fight there next turn.
    support: OnceLock<Grid<u32>>,
}

/// How far from where it stands a unit counts as support. A fast one does not keep pace with others, so it has a limit.
fn support_radius(unit: &Unit) -> u16 {
    unit.kind.moves().min(4) + unit.kind.range()[1]
}

impl Survey {
    pub fn new(state: State) -> Self {
        Self {
            posture: Posture::of(&state),
            routes: Routes::new(state),
            threats: OnceLock::new(),
            units: OnceLock::new(),
            support: OnceLock::new(),
        }
    }

    /// Whether a later state has an enemy in it that this one lacks.
    pub fn misses_an_enemy_in(&self, later: &State) -> bool {
        let earlier = &self.routes.state;
        let is_new = |unit: &Unit| earlier.unit_at(unit.tile).is_none_or(|known| known.id != unit.id);
        later.units().any(|unit| !later.is_friend(unit.team, later.team()) && is_new(unit))
    }

    /// How far a unit is from its work, as it stood then.
    pub(super) fn distance_to_work(&self, unit: &Unit) -> i32 {
        self.of_unit(unit).0
    }

    /// The steps to a unit's nearest target, if one was near enough that it might attack.
    pub(super) fn distance_to_target(&self, unit: &Unit) -> Option<u16> {
        self.of_unit(unit).1
    }

    fn of_unit(&self, unit: &Unit) -> (i32, Option<u16>) {
        let state = &self.routes.state;
        let measure = |unit: &Unit| {
            let steps = if unit.kind.sets_up() { 0 } else { unit.kind.moves() + 1 };
            let targets = state.units().filter(|other| state.can_damage(unit, other));
            let nearest = targets.map(|other| other.tile.distance(unit.tile)).min();
            let work = self.routes.get(Route::Work(unit.kind)).at(unit.tile).unwrap_or(i32::MAX);
            (unit.id, (work, nearest.filter(|&distance| distance <= steps + unit.kind.range()[1])))
        };
        self.units.get_or_init(|| state.ready().map(measure).collect()).get(&unit.id).copied().unwrap_or_default()
    }

    pub(super) fn threats(&self) -> &Threats {
        self.threats.get_or_init(|| Threats::new(&self.routes.state))
    }

    /// The strength of a unit's friends that could fight on a tile next turn.
    pub(super) fn support(&self, unit: &Unit, tile: Tile) -> u32 {
        let state = &self.routes.state;
        let is_support =
            |unit: &Unit| unit.kind.is_armed() && unit.carrier.is_none() && state.is_friend(unit.team, state.team());
        let all = self.support.get_or_init(|| {
            let mut support = state.board().terrain.like(0);
            for friend in state.units().filter(|unit| is_support(unit)) {
                for tile in
                    friend.tile.ring([0, support_radius(friend)]).filter(|&tile| state.board().terrain.contains(tile))
                {
                    support[tile] += friend.worth();
                }
            }
            support
        });
        let own = state.unit(unit.id);
        all[tile] - if is_support(own) && own.tile.distance(tile) <= support_radius(own) { own.worth() } else { 0 }
    }
}
