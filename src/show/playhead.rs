//! Time in a show.

use std::ops::{Add, AddAssign, Sub};

/// A time in a show, in seconds from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Playhead(pub f64);

impl Playhead {
    /// The earlier of two times.
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }
}

impl Add<f64> for Playhead {
    type Output = Self;

    fn add(self, seconds: f64) -> Self {
        Self(self.0 + seconds)
    }
}

impl AddAssign<f64> for Playhead {
    fn add_assign(&mut self, seconds: f64) {
        self.0 += seconds;
    }
}

impl Sub for Playhead {
    type Output = f64;

    fn sub(self, earlier: Self) -> f64 {
        self.0 - earlier.0
    }
}

/// The time that a beat lasts: from its start, up to but not including its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// When it begins.
    pub start: Playhead,
    /// When the next one does.
    pub end: Playhead,
}

impl Span {
    /// Its length.
    pub fn seconds(self) -> f64 {
        self.end - self.start
    }

    /// How far through it a time is, from 0 to 1.
    pub fn progress(self, playhead: Playhead) -> f32 {
        ((playhead - self.start) / self.seconds()).clamp(0.0, 1.0) as f32
    }
}

/// Progress from 0 to 1 that starts and ends gently.
pub fn ease(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}
