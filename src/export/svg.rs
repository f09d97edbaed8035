//! A picture as SVG. Names stay text, held to the widths that the layout measured.

use std::fmt::Write as _;
use std::io::{self, Write};

use glam::{IVec2, Vec2};
use indexmap::IndexMap;
use quick_xml::escape::escape;

use crate::game::Colour;
use crate::map::{Map, RegionId};
use crate::picture::{FAMILY, HALO, HATCH, Mark, Picture, STRIPE, grain, theme};

/// Points nearer together than this add nothing to a path.
const FINEST: f32 = 0.15;

fn trace(path: &mut String, points: impl Iterator<Item = Vec2>) {
    let mut points = points.peekable();
    let mut last = None::<Vec2>;
    while let Some(point) = points.next() {
        if points.peek().is_none() || last.is_none_or(|last| last.distance(point) >= FINEST) {
            _ = write!(path, "{}{:.2} {:.2}", if last.is_none() { 'M' } else { ' ' }, point.x, point.y);
            last = Some(point);
        }
    }
}

fn fill(colour: Colour) -> String {
    match colour.0[3] {
        255 => format!(r#"fill="{}""#, colour.css()),
        alpha => format!(r#"fill="{}" fill-opacity="{:.2}""#, colour.css(), f32::from(alpha) / 255.0),
    }
}

fn edge(halo: bool) -> String {
    if halo { format!(r#" stroke="{}" stroke-width="{}""#, theme::LINE.css(), HALO * 2.0) } else { String::new() }
}

pub fn write(map: &Map, picture: &Picture, size: IVec2, out: &mut dyn Write) -> io::Result<()> {
    let IVec2 { x: width, y: height } = size;
    let Vec2 { x: across, y: down } = super::points(size);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" font-family="'{FAMILY}', sans-serif" stroke-linejoin="round" stroke-linecap="round" paint-order="stroke">"#
    )?;
    let period = HATCH / 2.0_f32.sqrt();
    let stripe = fill(Colour::WHITE.faded(STRIPE));
    writeln!(
        out,
        r#"<pattern id="hatch" width="{period}" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="{}" height="9" {stripe}/></pattern>"#,
        period / 3.0
    )?;
    writeln!(out, r#"<rect width="100%" height="100%" {}/>"#, fill(theme::SEA))?;
    land(map, picture, out)?;
    picture.marks.iter().try_for_each(|one| mark(one, out))?;
    writeln!(out, "</svg>")
}

fn land(map: &Map, picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let lens = picture.lens;
    let grain = grain(map, picture.lens.scale);
    let ink = |region: RegionId| &picture.inks[region.index()];
    let visible: Vec<_> = map.rings().iter().filter(|ring| lens.bounds(ring.bounds).meets(picture.sea)).collect();
    let mut lines: IndexMap<String, String> = IndexMap::new();
    for rings in visible.chunk_by(|a, b| a.region == b.region) {
        let own = ink(rings[0].region);
        let mut path = String::new();
        for ring in rings {
            trace(&mut path, ring.points.iter().map(|&point| lens.apply(point)));
            for (arc, line) in ring.arcs.iter().filter_map(|arc| Some((arc, own.line(arc.across.map(ink), grain)?))) {
                let style = format!(
                    r#"stroke="{}" stroke-width="{:.2}" stroke-opacity="{:.2}""#,
                    line.colour.css(),
                    line.half_width * 2.0,
                    line.opacity
                );
                trace(
                    lines.entry(style).or_default(),
                    ring.points[arc.first as usize..=arc.last as usize].iter().map(|&point| lens.apply(point)),
                );
            }
        }
        // A hairline of its own colour keeps the sea from showing between neighbours.
        writeln!(out, r#"<path d="{path}" {} stroke="{}" stroke-width="0.4"/>"#, fill(own.colour), own.colour.css())?;
        if own.hatched {
            writeln!(out, r#"<path d="{path}" fill="url(#hatch)"/>"#)?;
        }
    }
    lines.iter().try_for_each(|(style, path)| writeln!(out, r#"<path d="{path}" fill="none" {style}/>"#))
}

fn mark(mark: &Mark, out: &mut dyn Write) -> io::Result<()> {
    match mark {
        Mark::Box { bounds, radius, colour } => {
            let Vec2 { x, y } = bounds.min;
            let Vec2 { x: width, y: height } = bounds.size();
            writeln!(
                out,
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" {}/>"#,
                fill(*colour)
            )
        }
        Mark::Text { run, origin: Vec2 { x, y }, size, colour, halo } => {
            let weight = if run.bold { 700 } else { 400 };
            let length = run.width * size;
            let paint = fill(*colour) + &edge(*halo);
            writeln!(
                out,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" textLength="{length:.1}" lengthAdjust="spacingAndGlyphs" {paint}>{}</text>"#,
                escape(&run.text)
            )
        }
        Mark::Figure { layers, halo } => layers.iter().try_for_each(|(points, colour)| {
            let mut path = String::new();
            trace(&mut path, points.iter().chain(points.first()).copied());
            writeln!(out, r#"<path d="{path}" {}{}/>"#, fill(*colour), edge(*halo))
        }),
        Mark::Art { name, .. } => unreachable!("{name} belongs to a board, and only maps are exported"),
    }
}
