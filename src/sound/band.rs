//! A tune performed bar by bar: its theme round and round, and then a cadence that lands at a given time.

use rand::{RngExt, SeedableRng};

use super::notation::Chord;
use super::score::{Bar, Harmony, Onset, Score, Tune};
use super::signal::samples_in;

/// The semitones by which each round of the theme is moved.
const KEYS: [i32; 4] = [0, 2, 0, -2];
/// The tempo changes by at most this share, so that whole phrases fit before the last chord.
const STRETCH: f64 = 0.12;
/// The gain at an intensity of 0. It rises to 1.
const SOFTEST: f32 = 0.8;
/// Each note's gain is off by up to this share, as a player's would be.
const UNEVENNESS: f32 = 0.12;

#[derive(Clone)]
pub struct Band {
    tune: &'static Score,
    /// The sample at which the first bar starts, which may be before anything is heard.
    start: i64,
    /// Seconds to the bar.
    seconds: f64,
    /// The number of the bar with the last chord.
    last: Option<usize>,
    next: usize,
}

impl Band {
    /// Plays for ever from a sample.
    pub fn endless(Tune(tune): Tune, start: i64) -> Self {
        Self { tune, start, seconds: tune.bar, last: None, next: 0 }
    }

    /// Plays from a sample, and reaches the last chord so many seconds later.
    pub fn ending(Tune(tune): Tune, start: i64, landing: f64) -> Self {
        let natural = landing / tune.bar;
        let mut whole = [4.0, 2.0, 1.0].into_iter().map(|phrase| (natural / phrase).round() * phrase);
        let (bars, seconds) = whole
            .find(|bars| (natural / bars - 1.0).abs() <= STRETCH)
            .map_or((natural.ceil(), tune.bar), |bars| (bars, landing / bars));
        Self { tune, start: start + samples_in(landing - bars * seconds), seconds, last: Some(bars as usize), next: 0 }
    }

    fn start_of(&self, bar: usize) -> i64 {
        self.start + samples_in(bar as f64 * self.seconds)
    }

    /// The bars that lead to the last chord.
    fn run_up(&self) -> usize {
        self.tune.cadence.chords.len() - 1
    }

    /// How many bars of the cadence come before a bar, if it has begun.
    fn place_in_cadence(&self, bar: usize) -> Option<usize> {
        (bar + self.run_up()).checked_sub(self.last?)
    }

    fn harmony(&self, bar: usize) -> Harmony<'static> {
        let round = self.tune.theme.chords.len();
        let key = |bar: usize| KEYS[bar / round % KEYS.len()];
        match self.place_in_cadence(bar) {
            // The cadence stays in the key of the bar before it.
            Some(place) => self.tune.cadence.harmony(place.min(self.run_up()), key(bar.saturating_sub(place + 1))),
            None => self.tune.theme.harmony(bar % round, key(bar)),
        }
    }

    pub fn chord_at(&self, sample: i64) -> Chord {
        self.harmony(((sample - self.start) / samples_in(self.seconds)).max(0) as usize).chord
    }

    /// The notes of the next bar, if it starts before a sample.
    pub fn bar_before(&mut self, sample: i64, intensity: f32) -> Option<Vec<Onset>> {
        let (number, start) = (self.next, self.start_of(self.next));
        if start >= sample {
            return None;
        }
        self.next += 1;
        let bar = Bar { number, start, seconds: self.seconds, harmony: self.harmony(number), intensity };
        let added = |name, number, bar| {
            let score = Score::named(name).filter(|score| number < score.bars());
            score.map(|score| score.onsets(Bar { number, ..bar })).unwrap_or_default()
        };
        let mut onsets = match self.place_in_cadence(number).map(|place| (place, place.checked_sub(self.run_up()))) {
            None => self.tune.onsets(bar),
            Some((place, None)) => self.tune.onsets(bar).into_iter().chain(added("run_up", place, bar)).collect(),
            Some((_, Some(0))) => return Some(added("last_chord", 0, bar)),
            Some((_, Some(after))) => {
                return Some(added(
                    "last_chord",
                    after,
                    Bar { harmony: Harmony { melody: &[], ..bar.harmony }, ..bar },
                ));
            }
        };
        let mut dice = rand_xoshiro::SplitMix64::seed_from_u64(number as u64);
        for onset in &mut onsets {
            onset.gain *= (SOFTEST + (1.0 - SOFTEST) * intensity) * (1.0 + dice.random_range(-UNEVENNESS..UNEVENNESS));
        }
        Some(onsets)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn the_last_chord_lands_on_time_at_about_the_usual_tempo(landing in prop_oneof![0.0..9.0, 9.0..1200.0]) {
            for tune in Tune::names().map(|name| Tune::named(Some(name))) {
                let band = Band::ending(tune, 0, landing);
                prop_assert!(band.start <= 0 && (band.start_of(band.last.unwrap()) - samples_in(landing)).abs() <= 1);
                prop_assert!((band.seconds / tune.0.bar - 1.0).abs() <= STRETCH + 1e-9);
                let last = tune.0.cadence.chords.last().unwrap();
                prop_assert!(KEYS.map(|key| last.transposed(key)).contains(&band.chord_at(samples_in(landing + 0.1))));
            }
        }
    }
}
