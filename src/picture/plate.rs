//! A map engraved for one view: which region is at each pixel, and which borders pass near it.
//!
//! Geometry is walked only here, when the camera moves. A conquest just prints the same plate with
//! other inks, so its cost does not depend on how detailed the map is.

use glam::{IVec2, Vec2};

use super::Lens;
use super::ink::WIDEST_LINE;
use crate::map::{Bounds, Map, RegionId, Ring};

/// Inks below this number are the sea, from deep to shallow. The regions' inks follow.
pub const SEA_INKS: u32 = 16;
/// The side of the squares that are reprinted together.
pub const TILE: i32 = 32;
/// Distances are kept in this many steps to the pixel.
pub const STEPS: f32 = 16.0;
/// Points nearer together than this, in pixels, add nothing to a line.
const FINEST: f32 = 0.9;
/// Where regions are fewer points across than this, a pixel heeds only its nearest border.
const SPECK: f32 = 2.5;
/// The width of the shallows' blur, in points.
const SHALLOWS: f32 = 3.0;

/// A border passing near a pixel.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    /// The pixel's tile, then its row and column within the tile.
    pub place: u32,
    /// The inks on either side. The second is 0 along a coast.
    pub sides: [u32; 2],
    pub distance: u8,
}

/// A map engraved for one view.
pub struct Plate {
    /// From map units to pixels.
    pub lens: Lens,
    /// The width and height.
    pub size: IVec2,
    /// Pixels to the point.
    pub scale: f32,
    /// The corners of the part that is not open sea.
    pub used: [IVec2; 2],
    pub(super) inks: Vec<u32>,
    /// In order of place.
    pub(super) touches: Vec<Touch>,
    /// For each region, the first and last tile that it reaches, if it is in view.
    pub(super) extents: Vec<Option<[IVec2; 2]>>,
    /// The side of an average region, in points.
    pub(super) grain: f32,
}

fn ink(region: RegionId) -> u32 {
    SEA_INKS + region.0
}

impl Plate {
    /// Engraves the part of a map that a lens brings within `size` pixels.
    pub fn new(map: &Map, lens: Lens, size: IVec2, scale: f32) -> Self {
        let size = size.max(IVec2::ONE);
        let grain = super::ink::grain(map, lens.scale / scale);
        let mut plate =
            Self { scale, grain, extents: vec![None; map.regions().len()], ..Self::fill_only(map, lens, size) };
        // Where regions are specks, only a pixel that a border runs through is worth its memory.
        let reach = (WIDEST_LINE * scale * (grain / 5.0).clamp(0.25, 1.0) + 0.5).min(15.0);
        let view = Bounds::new(Vec2::ZERO, size.as_vec2());
        let mut latest = vec![u32::MAX; plate.inks.len()];
        for rings in map.rings().chunk_by(|a, b| a.region == b.region) {
            let visible = rings.iter().filter(|ring| lens.bounds(ring.bounds).grown(reach).meets(view));
            let bounds =
                visible.clone().fold(Bounds::EMPTY, |all, ring| all.union(lens.bounds(ring.bounds))).grown(reach + 1.0);
            if bounds.meets(view) {
                plate.extents[rings[0].region.index()] =
                    Some([bounds.min, bounds.max].map(|corner| corner.as_ivec2().clamp(IVec2::ZERO, size - 1) / TILE));
                for ring in visible {
                    plate.trace(ring, reach, &mut latest);
                }
            }
        }
        plate.touches.sort_unstable_by_key(|touch| (touch.place, touch.distance, touch.sides));
        if grain < SPECK {
            plate.touches.dedup_by_key(|touch| touch.place);
        }
        plate.shade_the_shallows();
        let land = map.rings().iter().map(|ring| lens.bounds(ring.bounds)).fold(Bounds::EMPTY, Bounds::union);
        let used = land.grown(6.0 * (SHALLOWS * scale).ceil());
        plate.used = [used.min, used.max].map(|corner| corner.as_ivec2().clamp(IVec2::ZERO, size));
        plate
    }

    /// A plate with regions but no borders or shallows.
    pub(super) fn fill_only(map: &Map, lens: Lens, size: IVec2) -> Self {
        let inks = vec![0; size.element_product() as usize];
        let mut plate = Self {
            lens,
            size,
            scale: 1.0,
            used: [IVec2::ZERO, size],
            inks,
            touches: Vec::new(),
            extents: Vec::new(),
            grain: 0.0,
        };
        let has_a_centre = |ring: &&Ring| {
            let Bounds { min, max } = lens.bounds(ring.bounds);
            let [first, end] = [min, max].map(|corner| (corner + 0.5).as_ivec2().clamp(IVec2::ZERO, size));
            first.cmplt(end).all()
        };
        let mut crossings = Vec::new();
        for rings in map.rings().chunk_by(|a, b| a.region == b.region) {
            plate.fill(rings.iter().filter(has_a_centre), ink(rings[0].region), &mut crossings);
        }
        plate
    }

    /// The number of tiles across and down.
    pub(super) fn tiles(&self) -> IVec2 {
        (self.size + TILE - 1) / TILE
    }

    /// Gives one region every pixel whose centre its rings wind around.
    fn fill<'a>(&mut self, rings: impl Iterator<Item = &'a Ring>, ink: u32, crossings: &mut Vec<(i32, i32, i32)>) {
        let next_centre = |at: f32, limit: i32| (at + 0.5).clamp(0.0, limit as f32) as i32;
        crossings.clear();
        for ring in rings {
            let mut from = self.lens.apply(ring.points[0]);
            let mut from_row = next_centre(from.y, self.size.y);
            for to in ring.points[1..].iter().map(|&point| self.lens.apply(point)) {
                let to_row = next_centre(to.y, self.size.y);
                for row in from_row.min(to_row)..from_row.max(to_row) {
                    // From the upper end, so that both sides of a border round alike.
                    let (top, bottom) = if from_row < to_row { (from, to) } else { (to, from) };
                    let x = top.x + (row as f32 + 0.5 - top.y) / (bottom.y - top.y) * (bottom.x - top.x);
                    crossings.push((row, next_centre(x, self.size.x), (to_row - from_row).signum()));
                }
                from = to;
                from_row = to_row;
            }
        }
        crossings.sort_unstable();
        let mut winding = 0;
        for pair in crossings.windows(2) {
            let (row, from, turn) = pair[0];
            let (next_row, to, _) = pair[1];
            winding += turn;
            if winding != 0 && row == next_row {
                self.inks[(row * self.size.x + from) as usize..(row * self.size.x + to) as usize].fill(ink);
            }
        }
    }

    fn trace(&mut self, ring: &Ring, reach: f32, latest: &mut [u32]) {
        for arc in &ring.arcs {
            let sides = [ink(ring.region), arc.across.map_or(0, ink)];
            let mut from = self.lens.apply(ring.points[arc.first as usize]);
            for place in arc.first + 1..=arc.last {
                let to = self.lens.apply(ring.points[place as usize]);
                if place == arc.last || from.distance_squared(to) >= FINEST * FINEST {
                    self.touch(
                        from,
                        to,
                        sides,
                        if arc.across.is_some() { reach } else { reach.min(0.5 + self.scale * 1.5) },
                        latest,
                    );
                    from = to;
                }
            }
        }
    }

    /// Notes every pixel within reach of a segment. `latest` has each pixel's latest touch.
    fn touch(&mut self, from: Vec2, to: Vec2, sides: [u32; 2], reach: f32, latest: &mut [u32]) {
        let bounds = Bounds::around([from, to]).grown(reach);
        let [min, max] = [bounds.min, bounds.max].map(|corner| (corner + 0.5).as_ivec2().clamp(IVec2::ZERO, self.size));
        if min.cmpge(max).any() {
            return;
        } else if (max - min).min_element() > 8 + 2 * reach as i32 {
            // A long slanting segment fills little of its box, so it is halved.
            self.touch(from, from.midpoint(to), sides, reach, latest);
            return self.touch(from.midpoint(to), to, sides, reach, latest);
        }
        let along = to - from;
        let tiles = self.tiles();
        let stride = along / along.length_squared().max(1e-6);
        for y in min.y..max.y {
            for x in min.x..max.x {
                let offset = Vec2::new(x as f32 + 0.5, y as f32 + 0.5) - from;
                let squared = (offset - along * offset.dot(stride).clamp(0.0, 1.0)).length_squared();
                if squared >= reach * reach {
                    continue;
                }
                let distance = (squared.sqrt() * STEPS) as u8;
                let slot = &mut latest[(y * self.size.x + x) as usize];
                match self.touches.get_mut(*slot as usize).filter(|touch| touch.sides == sides) {
                    Some(touch) => touch.distance = touch.distance.min(distance),
                    None => {
                        *slot = self.touches.len() as u32;
                        let place = ((y / TILE * tiles.x + x / TILE) * TILE + y % TILE) * TILE + x % TILE;
                        self.touches.push(Touch { place: place as u32, sides, distance });
                    }
                }
            }
        }
    }

    /// Lightens the sea near land, by blurring a coarse picture of where the land is.
    fn shade_the_shallows(&mut self) {
        let cell = (SHALLOWS * self.scale).round().max(1.0) as usize;
        let [width, height] = self.size.to_array().map(|side| side as usize);
        let columns = width / cell + 2;
        let rows = height / cell + 2;
        let is_land = |place: usize| {
            self.inks[(place / columns * cell).min(height - 1) * width + (place % columns * cell).min(width - 1)]
                >= SEA_INKS
        };
        let mut land: Vec<f32> = (0..columns * rows).map(|place| f32::from(is_land(place))).collect();
        for (stride, count) in [(1, columns), (columns, rows)].repeat(2) {
            let blur = |place: usize| {
                let along = place / stride % count;
                (0..5)
                    .map(|step| land[place - along * stride + (along + step).saturating_sub(2).min(count - 1) * stride])
                    .sum::<f32>()
                    / 5.0
            };
            land = (0..land.len()).map(blur).collect();
        }
        for (y, row) in self.inks.chunks_mut(width).enumerate() {
            let down = (y % cell) as f32 / cell as f32;
            let at = |column: usize| {
                land[y / cell * columns + column] * (1.0 - down) + land[(y / cell + 1) * columns + column] * down
            };
            for (column, pixels) in row.chunks_mut(cell).enumerate() {
                let left = at(column);
                let right = at(column + 1);
                for (x, ink) in pixels.iter_mut().enumerate().filter(|(_, ink)| left + right > 0.0 && **ink == 0) {
                    let nearness = left + (right - left) * x as f32 / cell as f32;
                    *ink = ((nearness * 2.0 * SEA_INKS as f32) as u32).min(SEA_INKS - 1);
                }
            }
        }
    }
}
