//! SVG path data as rings of straight edges.

use std::f64::consts::TAU;

use glam::DVec2;
use svgtypes::{Error, PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser};

/// A curve becomes this many edges, whatever its size, so that neighbours who share it share their points.
const CURVE_STEPS: u32 = 8;
const ELLIPSE_STEPS: u32 = 32;
/// The parser cuts an arc into more pieces the larger it is, without limit.
const ARC_SIZES: std::ops::Range<f64> = 1e-9..1e9;
/// A path whose ends are nearer than this is closed.
const NEAR: f64 = 1e-3;

/// A path's subpaths, and whether any of them is closed.
pub fn rings(data: &str) -> Result<(Vec<Vec<DVec2>>, bool), Error> {
    if data.contains(['a', 'A']) && PathParser::from(data).flatten().any(is_too_large) {
        return Err(Error::InvalidValue);
    }
    let mut rings: Vec<Vec<DVec2>> = Vec::new();
    let mut is_closed = false;
    for segment in SimplifyingPathParser::from(data) {
        let segment = segment?;
        if let SimplePathSegment::MoveTo { x, y } = segment {
            rings.push(vec![DVec2::new(x, y)]);
        }
        let Some(ring) = rings.last_mut() else { continue };
        let start = ring[ring.len() - 1];
        match segment {
            SimplePathSegment::MoveTo { .. } => {}
            SimplePathSegment::LineTo { x, y } => ring.push(DVec2::new(x, y)),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let (control, end) = (DVec2::new(x1, y1), DVec2::new(x, y));
                ring.extend(curve([start, control.lerp(start, 1.0 / 3.0), control.lerp(end, 1.0 / 3.0), end]));
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                ring.extend(curve([start, DVec2::new(x1, y1), DVec2::new(x2, y2), DVec2::new(x, y)]));
            }
            SimplePathSegment::ClosePath => is_closed = true,
        }
    }
    is_closed |= rings.iter().any(|ring| ring.len() > 1 && ring[0].distance(ring[ring.len() - 1]) < NEAR);
    Ok((rings, is_closed))
}

fn is_too_large(segment: PathSegment) -> bool {
    let is_odd = |number: f64| number != 0.0 && !ARC_SIZES.contains(&number.abs());
    let (x, y) = match segment {
        PathSegment::EllipticalArc { rx, ry, .. } if is_odd(rx) || is_odd(ry) => return true,
        PathSegment::EllipticalArc { x, y, .. }
        | PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. } => (x, y),
        PathSegment::HorizontalLineTo { x, .. } => (x, 0.0),
        PathSegment::VerticalLineTo { y, .. } => (0.0, y),
        PathSegment::ClosePath { .. } => return false,
    };
    x.abs().max(y.abs()) > ARC_SIZES.end
}

/// The points of a cubic Bézier curve after its first.
fn curve([start, one, other, end]: [DVec2; 4]) -> impl Iterator<Item = DVec2> {
    (1..=CURVE_STEPS).map(move |step| {
        let done = f64::from(step) / f64::from(CURVE_STEPS);
        let left = 1.0 - done;
        (start * left + one * 3.0 * done) * (left * left) + (other * 3.0 * left + end * done) * (done * done)
    })
}

pub fn ellipse(centre: DVec2, radii: DVec2) -> Vec<DVec2> {
    let turns = (0..ELLIPSE_STEPS).map(|step| libm::sincos(TAU * f64::from(step) / f64::from(ELLIPSE_STEPS)));
    turns.map(|turn| centre + radii * DVec2::from(turn)).collect()
}
