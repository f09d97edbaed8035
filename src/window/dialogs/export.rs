//! The dialog that writes a picture or a video.

use egui::Ui;

use super::destination::Destination;
use crate::export::{Aspect, Format, Job};
use crate::game::Game;
use crate::language::say;
use crate::window::shared::Shared;
use crate::window::{dialogs, widgets};

pub struct ExportAs {
    extension: &'static [&'static str],
    shape: Aspect,
    /// A video's length, unless it is that of the war at normal speed.
    seconds: Option<u32>,
    map_only: bool,
    destination: Destination,
}

impl ExportAs {
    const FORMATS: [&[&str]; 4] = [&["png"], &["svg"], &["gif"], &["mp4"]];

    pub fn picture(game: &Game, shared: &Shared) -> Self {
        Self::new(Self::FORMATS[0], game, shared)
    }

    /// It starts on GIF, which needs nothing installed.
    pub fn video(game: &Game, shared: &Shared) -> Self {
        Self::new(Self::FORMATS[2], game, shared)
    }

    fn new(extension: &'static [&str], game: &Game, shared: &Shared) -> Self {
        let destination = Destination::new(&shared.desktop.fresh_name(game, extension[0]), None);
        Self { extension, shape: Aspect::Landscape, seconds: Some(30), map_only: false, destination }
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared, game: &Game) -> bool {
        let language = shared.language;
        let (file, is_dismissed) = dialogs::show(ui, shared.text("export"), |ui| {
            if widgets::segments(
                ui,
                &mut self.extension,
                Self::FORMATS.map(|format| (format, format[0].to_uppercase())),
            ) {
                self.destination = Destination::new(&shared.desktop.fresh_name(game, self.extension[0]), None);
            }
            let shapes = [
                (Aspect::Landscape, "shape-landscape"),
                (Aspect::Square, "shape-square"),
                (Aspect::Portrait, "shape-portrait"),
            ];
            widgets::segments(ui, &mut self.shape, shapes.map(|(shape, key)| (shape, shared.text(key))));
            let is_video = Self::FORMATS[2..].contains(&self.extension);
            if is_video {
                let lengths = [15, 30, 60].map(|seconds| (Some(seconds), say!(language, "seconds", count = seconds)));
                widgets::segments(
                    ui,
                    &mut self.seconds,
                    lengths.into_iter().chain([(None, shared.text("full-length"))]),
                );
            }
            widgets::switch(ui, &mut self.map_only, shared.text("map-only"));
            widgets::note(ui, shared.text(if is_video { "export-video-note" } else { "export-picture-note" }));
            ui.add_enabled_ui(shared.export.is_none(), |ui| self.destination.show(ui, shared, self.extension)).inner
        });
        let Some(path) = file.map(|file| file.path) else { return is_dismissed };
        match Format::of(&path) {
            Ok(format) => {
                let job = Job {
                    size: self.shape.size(format),
                    duration: self.seconds.map(f64::from),
                    map_only: self.map_only,
                    ..Job::new(game, &path, format, language)
                };
                shared.start_export(game.clone(), job);
            }
            Err(error) => shared.complain(&error),
        }
        true
    }
}
