//! Effects and music, played by name. With no sound device, or none built in, nothing happens.

#[cfg_attr(not(any(feature = "sound", not(target_os = "linux"))), allow(dead_code, reason = "there is no speaker"))]
mod score;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// Whether this build can make sound. Linux needs the `sound` feature, because that needs ALSA's headers.
pub const IS_BUILT_IN: bool = cfg!(any(feature = "sound", not(target_os = "linux")));
/// The music for a map or a board that names none that exists.
pub const USUAL_MUSIC: &str = "march";
/// Effects closer together than this are dropped, so that a war at speed is no roar.
const BREATH: Duration = Duration::from_millis(110);

#[derive(Clone, PartialEq)]
enum Cue {
    Effect(&'static str, u8),
    Music(Option<String>, u8),
}

pub struct Sound {
    cues: Sender<Cue>,
    music: Cue,
    last_effect: Option<(&'static str, Instant)>,
}

impl Default for Sound {
    fn default() -> Self {
        let (cues, _listener) = std::sync::mpsc::channel();
        #[cfg(any(feature = "sound", not(target_os = "linux")))]
        std::thread::spawn(move || speaker::listen(&_listener));
        Self { cues, music: Cue::Music(None, 0), last_effect: None }
    }
}

impl Sound {
    pub fn effect(&mut self, name: &'static str, volume: u8) {
        let is_routine = |name| matches!(name, "take" | "repel" | "move");
        if self.last_effect.is_none_or(|(last, at)| at.elapsed() >= BREATH || is_routine(last) && !is_routine(name)) {
            self.last_effect = Some((name, Instant::now()));
            _ = self.cues.send(Cue::Effect(name, volume));
        }
    }

    pub fn music(&mut self, name: Option<String>, volume: u8) {
        let cue = Cue::Music(name, volume);
        if cue != self.music {
            self.music = cue.clone();
            _ = self.cues.send(cue);
        }
    }
}
