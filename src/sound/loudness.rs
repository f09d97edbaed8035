//! Loudness as EBU R 128 measures it.

use ebur128::{EbuR128, Mode};

use super::signal::{Block, RATE};

/// The gain that brings some sound to a loudness in LUFS, or 1 if it is too quiet or too short to be measured.
pub fn gain_to(target: f64, blocks: impl Iterator<Item = Block>) -> f32 {
    let mut meter = EbuR128::new(2, RATE, Mode::I).expect("stereo at this rate can be measured");
    for block in blocks {
        meter.add_frames_f32(block.map(|sample| sample.to_array()).as_flattened()).expect("samples come in pairs");
    }
    let measured = meter.loudness_global().ok().filter(|loudness| loudness.is_finite());
    measured.map_or(1.0, |loudness| 10_f64.powf((target - loudness) / 20.0) as f32)
}
