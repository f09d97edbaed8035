//! The samples behind the territory chart.

use serde::{Deserialize, Serialize};

use super::holdings::Holdings;
use super::standings::{self, Side};
use crate::campaign::{RealmId, Setup, State};

/// At first the chart gains a sample after this much viewing time.
const SAMPLE_SECONDS: f64 = 0.6;
/// With this many samples, every other one is dropped and they are taken half as often, so a long war has no more.
const MOST_SAMPLES: usize = 1024;
/// How many sides a sample keeps.
const SAMPLED_SIDES: usize = 32;

/// The leading sides' sizes at one time.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// The viewing time.
    pub at: f64,
    /// Each side, its regions and its largest realm.
    pub sizes: Vec<(Side, u32, RealmId)>,
}

/// Samples in order. The first is of the start.
#[derive(Clone, Debug)]
pub struct Chart {
    samples: Vec<Sample>,
    /// The viewing time from one sample to the next.
    interval: f64,
}

/// A chart as a save keeps it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ChartCheckpoint {
    interval: f64,
    /// Each sample's time, and how many sides it has.
    samples: Vec<(f64, u8)>,
    /// Each side's regions and its largest realm, end to end.
    sizes: Vec<(u32, RealmId)>,
}

impl Chart {
    pub fn new(state: &State, holdings: &Holdings) -> Self {
        let mut chart = Self { samples: Vec::new(), interval: SAMPLE_SECONDS };
        chart.update(state, holdings, 0.0);
        chart
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Takes a sample, if one is due at this viewing time.
    pub fn update(&mut self, state: &State, holdings: &Holdings, at: f64) {
        if self.samples.last().is_some_and(|last| at - last.at < self.interval) {
            return;
        }
        if self.samples.len() >= MOST_SAMPLES {
            self.samples = self.samples.drain(..).step_by(2).collect();
            self.interval *= 2.0;
        }
        let leading = standings::rank(holdings, state.living_realms(), SAMPLED_SIDES);
        self.samples.push(Sample { at, sizes: leading.iter().map(|row| (row.side, row.regions, row.lead)).collect() });
    }

    pub fn checkpoint(&self) -> ChartCheckpoint {
        let sizes = self.samples.iter().flat_map(|sample| &sample.sizes);
        ChartCheckpoint {
            interval: self.interval,
            samples: self.samples.iter().map(|sample| (sample.at, sample.sizes.len() as u8)).collect(),
            sizes: sizes.map(|&(_, regions, lead)| (regions, lead)).collect(),
        }
    }

    /// The chart of a checkpoint that was made at this viewing time, unless it is unsound.
    pub fn restore(saved: &ChartCheckpoint, setup: &Setup, now: f64) -> Option<Self> {
        let size = |&(regions, lead): &(u32, RealmId)| {
            (setup.has_realm(lead) && regions as usize <= setup.map.regions().len())
                .then(|| (Side::of(lead, &setup.sides), regions, lead))
        };
        let mut sizes = saved.sizes.as_slice();
        let sample = |&(at, count): &(f64, u8)| {
            let sizes = sizes.split_off(..usize::from(count))?.iter().map(size).collect::<Option<_>>()?;
            (0.0..=now).contains(&at).then_some(Sample { at, sizes })
        };
        if !(1..=MOST_SAMPLES).contains(&saved.samples.len()) || !(SAMPLE_SECONDS..).contains(&saved.interval) {
            return None;
        }
        Some(Self { samples: saved.samples.iter().map(sample).collect::<Option<_>>()?, interval: saved.interval })
    }
}
