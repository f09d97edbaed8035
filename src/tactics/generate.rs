//! Boards made from a seed. Each looks the same from either end, so neither team has the better ground.

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::{Board, FULL_HEALTH, Grid, Kind, Placement, Symmetry, Terrain, Tile};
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

/// What a generated board is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Design {
    /// Two armies, of so many units a side or as many as fit, and no funds.
    Armies(usize),
    /// Factories and funds, with cities to race for.
    Factories,
    /// The same in fog.
    Fog,
    /// The same on two islands.
    Islands,
}

/// What the first and the second team start with. The first has the first move.
const FUNDS: [u32; 2] = [800, 1200];
/// One tile in so many is a city, where there are funds.
const TILES_PER_CITY: usize = 9;

/// The tile that is to the second team as this one is to the first.
fn opposite(size: [i16; 2], tile: Tile) -> Tile {
    Symmetry::Rotation.twin(size, tile).unwrap_or(tile)
}

/// A duel on a board of some size.
///
/// # Panics
///
/// If a side is not from 1 to [`Board::LONGEST_SIDE`].
pub fn generate(seed: u64, size @ [width, height]: [i16; 2], design: Design) -> Board {
    assert!(size.iter().all(|side| (1..=Board::LONGEST_SIDE).contains(side)), "no board is {width}×{height}");
    let mut dice = SplitMix64::seed_from_u64(seed);
    let first_half = |tile: Tile| tile.min(opposite(size, tile));
    let mut half = scenery(size, &mut dice);
    let home = Tile::new(1.min(width - 1), dice.random_range(0..height));
    for tile in home.line_to(opposite(size, home)) {
        half[first_half(tile)] = Terrain::ROAD;
    }
    half[home] = Terrain::HEADQUARTERS;
    let (army, owned) = match design {
        Design::Armies(units) => {
            let whole = Grid::new(width, height, |tile| half[first_half(tile)]);
            let owned = whole.tiles().filter(|&tile| tile.x < width / 3 && whole[tile].is_property());
            (army(&whole, home, units.min(Board::MOST_UNITS / 2), &mut dice), owned.chain([home]).collect_vec())
        }
        _ => (vec![(Kind::INFANTRY, home)], place_properties(&mut half, home, design, &mut dice)),
    };

    let title = match design {
        Design::Armies(_) => "board-generated",
        Design::Factories => "board-generated-factories",
        Design::Fog => "board-generated-fog",
        Design::Islands => "board-generated-islands",
    };
    let mut board = Board::new(Name::translated(title), Grid::new(width, height, |tile| half[first_half(tile)]));
    board.brief = Some(Name::translated("board-generated-brief"));
    if matches!(design, Design::Factories | Design::Fog) {
        board.rounds = (width + height) as u32;
    }
    board.has_fog = design == Design::Fog;
    for (key, funds) in ["TEAM1", "TEAM2"].into_iter().zip(FUNDS) {
        let team = board.add_team(key);
        let place = |tile| if team.index() == 0 { tile } else { opposite(size, tile) };
        board.units.extend(army.iter().map(|&(kind, tile)| Placement {
            kind,
            tile: place(tile),
            team,
            health: FULL_HEALTH,
        }));
        board.owners.extend(owned.iter().map(|&tile| (place(tile), team)));
        board.forces[team.index()].funds = (!matches!(design, Design::Armies(_))).then_some(funds);
    }
    board
}

/// The first team's units, near its home.
fn army(terrain: &Grid<Terrain>, home: Tile, units: usize, dice: &mut impl Rng) -> Vec<(Kind, Tile)> {
    let open =
        terrain.tiles().filter(|&tile| tile < opposite(terrain.size(), tile) && terrain[tile] != Terrain::MOUNTAIN);
    let mut near_home = open.sorted_by_key(|tile| tile.distance(home) + tile.x as u16).take(units * 2).collect_vec();
    near_home.shuffle(dice);
    let kind = |place| if place < 2 { Kind::INFANTRY } else { *UNIT_KINDS.choose(dice).unwrap_or(&Kind::TANK) };
    (0..units).map(kind).zip(near_home).collect()
}

/// Gives the first team's half its cities, its places to build and any strait, and returns what that team owns.
fn place_properties(half: &mut Grid<Terrain>, home: Tile, design: Design, dice: &mut impl Rng) -> Vec<Tile> {
    let size @ [width, _] = half.size();
    let shore = if design == Design::Islands { width / 2 - 2 } else { width };
    let mut free = half.tiles().filter(|&tile| tile < opposite(size, tile) && tile != home).collect_vec();
    for tile in
        half.tiles().filter(|&tile| tile.x >= shore && tile != home || half[tile] == Terrain::CITY).collect_vec()
    {
        half[tile] = if tile.x < shore { Terrain::PLAIN } else { Terrain::SEA };
    }
    free.retain(|&tile| tile.x < shore && half[tile] != Terrain::ROAD);
    free.shuffle(dice);
    let mut owned = vec![home];
    let sites = [Terrain::FACTORY, Terrain::FACTORY, Terrain::AIRPORT].into_iter();
    for terrain in sites.chain((design == Design::Islands).then_some(Terrain::PORT)) {
        let remoteness = |tile: &Tile| match terrain {
            Terrain::PORT => (tile.x.abs_diff(shore), tile.distance(home)),
            _ => (0, tile.distance(home).abs_diff(2)),
        };
        let Some(place) = free.iter().map(remoteness).position_min() else { break };
        let site = free.remove(place);
        // No mountain may wall in what is built there.
        for tile in site.line_to(home).filter(|&tile| half[tile] == Terrain::MOUNTAIN).collect_vec() {
            half[tile] = Terrain::PLAIN;
        }
        half[site] = terrain;
        owned.push(site);
    }
    for &city in free.iter().take(free.len().div_ceil(TILES_PER_CITY)) {
        half[city] = Terrain::CITY;
    }
    owned
}
