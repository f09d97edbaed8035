//! Counting the window's frames, for the benchmarks.

use std::time::{Duration, Instant};

use super::{WindowError, host};
use crate::game::Opening;
use crate::language::Language;

/// Frames are counted from this long after the first.
const WARM_UP: Duration = Duration::from_secs(2);

pub struct Trial {
    length: Duration,
    first: Option<Instant>,
    frames: u32,
}

impl Trial {
    /// Counts a frame, and returns whether the trial is over.
    pub fn count(&mut self) -> bool {
        let elapsed = self.first.get_or_insert_with(Instant::now).elapsed();
        self.frames += u32::from(elapsed > WARM_UP);
        elapsed > WARM_UP + self.length
    }
}

/// The frames a second with vsync and the frame cap off, and when the first was shown. With no
/// opening, the window only clears the screen.
pub fn frame_rate(opening: Option<Opening>, length: Duration) -> Result<(f64, Instant), WindowError> {
    let trial = host::run(opening, Some(Language::English), Some(Trial { length, first: None, frames: 0 }))?;
    let counted = trial.and_then(|trial| Some((f64::from(trial.frames) / length.as_secs_f64(), trial.first?)));
    counted.ok_or_else(|| WindowError::Failed("no frame was shown".into()))
}
