//! What a map keeps of its file's coordinates, to relate its regions to places on the Earth.

use geo::Coord;
use glam::{Affine2, Mat2, Vec2};

use super::framing::Shift;
use super::ground::System;
use super::projection::Projection;
use crate::map::Bounds;

/// About the length of a degree of latitude.
const DEGREE_KM: f64 = 111.2;
/// The distance over which a projection's distortion is measured.
const STEP_KM: f64 = 5.0;

/// What the coordinates of a map on the Earth are.
#[derive(Clone, Debug, PartialEq)]
pub enum Reference {
    Degrees,
    /// Those of the projected system with this PROJ definition.
    Projected(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Georeference {
    pub(super) reference: Reference,
    pub(super) projection: Projection,
    /// Each region's centre, in the file's coordinates.
    pub centres: Vec<Coord>,
    /// One for each of the map's rings.
    pub rings: Vec<TruePlace>,
}

/// Where a ring was projected to, before it was moved to fit the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TruePlace {
    pub bounds: Bounds,
    /// What takes the ring back there from where it is drawn.
    pub from_drawn: Affine2,
}

impl TruePlace {
    pub(super) fn new(bounds: Bounds, shift: Option<&Shift>) -> Self {
        let moved = shift.map_or(Vec2::ZERO, |shift| shift.apply(bounds.min) - bounds.min);
        Self { bounds, from_drawn: Affine2::from_translation(-moved) }
    }

    /// Where a point that is drawn with the ring truly lies.
    pub fn of(&self, drawn: Vec2) -> Vec2 {
        self.from_drawn.transform_point2(drawn)
    }
}

/// Converts between degrees, the file's coordinates and map units.
pub struct Projector {
    system: Option<System>,
    projection: Projection,
}

impl Georeference {
    pub fn projector(&self) -> Option<Projector> {
        let system = match &self.reference {
            Reference::Degrees => None,
            Reference::Projected(definition) => Some(System::new(definition)?),
        };
        Some(Projector { system, projection: self.projection.clone() })
    }
}

impl Projector {
    /// The longitude and latitude of a point of the file.
    pub fn degrees(&self, point: Coord) -> Option<Coord> {
        self.system.as_ref().map_or(Some(point), |system| system.degrees(point))
    }

    /// How a kilometre east and a kilometre south are drawn at a longitude and latitude.
    pub fn distortion(&self, degrees: Coord) -> Option<Mat2> {
        let here = self.project(degrees)?;
        let step = |x: f64, y: f64| {
            Some((self.project(degrees + Coord { x, y } * STEP_KM / DEGREE_KM)? - here) / STEP_KM as f32)
        };
        Some(Mat2::from_cols(step(libm::cos(degrees.y.to_radians()).recip(), 0.0)?, step(0.0, -1.0)?))
    }

    /// A longitude and latitude in map units.
    pub fn project(&self, degrees: Coord) -> Option<Vec2> {
        let point = match &self.system {
            Some(system) => system.project(degrees)?,
            None => self.projection.within_half_turn(degrees),
        };
        Some(self.projection.apply(&[point])[0]).filter(|point| point.is_finite())
    }
}
