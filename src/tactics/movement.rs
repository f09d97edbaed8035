//! Where a unit can go in one turn, and by which path.
//!
//! It pays each tile's cost for its class, passes through friends but nobody else, and must stop
//! beside any unit that could attack it: that is a zone of control. A passenger can step onto any free tile beside its
//! transport that its class can enter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tables::QUARTERS;
use super::{Grid, State, Tile, Unit};

/// No terrain costs less than this many quarters of a move point.
const CHEAPEST: u16 = 2;
/// Room is made for this many stops at once.
const USUAL_STOPS: usize = 64;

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

/// Whether a unit must stop on a tile, for one beside it that could attack it.
#[inline]
pub fn is_pinned(state: &State, unit: &Unit, tile: Tile) -> bool {
    tile.neighbours().into_iter().filter_map(|next| state.unit_at(next)).any(|other| state.can_damage(other, unit))
}

/// Whether a unit that is no friend keeps one out of a tile.
#[inline]
pub fn is_barred(state: &State, unit: &Unit, tile: Tile) -> bool {
    state.unit_at(tile).is_some_and(|other| !state.is_friend(unit.team, other.team))
}

impl Reach {
    /// The reach of a unit as things stand.
    pub fn of(state: &State, unit: &Unit) -> Self {
        let board = state.board();
        let class = unit.kind.class();
        let points = unit.kind.moves() * QUARTERS;
        let radius = (points / if class == super::Class::Air { QUARTERS } else { CHEAPEST }) as i16;
        let [corner, last] = [-radius, radius].map(|way| board.terrain.clamp(unit.tile.offset(way, way)));
        let size = [last.x - corner.x + 1, last.y - corner.y + 1];
        let mut reach = Self { corner, steps: Grid::filled(size, None), stops: Vec::with_capacity(USUAL_STOPS) };
        let start = reach.local(unit.tile);
        reach.steps[start] = Some((0, unit.tile));

        if unit.carrier.is_some() {
            let is_open = |tile: &Tile| board.terrain.get(*tile).is_some_and(|terrain| terrain.cost(class).is_some());
            reach.stops.push(unit.tile);
            for tile in unit.tile.neighbours().into_iter().filter(is_open).filter(|&tile| state.unit_at(tile).is_none())
            {
                let local = reach.local(tile);
                reach.steps[local] = Some((points, unit.tile));
                reach.stops.push(tile);
            }
            return reach;
        }

        // A cost and a tile are packed into one number, which compares faster than they do.
        let entry = |spent: u16, tile: Tile| Reverse(u64::from(spent) << 32 | (tile.x as u64) << 16 | tile.y as u64);
        let mut frontier = BinaryHeap::with_capacity(USUAL_STOPS);
        frontier.push(entry(0, unit.tile));
        while let Some(Reverse(packed)) = frontier.pop() {
            let (spent, tile) = ((packed >> 32) as u16, Tile::new((packed >> 16) as i16, packed as i16));
            if tile == unit.tile || state.unit_at(tile).is_none() {
                reach.stops.push(tile);
            }
            if spent + CHEAPEST > points || tile != unit.tile && is_pinned(state, unit, tile) {
                continue;
            }
            for next in tile.neighbours() {
                // A tile costs the same from every side, so the first way to it is the cheapest.
                let local = reach.local(next);
                if reach.steps.get(local).is_some_and(Option::is_none)
                    && let Some(total) = board.terrain[next].cost(class).map(|cost| spent + cost)
                    && total <= points
                    && !is_barred(state, unit, next)
                {
                    reach.steps[local] = Some((total, tile));
                    frontier.push(entry(total, next));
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

    /// The tiles that the unit could attack this turn, on the board or not. Most come several times.
    pub fn threatened(&self, unit: &Unit) -> impl Iterator<Item = Tile> {
        let places = match unit.kind {
            kind if !kind.is_armed() || unit.carrier.is_some() => &[],
            kind if kind.sets_up() => &self.stops[..1],
            _ => &self.stops[..],
        };
        let range = unit.kind.range();
        places.iter().flat_map(move |place| place.ring(range))
    }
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
