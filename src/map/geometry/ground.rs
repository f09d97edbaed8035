//! True areas on the Earth's ellipsoid, of rings in degrees or in a projected system.
//!
//! An edge in a file is straight in the file's coordinates. `geo::GeodesicArea` would follow the shortest path instead.

use std::f64::consts::{PI, TAU};

use geo::{Area, Coord, Line, Polygon, Vector2DOps};
use itertools::Itertools;
use proj4rs::Proj;

use super::Outline;

pub const EQUATOR_KM: f64 = 6378.137;
pub const ECCENTRICITY_SQUARED: f64 = 0.006_694_38;
/// An edge of more degrees than this is drawn too far from its true course to measure by.
const LONG_EDGE: f64 = 10.0;
/// Long edges are followed in steps of this many degrees, or metres.
const STEP_DEGREES: f64 = 0.5;
const STEP_METRES: f64 = 50_000.0;
const MOST_STEPS: f64 = 720.0;
/// A ring narrower than this many metres has the scale of its box.
const SMALL: f64 = 10_000.0;
/// A wider one has the scale of about this many of its points.
const SAMPLE: usize = 32;

/// A projected coordinate system.
pub struct System {
    projected: Proj,
    geographic: Proj,
}

impl System {
    /// The system with a PROJ definition, if it is projected and supported.
    pub fn new(definition: &str) -> Option<Self> {
        // A shift of datum changes no area, and may need a grid file.
        let is_shift = |term: &str| ["+towgs84", "+nadgrids", "+geoidgrids"].iter().any(|key| term.starts_with(key));
        let terms = definition.split_whitespace().filter(|term| !is_shift(term));
        let mut terms = terms.map(|term| if term.starts_with("+datum") { "+ellps=GRS80" } else { term });
        let projected = Proj::from_proj_string(&terms.join(" ")).ok().filter(|system| !system.is_latlong())?;
        Some(Self { projected, geographic: Proj::from_proj_string("+proj=longlat +ellps=GRS80").ok()? })
    }

    /// The longitude and latitude of a point, unless it lies where the system does not reach.
    pub fn degrees(&self, point: Coord) -> Option<Coord> {
        let radians = proj4rs::adaptors::transform_xy(&self.projected, &self.geographic, point.x, point.y).ok()?;
        Some(Coord::from(radians) * (180.0 / PI))
    }

    /// The point at a longitude and latitude, unless the system does not reach it.
    pub fn project(&self, degrees: Coord) -> Option<Coord> {
        let Coord { x, y } = degrees * (PI / 180.0);
        proj4rs::adaptors::transform_xy(&self.geographic, &self.projected, x, y).ok().map(Coord::from)
    }

    /// The mean scale of area within a ring, unless it lies where the system does not reach.
    pub fn km2_per_unit(&self, outline: &Outline) -> Option<f64> {
        let metres = self.projected.to_meter();
        let scale = |ring: &[Coord]| {
            let radians = in_steps(ring, STEP_METRES / metres).map(|point| {
                proj4rs::adaptors::transform_xy(&self.projected, &self.geographic, point.x, point.y).map(Coord::from)
            });
            let flat = Polygon::new(ring.iter().copied().collect(), Vec::new()).signed_area();
            let ground = square_kilometres(&radians.collect::<Result<Vec<_>, _>>().ok()?);
            Some((ground / flat).abs()).filter(|scale| scale.is_normal())
        };
        let is_small = outline.bounds.width().max(outline.bounds.height()) * metres < SMALL;
        let points = &outline.points;
        let sample = || points.iter().step_by(points.len().div_ceil(SAMPLE)).chain(&points[..1]).copied().collect_vec();
        let sampled = if is_small { None } else { scale(&sample()) };
        sampled.or_else(|| scale(&outline.bounds.to_polygon().exterior().0))
    }
}

/// Whether a ring in degrees has an edge that is too long to be drawn true.
pub fn has_long_edge(outline: &Outline) -> bool {
    let is_long = |span: Coord| span.x.abs().max(span.y.abs()) > LONG_EDGE;
    is_long(outline.bounds.max() - outline.bounds.min()) && outline.edges().any(|edge| is_long(edge.delta()))
}

/// The square kilometres in a ring of degrees, which are negative if it runs clockwise.
pub fn of_degrees(outline: &Outline) -> f64 {
    square_kilometres(&in_steps(&outline.points, STEP_DEGREES).map(|point| point * (PI / 180.0)).collect_vec())
}

/// The mean scale of area within a ring of grads, unless it reaches beyond a pole.
pub fn km2_per_square_grad(outline: &Outline) -> Option<f64> {
    let radians = in_steps(&outline.points, STEP_DEGREES).map(|point| point * (PI / 200.0)).collect_vec();
    let is_on_earth = outline.bounds.min().y >= -100.0 && outline.bounds.max().y <= 100.0;
    is_on_earth.then(|| (square_kilometres(&radians) / outline.area).abs())
}

/// A closed ring with points added along its long edges.
fn in_steps(ring: &[Coord], step: f64) -> impl Iterator<Item = Coord> {
    let edges = ring.windows(2).map(|ends| Line::new(ends[0], ends[1]));
    let points = edges.flat_map(move |edge| {
        let steps = (edge.delta().magnitude() / step).ceil().clamp(1.0, MOST_STEPS);
        (0..steps as u32).map(move |step| edge.start + edge.delta() * (f64::from(step) / steps))
    });
    points.chain([ring[0]])
}

/// The signed area of a closed ring of short edges in radians. A ring round a pole encloses the nearer pole.
fn square_kilometres(ring: &[Coord]) -> f64 {
    let pole = from_equator((PI / 2.0).copysign(ring[0].y));
    let heights = ring.iter().map(|point| (point.x, pole - from_equator(point.y)));
    let strips = heights.tuple_windows().map(|((west, one), (east, other))| {
        let width = east - west;
        (width - TAU * (width / TAU).round()) * one.midpoint(other)
    });
    strips.sum()
}

/// The square kilometres between the equator and a latitude, for each radian of longitude.
fn from_equator(latitude: f64) -> f64 {
    let sine = libm::sin(latitude);
    let term = ECCENTRICITY_SQUARED * sine * sine;
    EQUATOR_KM * EQUATOR_KM * (1.0 - ECCENTRICITY_SQUARED) * sine * (1.0 + term * (2.0 / 3.0 + term * 0.6))
}
