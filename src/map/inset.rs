//! Outlying regions of a bundled map, drawn beside the main land as an atlas would.

use glam::Vec2;

use super::{Bounds, Map, RegionId, Ring};

/// An island this small a share of its region does not widen the frame.
const ISLET: f32 = 0.01;

/// A region's name, and where its centre goes, in widths and heights of the main land from its top left.
pub type Inset = (&'static str, [f32; 2]);

impl Map {
    /// Moves whichever of these regions the map has. Their shapes and their sea links stay the same.
    pub(super) fn move_to_insets(&mut self, insets: &[Inset]) {
        if insets.is_empty() {
            return;
        }
        let found = |&(name, place): &Inset| Some((self.ids().find(|&id| self.region(id).name.given == name)?, place));
        let insets: Vec<(RegionId, [f32; 2])> = insets.iter().filter_map(found).collect();
        let is_main = |ring: &Ring| insets.iter().all(|&(region, _)| region != ring.region);
        let main = Ring::around(&self.rings, is_main);
        // A filter may have left too little of the main land to place them by.
        if main.size().max_element() < self.frame.size().max_element() / 3.0 {
            return;
        }
        for &(region, place) in &insets {
            self.shift(region, main.min + main.size() * Vec2::from(place) - self.region(region).centre);
        }
        let is_large = |ring: &Ring| ring.bounds.size().element_product() > ISLET * self.region(ring.region).drawn_area;
        self.frame = main.union(Ring::around(&self.rings, is_large));
    }

    fn shift(&mut self, region: RegionId, by: Vec2) {
        self.regions[region.index()].centre += by;
        for ring in self.rings.iter_mut().filter(|ring| ring.region == region) {
            ring.bounds = Bounds::new(ring.bounds.min + by, ring.bounds.size());
            for point in &mut ring.points {
                *point += by;
            }
        }
        for link in &mut self.sea_links {
            if let Some(end) = link.regions.iter().position(|&own| own == region) {
                link.shores[end] += by;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::map::{MapOptions, Progress, load};

    #[test]
    fn every_state_is_in_a_frame_that_the_states_mostly_fill() {
        for filters in [vec![], vec!["name=Alaska".parse().unwrap()], vec!["name=Alaska,Oregon".parse().unwrap()]] {
            let (map, _) =
                load("us-states", &MapOptions { filters, ..MapOptions::default() }, &Progress::default()).unwrap();
            for id in map.ids() {
                let centre = map.region(id).centre;
                assert!(map.frame().contains(centre) && map.region_at(centre) == Some(id), "{id:?}");
            }
            let land: f32 = map.regions().iter().map(|region| region.drawn_area).sum();
            assert!(map.is_sound() && (map.regions().len() < 51 || land > 0.4 * map.frame().size().element_product()));
        }
    }
}
