//! The thread that owns the sound device.

use std::num::NonZero;
use std::sync::mpsc::Receiver;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, Player, Source};

use super::{Cue, USUAL_MUSIC, score};

/// Music is this much quieter than effects.
const MUSIC: f32 = 0.5;

fn recording(name: &str) -> Option<SamplesBuffer> {
    Some(SamplesBuffer::new(NonZero::<u16>::MIN, NonZero::new(score::RATE)?, score::perform(name)?))
}

/// Loudness is heard on a curve.
fn gain(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}

/// Plays cues until their sender is dropped. With no device, it ends at once.
pub fn listen(cues: &Receiver<Cue>) {
    let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { return };
    device.log_on_drop(false);
    let mut playing: Option<(String, Player)> = None;
    for cue in cues {
        match cue {
            Cue::Effect(name, volume) => {
                if let Some(effect) = recording(name) {
                    device.mixer().add(effect.amplify(gain(volume)));
                }
            }
            Cue::Music(name, volume) => {
                let start = |name: String| {
                    let player = Player::connect_new(device.mixer());
                    player.append(recording(&name).or_else(|| recording(USUAL_MUSIC))?.repeat_infinite());
                    Some((name, player))
                };
                playing = playing.filter(|(own, _)| Some(own) == name.as_ref()).or_else(|| name.and_then(start));
                if let Some((_, player)) = &playing {
                    player.set_volume(gain(volume) * MUSIC);
                }
            }
        }
    }
}
