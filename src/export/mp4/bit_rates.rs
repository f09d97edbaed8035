//! Sharing a size limit between an MP4's pictures and its sound. Rates are in bits a second.

use glam::IVec2;

use crate::export::encoder::BUFFER_SECONDS;

/// Frames a second.
pub const FRAME_RATE: u32 = 30;
/// The least and the usual rate of the sound.
const AUDIO: [f64; 2] = [32_000.0, 160_000.0];
/// Between those, the sound gets this share.
const AUDIO_SHARE: f64 = 0.15;
/// Below this rate the pictures are not worth making.
const LEAST_VIDEO: f64 = 16_000.0;
/// No picture needs more than this rate, and encoders refuse one far above it.
const GREATEST_VIDEO: f64 = 500e6;
/// The container's own bytes: so many, and so many more for each second.
const CONTAINER: [f64; 2] = [3000.0, 1200.0];
/// With fewer bits for each pixel of each frame, a smaller picture looks better.
const LEAST_BITS_PER_PIXEL: f64 = 0.008;
/// Sites refuse a video with a shorter side.
const LEAST_SIDE: f64 = 360.0;

#[derive(Clone, Copy, Debug)]
pub struct BitRates {
    pub audio: f64,
    /// The most that the pictures may have.
    pub video: Option<f64>,
}

impl BitRates {
    /// The rates for a video that has at most so many bytes, unless they are too few.
    pub fn within(bytes: Option<f64>, seconds: f64) -> Option<Self> {
        let Some(bytes) = bytes else { return Some(Self { audio: AUDIO[1], video: None }) };
        let bits = (bytes - CONTAINER[0] - CONTAINER[1] * seconds) * 8.0;
        let audio = (bits / seconds * AUDIO_SHARE).clamp(AUDIO[0], AUDIO[1]);
        let video = (bits - audio * seconds) / (seconds + BUFFER_SECONDS);
        (video >= LEAST_VIDEO).then_some(Self { audio, video: Some(video.min(GREATEST_VIDEO)) })
    }

    /// A size, made smaller if there are too few bits for it.
    pub fn size(self, full: IVec2) -> IVec2 {
        let full = full.as_dvec2();
        let needed = full.element_product() * f64::from(FRAME_RATE) * LEAST_BITS_PER_PIXEL;
        let scale = self.video.map_or(1.0, |video| (video / needed).sqrt().max(LEAST_SIDE / full.min_element()));
        (full * scale.min(1.0)).round().as_ivec2()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_video_shrinks_only_under_a_tight_limit_and_never_below_what_sites_accept() {
        let size = |bytes| BitRates::within(bytes, 120.0).map(|rates| rates.size(IVec2::new(1920, 1080)).y);
        assert_eq!([None, Some(25e6), Some(1.2e6), Some(1e5)].map(size), [Some(1080), Some(1080), Some(360), None]);
    }
}
