//! Where a unit can go in one turn, and by which path.
//!
//! It pays each tile's cost for its class, passes through friends but nobody else, and must stop
//! beside any unit that could attack it: that is a zone of control.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tables::QUARTERS;
use super::{Grid, State, Tile, Unit};

/// No terrain costs less than this many quarters of a move point.
const CHEAPEST: u16 = 2;

/// The tiles that a unit can reach.
#[derive(Clone, Debug)]
pub struct Reach {
    /// The tile at the top left of `steps`, which covers only the unit's surroundings.
    corner: Tile,
    /// For each tile reached, its cost and the tile before it.
    steps: Grid<Option<(u16, Tile)>>,
    /// The tiles that it can stop on, cheapest first. The first is its own.
    stops: Vec<Tile>,
}

impl Reach {
    /// The reach of a unit as things stand.
    pub fn of(state: &State, unit: &Unit) -> Self {
        let board = state.board();
        let class = unit.kind.class();
        let points = unit.kind.moves() * QUARTERS;
        let radius = (points / if class == super::Class::Air { QUARTERS } else { CHEAPEST }) as i16;
        let mut reach = Self {
            corner: unit.tile.offset(-radius, -radius),
            steps: Grid::new(2 * radius + 1, 2 * radius + 1, |_| None),
            stops: Vec::new(),
        };
        let start = reach.local(unit.tile);
        reach.steps[start] = Some((0, unit.tile));

        let is_pinned = |tile: Tile| {
            tile.neighbours()
                .into_iter()
                .filter_map(|next| state.unit_at(next))
                .any(|other| state.can_damage(other, unit))
        };
        let is_barred =
            |tile: Tile| state.unit_at(tile).is_some_and(|other| !board.relations.is_friend(unit.team, other.team));
        let mut frontier = BinaryHeap::from([Reverse((0, unit.tile))]);
        while let Some(Reverse((spent, tile))) = frontier.pop() {
            if tile == unit.tile || state.unit_at(tile).is_none() {
                reach.stops.push(tile);
            }
            if spent + CHEAPEST > points || tile != unit.tile && is_pinned(tile) {
                continue;
            }
            for next in tile.neighbours() {
                // A tile costs the same from every side, so the first way to it is the cheapest.
                let local = reach.local(next);
                let cost = board.terrain.get(next).and_then(|terrain| terrain.cost(class));
                if let Some(total) = cost.map(|cost| spent + cost).filter(|&total| total <= points)
                    && reach.steps.get(local) == Some(&None)
                    && !is_barred(next)
                {
                    reach.steps[local] = Some((total, tile));
                    frontier.push(Reverse((total, next)));
                }
            }
        }
        reach
    }

    fn local(&self, tile: Tile) -> Tile {
        tile.offset(-self.corner.x, -self.corner.y)
    }

    /// The tiles that the unit can stop on. The first is its own.
    pub fn stops(&self) -> &[Tile] {
        &self.stops
    }

    /// The cheapest way to a tile that it can stop on, both ends included.
    pub fn path(&self, to: Tile) -> Option<Vec<Tile>> {
        let before =
            |tile: &Tile| self.steps[self.local(*tile)].map(|(_, before)| before).filter(|before| before != tile);
        let mut path: Vec<Tile> =
            std::iter::successors(Some(self.stops.contains(&to).then_some(to)?), before).collect();
        path.reverse();
        Some(path)
    }

    /// The tiles that the unit can fire from this turn.
    pub fn firing_places(&self, unit: &Unit) -> &[Tile] {
        if unit.kind.sets_up() { &self.stops[..1] } else { &self.stops }
    }
}

/// The tiles that a unit could attack on its next turn, in order.
pub fn threatened_by(state: &State, unit: &Unit) -> Vec<Tile> {
    let reach = Reach::of(state, unit);
    let places = reach.firing_places(unit).iter().filter(|_| unit.kind.is_armed());
    let mut tiles: Vec<Tile> = places
        .flat_map(|place| place.ring(unit.kind.range()))
        .filter(|&tile| state.board().terrain.contains(tile))
        .collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tactics::{Class, Terrain};

    #[test]
    fn no_terrain_is_cheaper_than_the_search_assumes() {
        for terrain in Terrain::all() {
            assert!(
                [Class::Foot, Class::Tracks, Class::Ship]
                    .into_iter()
                    .filter_map(|class| terrain.cost(class))
                    .all(|cost| cost >= CHEAPEST)
            );
            assert!(terrain.cost(Class::Air).is_none_or(|cost| cost >= QUARTERS));
        }
    }
}
