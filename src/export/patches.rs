//! An image cut into boxes, most of which are of one colour. Filling those is far quicker than sampling the image, and
//! a flag or a glow is mostly such.

use glam::{IVec2, Vec2, ivec2};
use itertools::{Itertools, iproduct};

use crate::game::Colour;
use crate::map::Bounds;
use crate::picture::Image;

/// An image is cut into at most so many cells each way.
const CELLS: i32 = 20;
/// So many pixels around a cell may be blended into it.
const MARGIN: i32 = 2;

#[derive(Debug, PartialEq)]
pub struct Patch {
    /// In the image's pixels. Those at an edge go on for ever, as the image's edges do.
    pub bounds: Bounds,
    /// Its colour, if it has only one.
    pub colour: Option<Colour>,
}

/// Patches that cover the plane once.
pub fn of(image: &Image) -> Vec<Patch> {
    let cell = ((image.size + CELLS - 1) / CELLS).max(IVec2::splat(MARGIN));
    let cells = (image.size + cell - 1) / cell;
    let colour = |place: IVec2| {
        let (min, max) = ((place * cell - MARGIN).max(IVec2::ZERO), ((place + 1) * cell + MARGIN).min(image.size));
        let mut pixels =
            iproduct!(min.y..max.y, min.x..max.x).map(|(y, x)| image.pixels[(y * image.size.x + x) as usize]);
        pixels.all_equal_value().ok().map(Colour)
    };
    let corner = |place: IVec2| {
        let inner = Vec2::select(place.cmpeq(IVec2::ZERO), Vec2::NEG_INFINITY, (place * cell).as_vec2());
        Vec2::select(place.cmpeq(cells), Vec2::INFINITY, inner)
    };
    let runs = |y| (0..cells.x).map(|x| colour(ivec2(x, y))).dedup_with_count().collect_vec();
    let (mut patches, mut top) = (Vec::new(), 0);
    for (rows, runs) in (0..cells.y).map(runs).dedup_with_count() {
        let (mut left, bottom) = (0, top + rows as i32);
        for (columns, colour) in runs {
            let right = left + columns as i32;
            patches.push(Patch {
                bounds: Bounds { min: corner(ivec2(left, top)), max: corner(ivec2(right, bottom)) },
                colour,
            });
            left = right;
        }
        top = bottom;
    }
    patches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_stripes_are_two_plain_patches_with_the_image_between_them() {
        let pixels = (0..40 * 100).map(|pixel| if pixel < 40 * 50 { Colour::WHITE.0 } else { Colour::BLACK.0 });
        let patches = of(&Image { key: 1, size: ivec2(40, 100), pixels: pixels.collect() });
        let found = patches.iter().map(|patch| (patch.bounds.min.y, patch.colour)).collect_vec();
        assert_eq!(found, [(f32::NEG_INFINITY, Some(Colour::WHITE)), (45.0, None), (55.0, Some(Colour::BLACK))]);
        assert_eq!(patches[2].bounds.max, Vec2::INFINITY);
    }
}
