//! A user's own music, as loud as the bundled tunes and repeated for as long as is needed.

use std::sync::Arc;

use super::loudness;
use super::signal::{BLOCK, Block, RATE, Stereo, ramp};

/// The loudness of the bundled tunes in LUFS, which the effects are balanced against.
const LOUDNESS: f64 = -19.0;
/// The samples over which each end fades, so that the join does not click.
const JOIN: f32 = RATE as f32 / 100.0;
/// The seconds that are measured at least. A shorter recording is measured as it repeats.
const MEASURED: usize = 3;

/// Music that has been decoded.
#[derive(Clone)]
pub struct Recording {
    samples: Arc<Vec<u8>>,
    gain: f32,
}

impl Recording {
    /// Takes little-endian 16-bit stereo at [`RATE`], unless there is none.
    pub fn new(samples: Vec<u8>) -> Option<Self> {
        let recording = Some(Self { samples: samples.into(), gain: 1.0 }).filter(|own| !own.pairs().is_empty())?;
        let starts = (0..recording.pairs().len().max(MEASURED * RATE as usize)).step_by(BLOCK);
        let gain = loudness::gain_to(LOUDNESS, starts.map(|start| recording.block(start)));
        Some(Self { gain, ..recording })
    }

    fn pairs(&self) -> &[[u8; 4]] {
        self.samples.as_chunks().0
    }

    pub(super) fn block(&self, start: usize) -> Block {
        let pairs = self.pairs();
        std::array::from_fn(|offset| {
            let place = (start + offset) % pairs.len();
            let [a, b, c, d] = pairs[place];
            let sample = Stereo::from([[a, b], [c, d]].map(|bytes| f32::from(i16::from_le_bytes(bytes))));
            sample * (self.gain / f32::from(i16::MAX) * ramp(place.min(pairs.len() - place) as f32, JOIN))
        })
    }
}
