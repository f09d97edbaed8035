//! From the file's coordinates to map units: centred, about a thousand across, with y down.
//!
//! Both projections keep areas true. They are written here with `libm`, because sea links are chosen by distances
//! measured here and must be the same on every machine, and `proj4rs` uses the platform's own trigonometry.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f64x8};
use geo::{Coord, Rect};
use glam::{DVec2, Vec2};

use super::antimeridian::NARROWEST_OCEAN;
use super::ground::{self, ECCENTRICITY_SQUARED, EQUATOR_KM};
use super::outline::{Outline, around};
use crate::map::units::Coordinates;

/// So many points are projected at a time.
const LANES: usize = 8;
const MAP_UNITS: f64 = 1000.0;
/// Unlabelled coordinates smaller than this are not metres.
const SCREEN: f64 = 5000.0;

/// What a map's coordinates lie on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// They are degrees.
    Globe,
    /// They are flat already.
    Plane,
}

fn farthest(extent: Rect) -> DVec2 {
    DVec2::from(extent.min().x_y()).abs().max(DVec2::from(extent.max().x_y()).abs())
}

/// Whether coordinates are small enough to be degrees.
pub fn fits_degrees(extent: Rect) -> bool {
    farthest(extent).cmple(DVec2::new(360.5, 90.5)).all()
}

impl Surface {
    pub fn new(coordinates: Coordinates, extent: Rect) -> Self {
        match (coordinates, fits_degrees(extent)) {
            (Coordinates::Unstated | Coordinates::MaybePixels, true) | (Coordinates::WebMercator, false) => Self::Globe,
            _ => Self::Plane,
        }
    }

    /// Whether the coordinates look as if they were laid out for a screen.
    pub fn is_screen(coordinates: Coordinates, extent: Rect) -> bool {
        coordinates == Coordinates::MaybePixels && !fits_degrees(extent) && farthest(extent).max_element() <= SCREEN
    }
}

pub fn from_web_mercator(point: Coord) -> Coord {
    let radians = point / (EQUATOR_KM * 1000.0);
    Coord { x: radians.x.to_degrees(), y: libm::atan(libm::sinh(radians.y)).to_degrees() }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Method {
    Flat,
    /// Lambert's azimuthal projection, with the sine and cosine of its centre's latitude.
    Azimuthal(f64, f64),
    EqualEarth,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Projection {
    method: Method,
    origin: Coord,
    scale: f64,
}

impl Projection {
    pub fn new(surface: Surface, outlines: &[Outline], meridian: Option<f64>) -> Self {
        let extent = around(outlines);
        let longest = extent.width().max(extent.height());
        let (method, origin, span) = match surface {
            Surface::Plane => (Method::Flat, extent.center(), longest),
            Surface::Globe if extent.width() > 360.0 - NARROWEST_OCEAN => {
                let meridian = (extent.center().x / 30.0).round() * 30.0;
                (Method::EqualEarth, Coord { x: meridian, y: 0.0 }, longest.to_radians())
            }
            Surface::Globe => {
                let mut origin = middle(outlines);
                origin.x = meridian.map_or(origin.x, |meridian| nearest_turn(meridian, origin.x));
                let (sine, cosine) = libm::sincos(origin.y.to_radians());
                (Method::Azimuthal(sine, cosine), origin, longest.to_radians())
            }
        };
        Self { method, origin, scale: MAP_UNITS / span }
    }

    pub fn name(&self) -> &'static str {
        match self.method {
            Method::Flat => "none",
            Method::Azimuthal(..) => "azimuthal",
            Method::EqualEarth => "equal-earth",
        }
    }

    /// The same place, with the longitude that is nearest to the map's middle.
    pub fn within_half_turn(&self, degrees: Coord) -> Coord {
        Coord { x: nearest_turn(degrees.x, self.origin.x), ..degrees }
    }

    pub fn apply(&self, points: &[Coord]) -> Vec<Vec2> {
        let offsets = points.iter().map(|&point| point - self.origin);
        let scaled = |flat: DVec2| (flat * DVec2::new(self.scale, -self.scale)).as_vec2();
        match self.method {
            Method::Flat => offsets.map(|offset| scaled(offset.x_y().into())).collect(),
            Method::EqualEarth => offsets.map(|offset| scaled(equal_earth(offset))).collect(),
            Method::Azimuthal(sine, cosine) => dispatch!(Level::new(), simd => {
                let mut projected = Vec::with_capacity(points.len());
                for group in points.chunks(LANES) {
                    let offset = |lane: usize| group[lane.min(group.len() - 1)] - self.origin;
                    let offsets = [f64x8::from_fn(simd, |lane| offset(lane).x), f64x8::from_fn(simd, |lane| offset(lane).y)];
                    let [x, y] = azimuthal(offsets, sine, cosine);
                    projected.extend((0..group.len()).map(|lane| scaled(DVec2::new(x[lane], y[lane]))));
                }
                projected
            }),
        }
    }

    /// The true area of a region's outlines, unless the area that it is drawn with gives that.
    pub fn measured(&self, outlines: &[Outline]) -> Measured {
        let by_scale: Option<f64> = outlines.iter().map(|outline| Some(outline.area * outline.km2_per_unit?)).sum();
        if by_scale.is_some() || matches!(self.method, Method::Flat) {
            Measured::Ground(by_scale.map(f64::abs))
        } else if outlines.iter().any(ground::has_long_edge) {
            Measured::Ground(Some(outlines.iter().map(ground::of_degrees).sum::<f64>().abs()))
        } else {
            Measured::AsDrawn
        }
    }

    /// The true area of something on the globe that is drawn so large, around a point of the file.
    pub fn square_kilometres(&self, drawn: f64, at: Coord) -> f64 {
        // The Earth's mean radius of curvature at this latitude.
        let sine = libm::sin(at.y.to_radians());
        let radius = EQUATOR_KM * (1.0 - ECCENTRICITY_SQUARED).sqrt() / (1.0 - ECCENTRICITY_SQUARED * sine * sine);
        let kilometres = radius / self.scale;
        drawn * kilometres * kilometres
    }
}

/// A longitude, moved by whole turns to be as near as it can to another.
fn nearest_turn(longitude: f64, other: f64) -> f64 {
    longitude - 360.0 * ((longitude - other) / 360.0).round()
}

/// How a region's true area is found.
pub enum Measured {
    /// The projection keeps it.
    AsDrawn,
    /// It is this many square kilometres, or cannot be known.
    Ground(Option<f64>),
}

/// Lambert's azimuthal projection of several points, given their offsets in degrees, and the sine and cosine of the
/// centre's latitude. No operation is fused or approximated, so every processor gives the same results.
#[inline(always)]
fn azimuthal<S: Simd>([x, y]: [f64x8<S>; 2], sine: f64, cosine: f64) -> [f64x8<S>; 2] {
    let ((east, towards), (north, along)) = (sin_cos(x * 1.0_f64.to_radians()), sin_cos(y * 1.0_f64.to_radians()));
    let parallel = cosine * along - sine * north;
    let drop_off = parallel * (1.0 - towards);
    let radial_scale = (2.0 / (1.0 + along - cosine * drop_off).max(1e-6)).sqrt();
    [parallel * east * radial_scale, (north + sine * drop_off) * radial_scale]
}

/// The sines and cosines of angles of up to half a turn, by Taylor's series for their halves.
/// It is as portable as `libm`, exact enough for `f32`, and several times as fast on millions of points.
#[inline(always)]
fn sin_cos<S: Simd>(angles: f64x8<S>) -> (f64x8<S>, f64x8<S>) {
    let square = angles * angles * 0.25;
    let [mut sine, mut cosine] = [f64x8::splat(angles.simd, 1.0); 2];
    for [odd, even] in [[156.0, 132.0], [110.0, 90.0], [72.0, 56.0], [42.0, 30.0], [20.0, 12.0], [6.0, 2.0]] {
        sine = 1.0 - sine * square * (1.0 / odd);
        cosine = 1.0 - cosine * square * (1.0 / even);
    }
    let sine = angles * 0.5 * sine;
    (2.0 * sine * cosine, 1.0 - 2.0 * sine * sine)
}

/// The middle of the land, with each outline weighted by its width, so that one very large region does not decide it.
fn middle(outlines: &[Outline]) -> Coord {
    let weighed =
        outlines.iter().map(|outline| (outline.bounds.center(), outline.area.abs().sqrt() + f64::MIN_POSITIVE));
    let (sum, total) =
        weighed.fold((Coord::zero(), 0.0), |(sum, total), (centre, weight)| (sum + centre * weight, total + weight));
    sum / total
}

/// Šavrič, Patterson and Jenny's Equal Earth projection (2018).
fn equal_earth(point: Coord) -> DVec2 {
    const A: [f64; 4] = [1.340_264, -0.081_106, 0.000_893, 0.003_796];
    let half_root_three = 3.0_f64.sqrt() / 2.0;
    let angle = libm::asin(half_root_three * libm::sin(point.y.to_radians()));
    let square = angle * angle;
    let sixth = square * square * square;
    let slope = A[0] + 3.0 * A[1] * square + sixth * (7.0 * A[2] + 9.0 * A[3] * square);
    DVec2::new(
        point.x.to_radians() * libm::cos(angle) / (half_root_three * slope),
        angle * (A[0] + A[1] * square + sixth * (A[2] + A[3] * square)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_agrees_with_the_real_functions() {
        for angle in (-31..=31).map(|tenths| f64::from(tenths) / 10.0) {
            let (sine, cosine) = dispatch!(Level::new(), simd => {
                let (sines, cosines) = sin_cos(f64x8::splat(simd, angle));
                (sines[0], cosines[7])
            });
            assert!((sine - angle.sin()).abs() < 2e-8 && (cosine - angle.cos()).abs() < 2e-8, "{angle}");
        }
    }
}
