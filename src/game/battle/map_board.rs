//! A board from a whole map: its coast on a grid, its towns, and two of them as headquarters.

use glam::{Vec2, vec2};
use itertools::Itertools;

use crate::language::Problem;
use crate::map::{Bounds, Map, RegionId};
use crate::tactics::{Board, Grid, RealLand, Tile};

/// The land has about so many tiles, on a board of at most this size, a rim of sea aside.
const LAND_TILES: f32 = 180.0;
const LARGEST: Vec2 = vec2(34.0, 26.0);
/// Headquarters that would be fewer tiles apart than this get a closer view, of this size.
const LEAST_APART: f32 = 8.0;
const CLOSE_VIEW: Vec2 = vec2(22.0, 16.0);
/// Unasked, the headquarters are among so many of the most important towns.
const CANDIDATES: usize = 30;
/// A pair's merit is divided by the sum of its towns' places in that list, each with this added.
const RANK_OFFSET: i64 = 8;

/// A grid laid over a map.
struct Overlay {
    origin: Vec2,
    /// A tile's side, in map units.
    side: f32,
    regions: Grid<Option<RegionId>>,
}

impl Overlay {
    fn new(map: &Map, centre: Vec2, tiles: Vec2, side: f32) -> Self {
        let (origin, [width, height]) = (centre - tiles * side / 2.0, tiles.as_i16vec2().to_array());
        let middle = |x: i16, y: i16| origin + (vec2(x.into(), y.into()) + 0.5) * side;
        let rows = (0..height).map(|y| map.nearby(Bounds::around([middle(0, y), middle(width, y)]))).collect_vec();
        Self { origin, side, regions: Grid::new(width, height, |tile| rows[tile.y as usize](middle(tile.x, tile.y))) }
    }

    fn of_whole(map: &Map) -> Self {
        let frame = map.frame();
        let land: f32 = map.regions().iter().map(|region| region.drawn_area).sum();
        let side =
            (land.min(frame.size().element_product()) / LAND_TILES).sqrt().max((frame.size() / LARGEST).max_element());
        let whole = Self::new(map, frame.centre(), (frame.size() / side).ceil().max(Vec2::ONE), side);
        // The frame has margins, and islets that are too small to be a tile.
        let land = whole.regions.tiles().filter(|&tile| whole.regions[tile].is_some());
        let land = Bounds::around(land.map(|tile| vec2(tile.x.into(), tile.y.into()) + 0.5));
        if land == Bounds::EMPTY {
            whole
        } else {
            Self::new(map, whole.origin + land.centre() * side, land.size() + 3.0, side)
        }
    }

    /// The tile that a point is in, if it is on the grid.
    fn tile(&self, point: Vec2) -> Option<Tile> {
        let [x, y] = ((point - self.origin) / self.side).floor().as_i16vec2().to_array();
        Some(Tile::new(x, y)).filter(|&tile| self.regions.contains(tile))
    }

    /// How good two tiles are as headquarters: far apart, with land between them, and each nearest to half of the land.
    fn merit(&self, [one, other]: [Tile; 2]) -> i64 {
        let land = self.regions.tiles().filter(|&tile| self.regions[tile].is_some());
        let lead: i64 = land.clone().map(|tile| tile.distance(one).cmp(&tile.distance(other)) as i64).sum();
        let between: i64 = one.line_to(other).map(|tile| if self.regions[tile].is_some() { 2 } else { -1 }).sum();
        (land.count() as i64 - lead.abs() * 2).max(1) * between.max(1) * i64::from(one != other)
    }
}

/// A fair board of a map. `typed` names up to two towns for the headquarters, and the rest are chosen.
pub fn of_map(map: &Map, typed: &[String], seed: u64) -> Result<Board, Problem> {
    let chosen: Vec<RegionId> = typed.iter().map(|town| map.only(town)).try_collect()?;
    let centre = |id: RegionId| map.region(id).centre;
    if chosen.len() > 2 || !chosen.iter().all_unique() {
        return Err(Problem::About("board-two-headquarters", typed.join(", ")));
    }
    let mut overlay = Overlay::of_whole(map);
    if let [one, other] = chosen.iter().copied().map(centre).collect_vec()[..] {
        let is_off = overlay.tile(one).is_none() || overlay.tile(other).is_none();
        if is_off || one.distance(other) < LEAST_APART * overlay.side {
            let side = ((other - one).abs() / (CLOSE_VIEW * 0.6)).max_element().max(1e-4);
            overlay = Overlay::new(map, one.midpoint(other), CLOSE_VIEW, side);
        }
    }

    let importance = |&id: &RegionId| (map.region(id).population, map.region(id).drawn_area.to_bits());
    let town = |id| Some((overlay.tile(centre(id))?, map.region(id).name.clone()));
    let towns = map.ids().sorted_by_key(importance).rev().filter_map(town).unique_by(|&(tile, _)| tile).collect_vec();
    // A map of one or two regions has too few towns, so any of its land may serve.
    let land = overlay.regions.tiles().filter_map(|tile| Some((tile, map.region(overlay.regions[tile]?).name.clone())));
    let spare = land.step_by(LAND_TILES as usize / CANDIDATES).filter(|_| towns.len() < 6);
    let candidates = towns.iter().take(CANDIDATES).cloned().chain(spare).collect_vec();
    let [firsts, seconds] = [0, 1].map(|side| match chosen.get(side) {
        Some(&id) => Vec::from_iter(town(id)),
        None => candidates.clone(),
    });
    let pairs = itertools::iproduct!(firsts, seconds).filter(|(one, other)| one.0 != other.0).collect_vec();
    let rank = |tile| RANK_OFFSET + towns.iter().take(CANDIDATES).take_while(|town| town.0 != tile).count() as i64;
    let best = pairs
        .into_iter()
        .rev()
        .max_by_key(|(one, other)| overlay.merit([one.0, other.0]) / (rank(one.0) + rank(other.0)));
    let headquarters: [_; 2] = best.ok_or(Problem::About("board-no-room", typed.join(", ")))?.into();

    let [width, height] = overlay.regions.size();
    let is_land = Grid::new(width, height, |tile| {
        overlay.regions[tile].is_some() || headquarters.iter().any(|&(home, _)| home == tile)
    });
    let is_one_town = headquarters[0].1 == headquarters[1].1;
    let mut board = RealLand { title: map.title().clone(), is_land, towns, headquarters }.board(seed);
    board.music = map.music().map(String::from);
    if is_one_town {
        board.name_teams_by_colour();
    }
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::map::handmade;
    use crate::tactics::{Battle, Tally, Terrain};

    fn names(board: &Board, terrain: Terrain) -> Vec<&str> {
        let places = board.places.iter().filter(|&(&tile, _)| board.terrain[tile] == terrain);
        places.map(|(_, name)| name.get(Language::English)).sorted().collect()
    }

    #[test]
    fn hokkaido_has_its_coast_its_towns_and_the_headquarters_that_were_chosen_and_is_fair() {
        let board = of_map(&handmade::hokkaido(), &["Sapporo".into(), "北見市".into()], 1).unwrap();
        assert_eq!(names(&board, Terrain::HEADQUARTERS), ["Kitami", "Sapporo"]);
        let cities = names(&board, Terrain::CITY);
        assert!(["Asahikawa", "Hakodate", "Kushiro"].iter().all(|town| cities.contains(town)), "{cities:?}");
        let land = board.terrain.tiles().filter(|&tile| board.terrain[tile] != Terrain::SEA).count();
        assert!((160..210).contains(&land) && board.terrain[Tile::new(0, 0)] == Terrain::SEA, "{land}");
        let wins = Tally::of(40, |game| Some(Battle::new(board.clone(), 900 + game))).wins;
        assert!(wins.iter().all(|&wins| wins >= 10), "{wins:?}");
    }

    #[test]
    fn one_region_is_enough_and_one_town_cannot_be_both_headquarters() {
        let map = handmade::chain(&[5]);
        let board = of_map(&map, &[], 1).unwrap();
        assert_eq!(board.forces[1].name.get(Language::English), "Red Army");
        assert!(of_map(&map, &["R0".into(), "r0".into()], 1).is_err());
    }
}
