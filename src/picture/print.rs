//! A plate printed with inks. Only the tiles of regions whose ink has changed are printed again.

use std::sync::Arc;

use glam::IVec2;

use super::plate::{SEA_INKS, STEPS, TILE, Touch};
use super::{Ink, Plate, theme};
use crate::game::Colour;

/// The distance between stripes, in points.
pub const HATCH: f32 = 6.0;
/// How much lighter a stripe is.
pub const STRIPE: f32 = 0.55;

/// The pixels of a map.
pub struct Print {
    plate: Arc<Plate>,
    /// The sea's inks and then the regions', or only the sea's before the first printing.
    inks: Vec<Ink>,
    pixels: Vec<[u8; 4]>,
}

/// The colours of the sea, from deep to shallow.
pub fn sea() -> impl Iterator<Item = Colour> {
    (0..SEA_INKS).map(|depth| theme::SEA.mix(theme::SHALLOWS, depth as f32 / SEA_INKS as f32))
}

impl Print {
    /// A blank print.
    pub fn new(plate: Arc<Plate>) -> Self {
        Self {
            pixels: vec![theme::SEA.0; plate.inks.len()],
            inks: sea().map(|colour| Ink::new(colour, u32::MAX, 0.0)).collect(),
            plate,
        }
    }

    /// Its plate.
    pub fn plate(&self) -> &Arc<Plate> {
        &self.plate
    }

    /// Its rows, from the top.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// Prints with an ink for each region, and returns the corners of what changed.
    pub fn ink(&mut self, inks: &[Ink]) -> Option<[IVec2; 2]> {
        let tiles = self.plate.tiles();
        let old = &self.inks[SEA_INKS as usize..];
        let mut is_stale = vec![old.is_empty(); tiles.element_product() as usize];
        let changed = old.iter().zip(inks).zip(&self.plate.extents).filter(|((old, new), _)| old != new);
        for [first, last] in changed.filter_map(|(_, extent)| *extent) {
            for row in first.y..=last.y {
                is_stale[(row * tiles.x + first.x) as usize..=(row * tiles.x + last.x) as usize].fill(true);
            }
        }
        self.inks.truncate(SEA_INKS as usize);
        self.inks.extend_from_slice(inks);

        let stale = (0..).zip(is_stale).filter(|&(_, is_stale)| is_stale).map(|(tile, _)| {
            let corner = IVec2::new(tile % tiles.x, tile / tiles.x) * TILE;
            let corners = [corner, (corner + TILE).min(self.plate.size)];
            self.print_tile(tile, corners);
            corners
        });
        stale.reduce(|[min, max], [other_min, other_max]| [min.min(other_min), max.max(other_max)])
    }

    fn print_tile(&mut self, tile: i32, [min, max]: [IVec2; 2]) {
        let plate = &*self.plate;
        let period = (HATCH * plate.scale).round().max(3.0) as i32;
        for y in min.y..max.y {
            let row = (y * plate.size.x + min.x) as usize..(y * plate.size.x + max.x) as usize;
            for ((pixel, &ink), x) in self.pixels[row.clone()].iter_mut().zip(&plate.inks[row]).zip(min.x..) {
                let ink = &self.inks[ink as usize];
                let is_stripe = ink.hatched && (x + y) % period < period / 3;
                *pixel = if is_stripe { ink.colour.shaded(STRIPE).0 } else { ink.colour.0 };
            }
        }
        let [start, end] = [tile, tile + 1]
            .map(|tile| plate.touches.partition_point(|touch| touch.place < (tile * TILE * TILE) as u32));
        for touches in plate.touches[start..end].chunk_by(|a, b| a.place == b.place) {
            let within = touches[0].place as i32 % (TILE * TILE);
            let place = ((min.y + within / TILE) * plate.size.x + min.x + within % TILE) as usize;
            self.pixels[place] = self.near_borders(Colour(self.pixels[place]), plate.inks[place], touches).0;
        }
    }

    /// A pixel's colour once its edge is smoothed and the strongest line is drawn. Touches come nearest first.
    #[inline]
    fn near_borders(&self, fill: Colour, own: u32, touches: &[Touch]) -> Colour {
        let mut colour = fill;
        let Touch { sides, distance, .. } = touches[0];
        if f32::from(distance) < STEPS / 2.0 {
            let beyond = match sides {
                [near, 0] if near == own => SEA_INKS - 1,
                [near, far] if near == own => far,
                [near, _] => near,
            };
            colour = colour.mix(self.inks[beyond as usize].colour, 0.5 - f32::from(distance) / STEPS);
        }
        let mut strongest = 0.0_f32;
        let mut rim = (0.0, theme::TEXT);
        for &Touch { sides: [near, far], distance, .. } in touches {
            let Some(line) =
                self.inks[near as usize].line((far != 0).then(|| &self.inks[far as usize]), self.plate.grain)
            else {
                continue;
            };
            let half = line.half_width * self.plate.scale;
            let cover = (half + 0.5 - f32::from(distance) / STEPS).min(half * 2.0).min(1.0) * line.opacity;
            if line.colour == theme::LINE {
                strongest = strongest.max(cover);
            } else if cover > rim.0 {
                rim = (cover, line.colour);
            }
        }
        colour.mix(theme::LINE, strongest).mix(rim.1, rim.0)
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::game::HUES;
    use crate::map::{Bounds, Map, handmade};
    use crate::picture::Camera;

    fn plate(map: &Map) -> Arc<Plate> {
        let lens = Camera::over(map.frame())
            .lens(Bounds::new(Vec2::ZERO, Vec2::splat(400.0)), 380.0 / map.frame().size().max_element());
        Arc::new(Plate::new(map, lens, IVec2::splat(400), 1.0))
    }

    fn inks(map: &Map, realm: impl Fn(u32) -> u32) -> Vec<Ink> {
        map.ids().map(|id| Ink::new(HUES[realm(id.0) as usize % HUES.len()], realm(id.0), 1e4)).collect()
    }

    #[test]
    fn a_heavy_line_runs_only_between_realms() {
        let map = handmade::chain(&[1, 1, 1]);
        let mut print = Print::new(plate(&map));
        print.ink(&inks(&map, |region| region / 2));
        let darkest =
            |columns: std::ops::Range<usize>| columns.map(|x| print.pixels()[200 * 400 + x][0]).min().unwrap();
        assert_eq!(print.pixels()[200 * 400 + 70], HUES[0].0);
        assert!((170..240).contains(&darkest(130..145)) && darkest(255..270) < 30);
    }

    #[test]
    fn reprinting_what_changed_equals_printing_afresh() {
        let map = handmade::hokkaido();
        let mut kept = Print::new(plate(&map));
        let mut fresh = Print::new(plate(&map));
        let later = inks(&map, |region| if region % 40 == 0 { 1 } else { region });
        kept.ink(&inks(&map, |region| region));
        assert!(kept.ink(&later).is_some() && kept.ink(&later).is_none());
        fresh.ink(&later);
        assert!(kept.pixels() == fresh.pixels());
    }
}
