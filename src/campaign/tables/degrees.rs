//! A latitude or a longitude as people write it: `-0.108`, `51,555`, `86.77 W` or `51°33′18″N`.

use itertools::Itertools;

use crate::language::normalised;
use crate::map::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Latitude,
    Longitude,
}

/// The degrees in a cell, if all of it is understood and they are in range.
pub fn parse(cell: &str, axis: Axis) -> Option<f64> {
    let (positive, negative, limit) = match axis {
        Axis::Latitude => (["n", "北緯"], ["s", "南緯"], 90.0),
        Axis::Longitude => (["e", "東経"], ["w", "西経"], 180.0),
    };
    let text = normalised(&cell.replace('º', "°")).replace(['−', '–'], "-").replace(',', ".");
    let text = text.trim().trim_start_matches('\'');
    let without = |words: [&str; 2]| words.iter().find_map(|word| text.strip_prefix(word).or(text.strip_suffix(word)));
    let (sign, rest) = match without(negative).or(text.strip_prefix('-')) {
        Some(rest) => (-1.0, rest),
        None => (1.0, without(positive).or(text.strip_prefix('+')).unwrap_or(text)),
    };
    let is_mark = |c: char| c.is_whitespace() || "°'\"′’”:度分秒".contains(c);
    let number =
        |part: &str| part.parse::<f64>().ok().filter(|_| part.starts_with(|c: char| c.is_ascii_digit() || c == '.'));
    let parts: Vec<f64> = rest.split(is_mark).filter(|part| !part.is_empty()).map(number).collect::<Option<_>>()?;
    let (_, larger) = parts.split_last()?;
    let is_sound =
        parts.len() <= 3 && larger.iter().all(|part| part.fract() == 0.0) && parts[1..].iter().all(|&part| part < 60.0);
    let degrees: f64 = parts.iter().zip([1.0, 60.0, 3600.0]).map(|(part, size)| part / size).sum();
    (is_sound && degrees <= limit).then_some(sign * degrees)
}

/// A latitude and then a longitude in one cell, as map sites copy them: `51.555, -0.108` or `51°33′N 0°6′W`.
pub fn pair(cell: &str) -> Option<Location> {
    let cell = cell.trim_matches(['(', ')', '[', ']']);
    let cuts = cell.match_indices([',', ';', '/', ' ']).map(|(at, _)| [&cell[..at], &cell[at + 1..]]);
    let halves = cuts.filter(|halves| halves.iter().all(|half| half.contains(['.', '°'])));
    let places = halves.filter_map(|[north, east]| {
        Some(Location { latitude: parse(north, Axis::Latitude)?, longitude: parse(east, Axis::Longitude)? })
    });
    places.dedup().exactly_one().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn degrees_are_read_in_every_usual_spelling() {
        for cell in
            ["-33.5", "−33,5", "33.5 S", "S33.5°", "33°30′00″S", "33 30' s", "－３３．５", "南緯33度30分", "-3.35e1"]
        {
            assert_eq!(parse(cell, Axis::Latitude), Some(-33.5), "{cell}");
        }
        for cell in ["", "91", "33.5 W", "-33.5 S", "33°75′", "1.234,5", "nan", "inf", "33.5 30", "north"] {
            assert_eq!(parse(cell, Axis::Latitude), None, "{cell}");
        }
    }

    #[test]
    fn one_cell_can_hold_both() {
        for cell in ["51.5, -0.25", "(51.5,-0.25)", "51°30′N 0°15′W", "51.5 N, 0.25 W"] {
            assert_eq!(pair(cell), Some(Location { latitude: 51.5, longitude: -0.25 }), "{cell}");
        }
        assert_eq!(["St. Louis, Mo.", "51,5", "12 13"].map(pair), [None; 3]);
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn a_longitude_reads_back_and_any_text_is_in_range_or_refused(degrees in -180.0..=180.0f64, text in "[-0-9.,°′ NSEWe度]{0,12}") {
            prop_assert_eq!(parse(&degrees.to_string().replace('.', ","), Axis::Longitude), Some(degrees));
            prop_assert!(parse(&text, Axis::Longitude).is_none_or(|degrees| degrees.abs() <= 180.0));
            prop_assert!(pair(&text).is_none_or(|place| place.latitude.abs() <= 90.0));
        }
    }
}
