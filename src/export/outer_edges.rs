//! The outline of several regions as one shape. Filling it costs far less than filling each of them, since the
//! borders between them are gone.

use foldhash::HashMap;
use glam::Vec2;

/// Closed rings that cover what these do, without the edges that two of them share.
pub fn of(rings: &[&[Vec2]]) -> Vec<Vec<Vec2>> {
    let bits = |point: Vec2| point.to_array().map(f32::to_bits);
    let edges = || rings.iter().flat_map(|ring| ring.array_windows().copied());
    let mut leaving: HashMap<[u32; 2], Vec<Vec2>> = HashMap::default();
    for [from, to] in edges() {
        // Neighbours go along their border in opposite directions.
        let back = leaving.get_mut(&bits(to)).and_then(|ends| ends.extract_if(.., |end| *end == from).next());
        if back.is_none() {
            leaving.entry(bits(from)).or_default().push(to);
        }
    }
    // As many edges leave each point as reach it, so a walk ends where it began.
    let walk = |[start, _]: [Vec2; 2]| {
        let first = leaving.get_mut(&bits(start))?.pop()?;
        let rest = std::iter::successors(Some(first), |&point| leaving.get_mut(&bits(point))?.pop());
        Some([start].into_iter().chain(rest).collect())
    };
    edges().filter_map(walk).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_border_goes_and_an_island_stays() {
        let square = |x: f32| [(x, 0.0), (x + 1.0, 0.0), (x + 1.0, 1.0), (x, 1.0), (x, 0.0)].map(Vec2::from);
        let both = [(0.0, 0.0), (1.0, 0.0), (2.0, 0.0), (2.0, 1.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
        assert_eq!(
            of(&[&square(0.0), &square(1.0), &square(5.0)]),
            [both.map(Vec2::from).to_vec(), square(5.0).to_vec()]
        );
    }
}
