//! Whether a frame has time for work that can wait, such as finer meshes and new glyphs.

use std::time::Instant;

/// A frame is late if it has taken this many times as long as is usual.
const LATE: f32 = 1.25;
/// How much each frame counts towards what is usual.
const WEIGHT: f32 = 0.1;
/// Work is put off for at most so many frames in a row.
const MOST_PUT_OFF: u8 = 3;

/// How long frames take to reach one point of their building.
#[derive(Default)]
pub struct Pace {
    usual: f32,
    put_off: u8,
}

impl Pace {
    /// Whether the frame that began at some time should do such work.
    pub fn has_time(&mut self, began: Instant) -> bool {
        self.allows(began.elapsed().as_secs_f32())
    }

    fn allows(&mut self, seconds: f32) -> bool {
        let is_late = seconds > self.usual * LATE && self.put_off < MOST_PUT_OFF;
        self.put_off = if is_late { self.put_off + 1 } else { 0 };
        self.usual += (seconds - self.usual) * WEIGHT;
        !is_late
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_frame_puts_work_off_but_never_for_long() {
        let mut pace = Pace { usual: 1.0, put_off: 0 };
        assert_eq!([1.1, 9.0, 9.0, 9.0, 9.0].map(|seconds| pace.allows(seconds)), [true, false, false, false, true]);
    }
}
