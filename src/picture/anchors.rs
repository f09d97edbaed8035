//! How deep inside its realm each region lies, so that a realm's name goes where there is most room.

use std::sync::Arc;

use super::image::key;
use super::land::{MapShapes, RegionGrid};
use super::recent::Recent;
use crate::game::Cursor;

/// The cells along the longer side of the grid.
const CELLS: f32 = 160.0;
/// The costs of steps across, down and diagonally. A step down costs more, since names are wide.
const STEPS: [u16; 3] = [2, 3, 4];

/// A coarse grid over the map. Its cost does not depend on the number of regions.
pub struct Anchors {
    grid: RegionGrid,
    /// The cell at each region's centre.
    cells: Vec<u32>,
    depths: Recent<Vec<f32>>,
}

impl Anchors {
    pub fn new(shapes: &MapShapes) -> Self {
        let map = shapes.map();
        let grid = RegionGrid::new(shapes, map.ids(), map.frame(), CELLS);
        let cells = map.regions().iter().map(|region| grid.cell_at(region.centre) as u32).collect();
        Self { grid, cells, depths: Recent::default() }
    }

    /// The grid.
    pub fn grid(&self) -> &RegionGrid {
        &self.grid
    }

    /// For each region, roughly how far its centre is from its realm's edge, in map units.
    pub fn depths(&self, cursor: &Cursor) -> Arc<Vec<f32>> {
        self.depths.get(key(cursor.owners()), || {
            let depths = self.grid.depths(|region| cursor.owner(region).0.0, STEPS);
            let unit = 0.4 / self.grid.transform.scale;
            self.cells.iter().map(|&cell| f32::from(depths[cell as usize].saturating_sub(4)) * unit).collect()
        })
    }
}
