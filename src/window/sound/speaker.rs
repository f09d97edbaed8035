//! The sound device.

use std::num::NonZero;
use std::sync::mpsc::sync_channel;
use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};

use crate::sound::{Block, RATE};

/// So many blocks are mixed ahead, which covers the time that a new note takes to synthesise.
const AHEAD: usize = 8;

/// Samples for the left and the right in turn.
struct Interleaved<I>(I);

impl<I: Iterator<Item = f32>> Iterator for Interleaved<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl<I: Iterator<Item = f32>> Source for Interleaved<I> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Plays blocks, taking each shortly before it is heard. With no device, it ends at once.
pub fn play(mut blocks: impl Iterator<Item = Block>) {
    let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { return };
    device.log_on_drop(false);
    let (queue, queued) = sync_channel::<Block>(AHEAD);
    device.mixer().add(Interleaved(queued.into_iter().flatten().flat_map(|sample| sample.to_array())));
    _ = blocks.try_for_each(|block| queue.send(block).ok());
}
