//! What a GIF gives up to fit a size, and in which order.

use glam::IVec2;

use crate::export::job::SIDES;

/// The frames that sites accept.
pub const MOST_FRAMES: u32 = 350;
/// The shortest delay, and the longest that is taken to keep to [`MOST_FRAMES`].
const DELAYS: [u32; 2] = [5, 20];
/// The tolerance of a GIF with room to spare, and of any other.
const TOLERANCES: [f32; 2] = [0.1, 0.3];
/// Each stage lengthens the delay up to its first number, and then shrinks each side down to its share.
const STAGES: [(u32, f32); 4] = [(10, 0.75), (16, 0.5), (25, 0.3), (50, 0.0)];
/// A frame's bytes grow about as this power of its width.
const GROWTH: f32 = 1.4;
/// A cut is made this much deeper than seems needed, so that one is usually enough.
const MARGIN: f32 = 0.96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// What each side is multiplied by.
    pub scale: f32,
    /// The hundredths of a second that a frame lasts.
    pub delay: u32,
    /// The share of the contrast with its neighbours by which a pixel may be off.
    pub tolerance: f32,
}

impl Quality {
    /// The best for a GIF that lasts so many hundredths of a second.
    pub fn best(length: u32) -> Self {
        Self { scale: 1.0, delay: length.div_ceil(MOST_FRAMES).clamp(DELAYS[0], DELAYS[1]), tolerance: TOLERANCES[0] }
    }

    pub fn size(self, full: IVec2) -> IVec2 {
        (full.as_vec2() * self.scale).round().as_ivec2()
    }

    /// The least scale for a size.
    pub fn least_scale(full: IVec2) -> f32 {
        *SIDES.start() as f32 / full.min_element() as f32
    }

    /// The next step toward a file with a share of the bytes, unless nothing is left to give up.
    pub fn lowered(self, share: f32, least_scale: f32) -> Option<Self> {
        let share = share * MARGIN;
        let steps = STAGES.into_iter().flat_map(|(longest, least)| {
            let delay = ((self.delay as f32 / share).ceil() as u32).min(longest).max(self.delay);
            let scale = (self.scale * share.powf(GROWTH.recip())).max(least).max(least_scale).min(self.scale);
            [Self { delay, ..self }, Self { scale, ..self }]
        });
        [Self { tolerance: TOLERANCES[1], ..self }].into_iter().chain(steps).find(|&step| step != self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quality_falls_to_an_end_and_never_below_the_least_scale() {
        for least in [0.1, 1.0] {
            let steps = std::iter::successors(Some(Quality::best(3000)), |quality| quality.lowered(0.5, least));
            let last = steps.take(20).last().unwrap();
            assert_eq!((last.scale, last.delay, last.lowered(0.5, least)), (least, 50, None));
        }
    }

    #[test]
    fn up_to_seventy_seconds_fit_in_the_frames_that_sites_accept() {
        assert!((50..=7000_u32).all(|length| length.div_ceil(Quality::best(length).delay) <= MOST_FRAMES));
    }
}
