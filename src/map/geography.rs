//! Where a map lies on the Earth: the place of each region, and the region at a place.

use geo::Coord;
use glam::Vec2;

use super::geometry::{Georeference, Projector, TruePlace};
use super::{Map, RegionId, Ring};

/// A place on the Earth, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    /// East of Greenwich, from -180 to 180.
    pub longitude: f64,
    /// North of the equator.
    pub latitude: f64,
}

/// A map whose place on the Earth is known. Land that is drawn elsewhere, as Alaska is, counts where it really lies.
pub struct Geography<'a> {
    map: &'a Map,
    georeference: &'a Georeference,
    projector: Projector,
}

impl Map {
    /// Its place on the Earth, unless it is a drawing, its coordinate system is unknown or it came out of a save.
    pub(crate) fn geography(&self) -> Option<Geography<'_>> {
        let georeference = self.georeference.as_ref()?;
        Some(Geography { map: self, georeference, projector: georeference.projector()? })
    }
}

impl Geography<'_> {
    /// The centre of a region, unless it lies beyond the reach of the map's coordinate system.
    pub fn centre(&self, region: RegionId) -> Option<Location> {
        let Coord { x, y } = self.projector.degrees(self.georeference.centres[region.index()])?;
        Some(Location { longitude: (x + 180.0).rem_euclid(360.0) - 180.0, latitude: y })
    }

    /// The region at a place, or else the nearest one whose edge is within so many kilometres.
    pub fn region_near(&self, place: Location, kilometres: f64) -> Option<RegionId> {
        let degrees = Coord { x: place.longitude, y: place.latitude };
        let point = self.projector.project(degrees)?;
        let reach = self.projector.distortion(degrees)?.y_axis.length() * kilometres as f32;

        let rings = self.map.rings.iter().zip(&self.georeference.rings);
        let near: Vec<Ring> = rings
            .filter(|(_, place)| place.bounds.grown(reach).contains(point))
            .map(|(ring, place)| moved_back(ring, place))
            .collect();
        let near: Vec<&Ring> = near.iter().collect();
        Ring::top_region(&near, point).or_else(|| {
            let distances = near.iter().map(|ring| (distance(ring, point), ring.region));
            distances.filter(|&(distance, _)| distance <= reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|near| near.1)
        })
    }
}

/// A ring as it was projected, before it was moved or resized to fit the frame.
fn moved_back(ring: &Ring, place: &TruePlace) -> Ring {
    let points = ring.points.iter().map(|&point| place.of(point)).collect();
    Ring { region: ring.region, points, bounds: place.bounds, arcs: Vec::new() }
}

fn distance(ring: &Ring, point: Vec2) -> f32 {
    let to_edge = |ends: &[Vec2]| {
        let edge = ends[1] - ends[0];
        let along = (point - ends[0]).dot(edge) / edge.length_squared().max(f32::MIN_POSITIVE);
        point.distance(ends[0] + edge * along.clamp(0.0, 1.0))
    };
    ring.points.windows(2).map(to_edge).fold(f32::INFINITY, f32::min)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{MapOptions, Progress, handmade, load};

    fn id_near(map: &str, [latitude, longitude]: [f64; 2], kilometres: f64) -> Option<String> {
        let map = load(map, &MapOptions::default(), &Progress::default()).unwrap().0;
        let region = map.geography().unwrap().region_near(Location { longitude, latitude }, kilometres)?;
        Some(map.region(region).id.clone())
    }

    #[test]
    fn a_place_is_found_in_its_region_even_if_that_is_drawn_elsewhere() {
        for (map, place, id) in [
            ("europe", [48.14, 11.58], "DE-BY"),
            ("us-counties", [64.84, -147.72], "02090"),
            ("france", [-21.1, 55.5], "FR-RE"),
            ("japan", [26.21, 127.7], "47201"),
        ] {
            assert_eq!(id_near(map, place, 0.0).unwrap_or_default(), id, "{map}");
        }
    }

    #[test]
    fn a_place_at_sea_has_a_region_only_within_reach_of_the_shore() {
        let off_texel = [53.1, 4.3];
        assert_eq!([10.0, 40.0].map(|reach| id_near("europe", off_texel, reach)), [None, Some("NL-NH".into())]);
    }

    #[test]
    fn every_centre_lies_in_its_own_region() {
        for name in ["fiji", "us-states", "tests/formats/awkward/ny-2263+5703.shp"] {
            let map = load(name, &MapOptions::default(), &Progress::default()).unwrap().0;
            let geography = map.geography().unwrap();
            for id in map.ids() {
                let centre = geography.centre(id).unwrap();
                assert!(centre.longitude.abs() <= 180.0 && geography.region_near(centre, 0.0) == Some(id), "{name}");
            }
        }
    }

    #[test]
    fn a_map_in_unknown_units_has_no_place() {
        assert!(handmade::chain(&[1, 1]).geography().is_none());
    }
}
