//! The lighter sea along the coasts. Distances are measured on a coarse grid and blended between its points, which is
//! much faster than stroking the coasts with wide lines.

use glam::{IVec2, Vec2};
use itertools::iproduct;

use crate::picture::Transform;
use crate::picture::land::{SHALLOWS_WIDTH, shallows_colour};

/// The grid's spacing in pixels. It is fixed to the picture, so parts that are painted alone join up exactly.
pub const CELL: i32 = 6;
/// The shallows have so many shades, which cannot be told apart and yet keep a GIF small.
const SHADES: usize = 8;

/// Paints the shallows on the sea's pixels between two corners. `transform` leads from map units to pixels.
pub fn paint(shores: &[&[Vec2]], transform: Transform, scale: f32, [min, max]: [IVec2; 2], pixels: &mut [[u8; 4]]) {
    let (first, last) = (min / CELL, (max + CELL - 1) / CELL);
    let columns = (last.x - first.x + 1) as usize;
    let index = |cell: IVec2| (cell.y - first.y) as usize * columns + (cell.x - first.x) as usize;
    let reach = SHALLOWS_WIDTH * scale / CELL as f32;

    let mut squares = vec![reach * reach; index(last) + 1];
    for ends in shores.iter().flat_map(|shore| shore.array_windows()) {
        let [from, to] = ends.map(|end| transform.apply(end) / CELL as f32);
        let low = (from.min(to) - reach).ceil().as_ivec2().max(first);
        let high = (from.max(to) + reach).floor().as_ivec2().min(last);
        let stride = (to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
        for y in (low.y..=high.y).filter(|_| low.x <= high.x) {
            for (x, square) in (low.x..).zip(&mut squares[index(low.with_y(y))..=index(high.with_y(y))]) {
                let offset = IVec2::new(x, y).as_vec2() - from;
                *square = square.min(offset.distance_squared((to - from) * offset.dot(stride).clamp(0.0, 1.0)));
            }
        }
    }

    let shades: [_; SHADES] = std::array::from_fn(|shade| shallows_colour(shade, SHADES).0);
    let shade = |square: f32| (1.0 - square.sqrt() / reach).powi(2) * SHADES as f32;
    let lightness: Vec<f32> = squares.into_iter().map(shade).collect();
    for (row, column) in iproduct!(first.y..last.y, first.x..last.x) {
        let corner = index(IVec2::new(column, row));
        let [above, below] = [corner, corner + columns].map(|left| Vec2::from_slice(&lightness[left..]));
        if above.max(below).max_element() < 1.0 {
            continue;
        }
        let start = IVec2::new(column, row) * CELL;
        let (low, high) = (start.max(min), (start + CELL).min(max));
        let share = |offset: i32| (offset as f32 + 0.5) * (CELL as f32).recip();
        for y in low.y..high.y {
            let Vec2 { x: left, y: right } = above.lerp(below, share(y - start.y));
            let line = &mut pixels[((y - min.y) * (max.x - min.x) + low.x - min.x) as usize..];
            for (x, pixel) in (low.x..high.x).zip(line) {
                *pixel = shades[usize::from((left + (right - left) * share(x - start.x)) as u8).min(SHADES - 1)];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::theme;

    #[test]
    fn the_sea_darkens_away_from_a_shore_and_is_plain_beyond_the_shallows() {
        let mut pixels = vec![theme::SEA.0; 100];
        let shore = [Vec2::new(30.0, -50.0), Vec2::new(30.0, 50.0)];
        let unmoved = Transform { scale: 1.0, offset: Vec2::ZERO };
        paint(&[&shore], unmoved, 2.0, [IVec2::ZERO, IVec2::new(100, 1)], &mut pixels);
        assert!(pixels[..30].is_sorted() && pixels[30..].iter().rev().is_sorted());
        assert!(pixels[30] > pixels[36] && pixels[36] > theme::SEA.0);
        assert_eq!([pixels[7], pixels[53]], [theme::SEA.0; 2]);
    }
}
