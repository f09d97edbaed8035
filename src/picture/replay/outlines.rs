//! What never changes: the regions, and their outlines at a few levels of detail.

use glam::{IVec2, Vec2};
use indexmap::IndexSet;
use itertools::Itertools;
use serde::Serialize;

use super::units::{FRAME, Units};
use crate::language::{Language, plain};
use crate::map::RegionId;
use crate::picture::land::MapShapes;

/// Each level is exact while the map's frame is at most so many pixels across.
const LEVELS: [f32; 3] = [900.0, 3200.0, 12_000.0];
/// Points are rounded to this share of such a pixel.
const ROUNDING: f32 = 0.3;

/// A line as its first point and then the step to each next one, with x and y in turn.
type Line = Vec<i32>;
/// A region, with the one across a border or none along its coast.
pub type BorderSides = (RegionId, Option<RegionId>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outlines {
    frame: [i32; 4],
    region_width: i32,
    regions: Vec<Town>,
    /// The regions in the order of painting.
    order: Vec<RegionId>,
    pub borders: Vec<BorderSides>,
    sea_links: Vec<[[i32; 2]; 2]>,
    /// From the coarsest.
    levels: Vec<Level>,
}

#[derive(Serialize)]
struct Town {
    name: String,
    /// What a search finds it by. The first is its id.
    spellings: Vec<String>,
    people: Option<u64>,
    centre: [i32; 2],
    width: i32,
    bounds: [i32; 4],
}

#[derive(Default, Serialize)]
struct Level {
    /// The most pixels to the unit at which it is exact.
    scale: f32,
    /// The units in each step of a line.
    step: f32,
    /// For each region, and for each border.
    rings: Vec<Vec<Line>>,
    borders: Vec<Vec<Line>>,
    shores: Vec<Line>,
    unclaimed: Vec<Line>,
}

impl Outlines {
    pub fn new(shapes: &MapShapes, units: Units, language: Language) -> Self {
        let map = shapes.map();
        let mut borders = IndexSet::new();
        let levels = LEVELS.map(|pixels| Level::new(shapes, units, pixels / FRAME, &mut borders)).into();
        let regions = map.ids().zip(map.regions()).map(|(id, region)| Town {
            name: plain(region.name.get(language)).into(),
            spellings: region.spellings().unique().map(String::from).collect(),
            people: region.population,
            centre: units.point(region.centre),
            width: units.length(region.drawn_area.sqrt()),
            bounds: units.bounds(shapes.bounds(id)),
        });
        Self {
            frame: units.bounds(map.frame()),
            region_width: units.length(shapes.region_width()),
            regions: regions.collect(),
            order: shapes.chunks().iter().flat_map(|chunk| chunk.regions.iter().copied()).collect(),
            borders: borders.into_iter().collect(),
            sea_links: map.sea_links().iter().map(|link| link.shores.map(|shore| units.point(shore))).collect(),
            levels,
        }
    }
}

impl Level {
    fn new(shapes: &MapShapes, units: Units, scale: f32, borders: &mut IndexSet<BorderSides>) -> Self {
        let step = ROUNDING / scale;
        let line = |points: &[Vec2]| -> Line {
            let rounded = points.iter().map(|&point| (units.0.apply(point) / step).round().as_ivec2()).dedup();
            let steps = [IVec2::ZERO].into_iter().chain(rounded).tuple_windows();
            steps.flat_map(|(from, to)| (to - from).to_array()).collect()
        };
        let mut level = Self { scale, step, rings: vec![Vec::new(); shapes.map().regions().len()], ..Self::default() };
        for (index, chunk) in shapes.chunks().iter().enumerate() {
            let detail = shapes.detail(index, shapes.level(scale * units.0.scale));
            level.shores.extend(detail.shores().map(line));
            if chunk.regions.is_empty() {
                level.unclaimed.extend(detail.rings(0).map(line));
            }
            for (place, &region) in chunk.regions.iter().enumerate() {
                level.rings[region.index()].extend(detail.rings(place).map(line));
                for (points, across) in detail.borders(place) {
                    let (border, _) = borders.insert_full((region, across));
                    level.borders.resize(borders.len(), Vec::new());
                    level.borders[border].push(line(points));
                }
            }
        }
        level
    }
}
