//! From shapes to borders, sea links and rings ready to draw.
//!
//! Borders are found in the file's own coordinates, where shared points are still equal. No stage
//! unions or clips polygons, because real boundaries are often invalid.

mod antimeridian;
mod framing;
mod georeference;
mod ground;
mod measure;
mod nesting;
mod outline;
mod prepare;
mod probe;
mod projection;
mod sea_links;
mod seams;
mod shared;
mod stacked;

use geo::{Intersects, Rect};
use glam::Vec2;
use rayon::prelude::*;

pub use georeference::{Georeference, Projector, TruePlace};
pub use nesting::wind;
pub use outline::{Outline, Shape, around, bounding_box, centre};

use self::georeference::Reference;
use self::measure::{Size, project};
use self::projection::{Projection, Surface};
use super::{Bounds, Fault, Note, Progress, RegionId, Report, Ring, SeaLink};

/// The map's points times the scan lines tried for each region's centre. So a large map's centres are less exact.
const CENTRE_EFFORT: usize = 1_000_000;

/// Every region's outlines, in the file's coordinates with y up.
pub struct Land {
    /// In order of region.
    outlines: Vec<Outline>,
    regions: usize,
    surface: Surface,
    reference: Option<Reference>,
}

/// How a bundled map is drawn, where that is not left to the loader.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drawing {
    /// The longitude at which north is straight up.
    pub meridian: Option<f64>,
    /// Whether remote islands stay where they are.
    pub keeps_distances: bool,
}

/// The geometry of a finished map.
pub struct Projected {
    pub sizes: Vec<Size>,
    pub neighbours: Vec<Vec<RegionId>>,
    pub sea_links: Vec<SeaLink>,
    pub rings: Vec<Ring>,
    pub unclaimed: Vec<Vec<Vec2>>,
    pub frame: Bounds,
    pub georeference: Option<Georeference>,
    pub projection: &'static str,
    /// Whether remote islands were drawn closer.
    pub is_sea_shortened: bool,
}

impl Land {
    /// Takes out the last region's outlines, if it has any.
    pub fn remove_last_region(&mut self) -> Vec<Outline> {
        self.regions -= 1;
        self.outlines.split_off(self.outlines.partition_point(|outline| (outline.region as usize) < self.regions))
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
                let index = covered.binary_search(&outline.region);
                index.map_err(|dropped_before| outline.region -= dropped_before as u32).is_err()
            });
            self.regions -= covered.len();
            shared::pair_edges(&mut self.outlines);
            stacks = stacked::find(&self.outlines);
        }
        let areas = self.areas();
        let bridged = seams::bridge(&mut self.outlines, &areas, progress)?;
        stacked::surround(&mut self.outlines, &stacks);
        if bridged > 0 {
            report.notes.push(Note::Bridged(bridged));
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
    pub fn project(self, unclaimed: &[Outline], drawing: Drawing) -> Projected {
        let projection = Projection::new(self.surface, &self.outlines, drawing.meridian);
        let scan_lines = (CENTRE_EFFORT / self.outlines.iter().map(|outline| outline.points.len()).sum::<usize>())
            .clamp(if self.regions < 2000 { 7 } else { 1 }, 15)
            | 1;
        let mut outlines = self.outlines;
        let regions = outlines.par_chunk_by_mut(|a, b| a.region == b.region);
        let (mut sizes, rings): (Vec<Size>, Vec<Vec<Ring>>) =
            regions.map(|own| project(own, &projection, scan_lines)).unzip();
        let mut rings: Vec<Ring> = rings.into_iter().flatten().collect();

        let mut neighbours: Vec<Vec<RegionId>> = (0..self.regions).map(|_| Vec::with_capacity(8)).collect();
        for ring in &rings {
            for other in ring.arcs.iter().filter_map(|arc| arc.across) {
                join(&mut neighbours, [ring.region, other]);
            }
        }
        let (mut sea_links, shift) = rayon::join(
            || sea_links::shortest(&rings, &neighbours),
            || {
                // What looks like empty sea between the regions may be unclaimed land.
                (unclaimed.is_empty() && !drawing.keeps_distances)
                    .then(|| framing::shorten_empty_sea(&rings, &sizes))
                    .flatten()
            },
        );
        for link in &sea_links {
            join(&mut neighbours, link.regions);
        }
        neighbours.par_iter_mut().for_each(|list| {
            list.sort_unstable();
            list.dedup();
        });

        let area = |ring: &Ring| sizes[ring.region.index()].drawn_area;
        rings.par_sort_by_cached_key(|ring| std::cmp::Reverse(area(ring).to_bits()));
        let georeference = self.reference.map(|reference| Georeference {
            reference,
            projection: projection.clone(),
            centres: sizes.iter().map(|size| size.centre_in_file).collect(),
            rings: rings.iter().map(|ring| TruePlace::new(ring.bounds, shift.as_ref())).collect(),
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
        Projected {
            sizes,
            neighbours,
            sea_links,
            rings,
            unclaimed: unclaimed.iter().map(|outline| projection.apply(&outline.points)).collect(),
            frame,
            georeference,
            projection: projection.name(),
            is_sea_shortened: shift.is_some(),
        }
    }
}

fn join(neighbours: &mut [Vec<RegionId>], [one, other]: [RegionId; 2]) {
    neighbours[one.index()].push(other);
    neighbours[other.index()].push(one);
}

#[cfg(test)]
mod tests;
