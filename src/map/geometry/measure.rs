//! One region's outlines, projected, measured and cut into arcs.

use geo::Coord;
use glam::Vec2;
use itertools::Itertools;

use super::outline::{self, Across, Outline};
use super::projection::{Measured, Projection};
use crate::map::{BorderArc, Bounds, RegionId, Ring};

/// A region's measurements.
pub struct Size {
    pub area_km2: Option<f64>,
    pub drawn_area: f32,
    pub centre: Vec2,
    /// The centre in the file's coordinates.
    pub centre_in_file: Coord,
}

/// Measures and projects one region. Its outlines are emptied, so the map is never in memory twice.
pub fn project(outlines: &mut [Outline], projection: &Projection, scan_lines: usize) -> (Size, Vec<Ring>) {
    let centre = outline::centre(outlines, scan_lines);
    let measured = projection.measured(outlines);
    let mut drawn_area = 0.0;
    let rings = outlines.iter_mut().map(|outline| {
        let points = projection.apply(&std::mem::take(&mut outline.points));
        let from_first = points.iter().map(|&point| (point - points[0]).as_dvec2());
        drawn_area += from_first.tuple_windows().map(|(a, b)| b.perp_dot(a)).sum::<f64>() / 2.0;
        let bounds = Bounds::around(points.iter().copied());
        let arcs = arcs(outline.region, &std::mem::take(&mut outline.across));
        Ring { region: RegionId(outline.region), points, bounds, arcs }
    });
    let rings = rings.collect();
    let size = Size {
        area_km2: match measured {
            Measured::AsDrawn => Some(projection.square_kilometres(drawn_area.abs(), centre)),
            Measured::Ground(area) => area,
        },
        drawn_area: drawn_area.abs() as f32,
        centre: projection.apply(&[centre])[0],
        centre_in_file: centre,
    };
    (size, rings)
}

/// Cuts a ring where what lies across it changes. Lines inside one region are left out.
fn arcs(region: u32, edges: &[Across]) -> Vec<BorderArc> {
    let mut last = 0;
    let arcs = edges.chunk_by(|a, b| a == b).filter_map(|run| {
        let first = last;
        last += run.len() as u32;
        let across = match run[0] {
            Across::Nothing => None,
            Across::Shared(other) if other > region => Some(RegionId(other)),
            Across::Near(other) if other != region => Some(RegionId(other)),
            _ => return None,
        };
        Some(BorderArc { first, last, across })
    });
    arcs.collect()
}
