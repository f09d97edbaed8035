//! The show's camera, sampled for screens of a few shapes.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::units::Units;
use crate::map::Bounds;
use crate::picture::layout::Layout;
use crate::picture::view::{Motion, Playing, Time, View};
use crate::show::{Playhead, Show};

/// Widths over heights.
const ASPECTS: [f32; 4] = [0.8, 1.1, 1.5, 2.1];
const SAMPLES_A_SECOND: f64 = 15.0;

#[derive(Serialize)]
pub struct CameraTrack {
    aspect: f32,
    /// Evenly spaced from the start to the end: the middle's x and y, and the width that is in view.
    samples: Vec<[i32; 3]>,
}

impl CameraTrack {
    pub fn all(show: Show, view: &View, units: Units) -> Vec<Self> {
        let count = (show.end().0 * SAMPLES_A_SECOND).ceil().max(1.0) as u32;
        let track = |aspect| {
            let stage = Bounds::new(Vec2::ZERO, vec2(aspect, 1.0) * 600.0);
            let layout = &Layout::staged(view.cursor.map(), stage.max, stage, stage);
            let samples = (0..=count).map(|sample| {
                let playhead = Playhead(show.end().0 * f64::from(sample) / f64::from(count));
                let time = Time::Playing(Playing { show, playhead, speed: 1.0, motion: Motion::Full });
                let seen = View { layout, time, ..*view }.transform().inverse().bounds(stage);
                let [x, y] = units.point(seen.centre());
                [x, y, units.length(seen.size().x)]
            });
            Self { aspect, samples: samples.collect() }
        };
        ASPECTS.map(track).into()
    }
}
