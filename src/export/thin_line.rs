//! The outline of a thin line, with two points for each of the line's own. A stroker's joins would triple them, and
//! could not be seen.

use glam::Vec2;

/// The tip of a corner reaches at most this many half widths from it.
const LONGEST_TIP: f32 = 1.5;

/// Puts into `outline` the points up one side of a line and down the other.
pub fn outline(line: impl Iterator<Item = Vec2>, half_width: f32, outline: &mut Vec<Vec2>) {
    outline.clear();
    outline.extend(line);
    outline.dedup();
    let count = outline.len();
    outline.resize(count * 2, Vec2::ZERO);
    let mut before = None;
    for place in 0..count {
        let point = outline[place];
        let after = (place + 1 < count).then(|| (outline[place + 1] - point).normalize_or_zero());
        let [one, other] = [before.or(after), after.or(before)].map(Option::unwrap_or_default);
        let across = ((one + other).perp() / (1.0 + one.dot(other)).max(1e-3)).clamp_length_max(LONGEST_TIP);
        (outline[place], outline[count * 2 - 1 - place]) = (point + across * half_width, point - across * half_width);
        before = after;
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_corner_keeps_the_lines_width_on_both_sides() {
        let mut points = Vec::new();
        outline([(0.0, 0.0), (9.0, 0.0), (9.0, 0.0), (9.0, 9.0)].map(Vec2::from).into_iter(), 1.0, &mut points);
        let sides = [(0.0, 1.0), (8.0, 1.0), (8.0, 9.0), (10.0, 9.0), (10.0, -1.0), (0.0, -1.0)];
        assert_eq!(points, sides.map(Vec2::from));
    }

    #[test]
    fn a_line_that_doubles_back_has_no_spike() {
        let mut points = Vec::new();
        outline([Vec2::ZERO, vec2(9.0, 0.0), vec2(0.0, 0.1)].into_iter(), 1.0, &mut points);
        assert!(points.iter().all(|point| point.x <= 9.0 + LONGEST_TIP), "{points:?}");
    }
}
