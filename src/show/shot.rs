//! Which part of the map tells a turn's story.

use glam::Vec2;

use crate::campaign::RealmId;
use crate::game::{Cursor, Turn};
use crate::map::{Bounds, Map, RegionId};

/// The side of a close shot at least, in widths of an average region, and of a followed town's.
const CLOSEST: f32 = 4.5;
const TOWN: f32 = 9.0;
/// The side of a close shot at most, and of a wide one, as shares of the side of a square as large as the land.
const CLOSE: f32 = 0.48;
const WIDE: f32 = 0.66;
/// How far a shot leans from the fighting towards the land around it, so that less of it is sea.
const LEAN: f32 = 0.7;

/// The part of the map to bring into view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shot {
    /// All of it.
    Whole,
    /// This much, in map units.
    Part(Bounds),
}

/// Roughly the box around a region, without its remote islands.
fn core(map: &Map, region: RegionId) -> Bounds {
    Bounds::centred(map.region(region).centre, Vec2::splat(map.region(region).drawn_area.sqrt() * 1.3))
}

fn around(map: &Map, regions: impl IntoIterator<Item = RegionId>) -> Bounds {
    regions.into_iter().map(|region| core(map, region)).fold(Bounds::EMPTY, Bounds::union)
}

/// The side of a square as large as the land in the map's frame.
fn land_side(map: &Map) -> f32 {
    let land: f32 = map.regions().iter().map(|region| region.drawn_area).sum();
    land.min(map.frame().size().element_product() / 2.0).sqrt()
}

/// The middle of the fighting.
fn battlefield(cursor: &Cursor, turn: &Turn) -> Vec2 {
    let map = cursor.map();
    let fought = turn.clash().and_then(|clash| map.crossing(clash.from, clash.attack.target));
    let region = turn.clash().map(|clash| clash.attack.target).or(turn.changes.first().map(|change| change.region));
    fought.unwrap_or_else(|| map.region(region.unwrap_or(cursor.capital(turn.actor))).centre)
}

/// A square with a point well inside it, moved from there towards the land.
fn square(map: &Map, point: Vec2, side: f32) -> Shot {
    let near = Bounds::centred(point, Vec2::splat(side * 2.0));
    let regions = map.regions().iter().filter(|region| near.contains(region.centre));
    let (moment, area) = regions.fold((Vec2::ZERO, 0.0), |(sum, area), region| {
        (sum + (region.centre - point) * region.drawn_area, area + region.drawn_area)
    });
    let lean = (moment / area.max(f32::MIN_POSITIVE) * LEAN).clamp_length_max(side * 0.28);
    Shot::Part(Bounds::centred(point + lean, Vec2::splat(side)))
}

impl Shot {
    /// Close on a turn's fighting, and wide enough for what it wins as far as that leaves the camera close.
    pub fn of_turn(cursor: &Cursor, turn: &Turn) -> Self {
        let (map, centre) = (cursor.map(), battlefield(cursor, turn));
        let target = turn.clash().map(|clash| clash.attack.target);
        let stakes = around(map, turn.changes.iter().map(|change| change.region).chain(target));
        let reach = stakes.union(Bounds::around([centre])).size().max_element();
        let (widest, closest) = (land_side(map) * CLOSE, map.region_width() * CLOSEST);
        square(map, centre, (reach * 1.5).max(closest).max(widest * 0.45).min(widest))
    }

    /// All the land that a turn won, unless its close shot shows most of that already.
    pub fn of_conquest(cursor: &Cursor, turn: &Turn) -> Option<Self> {
        let map = cursor.map();
        let Self::Part(close) = Self::of_turn(cursor, turn) else { return None };
        let centres = turn.changes.iter().map(|change| map.region(change.region).centre);
        let won = Bounds::around(centres.filter(|&centre| map.frame().contains(centre)));
        let side = won.size().max_element().min(land_side(map) * WIDE * 1.5);
        (side > close.size().x * 1.25).then(|| square(map, won.centre(), side))
    }

    /// The country around a point, for watching turns flow by.
    pub fn wide(map: &Map, point: Vec2) -> Self {
        square(map, point, land_side(map) * WIDE)
    }

    /// A town, and the realm that it began in while that lives.
    pub fn of_town(cursor: &Cursor, town: RegionId) -> Self {
        let (map, realm): (_, RealmId) = (cursor.map(), cursor.setup().first_owner(town));
        let own = around(map, cursor.regions(realm).chain([town]));
        let least = Bounds::centred(own.centre(), Vec2::splat(map.region_width() * TOWN));
        Self::Part(own.grown(own.size().max_element() * 0.15 + map.region_width()).union(least))
    }
}
