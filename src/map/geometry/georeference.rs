//! What a map keeps of its file's coordinates, to relate its regions to places on the Earth.

use geo::Coord;
use glam::Vec2;

use super::ground::System;
use super::projection::Projection;
use crate::map::Bounds;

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
    /// The box around each ring where it truly lies, in map units.
    pub ring_bounds: Vec<Bounds>,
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

    /// A longitude and latitude in map units.
    pub fn project(&self, degrees: Coord) -> Option<Vec2> {
        let point = match &self.system {
            Some(system) => system.project(degrees)?,
            None => self.projection.within_half_turn(degrees),
        };
        Some(self.projection.apply(&[point])[0]).filter(|point| point.is_finite())
    }
}
