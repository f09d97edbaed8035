//! Boards made from a seed. Each looks the same from either end, so neither team has the better ground.

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::{Board, FULL_HEALTH, Grid, Kind, Placement, Terrain, Tile};
use crate::language::Name;

/// Armies are drawn from these, after their first two infantry.
const UNIT_KINDS: [Kind; 9] = [
    Kind::INFANTRY,
    Kind::INFANTRY,
    Kind::TANK,
    Kind::TANK,
    Kind::TANK,
    Kind::ARTILLERY,
    Kind::HELICOPTER,
    Kind::HELICOPTER,
    Kind::FIGHTER,
];

/// Plains, with woods, hills and the odd town scattered in clumps.
pub fn scenery([width, height]: [i16; 2], dice: &mut impl Rng) -> Grid<Terrain> {
    let mut terrain = Grid::new(width, height, |_| Terrain::PLAIN);
    let tiles = i32::from(width) * i32::from(height);
    for (kind, one_in, length) in [(Terrain::FOREST, 20, 5), (Terrain::MOUNTAIN, 55, 3), (Terrain::CITY, 60, 1)] {
        for _ in 0..tiles / one_in {
            let mut tile = Tile::new(dice.random_range(0..width), dice.random_range(0..height));
            for _ in 0..length {
                terrain[tile] = kind;
                tile = terrain.clamp(tile.neighbours()[dice.random_range(0..4_u32) as usize]);
            }
        }
    }
    terrain
}

/// A duel on a board of some size, with so many units a side, or as many as fit.
///
/// # Panics
///
/// If a side is not from 1 to [`Board::LONGEST_SIDE`].
pub fn generate(seed: u64, [width, height]: [i16; 2], units: usize) -> Board {
    assert!(
        [width, height].iter().all(|side| (1..=Board::LONGEST_SIDE).contains(side)),
        "no board is {width}×{height}"
    );
    let units = units.min(Board::MOST_UNITS / 2);
    let mut dice = SplitMix64::seed_from_u64(seed);
    let opposite = |tile: Tile| Tile::new(width - 1 - tile.x, height - 1 - tile.y);
    let mut half = scenery([width, height], &mut dice);
    let home = Tile::new(1.min(width - 1), dice.random_range(0..height));
    for tile in home.line_to(opposite(home)) {
        half[tile.min(opposite(tile))] = Terrain::ROAD;
    }
    half[home] = Terrain::HEADQUARTERS;
    let mut board = Board::new(
        Name::translated("board-generated"),
        Grid::new(width, height, |tile| half[tile.min(opposite(tile))]),
    );
    board.brief = Some(Name::translated("board-generated-brief"));

    let near_base =
        board.terrain.tiles().filter(|&tile| tile < opposite(tile) && board.terrain[tile] != Terrain::MOUNTAIN);
    let mut near_base =
        near_base.sorted_by_key(|tile| tile.distance(home) + tile.x as u16).take(units * 2).collect_vec();
    near_base.shuffle(&mut dice);
    let kinds = (0..units)
        .map(|place| if place < 2 { Kind::INFANTRY } else { *UNIT_KINDS.choose(&mut dice).unwrap_or(&Kind::TANK) });
    let army = kinds.zip(near_base).collect_vec();
    for (key, is_opposite) in [("TEAM1", false), ("TEAM2", true)] {
        let team = board.add_team(key);
        let place = |tile| if is_opposite { opposite(tile) } else { tile };
        board.units.extend(army.iter().map(|&(kind, tile)| Placement {
            kind,
            tile: place(tile),
            team,
            health: FULL_HEALTH,
        }));
        let near_home = board.terrain.tiles().filter(|&tile| tile.x < width / 3 && board.terrain[tile].is_property());
        board.owners.extend(near_home.chain([home]).map(|tile| (place(tile), team)));
    }
    board
}
