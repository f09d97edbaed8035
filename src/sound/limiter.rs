//! Keeps a signal under a ceiling without distorting it, by turning it down a block ahead of each peak.

use super::signal::{BLOCK, Block, Stereo};

/// No sample is above this, which is −3 dB. That leaves room for the peaks that AAC adds.
pub const CEILING: f32 = 0.708;
/// The share of the way back to full gain that is made up in a block.
const RECOVERY: f32 = 0.06;

/// The size of the largest sample.
pub fn peak(samples: &[Stereo]) -> f32 {
    samples.iter().fold(Stereo::ZERO, |peak, sample| peak.max(sample.abs())).max_element()
}

#[derive(Clone)]
pub struct Limiter {
    waiting: Block,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { waiting: [Stereo::ZERO; BLOCK], gain: 1.0 }
    }
}

impl Limiter {
    /// Takes a block, and returns the one before it.
    pub fn limit(&mut self, next: Block) -> Block {
        let allowed = CEILING / peak(&self.waiting).max(peak(&next));
        let (from, to) = (self.gain, allowed.min(self.gain + (1.0 - self.gain) * RECOVERY));
        self.gain = to;
        let block = std::mem::replace(&mut self.waiting, next);
        std::array::from_fn(|place| block[place] * (from + (to - from) * place as f32 / BLOCK as f32))
    }
}
