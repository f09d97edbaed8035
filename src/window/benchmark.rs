//! Measuring the real window's frames.

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, RawInput};

/// Frames are counted from this long after the first.
const WARM_UP: Duration = Duration::from_secs(2);
/// The keys that keep the camera moving, one every `KEY_INTERVAL`: in to four times the zoom while it pans in a
/// square, and out again. It is then given back to the show for a while, or it would stray out to the empty sea.
const TOUR: [Option<Key>; 24] = {
    let [a, d, s, w, x, z] = [Some(Key::A), Some(Key::D), Some(Key::S), Some(Key::W), Some(Key::X), Some(Key::Z)];
    [z, d, z, s, z, a, z, a, x, w, x, w, x, d, x, s, Some(Key::Num0), None, None, None, None, None, None, None]
};
const KEY_INTERVAL: Duration = Duration::from_millis(130);

/// How a window performed with vsync and the frame cap off, while its camera was kept moving.
#[derive(Clone, Debug, Default)]
pub struct Measurement {
    /// When the first frame was shown.
    pub first_frame: Option<Instant>,
    /// For each frame that was drawn anew, the time that it took to build, from its input to its last draw call.
    pub build_times: Vec<Duration>,
}

/// A measurement under way.
pub(super) struct Benchmark {
    pub size: [u32; 2],
    length: Duration,
    keys_pressed: u32,
    pub measurement: Measurement,
}

impl Benchmark {
    pub fn new(size: [u32; 2], length: Duration) -> Self {
        Self { size, length, keys_pressed: 0, measurement: Measurement::default() }
    }

    fn elapsed(&self) -> Duration {
        self.measurement.first_frame.map_or_default(|first| first.elapsed())
    }

    /// Presses the keys that are due.
    pub fn steer(&mut self, input: &mut RawInput) {
        // Keys zoom about the pointer if there is one, wherever it has been left.
        input.events.push(Event::PointerGone);
        while self.elapsed() > KEY_INTERVAL * self.keys_pressed {
            if let Some(key) = TOUR[self.keys_pressed as usize % TOUR.len()] {
                let event = |pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                };
                input.events.extend([true, false].map(event));
            }
            self.keys_pressed += 1;
        }
    }

    /// Notes a frame that has been shown, with its build time if it was drawn anew.
    pub fn count(&mut self, build_time: Option<Duration>) {
        self.measurement.first_frame.get_or_insert_with(Instant::now);
        if self.elapsed() > WARM_UP {
            self.measurement.build_times.extend(build_time);
        }
    }

    pub fn is_over(&self) -> bool {
        self.elapsed() > WARM_UP + self.length
    }
}
