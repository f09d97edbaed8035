//! What the CPU works out once a turn: how far things are, and which tiles are under threat.

use foldhash::HashMap;

use crate::tactics::{Class, Grid, Kind, State, Terrain, Tile, Unit, UnitId, threatened_by};

const UNREACHABLE: u16 = u16::MAX;

/// Distances and threats at the start of one team's turn. Distances are in quarters of a move point.
#[derive(Clone, Debug)]
pub struct Survey {
    /// For each kind that the team has, the way to where it could hit an enemy.
    to_enemy: Vec<Option<Grid<u16>>>,
    /// For each kind with a badly hurt unit, the way to repairs.
    to_repairs: Vec<Option<Grid<u16>>>,
    /// The way on foot to an enemy's headquarters.
    to_headquarters: Grid<u16>,
    /// The units that could attack each tile next turn.
    threats: HashMap<Tile, Vec<UnitId>>,
}

/// The cost of getting from every tile to the nearest goal, as if no unit were in the way.
fn distances(terrain: &Grid<Terrain>, class: Class, goals: impl Iterator<Item = Tile>) -> Grid<u16> {
    let cost = |tile: Tile| terrain.get(tile).and_then(|terrain| terrain.cost(class));
    let mut distances = terrain.like(UNREACHABLE);
    // Costs are small whole numbers, so a list for each distance does the work of a heap.
    let mut waiting = vec![goals.filter(|&goal| cost(goal).is_some()).collect::<Vec<_>>()];
    for &goal in &waiting[0] {
        distances[goal] = 0;
    }
    let mut distance = 0_u16;
    while let Some(tiles) = waiting.get_mut(usize::from(distance)).map(std::mem::take) {
        for tile in tiles {
            let further = distance.saturating_add(cost(tile).unwrap_or(0));
            for next in tile.neighbours().into_iter().filter(|&next| cost(next).is_some()) {
                if further < distances[next] {
                    distances[next] = further;
                    waiting.resize_with(waiting.len().max(usize::from(further) + 1), Vec::new);
                    waiting[usize::from(further)].push(next);
                }
            }
        }
        distance += 1;
    }
    distances
}

fn look_up(distances: Option<&Grid<u16>>, tile: Tile) -> Option<i32> {
    distances.map(|distances| distances[tile]).filter(|&distance| distance != UNREACHABLE).map(i32::from)
}

impl Survey {
    /// A unit with less health than this looks for repairs.
    pub const HURT: u32 = 40;

    pub fn new(state: &State) -> Self {
        let terrain = &state.board().terrain;
        let army = state.army(state.team());
        let front = |unit: &Unit| {
            let targets = state.units().filter(|other| state.can_damage(unit, other));
            distances(terrain, unit.kind.class(), targets.flat_map(|other| other.tile.ring(unit.kind.range())))
        };
        let way_to_repairs = |unit: &Unit| {
            distances(
                terrain,
                unit.kind.class(),
                state.properties().map(|(tile, _)| tile).filter(|&tile| state.is_repaired_at(unit, tile)),
            )
        };
        let headquarters = state
            .properties()
            .filter(|&(tile, owner)| terrain[tile] == Terrain::HEADQUARTERS && state.may_attack(state.team(), owner));
        let mut threats: HashMap<Tile, Vec<UnitId>> = HashMap::default();
        for enemy in state.units().filter(|other| state.may_attack(other.team, state.team())) {
            for tile in threatened_by(state, enemy) {
                threats.entry(tile).or_default().push(enemy.id);
            }
        }
        Self {
            to_enemy: Kind::all().map(|kind| army.clone().find(|unit| unit.kind == kind).map(front)).collect(),
            to_repairs: Kind::all()
                .map(|kind| army.clone().find(|unit| unit.kind == kind && unit.health < Self::HURT).map(way_to_repairs))
                .collect(),
            to_headquarters: distances(terrain, Class::Foot, headquarters.map(|(tile, _)| tile)),
            threats,
        }
    }

    pub fn to_enemy(&self, kind: Kind, tile: Tile) -> Option<i32> {
        look_up(self.to_enemy[kind.index()].as_ref(), tile)
    }

    pub fn to_repairs(&self, kind: Kind, tile: Tile) -> Option<i32> {
        look_up(self.to_repairs[kind.index()].as_ref(), tile)
    }

    pub fn to_headquarters(&self, tile: Tile) -> Option<i32> {
        look_up(Some(&self.to_headquarters), tile)
    }

    pub fn threats(&self, tile: Tile) -> &[UnitId] {
        self.threats.get(&tile).map_or(&[], Vec::as_slice)
    }
}
