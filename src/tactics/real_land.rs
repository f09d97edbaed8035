//! A fair board on land of any shape: headquarters, places to build, a road, as many cities a side, and funds that
//! make up for whatever advantage is left.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use super::distances::Distances;
use super::{Battle, Board, Class, FULL_HEALTH, Grid, Kind, Placement, Tally, Terrain, Tile, scenery};
use crate::language::Name;

/// The most cities on each side, and the fewest steps from one to another or to a headquarters.
const CITIES: usize = 7;
const SPACING: u16 = 3;
/// The road crosses at most so many tiles of sea, and a port is at most so many steps from its headquarters.
const MOST_BRIDGES: usize = 5;
const FARTHEST_PORT: u16 = 7;
/// What each team starts with, before either is given more.
const FUNDS: i32 = 1000;
/// At most so many handicaps are tried. The first result moves it by up to this much, and the nth by an nth of that.
const TRIALS: i32 = 10;
const FIRST_STEP: i32 = 4000;
/// A handicap is tried with up to so many batches of games, for as long as neither team leads by more than this.
const BATCHES: u64 = 3;
const GAMES: u64 = 16;
const EVEN_LEAD: i32 = 8;

/// A real place, on a grid.
pub struct RealLand {
    /// What it is called.
    pub title: Name,
    /// Which tiles are land.
    pub is_land: Grid<bool>,
    /// Its towns, the most important first.
    pub towns: Vec<(Tile, Name)>,
    /// The two that are headquarters, which are on different tiles.
    pub headquarters: [(Tile, Name); 2],
}

impl RealLand {
    /// The board. Its woods and hills come from the seed.
    pub fn board(&self, seed: u64) -> Board {
        let size @ [width, height] = self.is_land.size();
        let mut terrain = scenery(size, &mut SplitMix64::seed_from_u64(seed));
        for tile in terrain.tiles() {
            if !self.is_land[tile] || terrain[tile] == Terrain::CITY {
                terrain[tile] = if self.is_land[tile] { Terrain::PLAIN } else { Terrain::SEA };
            }
        }
        let homes = self.headquarters.each_ref().map(|&(tile, _)| tile);
        let ways = homes.map(|home| self.ways_to(home));
        pave(&mut terrain, homes, &ways[1]);
        for home in homes {
            terrain[home] = Terrain::HEADQUARTERS;
        }

        let mut board = Board::new(self.title.clone(), terrain);
        board.brief = Some(Name::translated("board-real-brief"));
        board.rounds = (8 + (width + height) as u32 / 2).min(board.rounds);
        board.places = BTreeMap::from(self.headquarters.clone());
        let ports = homes.map(|home| nearest_harbour(&board.terrain, home));
        let has_ports = matches!(ports, [Some(one), Some(other)] if one != other);
        for (side, (key, (home, name))) in ["TEAM1", "TEAM2"].into_iter().zip(self.headquarters.clone()).enumerate() {
            let team = board.add_team(key);
            board.forces[side].name = name;
            board.units.push(Placement { kind: Kind::INFANTRY, tile: home, team, health: FULL_HEALTH });
            board.owners.insert(home, team);
            let port = ports[side].filter(|&port| has_ports && !board.terrain[port].is_property());
            let sites = [(Terrain::PORT, port)].into_iter().filter(|(_, port)| port.is_some());
            for (site, tile) in
                sites.chain([Terrain::FACTORY, Terrain::FACTORY, Terrain::AIRPORT].map(|site| (site, None)))
            {
                if let Some(tile) = tile.or_else(|| self.site_near(&mut board.terrain, home)) {
                    board.terrain[tile] = site;
                    board.owners.insert(tile, team);
                }
            }
        }
        self.found_cities(&mut board, &ways);
        with_even_funds(board, seed)
    }

    /// The way to a tile for one who would rather not cross the sea.
    fn ways_to(&self, goal: Tile) -> Distances {
        let [width, height] = self.is_land.size();
        let ground =
            Grid::new(width, height, |tile| if self.is_land[tile] { Terrain::ROAD } else { Terrain::MOUNTAIN });
        Distances::new(&ground, Class::Foot, [(goal, 0)])
    }

    /// A free tile near a headquarters, with open ground between them. On a small island, that is made from the sea.
    fn site_near(&self, terrain: &mut Grid<Terrain>, home: Tile) -> Option<Tile> {
        let free = home.ring([1, 3]).filter(|&tile| terrain.get(tile).is_some_and(|ground| !ground.is_property()));
        let is_at_sea = |tile: Tile| tile.line_to(home).any(|step| terrain[step] == Terrain::SEA);
        let site = free.min_by_key(|&tile| (is_at_sea(tile), terrain[tile] == Terrain::ROAD, tile.distance(home)))?;
        for tile in site.line_to(home) {
            if terrain[tile].cost(Class::Tracks).is_none() {
                terrain[tile] = Terrain::PLAIN;
            }
        }
        Some(site)
    }

    /// Gives each side a city in turn: its most important town that has room, or failing that, any of its land.
    fn found_cities(&self, board: &mut Board, ways: &[Distances; 2]) {
        let countryside = self.is_land.tiles().filter(|&tile| self.is_land[tile]).map(|tile| (tile, None));
        let places = self.towns.iter().map(|(tile, name)| (*tile, Some(name))).chain(countryside).collect_vec();
        let next = |terrain: &Grid<Terrain>, side: usize| {
            let is_crowded = |tile: Tile| {
                let is_too_near =
                    |near: Tile, ground: &Terrain| ground.is_property() && (!ground.builds() || near == tile);
                tile.ring([0, SPACING - 1])
                    .any(|near| terrain.get(near).is_some_and(|ground| is_too_near(near, ground)))
            };
            let is_ours = |tile: Tile| ways[side].at(tile) <= ways[1 - side].at(tile);
            places.iter().find(|&&(tile, _)| self.is_land[tile] && is_ours(tile) && !is_crowded(tile))
        };
        for _ in 0..CITIES {
            let Some(first) = next(&board.terrain, 0) else { break };
            let ground = std::mem::replace(&mut board.terrain[first.0], Terrain::CITY);
            let Some(second) = next(&board.terrain, 1) else {
                board.terrain[first.0] = ground;
                break;
            };
            board.terrain[second.0] = Terrain::CITY;
            board.places.extend([first, second].into_iter().filter_map(|&(tile, name)| Some((tile, name?.clone()))));
        }
    }
}

/// Lays a road between two tiles, as straight as the coast allows, with bridges unless it would need too many.
fn pave(terrain: &mut Grid<Terrain>, [from, to]: [Tile; 2], way: &Distances) {
    let line = from.line_to(to).collect_vec();
    let straying = |tile: Tile| line.iter().map(|&on_line| on_line.distance(tile)).min();
    let nearer = |tile: &Tile| {
        let steps =
            tile.neighbours().into_iter().filter(|&next| way.at(next).is_some() && way.at(next) < way.at(*tile));
        steps.min_by_key(|&next| (terrain[next] == Terrain::SEA, way.at(next), straying(next)))
    };
    let road = std::iter::successors(Some(from), nearer).collect_vec();
    let has_bridges = road.iter().filter(|&&tile| terrain[tile] == Terrain::SEA).count() <= MOST_BRIDGES;
    for tile in road {
        terrain[tile] = match terrain[tile] {
            Terrain::SEA if has_bridges => Terrain::BRIDGE,
            Terrain::SEA => Terrain::SEA,
            _ => Terrain::ROAD,
        };
    }
}

/// The land near a headquarters that is nearest to it among that on the open sea.
fn nearest_harbour(terrain: &Grid<Terrain>, home: Tile) -> Option<Tile> {
    let edges = terrain.tiles().filter(|tile| tile.neighbours().iter().any(|&next| !terrain.contains(next)));
    let open_sea = Distances::new(terrain, Class::Ship, edges.map(|tile| (tile, 0)));
    let is_harbour = |&tile: &Tile| {
        terrain.get(tile).is_some_and(|&ground| ground.cost(Class::Ship).is_none() && !ground.is_property())
            && tile.neighbours().into_iter().any(|next| open_sea.at(next).is_some())
    };
    home.ring([1, FARTHEST_PORT]).find(is_harbour)
}

/// The board with more funds for whichever team the CPU does worse with. A little more can change what is built first,
/// and with that the whole game, so only a handicap that has been played is chosen.
fn with_even_funds(board: Board, seed: u64) -> Board {
    let mut handicap = 0;
    let mut tried = Vec::new();
    for trial in 1..=TRIALS {
        let mut board = board.clone();
        for (force, extra) in board.forces.iter_mut().zip([-handicap, handicap]) {
            force.funds = Some((FUNDS + extra.max(0)) as u32);
        }
        let (games, lead) = first_teams_lead(&board, seed ^ (trial as u64) << 32);
        if lead.abs() <= EVEN_LEAD {
            return board;
        }
        tried.push((lead.abs() * 1000 / games, board));
        handicap += (FIRST_STEP / trial * lead / games / 100 + lead.signum()) * 100;
    }
    tried.into_iter().min_by_key(|&(share, _)| share).expect("there is a first trial").1
}

/// How many games were played, and how many more of them the first team won than the second.
fn first_teams_lead(board: &Board, seed: u64) -> (i32, i32) {
    let (board, mut games, mut lead) = (Arc::new(board.clone()), 0, 0_i32);
    while games < BATCHES * GAMES && lead.abs() <= EVEN_LEAD {
        let wins = Tally::of(GAMES, |game| Some(Battle::new(board.clone(), seed ^ (games + game)))).wins;
        (games, lead) = (games + GAMES, lead + wins[0] as i32 - wins[1] as i32);
    }
    (games as i32, lead)
}
