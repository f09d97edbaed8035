//! Drawings in two tones, and the ways to put them together. A motif is drawn about 100 units out from the origin,
//! with y down, and its outlines are SVG path data.

use glam::Vec2;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

/// The width of the line that parts two shapes. Any thinner is lost at 24 pixels.
pub const GAP: f32 = 7.0;
/// Why the geometry here cannot fail.
const VALID_OUTLINES: &str = "every outline is written in this module, and a test draws them all";

/// Which of a crest's two colours a path has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Figure,
    Ground,
}

/// Filled paths, from the bottom up.
#[derive(Clone, Debug)]
pub struct Drawing(pub Vec<(Path, Tone)>);

/// A cubic Bézier curve.
type Curve = [Vec2; 4];

/// The curves of path data that is one unbroken line.
fn curves(data: &str) -> Vec<Curve> {
    let point = |x: f64, y: f64| Vec2::new(x as f32, y as f32);
    let mut curves = Vec::new();
    let mut from = Vec2::ZERO;
    for segment in SimplifyingPathParser::from(data) {
        let curve = match segment.expect(VALID_OUTLINES) {
            SimplePathSegment::MoveTo { x, y } => {
                from = point(x, y);
                continue;
            }
            SimplePathSegment::LineTo { x, y } => [from, from, point(x, y), point(x, y)],
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let [start, end] = [from, point(x, y)].map(|end| end.lerp(point(x1, y1), 2.0 / 3.0));
                [from, start, end, point(x, y)]
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => [from, point(x1, y1), point(x2, y2), point(x, y)],
            SimplePathSegment::ClosePath => continue,
        };
        from = curve[3];
        curves.push(curve);
    }
    curves
}

fn joined(curves: &[Curve]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(curves[0][0].x, curves[0][0].y);
    for &[from, start, end, to] in curves {
        if from == start && end == to {
            path.line_to(to.x, to.y);
        } else {
            path.cubic_to(start.x, start.y, end.x, end.y, to.x, to.y);
        }
    }
    path
}

fn figure(path: Option<Path>) -> Drawing {
    Drawing(vec![(path.expect(VALID_OUTLINES), Tone::Figure)])
}

fn filled(curves: &[Curve]) -> Drawing {
    let mut path = joined(curves);
    path.close();
    figure(path.finish())
}

fn stroked(path: &Path, width: f32) -> Option<Path> {
    path.stroke(&Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }, 2.0)
}

/// What an outline encloses.
pub fn shape(outline: &str) -> Drawing {
    filled(&curves(outline))
}

/// A shape from the right half of its outline, which starts and ends where x is zero.
pub fn symmetric(half: &str) -> Drawing {
    let right = curves(half);
    let left = right.iter().rev().map(|&[a, b, c, d]| [d, c, b, a].map(|point| point.with_x(-point.x)));
    filled(&right.iter().copied().chain(left).collect::<Vec<_>>())
}

/// A line with round ends.
pub fn line(data: &str, width: f32) -> Drawing {
    figure(joined(&curves(data)).finish().and_then(|path| stroked(&path, width)))
}

/// A disc.
pub fn disc(x: f32, y: f32, radius: f32) -> Drawing {
    figure(PathBuilder::from_circle(x, y, radius))
}

/// A ring around the origin, through which what lies below is seen.
pub fn ring(radius: f32, width: f32) -> Drawing {
    figure(PathBuilder::from_circle(0.0, 0.0, radius).and_then(|path| stroked(&path, width)))
}

/// A rectangle around the origin, so far to each side and so far up and down.
pub fn block(x: f32, y: f32) -> Drawing {
    symmetric(&format!("M0 -{y} H{x} V{y} H0"))
}

/// A rhombus around the origin, so far to each side and so far up and down.
pub fn rhombus(x: f32, y: f32) -> Drawing {
    symmetric(&format!("M0 -{y} L{x} 0 L0 {y}"))
}

/// A regular hexagon with a corner at the top.
pub fn hexagon(radius: f32) -> Drawing {
    symmetric("M0 -1 L.866 -.5 V.5 L0 1").scaled(radius)
}

impl Drawing {
    /// With another drawing on top.
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// With another drawing on top in the opposite tones.
    pub fn cut(self, other: Self) -> Self {
        let opposite = |tone| if tone == Tone::Figure { Tone::Ground } else { Tone::Figure };
        self.and(Self(other.0.into_iter().map(|(path, tone)| (path, opposite(tone))).collect()))
    }

    /// With another drawing on top, and a gap around that.
    pub fn behind(self, other: Self) -> Self {
        let gaps =
            other.figures().map(|path| (stroked(path, GAP * 2.0).expect(VALID_OUTLINES), Tone::Ground)).collect();
        self.and(Self(gaps)).and(other)
    }

    /// With its mirror image, left for right.
    pub fn mirrored(self) -> Self {
        self.clone().and(self.transformed(Transform::from_scale(-1.0, 1.0)))
    }

    /// Repeated evenly around the origin.
    pub fn around(self, count: u8) -> Self {
        self.repeated((0..count).map(|place| Transform::from_rotate(360.0 * f32::from(place) / f32::from(count))))
    }

    /// Repeated at some angles about the origin, in degrees clockwise.
    pub fn fanned(self, angles: &[f32]) -> Self {
        self.repeated(angles.iter().copied().map(Transform::from_rotate))
    }

    /// Repeated at some places.
    pub fn at(self, places: &[(f32, f32)]) -> Self {
        self.repeated(places.iter().map(|&(x, y)| Transform::from_translate(x, y)))
    }

    /// Moved right and down.
    pub fn moved(self, x: f32, y: f32) -> Self {
        self.at(&[(x, y)])
    }

    /// Turned about the origin, in degrees clockwise.
    pub fn turned(self, angle: f32) -> Self {
        self.fanned(&[angle])
    }

    /// Scaled about the origin.
    pub fn scaled(self, scale: f32) -> Self {
        self.transformed(Transform::from_scale(scale, scale))
    }

    /// Scaled so that its figure just reaches the unit circle.
    pub fn fitted(self) -> Self {
        // Dashes a unit long have their points on the outline, which a curve's control points are not.
        let dash = tiny_skia::StrokeDash::new(vec![1.0, 1.0], 0.0).expect(VALID_OUTLINES);
        let reach = |path: &Path| {
            let dashes = path.dash(&dash, 1.0).expect(VALID_OUTLINES);
            dashes.points().iter().map(|point| point.length()).fold(0.0, f32::max)
        };
        let reach = self.figures().map(reach).fold(0.0, f32::max);
        self.scaled(reach.recip())
    }

    fn figures(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter(|(_, tone)| *tone == Tone::Figure).map(|(path, _)| path)
    }

    fn transformed(self, transform: Transform) -> Self {
        self.repeated([transform].into_iter())
    }

    /// The copies of a path become one path, so they must all wind the same way.
    fn repeated(self, transforms: impl Iterator<Item = Transform> + Clone) -> Self {
        let copies = |path: Path| {
            let mut all = PathBuilder::new();
            for transform in transforms.clone() {
                all.push_path(&path.clone().transform(transform).expect(VALID_OUTLINES));
            }
            all.finish().expect(VALID_OUTLINES)
        };
        Self(self.0.into_iter().map(|(path, tone)| (copies(path), tone)).collect())
    }
}
