//! How deep inside its realm each region lies, so that a realm's name goes where there is most room.

use glam::IVec2;

use super::plate::SEA_INKS;
use super::{Lens, Plate};
use crate::game::Moment;
use crate::map::{Map, RegionId};

/// The cells along the longer side of the grid.
const CELLS: f32 = 160.0;

/// A coarse grid over the map. Its cost does not depend on the number of regions.
pub struct Anchors {
    grid: Plate,
    /// The cell at each region's centre.
    cells: Vec<u32>,
}

impl Anchors {
    pub fn new(map: &Map) -> Self {
        let scale = CELLS / map.frame().size().max_element();
        let lens = Lens { scale, offset: 2.0 - map.frame().min * scale };
        let size = (map.frame().size() * scale).as_ivec2() + 5;
        let cell =
            |centre| lens.apply(centre).as_ivec2().clamp(IVec2::ZERO, size - 1).dot(IVec2::new(1, size.x)) as u32;
        Self {
            cells: map.regions().iter().map(|region| cell(region.centre)).collect(),
            grid: Plate::fill_only(map, lens, size),
        }
    }

    /// For each region, roughly how far its centre is from its realm's edge, in map units.
    pub fn depths(&self, moment: &Moment) -> impl Iterator<Item = f32> {
        let width = self.grid.size.x as usize;
        let realm = |&ink: &u32| {
            ink.checked_sub(SEA_INKS).map_or(u32::MAX, |region| moment.owner(RegionId(region)).capital().0)
        };
        let realms: Vec<u32> = self.grid.inks.iter().map(realm).collect();
        let mut depth: Vec<u16> = realms.iter().map(|&realm| if realm == u32::MAX { 0 } else { 9999 }).collect();
        // Two sweeps of a chamfer transform. A step down costs more than one across, since names are wide.
        let steps = [(1, 2), (width - 1, 4), (width, 3), (width + 1, 4)];
        let inner = width + 1..realms.len() - width - 1;
        let mut sweep = |cell: usize, from: &dyn Fn(usize) -> usize| {
            for (step, cost) in steps {
                let beyond = if realms[from(step)] == realms[cell] { depth[from(step)] } else { 0 };
                depth[cell] = depth[cell].min(beyond + cost);
            }
        };
        for cell in inner.clone().filter(|&cell| realms[cell] != u32::MAX) {
            sweep(cell, &|step| cell - step);
        }
        for cell in inner.rev().filter(|&cell| realms[cell] != u32::MAX) {
            sweep(cell, &|step| cell + step);
        }
        let unit = 0.4 / self.grid.lens.scale;
        self.cells.iter().map(move |&cell| f32::from(depth[cell as usize].saturating_sub(4)) * unit)
    }
}
