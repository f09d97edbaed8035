//! The window: ggez draws pictures, and egui adds controls, forms and dialogs.
//!
//! `host` owns the loop and the GPU. Everything from `app` down needs neither, so whole scenes can
//! be driven in tests.

mod app;
mod autosave;
mod benchmark;
mod camera_control;
mod desktop;
mod dialogs;
mod draft;
mod error;
mod facts;
mod files;
mod host;
mod icons;
mod keyboard;
mod known_file;
mod menu;
mod painter;
mod path_field;
mod playback;
mod saved;
mod scene;
mod scenes;
mod search;
mod session;
mod settings;
mod shared;
mod slots;
mod sound;
mod style;
mod task;
#[cfg(test)]
mod tests;
mod widgets;
#[cfg(windows)]
mod windows_drops;

pub use benchmark::Measurement;
pub use error::WindowError;
pub use host::{measure, open};
