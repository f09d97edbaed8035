//! A coarse grid that says which region covers each cell, for finding how far places are from an edge.

use glam::{IVec2, Vec2};
use itertools::Itertools;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap};

use super::chunks::MapShapes;
use crate::map::{Bounds, RegionId};
use crate::picture::camera::Transform;

/// Empty cells around the grid, so that every cell on land has all of its neighbours.
const PADDING: f32 = 2.0;
/// Points nearer together than this many cells add nothing to an outline.
const FINEST: f32 = 0.5;

/// Some regions as cells. Its size does not depend on how many or how detailed they are.
pub struct RegionGrid {
    /// From map units to cells.
    pub transform: Transform,
    /// The cells across and down.
    pub size: IVec2,
    cells: Vec<Option<RegionId>>,
}

impl RegionGrid {
    /// A grid over a part of a map, with so many cells along its longer side.
    pub fn new(shapes: &MapShapes, regions: impl Iterator<Item = RegionId>, part: Bounds, cells: f32) -> Self {
        let scale = cells / part.size().max_element().max(f32::MIN_POSITIVE);
        let transform = Transform { scale, offset: PADDING - part.min * scale };
        let size = (part.size() * scale + 2.0 * PADDING).ceil().as_ivec2().max(IVec2::splat(5));
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a small, positive size");
        let covers_a_centre = |bounds: Bounds| {
            let Bounds { min, max } = transform.bounds(bounds);
            min.round().cmplt(max.round()).all()
        };
        // The largest first, so that an enclave with no hole cut for it lies on top.
        let regions = regions.filter(|&region| covers_a_centre(shapes.bounds(region)));
        for region in
            regions.sorted_by_key(|&region| std::cmp::Reverse(shapes.map().region(region).drawn_area.to_bits()))
        {
            let mut path = PathBuilder::new();
            for ring in shapes.rings(region).iter().filter(|ring| covers_a_centre(ring.bounds)) {
                let mut last = transform.apply(ring.points[0]);
                path.move_to(last.x, last.y);
                for point in ring.points.iter().map(|&point| transform.apply(point)) {
                    if point.distance_squared(last) > FINEST * FINEST {
                        path.line_to(point.x, point.y);
                        last = point;
                    }
                }
                path.close();
            }
            // A region's colour is its number.
            let [red, green, blue, _] = region.0.to_le_bytes();
            let mut paint = Paint { anti_alias: false, ..Paint::default() };
            paint.set_color_rgba8(red, green, blue, 255);
            if let Some(path) = path.finish() {
                pixmap.fill_path(&path, &paint, FillRule::Winding, tiny_skia::Transform::identity(), None);
            }
        }
        let region = |&[red, green, blue, alpha]: &[u8; 4]| {
            (alpha > 0).then(|| RegionId(u32::from_le_bytes([red, green, blue, 0])))
        };
        let mut cells: Vec<Option<RegionId>> = pixmap.data().as_chunks().0.iter().map(region).collect();
        // Neighbours are thinned apart, which leaves pinholes along their border. They would count as coast.
        let width = size.x as usize;
        for cell in width..cells.len() - width {
            let between = |step: usize| cells[cell - step].filter(|_| cells[cell + step].is_some());
            cells[cell] = cells[cell].or_else(|| between(1)).or_else(|| between(width));
        }
        Self { transform, size, cells }
    }

    /// The region in each cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Option<RegionId>> {
        self.cells.iter().copied()
    }

    /// The place of the cell nearest to a point of the map.
    pub fn cell_at(&self, point: Vec2) -> usize {
        self.transform.apply(point).as_ivec2().clamp(IVec2::ZERO, self.size - 1).dot(IVec2::new(1, self.size.x))
            as usize
    }

    /// For each cell, how far it is from any cell of another group or of none. `steps` are the costs of going
    /// one cell across, down and diagonally.
    pub fn depths(&self, group_of: impl Fn(RegionId) -> u32, [across, down, diagonal]: [u16; 3]) -> Vec<u16> {
        const SEA: u32 = u32::MAX;
        let width = self.size.x as usize;
        let groups: Vec<u32> = self.cells.iter().map(|cell| cell.map_or(SEA, &group_of)).collect();
        let mut depths: Vec<u16> = groups.iter().map(|&group| if group == SEA { 0 } else { u16::MAX / 2 }).collect();
        // The two sweeps of a chamfer distance transform.
        let steps = [(1, across), (width - 1, diagonal), (width, down), (width + 1, diagonal)];
        let land = (width + 1..groups.len() - width - 1).filter(|&cell| groups[cell] != SEA);
        let mut reach = |cell: usize, from: usize, cost: u16| {
            let beyond = if groups[from] == groups[cell] { depths[from] } else { 0 };
            depths[cell] = depths[cell].min(beyond + cost);
        };
        for cell in land.clone() {
            for (step, cost) in steps {
                reach(cell, cell - step, cost);
            }
        }
        for cell in land.rev() {
            for (step, cost) in steps {
                reach(cell, cell + step, cost);
            }
        }
        depths
    }
}
