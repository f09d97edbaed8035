//! An image that is stretched over a box, as a pattern. SVG cannot run an image's edges on, so they are drawn too.

use std::fmt::Write as _;
use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{IVec2, Vec2};
use itertools::iproduct;

use crate::map::Bounds;
use crate::picture::Image;

/// How far the edges reach under the image and beyond what is covered, in points, so that no seam shows.
const OVERLAP: f32 = 1.0;

fn url(pixels: &[[u8; 4]], size: IVec2) -> io::Result<String> {
    let mut png = Vec::new();
    crate::export::png::write(pixels, size, None, &mut png)?;
    Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)))
}

pub fn data_url(image: &Image) -> io::Result<String> {
    url(&image.pixels, image.size)
}

/// A pattern that fills `covered`, with the image over `bounds`.
pub fn pattern(id: &str, image: &Image, bounds: Bounds, covered: Bounds) -> io::Result<String> {
    let tile = covered.grown(OVERLAP);
    let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (tile.min, tile.size());
    let mut pattern = format!(
        r#"<pattern id="{id}" x="{x}" y="{y}" width="{width}" height="{height}" patternUnits="userSpaceOnUse">"#
    );
    // Along one axis: the first pixel before the box, the last one after it, and then all of them within it.
    let bands = |axis: usize| {
        let (count, from, to) = (image.size[axis], bounds.min[axis], bounds.max[axis]);
        [(0..1, tile.min[axis], from + OVERLAP), (count - 1..count, to - OVERLAP, tile.max[axis]), (0..count, from, to)]
    };
    for ((columns, left, right), (rows, top, bottom)) in iproduct!(bands(0), bands(1)) {
        let size = IVec2::new(columns.len() as i32, rows.len() as i32);
        let pixels: Vec<_> =
            iproduct!(rows, columns).map(|(y, x)| image.pixels[(y * image.size.x + x) as usize]).collect();
        let (x, y, width, height, data) = (left - x, top - y, right - left, bottom - top, url(&pixels, size)?);
        _ = write!(
            pattern,
            r#"<image x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" preserveAspectRatio="none" xlink:href="{data}"/>"#
        );
    }
    Ok(pattern + "</pattern>")
}
