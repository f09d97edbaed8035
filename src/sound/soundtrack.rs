//! A video's sound, at the loudness that sites expect. It is mixed afresh for each measurement, so that
//! memory does not grow with its length.

use super::loudness;
use super::mixer::{Mixer, Music, Tones};
use super::signal::{BLOCK, Block, RATE, ramp, samples_in};

/// The loudness in LUFS.
const LOUDNESS: f64 = -16.0;
/// The limiter takes some loudness away, so the gain is corrected up to this many times.
const CORRECTIONS: usize = 4;
/// A gain that was off by less than this share needs no further correction.
const CLOSE_ENOUGH: f32 = 0.1;
/// The most that a nearly silent soundtrack is amplified.
const GREATEST_GAIN: f32 = 12.0;
/// The seconds over which it fades in.
const FADE_IN: f32 = 0.04;
/// It fades out over this many seconds, or half of what follows the last chord.
const FADE_OUT: f64 = 2.0;
/// The last chord is heard for at least this many seconds, or this share of the whole.
const LAST_CHORD_SECONDS: f64 = 1.0;
const LAST_CHORD_SHARE: f64 = 0.2;

/// What is heard in a video. Times are in seconds.
pub struct Soundtrack<'a> {
    /// The length.
    pub seconds: f64,
    /// The music.
    pub music: Music,
    /// When a tune reaches its last chord.
    pub landing: f64,
    /// The effects, in order.
    pub cues: Vec<(f64, &'static str)>,
    /// The intensity at a time, from 0 to 1.
    pub intensity: &'a dyn Fn(f64) -> f32,
}

impl Soundtrack<'_> {
    /// Its samples as 16-bit pairs. If `is_wanted` turns false, they stop short.
    pub fn samples(&self, is_wanted: impl Fn() -> bool + Copy) -> impl Iterator<Item = [i16; 2]> {
        let tones = Tones::default();
        let blocks = move |gain| self.blocks(tones.clone(), gain).take_while(move |_| is_wanted());
        let mut gain = 1.0_f32;
        for _ in 0..CORRECTIONS {
            let correction = loudness::gain_to(LOUDNESS, blocks(gain));
            gain = (gain * correction).min(GREATEST_GAIN);
            if (correction - 1.0).abs() < CLOSE_ENOUGH {
                break;
            }
        }
        let samples = blocks(gain).flatten().take(samples_in(self.seconds) as usize);
        samples.map(|sample| (sample * f32::from(i16::MAX)).as_i16vec2().to_array())
    }

    fn blocks(&self, tones: Tones, gain: f32) -> impl Iterator<Item = Block> {
        let landing = self.landing.min(self.seconds - LAST_CHORD_SECONDS.min(self.seconds * LAST_CHORD_SHARE));
        let (end, fade_out) = (samples_in(self.seconds), samples_in(FADE_OUT.min((self.seconds - landing) / 2.0)));
        let mut mixer = Mixer::with(tones);
        mixer.gain = gain;
        mixer.play_music(self.music.clone(), Some(landing));
        let mut cues = self.cues.iter().peekable();
        (0..end).step_by(BLOCK).map(move |start| {
            let time = start as f64 / f64::from(RATE);
            mixer.intensity = (self.intensity)(time).clamp(0.0, 1.0);
            while let Some((_, effect)) = cues.next_if(|(at, _)| *at <= time) {
                mixer.play_effect(effect);
            }
            let mut block = mixer.mix();
            for (sample, place) in block.iter_mut().zip(start..) {
                *sample *= ramp(place as f32, FADE_IN * RATE as f32) * ramp((end - place) as f32, fade_out as f32);
            }
            block
        })
    }
}

#[cfg(test)]
mod tests {
    use ebur128::{EbuR128, Mode};

    use super::super::limiter::CEILING;
    use super::super::{Recording, Tune};
    use super::*;

    fn war(seconds: f64, music: Music) -> Vec<[i16; 2]> {
        let landing = seconds - (seconds / 3.0).min(5.0);
        let effects = ["take", "take", "fall", "repel", "lead", "take", "stage", "take", "upset"].into_iter().cycle();
        let middle = (1..).map(|beat| f64::from(beat) * 1.7).take_while(|&time| time < landing - 1.0).zip(effects);
        let cues = [(0.0, "opening")].into_iter().chain(middle).chain([(landing, "victory")]).collect();
        let intensity = &|time| (time / landing) as f32;
        Soundtrack { seconds, music, landing, cues, intensity }.samples(|| true).collect()
    }

    fn loudness(samples: &[[i16; 2]]) -> f64 {
        let mut meter = EbuR128::new(2, RATE, Mode::I).unwrap();
        meter.add_frames_i16(samples.as_flattened()).unwrap();
        meter.loudness_global().unwrap()
    }

    fn part(samples: &[[i16; 2]], from: usize, to: usize) -> &[[i16; 2]] {
        &samples[from * RATE as usize..to * RATE as usize]
    }

    fn hum(level: f32) -> Music {
        let wave = (0..RATE).map(|place| ((place as f32 * 0.06).sin() * level) as i16);
        Music::Recording(Recording::new(wave.flat_map(|sample| [sample.to_le_bytes(); 2]).flatten().collect()).unwrap())
    }

    #[test]
    fn any_music_at_any_length_is_at_the_loudness_and_under_the_ceiling() {
        let tunes = Tune::names().map(|name| Music::Tune(Tune::named(Some(name))));
        for (kind, music) in tunes.chain([Music::None, hum(100.0), hum(32_000.0)]).enumerate() {
            for seconds in [3.0, 20.0] {
                let samples = war(seconds, music.clone());
                let peak = samples.as_flattened().iter().map(|sample| sample.unsigned_abs()).max().unwrap();
                assert!((loudness(&samples) - LOUDNESS).abs() < 0.5, "{kind}, {seconds}: {}", loudness(&samples));
                assert!(f32::from(peak) <= CEILING * 32_768.0 && samples.len() as i64 == samples_in(seconds));
                assert!(samples.last().unwrap().iter().all(|sample| sample.abs() < 4));
            }
        }
    }

    #[test]
    fn every_tune_builds_with_the_war() {
        for name in Tune::names() {
            let samples = war(45.0, Music::Tune(Tune::named(Some(name))));
            let [early, late] = [part(&samples, 3, 11), part(&samples, 32, 40)].map(loudness);
            assert!((2.5..10.0).contains(&(late - early)), "{name}: {early}, {late}");
        }
    }

    #[test]
    fn a_short_recording_repeats_to_the_end() {
        let samples = war(20.0, hum(1000.0));
        assert!((0..18).all(|second| loudness(part(&samples, second, second + 1)) > -22.0));
    }
}
