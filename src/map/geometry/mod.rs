//! From shapes to borders, sea links and rings ready to draw.
//!
//! Borders are found in the file's own coordinates, where shared points are still equal. No stage
//! unions or clips polygons, because real boundaries are often invalid.

mod antimeridian;
mod framing;
mod nesting;
mod outline;
mod probe;
mod projection;
mod sea_links;
mod seams;
mod shared;
mod stacked;

use geo::{Coord, Intersects, Rect};
use glam::Vec2;
use itertools::Itertools;
use rayon::prelude::*;

pub use outline::{Outline, around};

use self::outline::Across;
use self::projection::{Projection, Surface};
use super::read::{Shape, Units};
use super::{BorderArc, Bounds, Fault, Note, Progress, RegionId, Report, Ring, SeaLink};

/// The work of finding regions' centres, in points times lines tried. A large map's are rougher.
const CENTRING: usize = 1_000_000;

/// Every region's outlines, in the file's coordinates with y up.
pub struct Land {
    /// In order of region.
    outlines: Vec<Outline>,
    regions: usize,
    surface: Surface,
}

/// A region's measurements.
pub struct Size {
    pub area_km2: Option<f64>,
    pub drawn_area: f32,
    pub centre: Vec2,
}

/// The geometry of a finished map.
pub struct Drawn {
    pub sizes: Vec<Size>,
    pub neighbours: Vec<Vec<RegionId>>,
    pub sea_links: Vec<SeaLink>,
    pub rings: Vec<Ring>,
    pub frame: Bounds,
    pub projection: &'static str,
    /// Whether remote islands were drawn closer.
    pub is_closed_up: bool,
}

impl Land {
    /// Takes each region's records.
    pub fn new(mut regions: Vec<Vec<Shape>>, units: Units, flip_y: Option<bool>, report: &mut Report) -> Self {
        let extent = around(regions.iter().flatten().flatten());
        report.flipped = flip_y.unwrap_or_else(|| Surface::is_screen(units, extent));
        if report.flipped && flip_y.is_none() {
            report.notes.push(Note::Flipped);
        }
        let surface = Surface::new(units, extent);
        let mut outlines: Vec<&mut Outline> = regions.iter_mut().flatten().flatten().collect();
        if report.flipped {
            outlines.par_iter_mut().for_each(|outline| outline.reshape(|point| Coord { y: -point.y, ..point }));
        }
        if units == Units::WebMercator {
            outlines.par_iter_mut().for_each(|outline| outline.reshape(projection::from_web_mercator));
        }
        if surface == Surface::Globe {
            antimeridian::mend(&mut outlines);
        }
        regions.par_iter_mut().flatten().for_each(|shape| nesting::wind(shape));

        let count = regions.len();
        let outlines = (0..).zip(regions).flat_map(|(region, records)| {
            records.into_iter().flatten().map(move |outline| Outline { region, ..outline })
        });
        Self { outlines: outlines.collect(), regions: count, surface }
    }

    /// Whether the map is in degrees and lies in Japan.
    pub fn is_in_japan(&self) -> bool {
        let boxes = [Rect::new((129.6, 20.0), (154.0, 46.0)), Rect::new((122.5, 23.0), (129.6, 33.15))];
        let centre = around(&self.outlines).center();
        self.surface == Surface::Globe && boxes.iter().any(|part| part.intersects(&centre))
    }

    /// Finds what lies across every edge. Regions hidden under others are dropped, and returned in order.
    pub fn find_borders(&mut self, progress: &Progress, report: &mut Report) -> Result<Vec<u32>, Fault> {
        shared::pair_edges(&mut self.outlines);
        progress.check()?;
        let mut stacks = stacked::find(&self.outlines);
        let covered = stacked::covered(&self.outlines, &stacks, &self.areas());
        if !covered.is_empty() {
            self.outlines.retain_mut(|outline| {
                let place = covered.binary_search(&outline.region);
                place.map_err(|dropped_before| outline.region -= dropped_before as u32).is_err()
            });
            self.regions -= covered.len();
            shared::pair_edges(&mut self.outlines);
            stacks = stacked::find(&self.outlines);
        }
        let areas = self.areas();
        let mended = seams::mend(&mut self.outlines, &areas, progress)?;
        stacked::surround(&mut self.outlines, &stacks);
        if mended > 0 {
            report.notes.push(Note::Mended(mended));
        }
        Ok(covered)
    }

    fn areas(&self) -> Vec<f64> {
        let mut areas = vec![0.0; self.regions];
        for outline in &self.outlines {
            areas[outline.region as usize] += outline.area;
        }
        areas
    }

    /// Projects the outlines, joins the land masses and frames the result.
    pub fn draw(self) -> Drawn {
        let projection = Projection::new(self.surface, &self.outlines);
        let effort = (CENTRING / self.outlines.iter().map(|outline| outline.points.len()).sum::<usize>())
            .clamp(if self.regions < 2000 { 7 } else { 1 }, 15)
            | 1;
        let mut outlines = self.outlines;
        let regions = outlines.par_chunk_by_mut(|a, b| a.region == b.region);
        let (mut sizes, rings): (Vec<Size>, Vec<Vec<Ring>>) =
            regions.map(|own| project(own, &projection, effort)).unzip();
        let mut rings: Vec<Ring> = rings.into_iter().flatten().collect();

        let mut neighbours: Vec<Vec<RegionId>> = (0..self.regions).map(|_| Vec::with_capacity(8)).collect();
        for ring in &rings {
            for other in ring.arcs.iter().filter_map(|arc| arc.across) {
                join(&mut neighbours, [ring.region, other]);
            }
        }
        let (mut sea_links, shift) =
            rayon::join(|| sea_links::shortest(&rings, &neighbours), || framing::shorten_empty_sea(&rings, &sizes));
        for link in &sea_links {
            join(&mut neighbours, link.regions);
        }
        neighbours.par_iter_mut().for_each(|list| {
            list.sort_unstable();
            list.dedup();
        });

        if let Some(shift) = &shift {
            for ring in &mut rings {
                for point in &mut ring.points {
                    *point = shift.apply(*point);
                }
                ring.bounds = Bounds::around(ring.points.iter().copied());
            }
            let shores = sea_links.iter_mut().flat_map(|link| &mut link.shores);
            for point in shores.chain(sizes.iter_mut().map(|size| &mut size.centre)) {
                *point = shift.apply(*point);
            }
        }
        let frame = framing::frame(&rings, &mut sizes);
        let area = |ring: &Ring| sizes[ring.region.index()].drawn_area;
        rings.sort_by_cached_key(|ring| std::cmp::Reverse(area(ring).to_bits()));
        Drawn {
            sizes,
            neighbours,
            sea_links,
            rings,
            frame,
            projection: projection.name(),
            is_closed_up: shift.is_some(),
        }
    }
}

fn join(neighbours: &mut [Vec<RegionId>], [one, other]: [RegionId; 2]) {
    neighbours[one.index()].push(other);
    neighbours[other.index()].push(one);
}

/// Measures and projects one region. Its outlines are emptied, so the map is never in memory twice.
fn project(outlines: &mut [Outline], projection: &Projection, effort: usize) -> (Size, Vec<Ring>) {
    let centre = outline::centre(outlines, effort);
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
        area_km2: projection.square_kilometres(drawn_area.abs(), centre),
        drawn_area: drawn_area.abs() as f32,
        centre: projection.apply(&[centre])[0],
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

#[cfg(test)]
mod tests;
