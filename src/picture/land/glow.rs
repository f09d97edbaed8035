//! A glow as an image in map units. It does not depend on the camera, so it is made once and then stretched.

use std::sync::Arc;

use glam::Vec2;

use super::chunks::MapShapes;
use super::grid::RegionGrid;
use super::overlay::{Overlay, Paint};
use crate::game::Colour;
use crate::map::{Bounds, RegionId};
use crate::picture::image::{Image, key};

/// A glow is this many pixels wide in its image, unless the image would be larger than `LARGEST`.
const PIXELS: f32 = 7.0;
const LARGEST: f32 = 200.0;
/// The share of its width for which a glow is solid.
const SOLID: f32 = 0.3;
/// The costs of steps across, down and diagonally, which are nearly as 1, 1 and √2.
const STEPS: [u16; 3] = [5, 5, 7];
/// An image reaches past the map's frame by at most this share of its size, since land may go on there.
const BEYOND_THE_FRAME: f32 = 0.3;
const MOST_KEPT: usize = 32;

impl Overlay {
    /// A number that only the same glow has, if it is one.
    pub fn glow_key(&self) -> Option<u64> {
        let Paint::Glow { colour, width } = self.paint else { return None };
        Some(key((&self.regions, colour, width.to_bits())))
    }
}

/// The glows that a painter has made lately.
#[derive(Default)]
pub struct GlowCache {
    images: foldhash::HashMap<u64, (Arc<Image>, Bounds)>,
}

impl GlowCache {
    /// The image that an overlay is painted with, if it has one, and the box that it is stretched over.
    pub fn image(&mut self, shapes: &MapShapes, overlay: &Overlay) -> Option<(Arc<Image>, Bounds)> {
        match &overlay.paint {
            Paint::Image { image, bounds, .. } => Some((image.clone(), *bounds)),
            &Paint::Glow { colour, width } => {
                if self.images.len() > MOST_KEPT {
                    self.images.clear();
                }
                let key = overlay.glow_key()?;
                Some(
                    self.images
                        .entry(key)
                        .or_insert_with(|| glow(shapes, &overlay.regions, colour, width, key))
                        .clone(),
                )
            }
            Paint::Stripes | Paint::Front { .. } => None,
        }
    }
}

fn glow(shapes: &MapShapes, regions: &[RegionId], colour: Colour, width: f32, key: u64) -> (Arc<Image>, Bounds) {
    // Far islets would spread the pixels thinly. They lie outside the image, whose edge is solid.
    let near = shapes.map().frame().grown(shapes.map().frame().size().max_element() * BEYOND_THE_FRAME);
    let all = regions.iter().map(|&region| shapes.bounds(region)).fold(Bounds::EMPTY, Bounds::union);
    let part =
        Bounds { min: all.min.clamp(near.min, near.max), max: all.max.clamp(near.min, near.max) }.grown(width * 0.1);
    let cells = (part.size().max_element() / width * PIXELS).clamp(8.0, LARGEST);
    let grid = RegionGrid::new(shapes, regions.iter().copied(), part, cells);
    let unit = 1.0 / (f32::from(STEPS[0]) * grid.transform.scale * width);
    let pixels = grid.depths(|_| 0, STEPS).into_iter().map(|depth| {
        let inside = ((f32::from(depth.saturating_sub(STEPS[0] / 2)) * unit - SOLID) / (1.0 - SOLID)).clamp(0.0, 1.0);
        colour.faded((1.0 - inside).powi(2)).0
    });
    let bounds = grid.transform.inverse().bounds(Bounds::new(Vec2::ZERO, grid.size.as_vec2()));
    (Arc::new(Image { key, size: grid.size, pixels: pixels.collect() }), bounds)
}
