//! Samples, and the oscillators and filters that instruments are made of.

use std::f32::consts::{PI, SQRT_2, TAU};

use glam::Vec2;

/// Samples a second.
pub const RATE: u32 = 48_000;
/// The samples that are mixed at a time.
pub const BLOCK: usize = 256;

/// One sample: left and right.
pub type Stereo = Vec2;
/// The samples that are mixed at a time.
pub type Block = [Stereo; BLOCK];

/// The number of samples in so many seconds.
pub fn samples_in(seconds: f64) -> i64 {
    (seconds * f64::from(RATE)).round() as i64
}

/// The gain at a place on a ramp from 0 to 1 that takes `length`.
pub fn ramp(place: f32, length: f32) -> f32 {
    (place / length).clamp(0.0, 1.0)
}

/// A sawtooth whose jump is rounded (PolyBLEP), so that high notes do not alias.
pub struct Saw {
    pub phase: f32,
}

impl Saw {
    pub fn next(&mut self, frequency: f32) -> f32 {
        let step = frequency / RATE as f32;
        self.phase += step;
        self.phase -= f32::from(self.phase >= 1.0);
        let rounding = |distance: f32| (1.0 - distance / step).max(0.0).powi(2);
        2.0 * self.phase - 1.0 + rounding(self.phase) - rounding(1.0 - self.phase)
    }
}

/// A two-pole state-variable filter, whose cutoff may move.
#[derive(Default)]
pub struct Filter([Stereo; 2]);

impl Filter {
    /// What is below a cutoff, and what is above it.
    pub fn split(&mut self, input: Stereo, cutoff: f32) -> [Stereo; 2] {
        let gain = PI * cutoff / RATE as f32;
        let high = (input - (SQRT_2 + gain) * self.0[0] - self.0[1]) / (1.0 + gain * (SQRT_2 + gain));
        let band = gain * high + self.0[0];
        let low = gain * band + self.0[1];
        self.0 = [gain * high + band, gain * band + low];
        [low, high]
    }
}

/// A sine wave that dies away: one mode of a string, a bar or a bell.
pub struct Partial {
    phasor: Vec2,
    turn: Vec2,
}

impl Partial {
    /// It falls by a factor of e, `decay` times a second. One too high to be heard is silent.
    pub fn new(frequency: f32, gain: f32, decay: f32) -> Self {
        let gain = if frequency < 16_000.0 { gain } else { 0.0 };
        let turn = Vec2::from_angle(TAU * frequency / RATE as f32) * (-decay / RATE as f32).exp();
        Self { phasor: Vec2::X * gain, turn }
    }

    pub fn next(&mut self) -> f32 {
        // Stopping here keeps clear of subnormal numbers, which are slow.
        if self.phasor.length_squared() > 1e-12 {
            self.phasor = self.turn.rotate(self.phasor);
        }
        self.phasor.y
    }
}
