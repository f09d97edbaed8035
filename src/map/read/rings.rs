//! The rings of a geometry in well-known text or binary, with circular arcs made of short lines.

use std::f64::consts::TAU;

use geo::{Coord, Vector2DOps};
use geozero::error::{GeozeroError, Result};
use geozero::{GeomProcessor, GeozeroGeometry};

/// How deep collections may be nested, since the readers recurse.
pub const DEEPEST: usize = 32;
/// An arc gets a point every so many radians.
const ARC_STEP: f64 = TAU / 90.0;

/// Every ring of a geometry's surfaces. Points and lines have none.
pub fn of(geometry: &impl GeozeroGeometry) -> Result<Vec<Vec<Coord>>> {
    let mut collector = Collector::default();
    geometry.process_geom(&mut collector).map(|()| collector.rings)
}

#[derive(Default)]
struct Collector {
    rings: Vec<Vec<Coord>>,
    /// The points of the string being read.
    line: Vec<Coord>,
    /// The strings so far of a ring that has several.
    compound: Option<Vec<Coord>>,
    is_in_surface: bool,
    depth: usize,
}

impl Collector {
    fn set_in_surface(&mut self, is_in_surface: bool) -> Result<()> {
        self.is_in_surface = is_in_surface;
        Ok(())
    }

    fn keep(&mut self, line: Vec<Coord>) -> Result<()> {
        match &mut self.compound {
            Some(ring) => ring.extend(line),
            None if self.is_in_surface => self.rings.push(line),
            None => {}
        }
        Ok(())
    }
}

impl GeomProcessor for Collector {
    fn xy(&mut self, x: f64, y: f64, _: usize) -> Result<()> {
        if self.is_in_surface {
            self.line.push(Coord { x, y });
        }
        Ok(())
    }

    fn empty_point(&mut self, _: usize) -> Result<()> {
        Ok(())
    }

    fn linestring_end(&mut self, _: bool, _: usize) -> Result<()> {
        let line = std::mem::take(&mut self.line);
        self.keep(line)
    }

    fn circularstring_end(&mut self, _: usize) -> Result<()> {
        let line = arcs(&std::mem::take(&mut self.line));
        self.keep(line)
    }

    fn compoundcurve_begin(&mut self, _: usize, _: usize) -> Result<()> {
        self.compound = Some(Vec::new());
        Ok(())
    }

    fn compoundcurve_end(&mut self, _: usize) -> Result<()> {
        let ring = self.compound.take().unwrap_or_default();
        self.keep(ring)
    }

    fn polygon_begin(&mut self, _: bool, _: usize, _: usize) -> Result<()> {
        self.set_in_surface(true)
    }

    fn polygon_end(&mut self, _: bool, _: usize) -> Result<()> {
        self.set_in_surface(false)
    }

    fn curvepolygon_begin(&mut self, _: usize, _: usize) -> Result<()> {
        self.set_in_surface(true)
    }

    fn curvepolygon_end(&mut self, _: usize) -> Result<()> {
        self.set_in_surface(false)
    }

    fn geometrycollection_begin(&mut self, _: usize, _: usize) -> Result<()> {
        self.depth += 1;
        if self.depth > DEEPEST { Err(GeozeroError::GeometryFormat) } else { Ok(()) }
    }

    fn geometrycollection_end(&mut self, _: usize) -> Result<()> {
        self.depth -= 1;
        Ok(())
    }
}

/// A string of arcs, each through three points and starting where the last one ends.
pub fn arcs(points: &[Coord]) -> Vec<Coord> {
    points.array_windows().step_by(2).flat_map(|&through| arc(through)).collect()
}

/// The same points whichever way the arc is walked, so that neighbours share them.
fn arc([start, middle, end]: [Coord; 3]) -> Vec<Coord> {
    if start.x_y() > end.x_y() {
        return arc([end, middle, start]).into_iter().rev().collect();
    }
    let (near, far) = (middle - start, end - start);
    let turn = near.wedge_product(far);
    let to_centre = if start == end {
        near / 2.0
    } else {
        (near.left() * far.magnitude_squared() - far.left() * near.magnitude_squared()) / (2.0 * turn)
    };
    if !to_centre.is_finite() {
        return vec![start, middle, end];
    }
    let (first, last) = (-to_centre, far - to_centre);
    let angle = libm::atan2(first.wedge_product(last), first.dot_product(last));
    let sweep = match turn {
        _ if start == end => TAU,
        ..0.0 => -(-angle).rem_euclid(TAU),
        _ => angle.rem_euclid(TAU),
    };
    let steps = (sweep.abs() / ARC_STEP).ceil();
    let between = (1..steps as u32).map(|step| {
        let (sine, cosine) = libm::sincos(sweep * f64::from(step) / steps);
        start + to_centre + first * cosine + first.left() * sine
    });
    [start].into_iter().chain(between).chain([end]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arc_keeps_to_its_circle_and_its_side_in_either_direction() {
        for side in [1.0, -1.0] {
            let through = [(4.0, 0.0), (5.0, side), (6.0, 0.0)].map(Coord::from);
            let points = arc(through);
            assert!(points.len() > 40);
            assert!(points.iter().all(|&point| ((point - (5.0, 0.0).into()).magnitude() - 1.0).abs() < 1e-9));
            assert!(points.iter().all(|point| point.y * side >= 0.0));
            assert!(points.iter().rev().eq(&arc([through[2], through[1], through[0]])));
        }
    }
}
