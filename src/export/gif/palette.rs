//! The colours of a GIF. One palette serves every frame, so that nothing shimmers.

use itertools::Itertools;

/// The index that leaves a pixel as it was.
pub const UNCHANGED: u8 = 255;
/// Colours that agree in this many high bits of each channel get the same index.
const BITS: u32 = 6;

/// The square of how far apart two colours look, where a step in every channel counts as 9.
pub fn distance(one: [u8; 4], other: [u8; 4]) -> u32 {
    let square = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
    3 * square(0) + 4 * square(1) + 2 * square(2)
}

pub struct Palette {
    pub colours: [[u8; 4]; 256],
    /// The answers of [`nearest`](Self::nearest) so far, and `UNCHANGED` for the rest.
    known: Vec<u8>,
}

impl Palette {
    /// The colours that best stand for some pixels. Each is the one that is most missed so far, by its distance
    /// and its frequency, so the map's flat colours are exact where a general quantiser would average them.
    pub fn of(mut pixels: Vec<[u8; 4]>) -> Self {
        pixels.sort_unstable_by_key(|&pixel| u32::from_ne_bytes(pixel));
        let counts = pixels.into_iter().dedup_with_count();
        let mut wanted = counts.map(|(count, pixel)| (pixel, count.isqrt() as u64, u32::MAX)).collect_vec();
        let colours = std::array::from_fn(|_| {
            let missed = wanted.iter().max_by_key(|&&(_, weight, gap)| weight * u64::from(gap));
            let chosen = missed.map_or([0; 4], |&(pixel, ..)| pixel);
            for (pixel, _, gap) in &mut wanted {
                *gap = distance(*pixel, chosen).min(*gap);
            }
            chosen
        });
        Self { colours, known: vec![UNCHANGED; 1 << (3 * BITS)] }
    }

    pub fn nearest(&mut self, pixel: [u8; 4]) -> u8 {
        let key = pixel[..3].iter().fold(0, |key, channel| key << BITS | usize::from(channel >> (8 - BITS)));
        if self.known[key] == UNCHANGED {
            let distances = self.colours[..UNCHANGED.into()].iter().map(|&colour| distance(colour, pixel));
            self.known[key] = distances.position_min().unwrap_or(0) as u8;
        }
        self.known[key]
    }
}
