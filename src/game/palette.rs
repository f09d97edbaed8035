//! The realms' colours, and which of them look alike to anyone, colour-blind viewers included.

use std::sync::LazyLock;

use glam::{Mat3, Vec3};
use itertools::Itertools;

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

/// The hues of realms. Red and blue are not among them: those are the attacker's and the defender's.
/// Teams take them in this order, so the first few are far apart.
pub const HUES: [Colour; 16] = {
    let hex = [
        0xf4b183, 0x45b5b0, 0x8f6aa8, 0xb9e38a, 0xf7a8cf, 0x3c8a6c, 0xf0d264, 0xa58bd6, 0x86e0d2, 0xc8914f, 0xd9bdf7,
        0x5fae7b, 0xc583ab, 0xf3e6c0, 0x9aa84f, 0x9fb4bd,
    ];
    let (mut hues, mut place) = ([Colour([0; 4]); 16], 0);
    while place < hues.len() {
        hues[place] = Colour::hex(hex[place]);
        place += 1;
    }
    hues
};

/// How much lighter or darker than their shared hue allies are.
pub const SHADES: [f32; 6] = [0.0, 0.22, -0.14, 0.11, -0.07, 0.33];

/// Colours nearer than this in Oklab look alike with full colour vision, and with any deficiency.
const ALIKE: [f32; 2] = [0.11, 0.06];

impl Colour {
    /// White.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Black.
    pub const BLACK: Self = Self::hex(0);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The colour as `#rrggbb`.
    pub fn css(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }

    /// The colour with this opacity.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// The colour this share of the way to another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        self.blend(other, (share * 256.0) as u32)
    }

    /// Like [`mix`](Self::mix), in 256ths and two channels at a time, for painting pixels.
    #[inline]
    pub fn blend(self, other: Self, share: u32) -> Self {
        const LANES: u32 = 0x00ff_00ff;
        let (from, to) = (u32::from_ne_bytes(self.0), u32::from_ne_bytes(other.0));
        let lanes = |shift: u32| (from >> shift & LANES) * (256 - share) + (to >> shift & LANES) * share;
        Self((lanes(0) >> 8 & LANES | lanes(8) & !LANES).to_ne_bytes())
    }

    /// The colour made lighter, or below zero, darker.
    pub fn shaded(self, shade: f32) -> Self {
        self.mix(if shade < 0.0 { Self::BLACK } else { Self::WHITE }, shade.abs())
    }

    /// The colour in Oklab as seen with full colour vision, protanopia, deuteranopia and tritanopia.
    /// The matrices are Ottosson's (2020), and Machado, Oliveira and Fernandes's (2009).
    fn appearances(self) -> [Vec3; 4] {
        let by_rows = |rows: [f32; 9], vector: Vec3| Mat3::from_cols_array(&rows).transpose() * vector;
        let linear = |byte: u8| match f32::from(byte) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => libm::powf((light + 0.055) / 1.055, 2.4),
        };
        let visions = [
            Mat3::IDENTITY.to_cols_array(),
            [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.052],
            [0.3673, 0.8606, -0.228, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
            [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
        ];
        visions.map(|vision| {
            let seen = by_rows(vision, Vec3::from_slice(&self.0.map(linear))).clamp(Vec3::ZERO, Vec3::ONE);
            let cones = by_rows([0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63], seen);
            by_rows([0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087], cones.map(libm::cbrtf))
        })
    }

    /// Whether anyone might take it for another.
    pub fn is_like(self, other: Self) -> bool {
        let distances = self.appearances().into_iter().zip(other.appearances()).map(|(a, b)| a.distance(b));
        distances.enumerate().any(|(vision, distance)| distance < ALIKE[vision.min(1)])
    }
}

/// The hues that look like one, itself included, as a bit for each.
pub(super) fn lookalikes(hue: u8) -> u32 {
    static TABLE: LazyLock<[u32; HUES.len()]> = LazyLock::new(|| {
        HUES.map(|one| HUES.iter().positions(|&other| one.is_like(other)).map(|place| 1 << place).sum())
    });
    TABLE.get(usize::from(hue)).copied().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_red_and_a_green_that_deuteranopes_confuse_are_alike() {
        assert!(Colour::hex(0xc8914f).is_like(Colour::hex(0x8fa84f)));
        assert!(!Colour::hex(0xf0d264).is_like(Colour::hex(0x8f6aa8)));
    }

    #[test]
    fn every_hue_leaves_most_of_the_others_free_and_the_first_three_differ() {
        assert!((0..16).all(|hue| lookalikes(hue).count_ones() <= 6));
        assert_eq!([0, 1, 2].map(|hue| lookalikes(hue) & 0b111), [1, 2, 4]);
    }

    #[test]
    fn mixing_reaches_both_ends_exactly() {
        assert_eq!([0.0, 1.0].map(|share| HUES[0].mix(HUES[1], share)), [HUES[0], HUES[1]]);
    }
}
