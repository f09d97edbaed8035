//! A ring in the file's own coordinates, while its borders are being found.

use geo::line_intersection::{LineIntersection, line_intersection};
use geo::{Coord, Intersects, Line, Rect, Vector2DOps};
use itertools::Itertools;
use rstar::AABB;

/// Only this many edges of a ring are searched for a point where it crosses itself.
const MOST_EDGES_SEARCHED: usize = 64;

/// A record's polygons. Points, lines and null shapes have none.
pub type Shape = Vec<Outline>;

/// What lies across one edge of an outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Across {
    /// The sea, or a region not yet found.
    Nothing,
    /// A region that has the very same edge.
    Shared(u32),
    /// A region beyond a sliver, or underneath.
    Near(u32),
}

/// A closed ring with no point twice in a row. Once wound, its region is on its left.
#[derive(Debug)]
pub struct Outline {
    pub points: Vec<Coord>,
    pub bounds: Rect,
    /// Positive if it runs anticlockwise, and so, once wound, negative for a hole.
    pub area: f64,
    /// The true area of one square unit here, if that is known and the units are not degrees.
    pub km2_per_unit: Option<f64>,
    pub region: u32,
    /// One for each edge.
    pub across: Vec<Across>,
    /// Whether some edge is shared with no other outline, once edges have been paired.
    pub is_open: bool,
}

impl Outline {
    /// An outline, unless the points enclose nothing.
    pub fn new(points: Vec<Coord>) -> Option<Self> {
        Self::closed(points).filter(|outline| outline.area != 0.0)
    }

    /// A record's rings that enclose something. If none seems to, they may be bow ties whose halves cancel out.
    pub fn all(rings: Vec<Vec<Coord>>) -> Vec<Self> {
        let mut outlines: Vec<Self> = rings.into_iter().filter_map(Self::closed).collect();
        if outlines.iter().all(|outline| outline.area == 0.0) {
            return outlines.iter().filter_map(Self::halves).flatten().filter_map(Self::new).collect();
        }
        outlines.retain(|outline| outline.area != 0.0);
        outlines
    }

    fn closed(mut points: Vec<Coord>) -> Option<Self> {
        let first = *points.first()?;
        if points.last() != Some(&first) {
            points.push(first);
        }
        points.dedup();
        let bounds = Rect::new(first, first);
        let mut outline =
            Self { points, bounds, area: 0.0, km2_per_unit: None, region: 0, across: Vec::new(), is_open: true };
        outline.measure();
        Some(outline)
    }

    /// The loops on either side of the first place where the ring meets itself.
    fn halves(&self) -> Option<[Vec<Coord>; 2]> {
        let edges = || self.edges().enumerate().take(MOST_EDGES_SEARCHED);
        let mut pairs = edges().flat_map(|one| edges().skip(one.0 + 2).map(move |other| (one, other)));
        pairs.find_map(|((first, one), (second, other))| {
            let LineIntersection::SinglePoint { intersection, .. } = line_intersection(one, other)? else {
                return None;
            };
            let between = self.points[first + 1..=second].iter().copied().chain([intersection]).collect_vec();
            Some([between, [&self.points[..=first], &[intersection], &self.points[second + 1..]].concat()])
        })
    }

    /// Brings the bounds and the area up to date with the points. `geo::Area` would need them copied into a polygon.
    pub fn measure(&mut self) {
        let origin = self.points[0];
        self.bounds = bounding_box(self.points.iter().copied());
        self.area =
            self.edges().map(|edge| Line::new(edge.start - origin, edge.end - origin).determinant()).sum::<f64>() / 2.0;
    }

    /// Moves every point.
    pub fn reshape(&mut self, mut to: impl FnMut(Coord) -> Coord) {
        for point in &mut self.points {
            *point = to(*point);
        }
        self.measure();
    }

    pub fn edges(&self) -> impl ExactSizeIterator<Item = Line> {
        self.points.windows(2).map(|ends| Line::new(ends[0], ends[1]))
    }

    pub fn envelope(&self) -> AABB<[f64; 2]> {
        AABB::from_corners(self.bounds.min().into(), self.bounds.max().into())
    }

    /// Its Morton code within `extent`, so that near outlines mostly get near numbers.
    pub fn z_order(&self, extent: Rect) -> u32 {
        let place = self.bounds.center() - extent.min();
        let [x, y] = [place.x / extent.width(), place.y / extent.height()].map(|share| (share * 4095.0) as u32);
        (0..12).map(|bit| (x >> bit & 1) << (2 * bit) | (y >> bit & 1) << (2 * bit + 1)).sum()
    }

    /// A point inside the ring.
    pub fn inner_point(&self) -> Coord {
        centre(std::slice::from_ref(self), 1)
    }
}

/// The box around some points, of which there is at least one.
pub fn bounding_box(points: impl IntoIterator<Item = Coord>) -> Rect {
    let mut min = [f64::INFINITY; 2];
    let mut max = [f64::NEG_INFINITY; 2];
    for point in points {
        // Plain comparisons, because no coordinate is NaN and `f64::min` is slower for allowing it.
        for (axis, value) in [point.x, point.y].into_iter().enumerate() {
            min[axis] = if value < min[axis] { value } else { min[axis] };
            max[axis] = if value > max[axis] { value } else { max[axis] };
        }
    }
    Rect::new(min, max)
}

/// The box around some outlines.
pub fn around<'a>(outlines: impl IntoIterator<Item = &'a Outline>) -> Rect {
    bounding_box(outlines.into_iter().flat_map(|outline| [outline.bounds.min(), outline.bounds.max()]))
}

/// A point well inside the largest of one region's outlines, and clear of its holes.
///
/// Each of `lines` horizontal lines gives the middle of its widest stretch of land, and the one farthest from an edge
/// is taken. `geo::InteriorPoint` needs valid polygons and does not look for room for a label.
pub fn centre(outlines: &[Outline], lines: usize) -> Coord {
    let main = outlines.iter().max_by(|a, b| a.area.abs().total_cmp(&b.area.abs())).expect("a region has an outline");
    let parts = outlines
        .iter()
        .filter(|&other| std::ptr::eq(other, main) || other.area < 0.0 && other.bounds.intersects(&main.bounds));
    let edges = || parts.clone().flat_map(Outline::edges);
    let candidates = (1..=lines).filter_map(|line| {
        let y = main.bounds.min().y + main.bounds.height() * line as f64 / (lines + 1) as f64;
        let crossings = edges().filter(|edge| (edge.start.y > y) != (edge.end.y > y));
        let mut xs: Vec<f64> =
            crossings.map(|edge| edge.start.x + (y - edge.start.y) / edge.dy() * edge.dx()).collect();
        xs.sort_unstable_by(f64::total_cmp);
        let widest = xs.as_chunks::<2>().0.iter().max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
        let point = Coord { x: widest[0].midpoint(widest[1]), y };
        let room = edges().take(if lines > 1 { usize::MAX } else { 0 }).map(|edge| square_distance(point, edge));
        // Among points with equal room, as in a long rectangle, the middle one is best.
        let off_middle = (y - main.bounds.center().y).abs() * 0.1;
        Some((room.fold(f64::MAX, f64::min).sqrt() - off_middle, point))
    });
    candidates.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(main.points[0], |(_, point)| point)
}

/// Squared, to spare the `hypot` that `geo`'s own distance takes for every edge.
fn square_distance(point: Coord, edge: Line) -> f64 {
    let offset = point - edge.start;
    let along = edge.delta();
    (offset - along * (offset.dot_product(along) / along.magnitude_squared()).clamp(0.0, 1.0)).magnitude_squared()
}
