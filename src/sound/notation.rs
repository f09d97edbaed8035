//! Pitches, chords and lines of notes as `resources/sound/scores.toml` writes them.

use std::str::FromStr;

use serde::Deserialize;

const NAMES: [&str; 12] = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];
const OCTAVE: i32 = 12;
/// The gain of a soft stroke.
const SOFT: f32 = 0.45;

/// The semitones from C up to the note that a word begins with, and the rest of the word.
fn named(word: &str) -> Option<(i32, &str)> {
    let matches = NAMES.iter().zip(0..).filter_map(|(name, step)| Some((step, word.strip_prefix(name)?)));
    matches.min_by_key(|(_, rest)| rest.len())
}

/// Semitones above C0.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Hash)]
#[serde(try_from = "String")]
pub struct Pitch(i32);

impl Pitch {
    pub fn frequency(self) -> f32 {
        440.0 * ((self.0 - 57) as f32 / OCTAVE as f32).exp2()
    }

    /// The first pitch from this one upward that is so many semitones above a C.
    fn up_to(self, step: i32) -> i32 {
        self.0 + (step - self.0).rem_euclid(OCTAVE)
    }
}

impl TryFrom<String> for Pitch {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        let pitch = named(&word).and_then(|(step, octave)| Some(step + OCTAVE * i32::from(octave.parse::<u8>().ok()?)));
        pitch.map(Self).ok_or(word)
    }
}

/// A triad.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(try_from = "String")]
pub struct Chord {
    root: i32,
    /// The semitones from the root to the middle note.
    middle: i32,
}

impl Chord {
    pub const D_MAJOR: Self = Self { root: 2, middle: 4 };

    pub fn transposed(self, semitones: i32) -> Self {
        Self { root: self.root + semitones, ..self }
    }

    fn intervals(self) -> [i32; 3] {
        [0, self.middle, 7]
    }
}

impl TryFrom<String> for Chord {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        match named(&word) {
            Some((root, "m")) => Ok(Self { root, middle: 3 }),
            Some((root, "")) => Ok(Self { root, middle: 4 }),
            Some((root, "sus")) => Ok(Self { root, middle: 5 }),
            _ => Err(word),
        }
    }
}

/// What one word of a line plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Pitch(Pitch),
    /// A note of the chord, counted upward from its root at 0.
    ChordNote(usize),
    Chord,
    /// The part's own pitch, at a gain.
    Stroke(f32),
}

impl FromStr for Word {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Ok(match (word, word.parse::<usize>()) {
            ("*", _) => Self::Chord,
            ("x", _) => Self::Stroke(1.0),
            ("o", _) => Self::Stroke(SOFT),
            (_, Ok(number @ 1..=9)) => Self::ChordNote(number - 1),
            _ => Self::Pitch(word.to_owned().try_into()?),
        })
    }
}

impl Word {
    /// Its pitches over a chord, for a part that goes down to `low`. A written pitch is moved by `shift`.
    pub fn pitches(self, chord: Chord, low: Pitch, shift: i32) -> Vec<Pitch> {
        match self {
            Self::Pitch(pitch) => vec![Pitch(pitch.0 + shift)],
            Self::ChordNote(number) => {
                vec![Pitch(low.up_to(chord.root) + chord.intervals()[number % 3] + OCTAVE * (number / 3) as i32)]
            }
            // Every chord is voiced in the same octave, so that each voice moves by a small step.
            Self::Chord => chord.intervals().map(|interval| Pitch(low.up_to(chord.root + interval))).into(),
            Self::Stroke(_) => vec![low],
        }
    }

    pub fn gain(self) -> f32 {
        if let Self::Stroke(gain) = self { gain } else { 1.0 }
    }
}

/// A word, with its start and its length as shares of a bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub word: Word,
    pub start: f64,
    pub length: f64,
}

/// The notes that begin in each bar.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Line(pub Vec<Vec<Note>>);

impl TryFrom<String> for Line {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut bars: Vec<Vec<Note>> = Vec::new();
        for bar in text.split('|') {
            bars.push(Vec::new());
            let length = 1.0 / bar.split_whitespace().count() as f64;
            for (word, place) in bar.split_whitespace().zip(0..) {
                match word {
                    "." => {}
                    "-" => bars.iter_mut().flatten().next_back().ok_or(word)?.length += length,
                    _ => {
                        let note = Note { word: word.parse()?, start: f64::from(place) * length, length };
                        bars.last_mut().ok_or(word)?.push(note);
                    }
                }
            }
        }
        Ok(Self(bars))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn pitch(word: &str) -> Pitch {
        word.to_owned().try_into().unwrap()
    }

    #[test]
    fn words_share_their_bar_and_a_note_is_held_across_bars() {
        let Line(bars) = ". A3 | - - 2 .".to_owned().try_into().unwrap();
        assert_eq!(bars[0], [Note { word: Word::Pitch(pitch("A3")), start: 0.5, length: 1.0 }]);
        assert_eq!(bars[1], [Note { word: Word::ChordNote(1), start: 0.5, length: 0.25 }]);
        assert_eq!(pitch("A3").frequency(), 220.0);
    }

    #[test]
    fn a_chord_is_played_from_the_parts_lowest_note_upward() {
        let chord = "Bbm".to_owned().try_into().unwrap();
        assert_eq!(Word::Chord.pitches(chord, pitch("C4"), 0), ["Bb4", "Db4", "F4"].map(pitch));
        assert_eq!(Word::ChordNote(4).pitches(chord, pitch("C4"), 0), [pitch("Db6")]);
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn any_line_is_refused_or_has_its_notes_inside_their_bars(text in r"(([A-H]b?[0-9]|[-.|*xo0-9é]) ){0,12}") {
            let mut notes = Line::try_from(text).into_iter().flat_map(|line| line.0).flatten();
            prop_assert!(notes.all(|note| (0.0..1.0).contains(&note.start) && note.length > 0.0));
        }
    }
}
