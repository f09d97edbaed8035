//! Which part of the map tells a turn's story.

use glam::Vec2;

use crate::game::{Action, Cursor, Turn};
use crate::map::{Bounds, Map, Region, RegionId};

/// A close shot is at least this many average regions wide.
const CLOSEST: f32 = 4.5;
/// The same for the shot of a followed town.
const TOWN: f32 = 9.0;
/// The side of a close shot at most, and of a wide one, as shares of the side of a square as large as the land.
const CLOSE: f32 = 0.48;
const WIDE: f32 = 0.66;
/// How far a shot leans from the fighting towards the land around it, so that less of it is sea.
const LEAN: f32 = 0.7;
/// Land that is spread evenly is about this many standard deviations across.
const DEVIATIONS: f32 = 3.5;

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

/// The middle of some regions' land, and how far it spreads each way as a standard deviation. Small islands count
/// for little, however far off they are.
fn spread<'a>(regions: impl Iterator<Item = &'a Region> + Clone) -> Option<(Vec2, Vec2)> {
    let area: f32 = regions.clone().map(|region| region.drawn_area).sum();
    let mean = |value: &dyn Fn(Vec2) -> Vec2| {
        regions.clone().map(|region| value(region.centre) * region.drawn_area).sum::<Vec2>() / area
    };
    let middle = (area > 0.0).then(|| mean(&|centre| centre))?;
    Some((middle, mean(&|centre| (centre - middle).powf(2.0)).powf(0.5)))
}

/// The middle of the land that is within some distance of a point.
fn land_near(map: &Map, point: Vec2, distance: f32) -> Vec2 {
    let near = Bounds::centred(point, Vec2::splat(distance * 2.0));
    spread(map.regions().iter().filter(|region| near.contains(region.centre))).map_or(point, |(middle, _)| middle)
}

/// A square with a point well inside it, moved from there towards the land.
fn square(map: &Map, point: Vec2, side: f32) -> Shot {
    let lean = ((land_near(map, point, side) - point) * LEAN).clamp_length_max(side * 0.28);
    Shot::Part(Bounds::centred(point + lean, Vec2::splat(side)))
}

impl Shot {
    /// Close on a turn's fighting, and wide enough for what it wins as far as that leaves the camera close.
    pub fn of_turn(cursor: &Cursor, turn: &Turn) -> Self {
        let (map, centre) = (cursor.map(), battlefield(cursor, turn));
        match turn.action {
            Action::League(_, against) => {
                let own =
                    spread(cursor.regions(against).map(|region| map.region(region)).collect::<Vec<_>>().into_iter());
                return own.map_or(Self::Whole, |(middle, _)| square(map, middle, land_side(map) * WIDE * 1.3));
            }
            Action::Pact(other) | Action::Fortify(other) => {
                let capitals = around(map, [turn.actor, other].map(|realm| cursor.capital(realm)));
                return square(
                    map,
                    capitals.centre(),
                    (capitals.size().max_element() * 1.7).max(land_side(map) * CLOSE),
                );
            }
            _ => {}
        }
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
        let won = turn.changes.iter().map(|change| map.region(change.region));
        let (middle, deviation) = spread(won.filter(|region| map.frame().contains(region.centre)))?;
        let side = (deviation.max_element() * DEVIATIONS).min(land_side(map) * WIDE * 1.3);
        (side > close.size().x * 1.25).then(|| square(map, middle, side))
    }

    /// The country around a point, for watching turns flow by.
    pub fn wide(map: &Map, point: Vec2) -> Self {
        let side = land_side(map) * WIDE;
        square(map, land_near(map, point, side * 1.5), side)
    }

    /// The box around some regions, and no smaller than a close shot.
    #[cfg(feature = "window")]
    pub fn around(map: &Map, regions: impl Iterator<Item = RegionId>) -> Bounds {
        let own = around(map, regions);
        own.grown(map.region_width() * 0.4)
            .union(Bounds::centred(own.centre(), Vec2::splat(map.region_width() * CLOSEST)))
    }

    /// A town, and the realm that it began in while that lives.
    pub fn of_town(cursor: &Cursor, town: RegionId) -> Self {
        let (map, realm) = (cursor.map(), cursor.setup().first_owner(town));
        let own = around(map, cursor.regions(realm).chain([town]));
        let least = Bounds::centred(own.centre(), Vec2::splat(map.region_width() * TOWN));
        Self::Part(own.grown(own.size().max_element() * 0.15 + map.region_width()).union(least))
    }
}
