//! The outlines of glyphs and crests as path data.

use tiny_skia::PathSegment;

/// Curves about one unit across as path data.
pub fn curved(path: &tiny_skia::Path) -> String {
    let mut data = String::new();
    for segment in path.segments() {
        let (command, points): (_, &[_]) = match segment {
            PathSegment::MoveTo(to) => ('M', &[to]),
            PathSegment::LineTo(to) => ('L', &[to]),
            PathSegment::QuadTo(control, to) => ('Q', &[control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', &[first, second, to]),
            PathSegment::Close => ('Z', &[]),
        };
        data.push(command);
        data.extend(points.iter().map(|point| format!("{:.3} {:.3} ", point.x, point.y)));
    }
    data
}
