//! The scores in `resources/sound`, whose first lines explain them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::instrument::{Instrument, Tone};
use super::notation::{Chord, Line, Note, Pitch};
use super::signal::{Stereo, samples_in};

/// The tune for a map or a board that names none that exists.
pub const USUAL_TUNE: &str = "march";

static SCORES: LazyLock<BTreeMap<String, Score>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../resources/sound/scores.toml")).expect("the bundled scores are valid")
});

/// A tune, an effect, or what is added to every tune as it ends.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    /// Seconds to the bar.
    pub bar: f64,
    /// Whether it is a tune.
    loops: bool,
    /// Whether it is an effect that is heard all the time, and gives way to any other.
    pub routine: bool,
    pub theme: Passage,
    /// The bars that lead to the last chord, and then that chord's.
    pub cadence: Passage,
    parts: Vec<Part>,
}

/// A melody with a chord for each bar.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    pub chords: Vec<Chord>,
    melody: Option<Line>,
}

impl Passage {
    /// One of its bars, moved by so many semitones.
    pub fn harmony(&self, bar: usize, key: i32) -> Harmony<'_> {
        let melody = self.melody.as_ref().map_or(&[][..], |line| &line.0[bar]);
        Harmony { chord: self.chords[bar].transposed(key), melody, key }
    }
}

/// What the parts follow for one bar.
#[derive(Clone, Copy)]
pub struct Harmony<'a> {
    pub chord: Chord,
    pub melody: &'a [Note],
    /// The semitones by which the melody is moved.
    pub key: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    play: Instrument,
    gain: f32,
    #[serde(default)]
    pan: f32,
    #[serde(default)]
    from: f32,
    until: Option<f32>,
    #[serde(default)]
    low: Pitch,
    #[serde(default)]
    octave: i32,
    notes: Option<Line>,
}

/// A tone with its gain on each side, and the sample at which it starts.
pub struct Onset {
    pub tone: Tone,
    pub gain: Stereo,
    pub start: i64,
}

/// One bar of a performance.
#[derive(Clone, Copy)]
pub struct Bar<'a> {
    /// The bars before it. Each part's line repeats.
    pub number: usize,
    /// The sample at which it starts.
    pub start: i64,
    pub seconds: f64,
    pub harmony: Harmony<'a>,
    pub intensity: f32,
}

impl Score {
    pub fn named(name: &str) -> Option<&'static Self> {
        SCORES.get(name)
    }

    /// The bars in its longest line.
    pub fn bars(&self) -> usize {
        self.parts.iter().filter_map(|part| Some(part.notes.as_ref()?.0.len())).max().unwrap_or(0)
    }

    /// What its parts play in a bar.
    pub fn onsets(&self, bar: Bar) -> Vec<Onset> {
        let Harmony { chord, melody, key } = bar.harmony;
        let is_playing = |part: &&Part| (part.from..part.until.unwrap_or(f32::INFINITY)).contains(&bar.intensity);
        let mut onsets = Vec::new();
        for part in self.parts.iter().filter(is_playing) {
            let sides = Stereo::new(1.0 - part.pan, 1.0 + part.pan).map(f32::sqrt) * part.gain;
            for note in part.notes.as_ref().map_or(melody, |Line(bars)| &bars[bar.number % bars.len()]) {
                onsets.extend(note.word.pitches(chord, part.low, key + 12 * part.octave).into_iter().map(|pitch| {
                    Onset {
                        tone: Tone::new(part.play, pitch, note.length * bar.seconds),
                        gain: sides * note.word.gain(),
                        start: bar.start + samples_in(note.start * bar.seconds),
                    }
                }));
            }
        }
        onsets
    }
}

/// One of the bundled pieces of music.
#[derive(Clone, Copy, Debug)]
pub struct Tune(pub(super) &'static Score);

impl Tune {
    /// The name of each.
    pub fn names() -> impl Iterator<Item = &'static str> {
        SCORES.iter().filter(|(_, score)| score.loops).map(|(name, _)| name.as_str())
    }

    /// The tune with a name, or else the usual one.
    pub fn named(name: Option<&str>) -> Self {
        Self(name.and_then(Score::named).filter(|score| score.loops).unwrap_or(&SCORES[USUAL_TUNE]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_of_a_melody_has_a_chord_and_every_theme_is_whole_phrases() {
        for name in Tune::names() {
            let Score { theme, cadence, .. } = &SCORES[name];
            for passage in [theme, cadence] {
                assert_eq!(passage.melody.as_ref().unwrap().0.len(), passage.chords.len(), "{name}");
            }
            assert_eq!((theme.chords.len() % 4, cadence.chords.len()), (0, SCORES["run_up"].bars() + 1), "{name}");
        }
    }

    #[test]
    fn every_bundled_board_and_map_names_a_tune_that_exists() {
        let boards =
            crate::tactics::BOARDS.iter().map(|(name, _)| crate::tactics::Board::find(name, 0).unwrap().music.unwrap());
        let map = crate::map::handmade::hokkaido().music().unwrap().to_owned();
        assert!(boards.chain([map, USUAL_TUNE.into()]).all(|name| SCORES[&name].loops));
    }
}
