//! Effects and music, played by name. With no sound device, nothing happens.

#[cfg(target_os = "linux")]
mod pulse_speaker;
#[cfg(not(target_os = "linux"))]
mod rodio_speaker;

use std::sync::mpsc::{Receiver, Sender};

#[cfg(target_os = "linux")]
use self::pulse_speaker as speaker;
#[cfg(not(target_os = "linux"))]
use self::rodio_speaker as speaker;
pub use crate::sound::USUAL_TUNE as USUAL_MUSIC;
use crate::sound::{Block, Mixer, Music, Tune};

/// So many blocks are mixed ahead, which covers the time that a new note takes to synthesise.
const AHEAD: usize = 8;
/// The intensity of a tune until a scene sets one.
const USUAL_INTENSITY: f32 = 0.35;

enum Cue {
    Effect(&'static str),
    Music(Option<String>),
    Intensity(f32),
    Volume(u8),
}

pub struct Sound {
    cues: Sender<Cue>,
    music: Option<String>,
}

impl Sound {
    /// One that is heard, or else one that only takes its cues.
    pub fn new(is_heard: bool) -> Self {
        let (cues, listener) = std::sync::mpsc::channel();
        if is_heard {
            std::thread::spawn(move || {
                let (queue, queued) = std::sync::mpsc::sync_channel(AHEAD);
                let _playing = speaker::open(queued)?;
                perform(listener).try_for_each(|block| queue.send(block).ok())
            });
        }
        Self { cues, music: None }
    }

    pub fn effect(&self, name: &'static str) {
        _ = self.cues.send(Cue::Effect(name));
    }

    /// Sets the tune, and the volume of everything.
    pub fn music(&mut self, name: Option<String>, volume: u8) {
        _ = self.cues.send(Cue::Volume(volume));
        if name != self.music {
            self.music.clone_from(&name);
            _ = self.cues.send(Cue::Music(name));
        }
    }

    pub fn intensity(&self, intensity: f32) {
        _ = self.cues.send(Cue::Intensity(intensity));
    }
}

/// What the mixer makes of cues as they come.
fn perform(cues: Receiver<Cue>) -> impl Iterator<Item = Block> {
    let mut mixer = Mixer::default();
    std::iter::repeat_with(move || {
        for cue in cues.try_iter() {
            match cue {
                Cue::Effect(name) => mixer.play_effect(name),
                Cue::Music(name) => {
                    mixer.intensity = USUAL_INTENSITY;
                    mixer.play_music(name.map_or(Music::None, |name| Music::Tune(Tune::named(Some(&name)))), None);
                }
                Cue::Intensity(intensity) => mixer.intensity = intensity.clamp(0.0, 1.0),
                // Loudness is heard on a curve.
                Cue::Volume(volume) => mixer.gain = (f32::from(volume.min(100)) / 100.0).powi(2),
            }
        }
        mixer.mix()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn music_grows_with_the_volume_and_the_intensity() {
        let energy = |volume, intensity| {
            let (cues, listener) = std::sync::mpsc::channel();
            let mut sound = Sound { cues, music: None };
            sound.music(Some("koto".into()), volume);
            sound.intensity(intensity);
            perform(listener).take(200).flatten().map(|sample| sample.length_squared()).sum::<f32>()
        };
        assert!([energy(0, 1.0), energy(50, 0.0), energy(100, 0.0), energy(100, 1.0)].is_sorted_by(|a, b| a < b));
    }
}
