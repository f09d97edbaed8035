//! The ground of a field battle, cut from the map around the border that is attacked.

use glam::{Vec2, vec2};
use itertools::Itertools;
use rand::Rng;

use crate::map::{Bounds, Map, RegionId};
use crate::tactics::{Class, Grid, Terrain, Tile, scenery};

const SIZE: [i16; 2] = [17, 13];
/// How many tiles from the middle each army camps.
const CAMP: f32 = 4.0;
/// The board is magnified until each region has this many tiles, or it has been halved this often.
const FEWEST_TILES: usize = 24;
const MOST_HALVINGS: usize = 7;

/// A board's terrain, with the attacker's side first in each pair.
pub struct Ground {
    pub terrain: Grid<Terrain>,
    /// Which of the two regions each tile is in.
    pub sides: Grid<Option<usize>>,
    pub camps: [Tile; 2],
    pub is_naval: bool,
}

impl Ground {
    pub fn cut(map: &Map, regions: [RegionId; 2], dice: &mut impl Rng) -> Self {
        let centres = regions.map(|region| map.region(region).centre);
        let ends = map.shores(regions[0], regions[1]);
        let middle =
            ends.map(|[a, b]| a.midpoint(b)).or_else(|| map.crossing(regions[0], regions[1])).unwrap_or(centres[1]);
        let smaller = regions.map(|region| map.region(region).drawn_area.sqrt()).into_iter().fold(f32::MAX, f32::min);
        let widest = ends.map_or(smaller / 5.0, |[a, b]| (a.distance(b) / (2.0 * CAMP + 2.0)).max(smaller / 200.0));

        let zooms = std::iter::successors(Some(widest.max(1e-4)), |tile| Some(tile / 2.0))
            .map(|tile| sample_regions(map, middle, tile));
        let has_room = |land: &Grid<Option<RegionId>>| {
            ends.is_some()
                || regions
                    .iter()
                    .all(|&region| land.tiles().filter(|&tile| land[tile] == Some(region)).count() >= FEWEST_TILES)
        };
        let land = zooms.take(MOST_HALVINGS).find_or_first(has_room).expect("there is a first zoom");

        let mut terrain = scenery(SIZE, dice);
        for tile in land.tiles().filter(|&tile| land[tile].is_none()) {
            terrain[tile] = Terrain::SEA;
        }
        let sides = Grid::new(SIZE[0], SIZE[1], |tile| regions.iter().position(|&region| land[tile] == Some(region)));
        let weight = |side| {
            land.tiles()
                .filter(|&tile| sides[tile] == Some(side))
                .map(|tile| place(tile).normalize_or_zero())
                .sum::<Vec2>()
                .normalize_or_zero()
        };
        let headings = [ends.map_or(weight(1) - weight(0), |[from, to]| to - from), centres[1] - centres[0]];
        let heading = headings.into_iter().find_map(Vec2::try_normalize).unwrap_or(Vec2::X);
        let camps = [(0, -CAMP), (1, CAMP)].map(|(side, along)| {
            let is_home =
                |tile: Tile| if ends.is_some() { terrain[tile] == Terrain::SEA } else { sides[tile] == Some(side) };
            // Keeping its distance from the enemy matters more to a camp than being on its own land.
            let cost = |&tile: &Tile| {
                (place(tile).distance(heading * along) * 10.0) as u32 + if is_home(tile) { 0 } else { 22 }
            };
            terrain.tiles().min_by_key(cost).expect("the board has tiles")
        });
        let mut ground = Self { terrain, sides, camps, is_naval: ends.is_some() };
        for tile in camps[0].line_to(camps[1]) {
            ground.open(tile, Terrain::ROAD);
        }
        ground
    }

    /// Where a side's region is named: on its own land, near its camp but clear of the army and of the board's edge.
    pub fn label_place(&self, side: usize) -> Tile {
        let camp = self.camps[side];
        let is_inner = |tile: &Tile| (2..SIZE[0] - 2).contains(&tile.x) && tile.y < SIZE[1] - 1;
        let own = self.sides.tiles().filter(|&tile| self.sides[tile] == Some(side)).filter(is_inner);
        let foreign = |tile: Tile| tile.ring([1, 2]).filter(|&near| self.sides.get(near) != Some(&Some(side))).count();
        own.min_by_key(|&tile| usize::from(tile.distance(camp).abs_diff(4)) + foreign(tile)).unwrap_or(camp)
    }

    fn class(&self) -> Class {
        if self.is_naval { Class::Ship } else { Class::Tracks }
    }

    /// Makes a tile passable for the armies.
    fn open(&mut self, tile: Tile, on_land: Terrain) {
        self.terrain[tile] = match self.terrain[tile] {
            _ if self.is_naval => Terrain::SEA,
            Terrain::SEA => Terrain::BRIDGE,
            _ => on_land,
        };
    }

    /// The free tile nearest to a camp that is joined to it. On a cramped shore, it makes one.
    pub fn free_tile(&mut self, side: usize, taken: &[Tile]) -> Tile {
        let camp = self.camps[side];
        let enemy = self.camps[1 - side];
        let is_ours = |tile: &Tile| {
            self.terrain.contains(*tile) && tile.distance(camp) + 2 <= tile.distance(enemy) || *tile == camp
        };
        let mut joined = vec![camp];
        let mut edge = Vec::new();
        let mut next = 0;
        while let Some(&tile) = joined.get(next) {
            if !taken.contains(&tile) {
                return tile;
            }
            for neighbour in tile.neighbours().into_iter().filter(is_ours).sorted_by_key(|tile| tile.distance(enemy)) {
                let list = if self.terrain[neighbour].cost(self.class()).is_some() { &mut joined } else { &mut edge };
                list.extend((!list.contains(&neighbour)).then_some(neighbour));
            }
            next += 1;
        }
        let tile = *edge.first().expect("half a board has room for an army");
        self.open(tile, Terrain::PLAIN);
        tile
    }
}

/// A tile's place, in tiles from the middle of the board.
fn place(tile: Tile) -> Vec2 {
    vec2(f32::from(tile.x - SIZE[0] / 2), f32::from(tile.y - SIZE[1] / 2))
}

/// The region at the middle of each tile.
fn sample_regions(map: &Map, middle: Vec2, tile_size: f32) -> Grid<Option<RegionId>> {
    let nearby = map.nearby(Bounds::centred(middle, vec2(SIZE[0].into(), SIZE[1].into()) * tile_size));
    Grid::new(SIZE[0], SIZE[1], |tile| nearby(middle + place(tile) * tile_size))
}
