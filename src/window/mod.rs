//! The window: ggez draws pictures, and egui adds controls, forms and dialogs.
//!
//! `host` owns the loop and the GPU. Everything from `app` down needs neither, so whole scenes can
//! be driven in tests.

mod app;
mod benchmark;
mod camera_control;
mod desktop;
mod dialogs;
mod draft;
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

pub use benchmark::Measurement;
pub use host::{measure, open};

use crate::language::{Language, Phrase, error_from_phrase, say};

/// Why the window could not be shown.
#[derive(Debug)]
pub enum WindowError {
    /// There is no screen to put it on.
    NoDisplay,
    /// There is one, but nothing can draw on it.
    NoDriver,
    /// Something else, as the system put it.
    Failed(String),
}

impl Phrase for WindowError {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::NoDisplay => say!(language, "cli-no-display"),
            Self::NoDriver => say!(language, "window-no-driver"),
            Self::Failed(cause) => say!(language, "window-failed", cause),
        }
    }
}

error_from_phrase!(WindowError);
