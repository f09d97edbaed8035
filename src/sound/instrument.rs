//! The synthesiser: how each instrument sounds one note. Its numbers are the timbres, in seconds and hertz.

use std::f32::consts::TAU;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::notation::Pitch;
use super::signal::{Filter, Partial, RATE, Saw, Stereo, ramp, samples_in};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    Koto,
    Bell,
    Gong,
    /// Wooden clappers.
    Block,
    Flute,
    Horn,
    Strings,
    /// Strings in short strokes.
    Spiccato,
    Bass,
    Taiko,
    Snare,
    Shaker,
    Cymbal,
    /// A cymbal roll that grows until the note ends.
    Swell,
}

/// One note of one instrument.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tone {
    instrument: Instrument,
    pitch: Pitch,
    /// The samples for which it is held.
    held: i64,
}

impl Tone {
    pub fn new(instrument: Instrument, pitch: Pitch, seconds: f64) -> Self {
        use Instrument::*;
        // What is struck sounds the same however long it is held, and so is synthesised once.
        let is_held = matches!(instrument, Flute | Horn | Strings | Bass | Swell);
        Self { instrument, pitch, held: if is_held { samples_in(seconds) } else { 0 } }
    }

    /// Its samples, which peak at 1 and begin and end at 0.
    pub fn synthesise(self) -> Arc<[Stereo]> {
        let (frequency, held) = (self.pitch.frequency(), self.held as f32 / RATE as f32);
        let [mut filter, mut second_filter] = [Filter::default(), Filter::default()];
        match self.instrument {
            Instrument::Koto => {
                let mode = |n: f32| (n * (1.0 + 0.0002 * n * n), (n * 0.55).sin() / n, 1.6 + 1.1 * n);
                struck(frequency, (1..=12).map(|n| mode(n as f32)), 1.6)
            }
            Instrument::Bell => {
                struck(frequency, [(1.0, 1.0, 3.0), (2.0, 0.3, 5.0), (3.01, 0.2, 7.0), (5.4, 0.1, 14.0)], 1.4)
            }
            Instrument::Gong => {
                let ratios = [1.0, 1.01, 2.0, 2.98, 3.02, 4.16, 5.43, 6.79, 8.21, 10.6, 13.3];
                struck(frequency, ratios.map(|ratio: f32| (ratio, ratio.powf(-0.7), 0.9 + 0.25 * ratio)), 3.5)
            }
            Instrument::Block => struck(frequency, [(1.0, 1.0, 55.0), (1.58, 0.5, 70.0), (2.76, 0.4, 110.0)], 0.15),
            Instrument::Flute => {
                let mut phase = 0.0;
                record(held, [0.05, 0.14], |time, noise| {
                    let scoop = 1.0 - 0.02 * (-time * 30.0).exp();
                    phase = (phase + TAU * frequency * scoop * vibrato(time, 0.007) / RATE as f32) % TAU;
                    let (sine, cosine) = phase.sin_cos();
                    let breath = filter.split(second_filter.split(noise, frequency)[1], frequency * 3.0)[0];
                    sine * (1.0 + 0.5 * cosine + 0.4 * cosine * cosine) + breath * (0.15 + (-time * 14.0).exp())
                })
            }
            Instrument::Horn => {
                let mut players = section(0.002);
                record(held, [0.03, 0.16], |time, _| {
                    let brightness = 1.5 + ramp(time, 0.06) * (2.0 + 2.0 * (-time * 4.0).exp());
                    filter.split(players(frequency * vibrato(time, 0.003)), 300.0 + frequency * brightness)[0]
                })
            }
            Instrument::Strings => {
                let mut players = section(0.005);
                record(held, [(held / 3.0).min(0.3), 0.5], |_, _| {
                    filter.split(players(frequency), 1200.0 + frequency * 3.0)[0]
                })
            }
            Instrument::Spiccato => {
                let mut players = section(0.004);
                record(0.1, [0.008, 0.14], |time, _| {
                    let fall = (-time * 12.0).exp();
                    filter.split(players(frequency), 900.0 + 3200.0 * fall)[0] * fall
                })
            }
            Instrument::Bass => {
                // Overtones carry it on a phone, whose speaker cannot play the note itself.
                let mut saw = Saw { phase: 0.5 };
                record(held * 0.9, [0.008, 0.08], |time, _| {
                    let fall = (-time * 6.0).exp();
                    let overtones = filter.split(Stereo::splat(saw.next(frequency)), 420.0 + 700.0 * fall)[0];
                    (overtones + 0.3 * (TAU * frequency * time).sin()) * (0.6 + 0.4 * fall)
                })
            }
            Instrument::Taiko => record(0.5, [0.001, 0.3], |time, noise| {
                let phase = TAU * frequency * (time + (1.0 - (-time * 35.0).exp()) / 40.0);
                let skin = phase.sin() * (-time * 8.0).exp() + 0.5 * (phase * 2.14).sin() * (-time * 16.0).exp();
                (skin * 1.5).tanh() + filter.split(noise, 1500.0)[0] * 2.0 * (-time * 45.0).exp()
            }),
            Instrument::Snare => record(0.15, [0.001, 0.15], |time, noise| {
                let wires = second_filter.split(filter.split(noise, 1100.0)[1], 8000.0)[0];
                wires * (-time * 20.0).exp() + 0.5 * (TAU * frequency * time).sin() * (-time * 35.0).exp()
            }),
            Instrument::Shaker => record(0.05, [0.005, 0.06], |time, noise| {
                second_filter.split(filter.split(noise, 6000.0)[1], 12_000.0)[0] * (-time * 40.0).exp()
            }),
            Instrument::Cymbal => record(1.5, [0.002, 1.0], |time, noise| {
                let fall = (-time * 2.2).exp();
                second_filter.split(filter.split(noise, 3500.0)[1], 5000.0 + 7000.0 * fall)[0] * fall
            }),
            Instrument::Swell => record(held, [0.01, 0.1], |time, noise| {
                let rise = ramp(time, held).powi(3);
                second_filter.split(filter.split(noise, 1500.0)[1], 2500.0 + 7000.0 * rise)[0] * rise
            }),
        }
    }
}

/// Samples a function of the time and of white noise, under an envelope.
fn record(held: f32, [attack, release]: [f32; 2], mut wave: impl FnMut(f32, Stereo) -> Stereo) -> Arc<[Stereo]> {
    let mut dice = rand_xoshiro::SplitMix64::seed_from_u64(0);
    let sample = |place: i64| {
        let time = place as f32 / RATE as f32;
        // The two sides share most of the noise, so that little is lost in mono.
        let [middle, side] = [1.0, 0.5].map(|gain| gain * dice.random_range(-1.0..1.0_f32));
        let envelope = ramp(time, attack) * ramp(held + release - time, release).powi(2);
        wave(time, Stereo::new(middle + side, middle - side)) * envelope
    };
    let samples: Vec<Stereo> = (0..samples_in((held + release).into())).map(sample).collect();
    let peak = super::limiter::peak(&samples);
    samples.into_iter().map(|sample| sample / peak).collect()
}

/// Something struck or plucked. Each mode is a multiple of the frequency, a gain and a rate of decay.
fn struck(frequency: f32, modes: impl IntoIterator<Item = (f32, f32, f32)>, seconds: f32) -> Arc<[Stereo]> {
    let mut partials: Vec<_> =
        modes.into_iter().map(|(ratio, gain, decay)| Partial::new(frequency * ratio, gain, decay)).collect();
    record(seconds * 0.6, [0.001, seconds * 0.4], |_, _| Stereo::splat(partials.iter_mut().map(Partial::next).sum()))
}

/// Five players of one note, from left to right, each out of tune by up to a share of its frequency.
fn section(detune: f32) -> impl FnMut(f32) -> Stereo {
    let mut players =
        [(-1.0, 0.1), (0.55, 0.3), (0.0, 0.5), (-0.45, 0.7), (0.9, 0.9)].map(|(tuning, place): (f32, f32)| {
            (1.0 + tuning * detune, place, Saw { phase: (place * place * 7.3).fract() })
        });
    move |frequency| {
        let play = |(tuning, place, saw): &mut (f32, f32, Saw)| {
            Stereo::new(1.0 - *place, *place) * saw.next(frequency * *tuning)
        };
        players.iter_mut().map(play).sum()
    }
}

/// What a frequency is multiplied by. It sets in once a note has been held for a moment.
fn vibrato(time: f32, depth: f32) -> f32 {
    1.0 + depth * ramp(time - 0.2, 0.4) * (TAU * 5.2 * time).sin()
}
