//! Longitudes that run on across 180°, so that Fiji is in one piece and no edge of Russia crosses the whole map.

use geo::Coord;
use rayon::prelude::*;

use super::outline::{Outline, around};

/// A map that leaves less than this much longitude empty is a map of the world.
pub const NARROWEST_OCEAN: f64 = 90.0;
/// An edge that spans this much runs from one side of the map to the other.
const WHOLE_TURN: f64 = 359.0;
/// How many points a closed rectangle has.
const RECTANGLE: usize = 5;
const POLE: f64 = 89.9;
/// Beyond this latitude, an edge always takes the short way round.
const POLAR: f64 = 80.0;
/// Elsewhere, an edge means the long way unless the short way is less than this.
const LONGEST_CROSSING: f64 = 90.0;

/// Moves rings and points by whole turns until no edge jumps and the map is as narrow as can be.
pub fn make_continuous(outlines: &mut [&mut Outline]) {
    let extent = around(outlines.iter().map(|outline| &**outline));
    if extent.width() < 180.0 {
        return;
    }
    let usual = if extent.max().x > 270.0 { 180.0 } else { 0.0 };
    let middle = middle_of_land(outlines).unwrap_or(usual);
    outlines.par_iter_mut().for_each(|outline| unwrap(outline, middle));
}

/// How many turns to add after an edge. One along a pole has no length, whatever its ends.
fn jump(from: Coord, to: Coord) -> f64 {
    let along_pole = from.y.abs() > POLE && to.y.abs() > POLE;
    let longest = if from.y.abs() > POLAR { 180.0 } else { 360.0 - LONGEST_CROSSING };
    if along_pole || (from.x - to.x).abs() <= longest { 0.0 } else { (from.x - to.x).signum() }
}

/// The jump of each edge. The side of a band round the world has none: it lies between two edges
/// along the map's cut, which the short way would fold onto each other.
fn jumps(outline: &Outline) -> impl Iterator<Item = f64> {
    let ring = &outline.points[..outline.points.len() - 1];
    outline.edges().enumerate().map(move |(index, edge)| {
        let is_side_of_band = || {
            let before = ring[(index + ring.len() - 1) % ring.len()] - edge.start;
            let after = ring[(index + 2) % ring.len()] - edge.end;
            [before.x, after.x] == [0.0; 2]
                && before.y * after.y > 0.0
                && (edge.start.y.abs() <= POLAR || outline.points.len() == RECTANGLE)
        };
        if edge.dx().abs() > WHOLE_TURN && is_side_of_band() { 0.0 } else { jump(edge.start, edge.end) }
    })
}

/// The longitude opposite the widest stretch with no land, unless there is land all round.
fn middle_of_land(outlines: &[&mut Outline]) -> Option<f64> {
    let mut has_land = [false; 360];
    for (edge, jump) in outlines.iter().flat_map(|outline| outline.edges().zip(jumps(outline))) {
        let start = edge.start.x;
        let end = edge.end.x + 360.0 * jump;
        for degree in start.min(end).floor() as i32..=start.max(end).floor() as i32 {
            has_land[degree.rem_euclid(360) as usize] = true;
        }
    }
    let empty_from = |start: usize| (0..360).take_while(|step| !has_land[(start + step) % 360]).count();
    let (width, start) = (0..360).map(|start| (empty_from(start), start)).max()?;
    (width as f64 >= NARROWEST_OCEAN).then_some((start as f64 + width as f64 / 2.0) % 360.0 - 180.0)
}

fn unwrap(outline: &mut Outline, middle: f64) {
    let jumps = jumps(outline).scan(0.0, |turns, jump| {
        *turns += jump;
        Some(*turns)
    });
    let turns: Vec<f64> = [0.0].into_iter().chain(jumps).collect();
    let longitudes = outline.points.iter().zip(&turns).map(|(point, turns)| point.x + 360.0 * turns);
    let (west, east) = longitudes.fold((f64::MAX, f64::MIN), |(west, east), x| (west.min(x), east.max(x)));
    let home = ((middle - west.midpoint(east)) / 360.0).round();
    // Each longitude changes in one step, so that neighbours' shared points stay equal.
    for (point, turns) in outline.points.iter_mut().zip(&turns) {
        point.x += 360.0 * (turns + home);
    }
    if turns.last() != Some(&0.0) {
        close_through_pole(&mut outline.points, middle);
    }
    outline.measure();
}

/// Cuts a ring that circles a pole at the map's edge, and closes it along the pole.
fn close_through_pole(points: &mut Vec<Coord>, middle: f64) {
    points.pop();
    for point in points.iter_mut() {
        point.x -= 360.0 * ((point.x - middle) / 360.0).round_ties_even();
    }
    let cut = points.windows(2).position(|ends| jump(ends[0], ends[1]) != 0.0);
    points.rotate_left(cut.map_or(0, |edge| edge + 1));
    let first = points[0];
    let last = points[points.len() - 1];
    let y = 90.0_f64.copysign(first.y);
    points.extend([Coord { y, ..last }, Coord { y, ..first }, first]);
}
