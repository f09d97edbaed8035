//! A picture as SVG. It needs no font and no `paint-order`, so every program draws it alike.

mod curves;
mod lettering;
mod stretched;

use std::fmt::Write as _;
use std::io::{self, Write};

use glam::{IVec2, Vec2};

pub use self::curves::curved;
use self::lettering::Lettering;
pub use self::stretched::data_url;
use crate::game::Colour;
use crate::map::Bounds;
use crate::picture::land::{
    FRONT_EDGE, GlowCache, Land, Line, Overlay, Paint, Path, SHALLOWS_WIDTH, STRIPE_LIGHTNESS, shallows_colour,
    stripe_period,
};
use crate::picture::{HALO, Picture, Shape, Transform, theme};

/// The land has as much detail as so many pixels to the point would show.
const DETAIL: f32 = 4.0;
/// Each shade of the shallows but the sea's own is a line along every coast.
const SHALLOWS_SHADES: usize = 4;

/// Lines as path data.
fn traced<'a>(lines: impl IntoIterator<Item = &'a [Vec2]>, transform: Transform) -> String {
    let mut path = String::new();
    for line in lines {
        for (place, point) in line.iter().map(|&point| transform.apply(point)).enumerate() {
            _ = write!(path, "{}{:.2} {:.2}", if place == 0 { 'M' } else { ' ' }, point.x, point.y);
        }
    }
    path
}

fn fill(colour: Colour) -> String {
    match colour.0[3] {
        255 => format!(r#"fill="{}""#, colour.css()),
        alpha => format!(r#"fill="{}" fill-opacity="{:.2}""#, colour.css(), f32::from(alpha) / 255.0),
    }
}

/// The attributes of each copy of a shape: its halo if it has one, and then its fill.
fn paints(colour: Colour, halo: bool, units_per_point: f32) -> impl Iterator<Item = String> {
    let (line, width, opacity) = (theme::LINE.css(), HALO * 2.0 * units_per_point, f32::from(colour.0[3]) / 255.0);
    let edge = format!(r#"fill="none" stroke="{line}" stroke-width="{width:.3}" opacity="{opacity:.2}""#);
    halo.then_some(edge).into_iter().chain([fill(colour)])
}

pub fn write(picture: &Picture, size: IVec2, out: &mut dyn Write) -> io::Result<()> {
    let IVec2 { x: width, y: height } = size;
    let Vec2 { x: across, y: down } = super::size::points(size);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {across} {down}" stroke-linejoin="round" stroke-linecap="round">"#
    )?;
    writeln!(out, r#"<rect width="100%" height="100%" {}/>"#, fill(theme::SEA))?;
    picture.land.iter().try_for_each(|own| land(own, out))?;
    let mut lettering = Lettering::default();
    picture.shapes.iter().try_for_each(|one| shape(one, &mut lettering, out))?;
    writeln!(out, "</svg>")
}

fn land(land: &Land, out: &mut dyn Write) -> io::Result<()> {
    let mut glows = GlowCache::default();
    for (id, path) in land.paths(land.area, land.level(DETAIL)).into_iter().enumerate() {
        match path {
            Path::Shallows(shores) => {
                let shores = traced(shores, land.transform);
                (1..SHALLOWS_SHADES).try_for_each(|shade| {
                    let half_width = SHALLOWS_WIDTH * (1.0 - (shade as f32 / SHALLOWS_SHADES as f32).sqrt());
                    stroke(&shores, Line { colour: shallows_colour(shade, SHALLOWS_SHADES), half_width }, out)
                })
            }
            // A hairline of its own colour keeps the sea from showing between neighbours.
            Path::Fill(rings, colour) => writeln!(
                out,
                r#"<path d="{}" {} stroke="{}" stroke-width="0.4"/>"#,
                traced(rings, land.transform),
                fill(colour),
                colour.css()
            ),
            Path::Stroke(lines, line) => stroke(&traced(lines, land.transform), line, out),
            Path::Overlay(rings, overlay) => writeln!(
                out,
                r#"{}<path d="{}" fill="url(#paint{id})" opacity="{:.2}"/>"#,
                paint_server(land, overlay, &format!("paint{id}"), &mut glows)?,
                traced(rings, land.transform),
                overlay.opacity
            ),
        }?;
    }
    Ok(())
}

fn stroke(path: &str, line: Line, out: &mut dyn Write) -> io::Result<()> {
    let (colour, width, opacity) = (line.colour.css(), line.half_width * 2.0, f32::from(line.colour.0[3]) / 255.0);
    writeln!(
        out,
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.2}" stroke-opacity="{opacity:.2}"/>"#
    )
}

/// An overlay's paint as a pattern or a gradient with an id.
fn paint_server(land: &Land, overlay: &Overlay, id: &str, glows: &mut GlowCache) -> io::Result<String> {
    Ok(match (&overlay.paint, glows.image(&land.shapes, overlay)) {
        (_, Some((image, bounds))) => {
            let covered = overlay.regions.iter().map(|&region| land.shapes.bounds(region)).fold(bounds, Bounds::union);
            let [bounds, covered] = [bounds, covered].map(|part| land.transform.bounds(part));
            stretched::pattern(id, &image, bounds, covered)?
        }
        (&Paint::Front { from, radius, colour, edge }, _) => {
            let (Vec2 { x, y }, radius) = (land.transform.apply(from), radius * land.transform.scale);
            let (behind, colour, edge) = ((1.0 - FRONT_EDGE / radius).max(0.0), colour.css(), edge.css());
            format!(
                r#"<radialGradient id="{id}" cx="{x}" cy="{y}" r="{radius}" gradientUnits="userSpaceOnUse"><stop offset="{behind}" stop-color="{colour}"/><stop offset="0.999" stop-color="{edge}"/><stop offset="1" stop-color="{edge}" stop-opacity="0"/></radialGradient>"#
            )
        }
        _ => {
            let period = stripe_period(1.0) as f32 / 2.0_f32.sqrt();
            format!(
                r#"<pattern id="{id}" width="{period}" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="{}" height="9" {}/></pattern>"#,
                period / 3.0,
                fill(Colour::WHITE.faded(STRIPE_LIGHTNESS))
            )
        }
    })
}

fn shape(shape: &Shape, lettering: &mut Lettering, out: &mut dyn Write) -> io::Result<()> {
    match shape {
        Shape::Box { bounds, radius, colour } => {
            let Vec2 { x, y } = bounds.min;
            let Vec2 { x: width, y: height } = bounds.size();
            writeln!(
                out,
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" {}/>"#,
                fill(*colour)
            )
        }
        Shape::Text { run, origin, size, colour, halo } => {
            writeln!(out, "{}", lettering.line(run, *origin, *size, paints(*colour, *halo, size.recip())))
        }
        Shape::Figure { origin, figure, halo, opacity } => figure.layers.iter().try_for_each(|(points, colour)| {
            let path = traced([&points[..]], Transform { scale: 1.0, offset: *origin });
            let copies: String =
                paints(*colour, *halo, 1.0).map(|paint| format!(r#"<path d="{path}z" {paint}/>"#)).collect();
            writeln!(out, r#"<g opacity="{opacity:.2}">{copies}</g>"#)
        }),
        Shape::Crest { crest, centre: Vec2 { x, y }, radius, colour, opacity } => {
            writeln!(out, r#"<g transform="translate({x:.1} {y:.1}) scale({radius:.2})" opacity="{opacity:.2}">"#)?;
            for (path, colour) in crest.layers(*colour) {
                writeln!(out, r#"<path d="{}" {}/>"#, curved(&path), fill(colour))?;
            }
            writeln!(out, "</g>")
        }
        Shape::Image { image, bounds, opacity } => {
            let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (bounds.min, bounds.size());
            let data = data_url(image)?;
            writeln!(
                out,
                r#"<image x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" opacity="{opacity:.2}" preserveAspectRatio="none" xlink:href="{data}"/>"#
            )
        }
        Shape::Art { name, .. } => unreachable!("{name} belongs to a board, and only maps are exported as SVG"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::{Crest, ShapeList, SpriteCache, Typesetter};

    #[test]
    fn a_crest_in_svg_looks_like_its_sprite() {
        let mut typesetter = Typesetter::default();
        let mut list = ShapeList::new(&mut typesetter);
        for id in ["01100", "DEU", "札幌"] {
            list.crest(Crest::of(id), Vec2::splat(50.0), 50.0, theme::GOLD);
        }
        for (crest, sprite) in list.shapes.iter().zip(SpriteCache::default().sprites(&list.shapes, 1.0)) {
            let mut svg = br#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">"#.to_vec();
            shape(crest, &mut Lettering::default(), &mut svg).unwrap();
            svg.extend(b"</svg>");
            let tree = resvg::usvg::Tree::from_data(&svg, &Default::default(), &Default::default()).unwrap();
            let mut drawn = tiny_skia::Pixmap::new(100, 100).unwrap();
            resvg::render(&tree, Default::default(), &mut drawn.as_mut());
            let bitmap = sprite.bitmap.unwrap();
            let pixels = drawn.pixels().iter().zip(&bitmap.pixels).filter(|(_, own)| own[3] == u8::MAX);
            assert!(pixels.map(|(pixel, own)| pixel.green().abs_diff(own[1])).max().unwrap() < 64, "{crest:?}");
        }
    }
}
