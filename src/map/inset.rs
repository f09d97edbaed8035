//! Outlying regions of a bundled map, drawn beside the main land as an atlas would.

use glam::{Affine2, Mat2, Vec2};

use super::{Bounds, Map, Region, RegionId, Ring};

/// An island this small a share of its inset does not widen the frame.
const ISLET: f32 = 0.01;

/// Some regions that are drawn elsewhere, with north up.
#[derive(Clone, Copy, Debug)]
pub struct Inset {
    /// What their ids start with.
    pub code: &'static str,
    /// The name that they have as one region.
    pub name: &'static str,
    /// Where their middle goes, in widths and heights of the main land from its top left.
    pub place: [f32; 2],
    /// How many times their true width they are drawn.
    pub scale: f32,
}

impl Inset {
    fn has(&self, region: &Region) -> bool {
        region.id.starts_with(self.code) || region.name.given == self.name
    }
}

impl Map {
    /// Moves whichever of these regions the map has. Their neighbours and their areas stay the same, so no war changes.
    pub(super) fn move_to_insets(&mut self, insets: &[Inset]) {
        let is_main = |ring: &Ring| !insets.iter().any(|inset| inset.has(self.region(ring.region)));
        if self.rings.iter().all(is_main) {
            return;
        }
        let main = Ring::around(&self.rings, is_main);
        let width = |wanted: &dyn Fn(&Ring) -> bool| Ring::around(&self.rings, wanted).size().max_element();
        // A filter may have left too little of the main land to place them by.
        if insets.iter().any(|inset| width(&|ring| inset.has(self.region(ring.region))) > main.size().max_element()) {
            return;
        }
        self.frame = main;
        for inset in insets {
            let regions: Vec<RegionId> = self.ids().filter(|&id| inset.has(self.region(id))).collect();
            let Some(linear) = self.upright(&regions).map(|upright| upright * inset.scale) else { continue };
            let area: f32 = regions.iter().map(|&id| self.region(id).drawn_area).sum();
            let true_land = self.georeference.iter().flat_map(|known| self.rings.iter().zip(&known.rings));
            let large = true_land.filter(|(ring, _)| {
                regions.contains(&ring.region) && ring.bounds.size().element_product() > ISLET * area
            });
            let points = large.flat_map(|(ring, true_place)| ring.points.iter().map(|point| true_place.of(*point)));
            let land = Bounds::around(points.map(|point| linear * point));
            let place = main.min + main.size() * Vec2::from(inset.place);
            self.redraw(&regions, Affine2::from_mat2_translation(linear, place - land.centre()));
            let centres = Bounds::around(regions.iter().map(|&id| self.region(id).centre));
            self.frame = self.frame.union(Bounds::centred(place, land.size())).union(centres);
        }
    }

    /// What undoes the projection's turning and stretching around the largest of some regions.
    fn upright(&self, regions: &[RegionId]) -> Option<Mat2> {
        let known = self.georeference.as_ref()?;
        let largest = regions.iter().max_by_key(|&&id| self.region(id).drawn_area.to_bits())?;
        let distortion = known.projector()?.distortion(known.centres[largest.index()])?;
        Some(distortion.inverse() * distortion.determinant().sqrt())
    }

    /// Draws some regions where a transform takes their true places.
    fn redraw(&mut self, regions: &[RegionId], transform: Affine2) {
        let Some(known) = &mut self.georeference else { return };
        // Every part of a region may have been drawn closer by another amount, so a point goes with its own ring.
        let moved = |region: RegionId, point: Vec2| {
            let own = self.rings.iter().zip(&known.rings).filter(|(ring, _)| ring.region == region);
            let gap = |ring: &Ring| point.clamp(ring.bounds.min, ring.bounds.max).distance(point).to_bits();
            own.min_by_key(|(ring, _)| gap(ring))
                .map_or(point, |(_, place)| transform.transform_point2(place.of(point)))
        };
        for &id in regions {
            let region = &mut self.regions[id.index()];
            region.centre = moved(id, region.centre);
        }
        for link in &mut self.sea_links {
            for (shore, id) in link.shores.iter_mut().zip(link.regions).filter(|(_, id)| regions.contains(id)) {
                *shore = moved(id, *shore);
            }
        }
        let rings = self.rings.iter_mut().zip(&mut known.rings);
        for (ring, place) in rings.filter(|(ring, _)| regions.contains(&ring.region)) {
            for point in &mut ring.points {
                *point = transform.transform_point2(place.of(*point));
            }
            ring.bounds = Bounds::around(ring.points.iter().copied());
            place.from_drawn = transform.inverse();
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use crate::map::{Bounds, MapOptions, Progress, load};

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

    #[test]
    fn the_main_land_fills_the_frame_of_a_country_with_land_overseas() {
        for (name, least) in [("us-counties", 0.4), ("france", 0.3), ("netherlands", 0.3)] {
            let (map, _) = load(name, &MapOptions::default(), &Progress::default()).unwrap();
            let Bounds { min, max } = map.frame();
            let points = itertools::iproduct!(0..20, 0..20).map(|(x, y)| vec2(x as f32, y as f32) / 20.0);
            let on_land = points.filter_map(|share| map.region_at(min + (max - min) * share)).count();
            assert!(map.is_sound() && on_land as f32 > least * 400.0, "{name}: {on_land}");
            assert!(map.regions().iter().all(|region| map.frame().contains(region.centre)), "{name}");
        }
    }
}
