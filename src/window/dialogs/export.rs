//! The dialog that writes a picture, a video or a web page.

mod preview;

use std::path::{Path, PathBuf};

use egui::Ui;

use self::preview::Preview;
use super::destination::Destination;
use crate::export::{Aspect, Format, Job, MusicChoice};
use crate::game::Game;
use crate::language::say;
use crate::sound::Tune;
use crate::window::path_field::PathField;
use crate::window::shared::Shared;
use crate::window::{keyboard, widgets};

/// The lengths on offer, in seconds.
const LENGTHS: [u32; 4] = [15, 30, 59, 180];
/// The size limits on offer, in megabytes.
const LIMITS: [u64; 6] = [5, 10, 15, 25, 50, 99];
/// The files that the system's dialog lists as music.
const MUSIC_FILES: &[&str] = &["mp3", "m4a", "wav", "flac", "ogg", "opus", "aac", "aiff"];

pub struct ExportAs {
    format: Format,
    aspect: Aspect,
    title: String,
    map_only: bool,
    closing_card: bool,
    video: Box<VideoOptions>,
    preview: Box<Preview>,
    destination: Destination,
}

#[derive(Default)]
struct VideoOptions {
    seconds: Option<u32>,
    megabytes: Option<u64>,
    /// If it is a file, its path is in `music_file`.
    music: MusicChoice,
    music_file: PathField,
    has_subtitles: bool,
}

impl ExportAs {
    pub fn picture(game: &Game, shared: &Shared) -> Self {
        Self::new(Format::Png, game, shared)
    }

    /// It starts on GIF, which needs nothing installed.
    pub fn video(game: &Game, shared: &Shared) -> Self {
        Self::new(Format::Gif, game, shared)
    }

    fn new(format: Format, game: &Game, shared: &Shared) -> Self {
        Self {
            format,
            aspect: Aspect::default(),
            title: String::new(),
            map_only: false,
            closing_card: false,
            video: Box::default(),
            preview: Box::default(),
            destination: fresh_destination(format, game, shared),
        }
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared, game: &Game) -> bool {
        let (file, is_dismissed) = super::modal::show(ui, shared.text("export"), |ui| {
            let job = self.job(game, shared);
            self.preview.show(ui, game, job);
            self.show_options(ui, shared, game);
            let extensions = self.format.extensions();
            ui.add_enabled_ui(shared.export.is_none(), |ui| self.destination.show(ui, shared, extensions)).inner
        });
        let Some(path) = file.map(|file| file.path) else { return is_dismissed };
        let job = Job { path, ..self.job(game, shared) };
        let job = if self.format.is_video() { self.video.applied(job) } else { job };
        // After a complaint the dialog stays, so that nothing has to be chosen again.
        let checked = Format::of(&job.path)
            .and_then(|_| job.check_files())
            .and_then(|()| job.check_size(game))
            .inspect_err(|error| shared.complain(error));
        if checked.is_ok() {
            shared.start_export(game.clone(), job);
        }
        checked.is_ok()
    }

    fn show_options(&mut self, ui: &mut Ui, shared: &mut Shared, game: &Game) {
        let formats = Format::FILES.map(|format| (format, format.extensions()[0].to_uppercase()));
        if widgets::segments(ui, &mut self.format, formats) {
            self.destination = fresh_destination(self.format, game, shared);
        }
        let aspects = [
            (Aspect::Landscape, "shape-landscape"),
            (Aspect::Square, "shape-square"),
            (Aspect::Portrait, "shape-portrait"),
        ];
        if self.format != Format::Page {
            widgets::segments(ui, &mut self.aspect, aspects.map(|(aspect, key)| (aspect, shared.text(key))));
        }
        let title = egui::TextEdit::singleline(&mut self.title).hint_text(shared.text("export-title")).margin(6);
        keyboard::followed(ui.add(title.return_key(None).desired_width(ui.available_width())));
        if self.format.is_show() {
            self.video.show(ui, shared, self.format);
        }
        if self.format == Format::Page {
            return widgets::note(ui, shared.text("export-page-note"));
        }
        ui.horizontal_wrapped(|ui| {
            widgets::switch(ui, &mut self.map_only, shared.text("map-only"));
            if self.format.is_video() {
                widgets::switch(ui, &mut self.video.has_subtitles, shared.text("export-subtitles"));
            } else {
                widgets::switch(ui, &mut self.closing_card, shared.text("export-closing-card"));
            }
        });
        let note = match self.format {
            Format::Gif | Format::Mp4 => "export-video-note",
            _ if self.closing_card => "export-closing-note",
            _ => "export-picture-note",
        };
        widgets::note(ui, shared.text(note));
    }

    /// The job as far as it can be seen.
    fn job(&self, game: &Game, shared: &Shared) -> Job {
        let is_page = self.format == Format::Page;
        let job = Job {
            size: if is_page { Aspect::Landscape } else { self.aspect }.size(self.format),
            title: Job::title_of(&self.title),
            duration: self.video.seconds.filter(|_| self.format.is_show()).map(f64::from),
            map_only: self.map_only && !is_page,
            plain_colours: !shared.settings.flags,
            ..Job::new(game, Path::new(""), self.format, shared.language)
        };
        if self.closing_card && self.format.is_still() { job.of_closing_card(game) } else { job }
    }
}

fn fresh_destination(format: Format, game: &Game, shared: &Shared) -> Destination {
    Destination::new(
        &shared.desktop.fresh_name(game.setup().map.title(), &game.seed().to_string(), format.extensions()[0]),
        None,
    )
}

impl VideoOptions {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared, format: Format) {
        let (language, usual) = (shared.language, shared.text("export-usual"));
        let lengths = LENGTHS.map(|count| (Some(count), say!(language, "seconds", count)));
        widgets::labelled(ui, shared.text("export-length"), |ui| {
            widgets::choice(ui, "length", &mut self.seconds, [(None, usual.clone())].into_iter().chain(lengths))
        });
        if format == Format::Page {
            return;
        }
        let limits = LIMITS.map(|count| (Some(count), format!("{count} MB")));
        let unasked = if format == Format::Gif { usual.clone() } else { shared.text("export-no-limit") };
        widgets::labelled(ui, shared.text("export-limit"), |ui| {
            widgets::choice(ui, "limit", &mut self.megabytes, [(None, unasked)].into_iter().chain(limits))
        });
        if format != Format::Mp4 {
            return;
        }
        let others = [
            (MusicChoice::File(PathBuf::new()), shared.text("export-music-file")),
            (MusicChoice::None, shared.text("export-music-none")),
        ];
        let tunes = Tune::names().map(|name| (MusicChoice::Tune(name), name.into()));
        let choices = [(MusicChoice::Usual, usual)].into_iter().chain(tunes).chain(others);
        widgets::labelled(ui, shared.text("settings-music"), |ui| {
            widgets::choice(ui, "music", &mut self.music, choices)
        });
        if self.music.file().is_some() {
            self.music_file.show(ui, shared, MUSIC_FILES, false);
        }
    }

    fn applied(&self, job: Job) -> Job {
        let music = match self.music {
            _ if job.format != Format::Mp4 => MusicChoice::Usual,
            MusicChoice::File(_) => MusicChoice::File(self.music_file.path()),
            _ => self.music.clone(),
        };
        let subtitles = self.has_subtitles.then(|| unused_subtitles(&job.path)).flatten();
        Job { music, subtitles, max_size: self.megabytes.map(|count| count * bytesize::MB), ..job }
    }
}

/// A name beside a video's that replaces nothing, since the user has been asked only about the video.
fn unused_subtitles(video: &Path) -> Option<PathBuf> {
    let endings = ["srt".into()].into_iter().chain((2_u32..).map(|copy| format!("{copy}.srt")));
    endings.map(|ending| video.with_extension(ending)).find(|path| !path.exists())
}
