//! Colours: mixing them, and whether two look alike to anyone, colour-blind viewers included.

use glam::{Mat3, Vec3};
use palette::color_difference::EuclideanDistance;
use palette::convert::FromColorUnclamped;
use palette::{LinSrgb, Oklab, Srgb};

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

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

    /// An opaque colour from its red, green and blue.
    pub const fn opaque([red, green, blue]: [u8; 3]) -> Self {
        Self([red, green, blue, u8::MAX])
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
        let from = u32::from_ne_bytes(self.0);
        let to = u32::from_ne_bytes(other.0);
        let lanes = |shift: u32| (from >> shift & LANES) * (256 - share) + (to >> shift & LANES) * share;
        Self((lanes(0) >> 8 & LANES | lanes(8) & !LANES).to_ne_bytes())
    }

    /// The colour made lighter, or below zero, darker.
    pub fn shaded(self, shade: f32) -> Self {
        self.mix(if shade < 0.0 { Self::BLACK } else { Self::WHITE }, shade.abs())
    }

    /// The colour in Oklab as seen with full colour vision, protanopia, deuteranopia and tritanopia.
    /// The matrices are Machado, Oliveira and Fernandes's (2009).
    fn appearances(self) -> [Oklab; 4] {
        let [red, green, blue, _] = self.0;
        let linear: [f32; 3] = Srgb::new(red, green, blue).into_linear().into();
        let visions = [
            Mat3::IDENTITY.to_cols_array(),
            [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.052],
            [0.3673, 0.8606, -0.228, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
            [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
        ];
        visions.map(|vision| {
            let seen = Mat3::from_cols_array(&vision).transpose() * Vec3::from(linear);
            Oklab::from_color_unclamped(LinSrgb::from(seen.clamp(Vec3::ZERO, Vec3::ONE).to_array()))
        })
    }

    /// How far it is from another, with full colour vision.
    pub fn distance(self, other: Self) -> f32 {
        self.appearances()[0].distance(other.appearances()[0])
    }

    /// Whether anyone might take it for another.
    pub fn is_like(self, other: Self) -> bool {
        let distances = self.appearances().into_iter().zip(other.appearances()).map(|(a, b)| a.distance(b));
        distances.enumerate().any(|(vision, distance)| distance < ALIKE[vision.min(1)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::HUES;

    #[test]
    fn a_red_and_a_green_that_deuteranopes_confuse_are_alike() {
        assert!(Colour::hex(0xc8914f).is_like(Colour::hex(0x8fa84f)));
        assert!(!Colour::hex(0xf0d264).is_like(Colour::hex(0x8f6aa8)));
    }

    #[test]
    fn mixing_reaches_both_ends_exactly() {
        assert_eq!([0.0, 1.0].map(|share| HUES[0].mix(HUES[1], share)), [HUES[0], HUES[1]]);
    }
}
