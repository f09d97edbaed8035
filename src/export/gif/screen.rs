//! Turning pixels into frames that pack well.
//!
//! A GIF is packed by LZW, which gives one code to a string of pixels that it has met before. So, of the
//! colours that are near enough to a pixel's, this takes one that continues such a string. More is allowed
//! on an edge, where it does not show, than in a flat area.

use super::palette::{Palette, UNCHANGED, distance};

/// The [`distance`] by which any pixel may be off.
const UNSEEN: u32 = 9 * 3 * 3;
/// LZW's codes for one pixel, to clear its table and to end; and the most that it has before it starts again.
const CODES: [usize; 2] = [258, 4096];

/// The strings that LZW knows, as the encoder will build them: for each code, the indices that continue it
/// and their codes.
struct Strings {
    next: Vec<Vec<(u8, usize)>>,
    count: usize,
}

impl Strings {
    fn new() -> Self {
        Self { next: vec![Vec::new(); CODES[1] + 1], count: CODES[0] }
    }

    fn add(&mut self, code: usize, index: u8) {
        self.next[code].push((index, self.count));
        self.count += 1;
        if self.count > CODES[1] {
            self.next.iter_mut().for_each(Vec::clear);
            self.count = CODES[0];
        }
    }
}

/// What a viewer of the frames so far sees.
pub struct Screen {
    width: usize,
    /// Empty before the first frame.
    shown: Vec<[u8; 4]>,
    /// The share of the contrast with its neighbours by which a pixel may be off.
    tolerance: f32,
}

impl Screen {
    pub fn new(width: usize, tolerance: f32) -> Self {
        Self { width, shown: Vec::new(), tolerance }
    }

    /// The frame that brings the screen near to some pixels.
    pub fn frame(&mut self, pixels: &[[u8; 4]], palette: &mut Palette) -> gif::Frame<'static> {
        let is_first = self.shown.is_empty();
        self.shown.resize(pixels.len(), [0; 4]);
        let (mut strings, mut code) = (Strings::new(), None::<usize>);
        let mut indices = Vec::with_capacity(pixels.len());
        for (place, (&pixel, shown)) in pixels.iter().zip(&mut self.shown).enumerate() {
            let nearest = palette.nearest(pixel);
            let error = |index: u8| match index {
                UNCHANGED if is_first => u32::MAX,
                UNCHANGED => distance(*shown, pixel),
                _ => distance(palette.colours[usize::from(index)], pixel),
            };
            let around = [place.wrapping_sub(1), place + 1, place.wrapping_sub(self.width), place + self.width];
            let others = around.iter().filter_map(|&place| pixels.get(place)).filter(|&&other| other != pixel);
            let contrast = others.map(|&other| distance(other, pixel)).max().unwrap_or(0);
            let allowed = error(nearest) + UNSEEN + (contrast as f32 * self.tolerance.powi(2)) as u32;
            let continued = code.and_then(|code| strings.next[code].iter().min_by_key(|&&(index, _)| error(index)));
            let (index, next) = continued.copied().filter(|&(index, _)| error(index) <= allowed).unwrap_or_else(|| {
                let index = if error(UNCHANGED) <= allowed { UNCHANGED } else { nearest };
                if let Some(code) = code {
                    strings.add(code, index);
                }
                (index, index.into())
            });
            if index != UNCHANGED {
                *shown = palette.colours[usize::from(index)];
            }
            code = Some(next);
            indices.push(index);
        }
        if indices.iter().all(|&index| index == UNCHANGED) { unchanged() } else { packed(self.width, indices) }
    }
}

/// A frame that changes nothing.
pub fn unchanged() -> gif::Frame<'static> {
    packed(1, vec![UNCHANGED])
}

fn packed(width: usize, indices: Vec<u8>) -> gif::Frame<'static> {
    let height = indices.len() / width;
    let mut frame = gif::Frame::from_indexed_pixels(width as u16, height as u16, indices, Some(UNCHANGED));
    frame.make_lzw_pre_encoded();
    frame
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDTH: usize = 200;

    /// Rings with soft edges.
    fn rings(shift: f32) -> Vec<[u8; 4]> {
        let grey = |place: usize| {
            let radius = ((place % WIDTH) as f32 - shift).hypot((place / WIDTH) as f32);
            (128.0 + ((radius / 6.0).sin() * 500.0).clamp(-100.0, 100.0)) as u8
        };
        (0..WIDTH * WIDTH).map(grey).map(|grey| [grey, grey, grey, 255]).collect()
    }

    #[test]
    fn tolerance_saves_bytes_and_a_moving_picture_leaves_no_trail() {
        let mut palette = Palette::of(rings(0.0));
        let [exact, loose] = [0.0, 0.3].map(|tolerance| {
            let mut screen = Screen::new(WIDTH, tolerance);
            let bytes = [0.0, 3.3, 7.1].map(|shift| screen.frame(&rings(shift), &mut palette).buffer.len());
            let pixels = rings(7.1);
            let is_flat = |place: usize| {
                [place - WIDTH, place - 1, place + 1, place + WIDTH].map(|at| pixels[at]) == [pixels[place]; 4]
            };
            let flat = (WIDTH..pixels.len() - WIDTH).filter(|&place| is_flat(place));
            assert!(flat.map(|place| screen.shown[place][0].abs_diff(pixels[place][0])).max().unwrap() <= 6);
            bytes.iter().sum::<usize>()
        });
        assert!(loose * 3 < exact * 2, "{loose} and {exact}");
    }
}
