//! Sound on Windows and macOS.

use std::num::NonZero;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};

use crate::sound::{Block, RATE};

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

/// Starts playing blocks as they come, for as long as the result is kept.
pub fn open(blocks: Receiver<Block>) -> Option<impl Sized> {
    let mut device = DeviceSinkBuilder::open_default_sink().ok()?;
    device.log_on_drop(false);
    device.mixer().add(Interleaved(blocks.into_iter().flatten().flat_map(|sample| sample.to_array())));
    Some(device)
}
