//! Flags and users' emblems as images. Every picture of the process shares the ones that have been made.

use std::io::Cursor;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;
use glam::{IVec2, UVec2, Vec2};
use image::{ImageFormat, ImageReader, Limits};

use super::flags;
use super::image::{Image, key};
use crate::campaign::Emblem;
use crate::game::Colour;

/// The store is emptied when it has been asked for this many pixels.
const MOST_PIXELS: i32 = 24 << 20;
/// The size of a flag that stands beside a name, and the radius of its corners and the width of its edge, in pixels.
const BADGE: IVec2 = IVec2::new(192, 144);
const CORNER: f32 = 16.0;
const EDGE: f32 = 6.0;
/// That edge, which sets a dark flag off from a dark panel.
const EDGE_COLOUR: Colour = Colour::hex(0xaab6c8);
/// On the land, black and white become these, so that borders and names stand out from both.
const DARKEST: [u8; 3] = [0x1e, 0x1f, 0x25];
const LIGHTEST: [u8; 3] = [0xe9, 0xeb, 0xee];
/// Red is at most this strong there, and stronger only by as much as green or blue is above `PALE`.
const REDDEST: u8 = 0xb4;
const PALE: u8 = 0x64;

#[derive(Default)]
struct Store {
    images: HashMap<u64, Arc<OnceLock<Option<Arc<Image>>>>>,
    pixels: i32,
}

static STORE: LazyLock<Mutex<Store>> = LazyLock::new(Mutex::default);

/// The image with a key, which is made once however many threads ask. It is at most `size`.
fn stored(key: u64, size: IVec2, make: impl FnOnce() -> Option<(IVec2, Vec<[u8; 4]>)>) -> Option<Arc<Image>> {
    let slot = {
        let mut store = STORE.lock().unwrap_or_else(PoisonError::into_inner);
        if !store.images.contains_key(&key) {
            if store.pixels > MOST_PIXELS {
                *store = Store::default();
            }
            store.pixels += size.element_product();
        }
        store.images.entry(key).or_default().clone()
    };
    slot.get_or_init(|| make().map(|(size, pixels)| Arc::new(Image { key, size, pixels }))).clone()
}

/// A flag to stretch over land.
pub fn land_flag(code: &str, size: IVec2) -> Option<Arc<Image>> {
    stored(key(("land", code, size)), size, || {
        Some((size, flags::draw(code, size)?.data().as_chunks().0.iter().copied().map(softened).collect()))
    })
}

/// A flag's colour as it is on the land. Its reds are deepened, so that a bright red is always the attacker's.
fn softened(pixel: [u8; 4]) -> [u8; 4] {
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let range = u16::from(LIGHTEST[channel] - DARKEST[channel]);
        DARKEST[channel] + (u16::from(pixel[channel]) * range / 255) as u8
    });
    Colour::opaque([red.min(REDDEST.saturating_add(green.max(blue).saturating_sub(PALE))), green, blue]).0
}

/// An emblem's image, unless it is a crest, an unknown flag or a damaged PNG.
pub fn of(emblem: &Emblem) -> Option<Arc<Image>> {
    match emblem {
        Emblem::Crest => None,
        Emblem::Flag(code) => stored(key(emblem), BADGE, || Some((BADGE, badge(code)?))),
        Emblem::Image(png) => stored(key(emblem), IVec2::splat(Emblem::LARGEST_SIDE as i32), || decoded(png)),
    }
}

/// A flag with round corners and a light edge.
fn badge(code: &str) -> Option<Vec<[u8; 4]>> {
    let (flag, half) = (flags::draw(code, BADGE)?, BADGE.as_vec2() / 2.0);
    let places = itertools::iproduct!(0..BADGE.y, 0..BADGE.x).map(|(y, x)| IVec2::new(x, y).as_vec2() + 0.5);
    let pixels = flag.data().as_chunks().0.iter().zip(places).map(|(&pixel, place)| {
        let depth = CORNER - ((place - half).abs() - half + CORNER).max(Vec2::ZERO).length();
        Colour(pixel).mix(EDGE_COLOUR, (EDGE - depth).clamp(0.0, 1.0) * 0.6).faded((depth + 0.5).clamp(0.0, 1.0)).0
    });
    Some(pixels.collect())
}

fn decoded(png: &[u8]) -> Option<(IVec2, Vec<[u8; 4]>)> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(Emblem::LARGEST_SIDE), Some(Emblem::LARGEST_SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    reader.limits(limits);
    let picture = reader.decode().ok()?.into_rgba8();
    Some((UVec2::from(picture.dimensions()).as_ivec2(), picture.as_chunks().0.to_vec()))
}

#[cfg(test)]
mod tests {
    use png::ColorType;

    use super::*;

    fn png(width: u32, colour: ColorType) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, 2);
        encoder.set_color(colour);
        encoder.write_header().unwrap().write_image_data(&vec![90; width as usize * 2 * colour.samples()]).unwrap();
        bytes
    }

    #[test]
    fn a_png_of_any_kind_of_pixel_is_read() {
        use ColorType::*;
        for (colour, alpha) in [(Rgba, 90), (Rgb, 255), (Grayscale, 255), (GrayscaleAlpha, 90)] {
            let image = of(&Emblem::Image(png(3, colour).into())).unwrap();
            assert_eq!((image.size, &image.pixels[..]), (IVec2::new(3, 2), &[[90, 90, 90, alpha]; 6][..]));
        }
    }

    #[test]
    fn on_the_land_a_flags_red_is_deepened_and_its_white_and_gold_are_not() {
        let reds = [[255, 0, 0, 255], [255, 204, 0, 255], [255; 4]].map(|pixel| softened(pixel)[0]);
        assert_eq!(reds, [REDDEST, LIGHTEST[0], LIGHTEST[0]]);
    }

    #[test]
    fn a_damaged_or_oversized_png_and_an_unknown_flag_have_no_image() {
        let whole = png(3, ColorType::Rgb);
        for bytes in [&whole[..45], &png(Emblem::LARGEST_SIDE + 1, ColorType::Rgb), &[]] {
            assert!(of(&Emblem::Image(bytes.into())).is_none());
        }
        assert!(of(&Emblem::Flag("atlantis".into())).is_none());
    }
}
