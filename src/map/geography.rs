//! Where a map lies on the Earth: the place of each region, and the region at a place.

use geo::Coord;
use glam::Vec2;

use super::geometry::{Georeference, Projector};
use super::{Bounds, Map, RegionId, Ring};

/// About the length of a degree of latitude.
const DEGREE_KM: f64 = 111.2;
/// The step of latitude over which the map's scale is measured.
const SCALE_STEP: f64 = 0.05;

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
        let project = |y| self.projector.project(Coord { x: place.longitude, y });
        let point = project(place.latitude)?;
        let step = point.distance(project(place.latitude - SCALE_STEP.copysign(place.latitude))?);
        let reach = step * (kilometres / (SCALE_STEP * DEGREE_KM)) as f32;

        let rings = self.map.rings.iter().zip(&self.georeference.ring_bounds);
        let near: Vec<Ring> = rings
            .filter(|(_, bounds)| bounds.grown(reach).contains(point))
            .map(|(ring, &bounds)| moved_back(ring, bounds))
            .collect();
        let near: Vec<&Ring> = near.iter().collect();
        let on_top = near.chunk_by(|a, b| a.region == b.region).rev().find(|own| Ring::enclose(own, point));
        on_top.map(|own| own[0].region).or_else(|| {
            let distances = near.iter().map(|ring| (distance(ring, point), ring.region));
            distances.filter(|&(distance, _)| distance <= reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|near| near.1)
        })
    }
}

/// A ring as it was projected, before it was moved or resized to fit the frame.
fn moved_back(ring: &Ring, bounds: Bounds) -> Ring {
    let scale = bounds.size().length() / ring.bounds.size().length().max(f32::MIN_POSITIVE);
    let points = ring.points.iter().map(|&point| bounds.min + (point - ring.bounds.min) * scale).collect();
    Ring { region: ring.region, points, bounds, arcs: Vec::new() }
}

fn distance(ring: &Ring, point: Vec2) -> f32 {
    let to_edge = |ends: &[Vec2]| {
        let edge = ends[1] - ends[0];
        let along = (point - ends[0]).dot(edge) / edge.length_squared().max(f32::MIN_POSITIVE);
        point.distance(ends[0] + edge * along.clamp(0.0, 1.0))
    };
    ring.points.windows(2).map(to_edge).fold(f32::INFINITY, f32::min)
}
