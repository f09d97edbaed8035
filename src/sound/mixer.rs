//! The one mixer: music and effects, with reverb, under a limiter.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;
use freeverb::Freeverb;

use super::band::Band;
use super::instrument::Tone;
use super::limiter::Limiter;
use super::notation::Chord;
use super::recording::Recording;
use super::score::{Bar, Harmony, Onset, Score, Tune};
use super::signal::{BLOCK, Block, Filter, RATE, Stereo, ramp, samples_in};

/// An effect within so many seconds of the last is dropped, so that a war at speed is no roar.
const EFFECT_GAP: f64 = 0.11;
/// An effect takes the chord of so many seconds later, since most of it is heard then.
const EFFECT_LEAD: f64 = 0.1;
/// The gain that music dips to under an effect, and for how many seconds.
const DIP_GAIN: f32 = 0.72;
const DIP_SECONDS: f64 = 0.45;
/// The share of the way to its new gain that music goes with each sample.
const DIP_SPEED: f32 = 1.0 / (0.06 * RATE as f32);
/// The seconds over which a tune fades when it is stopped.
const STOP: f64 = 0.3;
/// The reverb's gain, and its room's size from 0 to 1.
const REVERB_GAIN: f32 = 0.2;
const ROOM_SIZE: f32 = 0.72;
/// Nothing below this frequency is given reverb, which would blur the bass.
const REVERB_ABOVE: f32 = 250.0;
/// Fed to the filter and the reverb so that they never decay into subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

/// What plays under the effects.
#[derive(Clone)]
pub enum Music {
    /// Nothing.
    None,
    /// A bundled tune.
    Tune(Tune),
    /// A user's file.
    Recording(Recording),
}

/// The tones synthesised so far. Its copies share them.
#[derive(Clone, Default)]
pub(super) struct Tones(Rc<RefCell<HashMap<Tone, Arc<[Stereo]>>>>);

impl Tones {
    fn voice(&self, Onset { tone, gain, start }: Onset) -> Voice {
        Voice { samples: self.0.borrow_mut().entry(tone).or_insert_with(|| tone.synthesise()).clone(), gain, start }
    }
}

/// A note that is sounding, or is about to.
struct Voice {
    samples: Arc<[Stereo]>,
    gain: Stereo,
    start: i64,
}

impl Voice {
    fn remaining(&self, now: i64) -> &[Stereo] {
        self.samples.get((now - self.start).max(0) as usize..).unwrap_or_default()
    }

    fn faded_out(&self, now: i64) -> Self {
        let length = samples_in(STOP);
        let fade = |(sample, left): (&Stereo, i64)| sample * ramp(left as f32, length as f32);
        Self { samples: self.remaining(now).iter().zip((0..length).rev()).map(fade).collect(), start: now, ..*self }
    }
}

/// The sum of some voices in the block that starts now. Those that have ended are dropped.
fn sum(voices: &mut Vec<Voice>, now: i64) -> Block {
    let mut block = [Stereo::ZERO; BLOCK];
    voices.retain(|voice| !voice.remaining(now).is_empty());
    for voice in voices {
        let wait = ((voice.start - now).max(0) as usize).min(BLOCK);
        for (total, sample) in block[wait..].iter_mut().zip(voice.remaining(now)) {
            *total += sample * voice.gain;
        }
    }
    block
}

/// Makes sound a block at a time. The same calls give the same samples.
pub struct Mixer {
    /// What everything is multiplied by, before the limiter.
    pub gain: f32,
    /// From 0 to 1: how many of the tune's parts play, from the next bar on.
    pub intensity: f32,
    now: i64,
    tones: Tones,
    band: Option<Band>,
    recording: Option<Recording>,
    music: Vec<Voice>,
    effects: Vec<Voice>,
    /// The sample at which the last routine effect began, and the last of any other kind.
    last_effects: [i64; 2],
    music_gain: f32,
    reverb: (Filter, Freeverb<f32>),
    limiter: Limiter,
}

impl Default for Mixer {
    fn default() -> Self {
        Self::with(Tones::default())
    }
}

impl Mixer {
    pub(super) fn with(tones: Tones) -> Self {
        let mut reverb = Freeverb::new(RATE as usize);
        reverb.set_wet(REVERB_GAIN);
        reverb.set_room_size(ROOM_SIZE);
        Self {
            gain: 1.0,
            intensity: 0.0,
            now: 0,
            tones,
            band: None,
            recording: None,
            music: Vec::new(),
            effects: Vec::new(),
            last_effects: [i64::MIN; 2],
            music_gain: 1.0,
            reverb: (Filter::default(), reverb),
            limiter: Limiter::default(),
        }
    }

    /// Changes the music. A tune reaches its last chord in `landing` seconds, or never.
    pub fn play_music(&mut self, music: Music, landing: Option<f64>) {
        let now = self.now;
        self.music = self.music.iter().filter(|voice| voice.start < now).map(|voice| voice.faded_out(now)).collect();
        (self.band, self.recording) = match (music, landing) {
            (Music::None, _) => (None, None),
            (Music::Tune(tune), None) => (Some(Band::endless(tune, now)), None),
            (Music::Tune(tune), Some(landing)) => (Some(Band::ending(tune, now, landing)), None),
            (Music::Recording(recording), _) => (None, Some(recording)),
        };
    }

    /// Plays the effect with a name, in the music's chord.
    pub fn play_effect(&mut self, name: &str) {
        let Some(score) = Score::named(name) else { return };
        let [routine, other] = self.last_effects.map(|start| start + samples_in(EFFECT_GAP) > self.now);
        if other || routine && score.routine {
            return;
        }
        self.last_effects[usize::from(!score.routine)] = self.now;
        let chord = self.band.as_ref().map_or(Chord::D_MAJOR, |band| band.chord_at(self.now + samples_in(EFFECT_LEAD)));
        let harmony = Harmony { chord, melody: &[], key: 0 };
        let bar = Bar { number: 0, start: self.now, seconds: score.bar, harmony, intensity: self.intensity };
        self.effects.extend(score.onsets(bar).into_iter().map(|onset| self.tones.voice(onset)));
    }

    /// The next block.
    pub fn mix(&mut self) -> Block {
        let end = self.now + BLOCK as i64;
        while let Some(onsets) = self.band.as_mut().and_then(|band| band.bar_before(end, self.intensity)) {
            self.music.extend(onsets.into_iter().map(|onset| self.tones.voice(onset)));
        }
        let [music, effects] = [&mut self.music, &mut self.effects].map(|voices| sum(voices, self.now));
        let recorded = self.recording.as_ref().map_or([Stereo::ZERO; BLOCK], |own| own.block(self.now as usize));
        let music_gain = if self.last_effects[1] + samples_in(DIP_SECONDS) > self.now { DIP_GAIN } else { 1.0 };
        let block = std::array::from_fn(|place| {
            self.music_gain += (music_gain - self.music_gain) * DIP_SPEED;
            let dry = music[place] * self.music_gain + effects[place];
            let floor = if place % 2 == 0 { FLOOR } else { -FLOOR };
            let [_, sent] = self.reverb.0.split(dry + floor, REVERB_ABOVE);
            let wet = Stereo::from(self.reverb.1.tick((sent + FLOOR).into()));
            (dry + wet + recorded[place] * self.music_gain) * self.gain
        });
        self.now = end;
        self.limiter.limit(block)
    }
}

#[cfg(test)]
mod tests {
    use super::super::limiter::peak;
    use super::*;

    fn listen(mixer: &mut Mixer, seconds: f64) -> Vec<Stereo> {
        (0..samples_in(seconds)).step_by(BLOCK).flat_map(|_| mixer.mix()).collect()
    }

    fn heard(effects: &[&str]) -> Vec<Stereo> {
        let mut mixer = Mixer::default();
        for effect in effects {
            mixer.play_effect(effect);
        }
        listen(&mut mixer, 1.0)
    }

    #[test]
    fn every_effect_is_heard() {
        for name in "take repel fall revolt upset victory turn move hit destroy opening stage lead".split(' ') {
            assert!(peak(&heard(&[name])) > 0.04, "{name}");
        }
    }

    #[test]
    fn a_routine_effect_gives_way_to_the_one_before_and_never_silences_a_fall() {
        assert!(heard(&["take", "repel"]) == heard(&["take"]) && heard(&["fall", "take"]) == heard(&["fall"]));
        assert!(heard(&["take", "fall"]) != heard(&["take"]));
    }

    #[test]
    fn a_tune_that_is_stopped_dies_away() {
        let mut mixer = Mixer::default();
        mixer.play_music(Music::Tune(Tune::named(None)), None);
        assert!(peak(&listen(&mut mixer, 1.0)) > 0.05);
        mixer.play_music(Music::None, None);
        listen(&mut mixer, 3.0);
        assert!(peak(&listen(&mut mixer, 1.0)) < 0.001);
    }
}
