//! Music and effects as samples, with no sound device.
//!
//! The scores in `resources/sound` are played by one [`Mixer`], which the window runs live and a
//! [`Soundtrack`] runs for a video.

mod band;
mod instrument;
mod limiter;
mod loudness;
mod mixer;
mod notation;
mod recording;
mod score;
mod signal;
mod soundtrack;

pub use mixer::Music;
pub use recording::Recording;
pub use score::Tune;
pub use signal::RATE;
pub use soundtrack::Soundtrack;
#[cfg(feature = "window")]
pub use {mixer::Mixer, score::USUAL_TUNE, signal::Block};
