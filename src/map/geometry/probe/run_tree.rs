//! A tree over short runs of edges, for following a ray from near to far.
//!
//! Each node has a box that is turned to fit it. Upright boxes around long slanting edges overlap,
//! so a ray would meet more of them the more finely a border is drawn. `rstar` has only upright ones.

use geo::{Coord, Intersects, Rect, Vector2DOps};

use crate::map::geometry::outline::{Outline, bounding_box};

/// Edges in a run.
pub const RUN: usize = 12;
/// A branch with fewer runs is built on one thread.
const PARALLEL: usize = 1024;

/// Some edges of an outline, in a row.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub outline: &'a Outline,
    pub first: usize,
}

impl<'a> Run<'a> {
    pub fn all(outline: &'a Outline) -> impl Iterator<Item = Self> {
        (0..outline.across.len()).step_by(RUN).map(move |first| Self { outline, first })
    }

    pub fn points(self) -> &'a [Coord] {
        &self.outline.points[self.first..self.outline.points.len().min(self.first + RUN + 1)]
    }
}

/// A line through `from`. Distances along it are negative behind that point.
pub struct Ray {
    pub from: Coord,
    /// Of length one.
    pub direction: Coord,
    /// How far it goes forwards and backwards.
    pub reach: [f64; 2],
}

/// A box that is upright once the plane is turned so that `axis` points along x.
#[derive(Clone, Copy)]
struct TurnedBox {
    axis: Coord,
    bounds: Rect,
}

fn turned(point: Coord, axis: Coord) -> Coord {
    Coord { x: point.dot_product(axis), y: axis.wedge_product(point) }
}

/// A box with a margin on every side.
pub fn grown(bounds: Rect, margin: f64) -> Rect {
    let margin = Coord { x: margin, y: margin };
    Rect::new(bounds.min() - margin, bounds.max() + margin)
}

impl TurnedBox {
    /// The smallest box around the points that lies along one of the directions.
    fn around(points: &[Coord], directions: impl IntoIterator<Item = Coord>, margin: f64) -> Self {
        let along =
            |axis| Self { axis, bounds: grown(bounding_box(points.iter().map(|&point| turned(point, axis))), margin) };
        let area = |fit: &Self| fit.bounds.width() * fit.bounds.height();
        let fits = directions.into_iter().filter_map(|direction| direction.try_normalize()).map(along);
        fits.min_by(|a, b| area(a).total_cmp(&area(b))).unwrap_or_else(|| along(Coord { x: 1.0, y: 0.0 }))
    }

    fn corners(self) -> [Coord; 4] {
        let [min, max] = [self.bounds.min(), self.bounds.max()];
        [(min.x, min.y), (max.x, min.y), (max.x, max.y), (min.x, max.y)]
            .map(|(x, y)| self.axis * x + self.axis.left() * y)
    }

    /// How far from its start a ray first is in the box, if it gets there.
    fn distance(&self, ray: &Ray) -> Option<f64> {
        let [from, direction] = [ray.from, ray.direction].map(|point| turned(point, self.axis));
        let [min, max] = [self.bounds.min() - from, self.bounds.max() - from];
        let [left, right] = [min.x / direction.x, max.x / direction.x];
        let [bottom, top] = [min.y / direction.y, max.y / direction.y];
        let enters = left.min(right).max(bottom.min(top)).max(-ray.reach[1]);
        let leaves = left.max(right).min(bottom.max(top)).min(ray.reach[0]);
        (enters <= leaves).then(|| enters.max(-leaves).max(0.0))
    }
}

pub struct RunTree<'a> {
    bounds: Rect,
    fit: TurnedBox,
    /// The region of all of its runs, if they have but one.
    region: Option<u32>,
    below: Below<'a>,
}

enum Below<'a> {
    Run(Run<'a>),
    Halves(Box<[RunTree<'a>; 2]>),
}

impl<'a> RunTree<'a> {
    /// The tree, unless there are no runs. `epsilon` is more than any rounding error.
    pub fn new(runs: impl Iterator<Item = Run<'a>>, epsilon: f64) -> Option<Self> {
        let mut runs: Vec<_> = runs.map(|run| (bounding_box(run.points().iter().copied()).center(), run)).collect();
        (!runs.is_empty()).then(|| Self::branch(&mut runs, epsilon))
    }

    fn branch(runs: &mut [(Coord, Run<'a>)], epsilon: f64) -> Self {
        if let [(_, run)] = *runs {
            let points = run.points();
            let directions = [points[points.len() - 1] - points[0], points[1] - points[0]];
            let fit = TurnedBox::around(points, directions, epsilon);
            let bounds = bounding_box(points.iter().copied());
            return Self { bounds, fit, region: Some(run.outline.region), below: Below::Run(run) };
        }
        let spread = bounding_box(runs.iter().map(|&(centre, _)| centre));
        let place = |centre: Coord| if spread.width() > spread.height() { centre.x } else { centre.y };
        let middle = runs.len() / 2;
        runs.select_nth_unstable_by(middle, |a, b| place(a.0).total_cmp(&place(b.0)));
        let (low, high) = runs.split_at_mut(middle);
        let (low, high) = if middle < PARALLEL {
            (Self::branch(low, epsilon), Self::branch(high, epsilon))
        } else {
            rayon::join(|| Self::branch(low, epsilon), || Self::branch(high, epsilon))
        };
        let corners = [low.fit.corners(), high.fit.corners()];
        let directions = [low.fit.axis, high.fit.axis, high.bounds.center() - low.bounds.center()];
        Self {
            bounds: bounding_box([low.bounds, high.bounds].into_iter().flat_map(|bounds| [bounds.min(), bounds.max()])),
            fit: TurnedBox::around(corners.as_flattened(), directions, 0.0),
            region: low.region.filter(|_| low.region == high.region),
            below: Below::Halves(Box::new([low, high])),
        }
    }

    /// Whether a run of any region but `own` comes within a box.
    pub fn has_other_than(&self, own: u32, range: Rect) -> bool {
        self.region != Some(own)
            && self.bounds.intersects(&range)
            && match &self.below {
                Below::Run(_) => true,
                Below::Halves(halves) => halves.iter().any(|half| half.has_other_than(own, range)),
            }
    }

    /// The least branch that has every run within a box.
    pub fn narrowed(&self, range: Rect) -> &Self {
        let Below::Halves(halves) = &self.below else { return self };
        match halves.each_ref().map(|half| half.bounds.intersects(&range)) {
            [true, false] => halves[0].narrowed(range),
            [false, true] => halves[1].narrowed(range),
            _ => self,
        }
    }

    /// Visits the runs that a ray may cross, nearer ones first. A visit may shorten the ray.
    pub fn follow(&self, ray: &mut Ray, visit: &mut impl FnMut(Run<'a>, &mut Ray)) {
        match &self.below {
            Below::Run(run) => visit(*run, ray),
            Below::Halves(halves) => {
                let [low, high] = &**halves;
                match [low.fit.distance(ray), high.fit.distance(ray)] {
                    [None, None] => {}
                    [Some(_), None] => low.follow(ray, visit),
                    [None, Some(_)] => high.follow(ray, visit),
                    [Some(to_low), Some(to_high)] => {
                        let [near, far] = if to_low <= to_high { [low, high] } else { [high, low] };
                        near.follow(ray, visit);
                        if far.fit.distance(ray).is_some() {
                            far.follow(ray, visit);
                        }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::geometry::outline::Across;

    fn outline(points: impl Iterator<Item = (f64, f64)>) -> Option<Outline> {
        let mut outline = Outline::new(points.map(Coord::from).collect())?;
        outline.across = vec![Across::Nothing; outline.points.len() - 1];
        Some(outline)
    }

    fn visited(outline: &Outline, mut ray: Ray) -> Vec<usize> {
        let mut firsts = Vec::new();
        RunTree::new(Run::all(outline), 1e-9).unwrap().follow(&mut ray, &mut |run, _| firsts.push(run.first));
        firsts
    }

    #[test]
    fn a_ray_meets_a_few_runs_however_finely_a_border_is_drawn() {
        for points in [1000, 100_000] {
            let along = (0..=points).map(|point| f64::from(point) / f64::from(points));
            let wave = outline(along.map(|y| (y + 0.03 * (y * 40.0).sin(), y)).chain([(-9.0, 1.0)])).unwrap();
            let ray = Ray { from: (0.5, 0.5).into(), direction: (1.0, 0.0).into(), reach: [0.1; 2] };
            assert!((1..=4).contains(&visited(&wave, ray).len()), "{points}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn a_ray_visits_every_run_that_it_crosses(
            steps in prop::collection::vec((-1.0..1.0, -1.0..1.0), 3..200),
            angle in prop_oneof![Just(0.0), 0.0..7.0f64],
        ) {
            let walk = steps.into_iter().scan((0.0, 0.0), |at, (x, y): (f64, f64)| {
                *at = (at.0 + x, at.1 + y);
                Some(*at)
            });
            let outline = outline(walk).unwrap();
            let (from, direction) = (outline.bounds.center(), Coord { x: angle.cos(), y: angle.sin() });
            let found = visited(&outline, Ray { from, direction, reach: [3.0, 1.0] });
            let line = geo::Line::new(from - direction, from + direction * 3.0);
            for (place, _) in outline.edges().enumerate().filter(|(_, edge)| edge.intersects(&line)) {
                prop_assert!(found.contains(&(place - place % RUN)));
            }
        }
    }
}
