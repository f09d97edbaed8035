//! The scores in `resources/sound`, and the little synthesiser that performs them.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use serde::Deserialize;

/// Samples a second.
pub const RATE: u32 = 22_050;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    /// Seconds to the beat.
    beat: f32,
    /// Whether its last notes ring on into its beginning.
    #[serde(default)]
    loops: bool,
    voices: Vec<(Instrument, f32, String)>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Instrument {
    Pluck,
    Flute,
    Horn,
    Drum,
    Rattle,
}

static SCORES: LazyLock<BTreeMap<String, Score>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../resources/sound/scores.toml")).expect("the bundled scores are valid")
});

/// The frequency of a note such as `A4` or `Bb3`.
fn pitch(note: &str) -> Option<f32> {
    let (name, octave) = note.split_at_checked(note.len() - 1)?;
    let step = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"].iter().position(|&own| own == name)?;
    Some(440.0 * ((step as f32 - 9.0) / 12.0 + octave.parse::<f32>().ok()? - 4.0).exp2())
}

impl Instrument {
    /// How long any note rings on after it ends.
    const RING: f32 = 0.5;

    fn sample(self, frequency: f32, time: f32, length: f32, noise: f32) -> f32 {
        let partial = |multiple: f32| (TAU * frequency * multiple * time).sin();
        let breath = (time / 0.05).min(1.0) * (1.0 - (time - length) / 0.15).clamp(0.0, 1.0);
        let voice = match self {
            Self::Pluck => {
                (1..=5).map(|n| n as f32).map(|n| partial(n) / n * (-time * 2.5 * n).exp()).sum::<f32>() * 0.6
            }
            Self::Flute => {
                (partial(1.0) + 0.2 * partial(2.0) + 0.03 * noise)
                    * breath
                    * (1.0 + 0.1 * (TAU * 5.0 * time).sin())
                    * 0.7
            }
            Self::Horn => (partial(1.0) + 0.5 * partial(2.0) + 0.3 * partial(3.0) + 0.12 * partial(4.0)) * breath * 0.5,
            Self::Drum => {
                (TAU * frequency * (time + (1.0 - (-time * 30.0).exp()) / 30.0)).sin() * (-time * 9.0).exp()
                    + 0.2 * noise * (-time * 60.0).exp()
            }
            Self::Rattle => noise * (-time * frequency / 12.0).exp() * 0.6,
        };
        voice * (time / 0.003).min(1.0) * ((length + Self::RING - time) / 0.1).min(1.0)
    }
}

/// The samples of the effect or the music with a name.
pub fn perform(name: &str) -> Option<Vec<f32>> {
    let score = SCORES.get(name)?;
    let mut hiss = rand_xoshiro::SplitMix64::seed_from_u64(0);
    let voices = score
        .voices
        .iter()
        .map(|(instrument, gain, notes)| (instrument, gain, notes.split_whitespace().collect::<Vec<_>>()));
    let beats = voices.clone().map(|(.., notes)| notes.len()).max()?;
    let samples_in = |seconds: f32| (seconds * RATE as f32) as usize;
    let length = samples_in(beats as f32 * score.beat + if score.loops { 0.0 } else { Instrument::RING });
    let mut samples = vec![0.0; length];
    for (instrument, gain, notes) in voices {
        for beat in 0..if score.loops { beats } else { notes.len() } {
            let mut onwards = notes.iter().skip(beat % notes.len());
            let Some(frequency) = onwards.next().and_then(|note| pitch(note)) else { continue };
            let held = (1 + onwards.take_while(|&&note| note == "-").count()) as f32 * score.beat;
            for offset in 0..samples_in(held + Instrument::RING) {
                samples[(samples_in(beat as f32 * score.beat) + offset) % length] += gain
                    * instrument.sample(frequency, offset as f32 / RATE as f32, held, hiss.random_range(-1.0..1.0));
            }
        }
    }
    Some(samples)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_is_made_of_notes_and_is_heard_without_clipping() {
        assert_eq!(pitch("A3"), Some(220.0));
        for (name, score) in SCORES.iter() {
            let mut notes = score.voices.iter().flat_map(|(.., notes)| notes.split_whitespace());
            assert!(notes.all(|note| note == "-" || note == "." || pitch(note).is_some()), "{name}");
            let peak = perform(name).unwrap().into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!((0.05..1.0).contains(&peak), "{name} peaks at {peak}");
        }
    }

    #[test]
    fn every_bundled_board_and_map_names_music_that_exists() {
        let boards =
            crate::tactics::BOARDS.iter().map(|(name, _)| crate::tactics::Board::find(name, 0).unwrap().music.unwrap());
        let map = crate::map::handmade::hokkaido().music().unwrap().to_owned();
        assert!(boards.chain([map, super::super::USUAL_MUSIC.into()]).all(|name| SCORES[&name].loops));
    }
}
