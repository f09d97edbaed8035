use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use palette::color_difference::Wcag21RelativeContrast;
use proptest::prelude::*;
use tiny_skia::{Color, FillRule, Paint, Pixmap, Transform};

use super::*;
use crate::map::{self, MapOptions, Progress};

/// The size at which crests must be told apart, in pixels.
const SMALL: u32 = 24;
/// Two crests are nearly the same below this [`difference`].
const NEARLY_SAME: f32 = 0.1;
const GREY: Colour = Colour::hex(0x8c8c8c);

/// A crest on its own grey land, with `margin` pixels around it, as the lightness of each pixel.
fn pixels(crest: Crest, size: u32, margin: u32) -> Vec<u8> {
    let grey = |Colour([_, green, ..]): Colour| Color::from_rgba8(green, green, green, u8::MAX);
    let mut pixmap = Pixmap::new(size + 2 * margin, size + 2 * margin).unwrap();
    pixmap.fill(grey(GREY));
    let [radius, middle] = [size, pixmap.width()].map(|width| width as f32 / 2.0);
    let transform = Transform::from_scale(radius, radius).post_translate(middle, middle);
    for (path, colour) in crest.layers(GREY) {
        let mut paint = Paint::default();
        paint.set_color(grey(colour));
        pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
    }
    pixmap.pixels().iter().map(|pixel| pixel.green()).collect()
}

/// The mean difference between pixels, as a share of that between a crest's two colours.
fn difference(one: &[u8], other: &[u8]) -> f32 {
    let [dark, light] = [DARK, LIGHT].map(|tone| f32::from(toned(GREY, tone).0[1]));
    let sum: f32 = one.iter().zip(other).map(|(one, &other)| f32::from(one.abs_diff(other))).sum();
    sum / one.len() as f32 / (light - dark)
}

fn every_crest() -> impl Iterator<Item = Crest> {
    (0..(MOTIFS.len() * ENCLOSURES * 2) as u64 * ARRANGEMENTS).map(Crest::numbered)
}

#[test]
fn neighbours_on_the_bundled_maps_are_easy_to_tell_apart() {
    for (name, most_shared) in [("hokkaido", 0.0), ("world", 0.0), ("japan", 0.01)] {
        let options = MapOptions { id_column: (name == "world").then(|| "country".into()), ..MapOptions::default() };
        let map = map::load(name, &options, &Progress::default()).unwrap().0;
        let crests = map.regions().iter().map(|region| Crest::of(&region.id)).collect_vec();
        let images = crests.iter().map(|&crest| pixels(crest, SMALL, 0)).collect_vec();
        let pairs = map.ids().flat_map(|one| map.neighbours(one).iter().map(move |other| (one.index(), other.index())));
        let pairs = pairs.filter(|(one, other)| one < other).collect_vec();
        let differences = pairs.iter().map(|&(one, other)| difference(&images[one], &images[other]));
        let differences = differences.sorted_by(f32::total_cmp).collect_vec();
        let shared = pairs.iter().filter(|&&(one, other)| crests[one].motif == crests[other].motif).count();
        let percentiles = [0, 1, 5, 50, 95].map(|percent| differences[pairs.len() * percent / 100]);
        let report = format!("{name}: {shared} of {} share a motif, and they differ by {percentiles:.3?}", pairs.len());
        println!("{report}");
        assert!(differences[0] >= NEARLY_SAME && shared as f32 <= most_shared * pairs.len() as f32, "{report}");
    }
}

#[test]
fn every_combination_is_used_and_stays_within_the_unit_circle() {
    const SIZE: u32 = 48;
    const MARGIN: u32 = 4;
    assert_eq!(every_crest().collect::<HashSet<_>>().len(), every_crest().count());
    assert!(MOTIFS.iter().all(|motif| motif().len() as u64 <= ARRANGEMENTS));
    let offsets = || (0..SIZE + 2 * MARGIN).map(|place| place as f32 + 0.5 - (SIZE / 2 + MARGIN) as f32);
    let outside =
        iproduct!(offsets(), offsets()).positions(|(y, x)| x.hypot(y) > SIZE as f32 / 2.0 + 1.0).collect_vec();
    for crest in every_crest() {
        let image = pixels(crest, SIZE, MARGIN);
        assert!(outside.iter().all(|&place| image[place] == GREY.0[1]), "{crest:?}");
    }
}

/// People have posted their crests, so a change here is a breaking one.
#[test]
fn an_id_keeps_its_crest_from_release_to_release() {
    let parts = |crest: Crest| (crest.motif, crest.arrangement, crest.enclosure, crest.is_dark_on_light);
    assert_eq!(
        ["01100", "DEU", "札幌", ""].map(Crest::of).map(parts),
        [(38, 0, 4, false), (1, 1, 1, true), (12, 1, 1, true), (45, 2, 5, false)]
    );
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn consecutive_codes_differ_in_motif_enclosure_and_tone(stem in ".{0,8}", code in 0..99) {
        let [one, next] = [code, code + 1].map(|code| Crest::of(&format!("{stem}{code:02}")));
        prop_assert!(one.motif != next.motif && one.enclosure != next.enclosure);
        prop_assert_ne!(one.is_dark_on_light, next.is_dark_on_light);
    }

    #[test]
    fn a_crest_stands_out_on_any_land_and_on_the_panels(id in ".{0,8}", land in any::<[u8; 3]>()) {
        let srgb = |Colour([red, green, blue, _]): Colour| Srgb::new(red, green, blue).into_format::<f32>();
        let layers = Crest::of(&id).layers(Colour::opaque(land));
        let contrast = |ground| {
            layers.iter().map(|&(_, colour)| srgb(colour).relative_contrast(srgb(ground))).fold(0.0, f32::max)
        };
        prop_assert!(contrast(Colour::opaque(land)) >= 3.0);
        prop_assert!(contrast(crate::picture::theme::RAISED) >= 7.0);
    }
}
