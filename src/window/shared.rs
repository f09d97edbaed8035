//! What every scene shares: the screen, the language, settings, sound, notices and background jobs.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use glam::Vec2;

use super::desktop::Desktop;
use super::draft::Draft;
use super::files::{self, Opened};
use super::settings::Settings;
use super::sound::Sound;
use super::task::{Loading, Task};
use super::{style, widgets};
use crate::export::{ExportError, Job};
use crate::game::{Game, Opening};
use crate::language::{Language, Phrase, say};
use crate::picture::{MissingFonts, Typesetter};
use crate::progress::Progress;

/// A notice stays for this many seconds, and for the time that it takes to read.
const NOTICE_SECONDS: f32 = 2.5;
const BYTES_READ_PER_SECOND: f32 = 25.0;

/// The window's size in points, and its pixels to the point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub size: Vec2,
    pub scale: f32,
}

pub struct Export {
    pub progress: Arc<Progress>,
    task: Task<Result<PathBuf, ExportError>>,
}

pub struct Shared {
    pub egui: egui::Context,
    pub screen: Screen,
    pub language: Language,
    pub settings: Settings,
    pub typesetter: Typesetter,
    pub desktop: Desktop,
    /// Whether a key has been pressed since the pointer last did anything.
    pub is_using_keys: bool,
    /// Passing news, each with its seconds left.
    pub notices: Vec<(String, f32)>,
    /// Bad news, which waits to be dismissed.
    pub alert: Option<String>,
    pub opening: Option<Loading<Opened>>,
    /// When the last file began to be opened, or else the window.
    pub opened_at: SystemTime,
    pub export: Option<Export>,
    /// The set-up screen as it was left.
    pub draft: Option<Draft>,
    /// The settings as last written, unless their file is not to be touched.
    stored: Option<Settings>,
    /// The language at the last update. Only a change from it is the user's choice, and goes into the settings.
    last_language: Language,
    sound: Sound,
    /// The system fonts that egui has been given.
    fonts: BTreeSet<String>,
}

impl Shared {
    pub fn new(egui: egui::Context, desktop: Desktop, language: Option<Language>) -> Self {
        let read = desktop.home.as_ref().map(|home| Settings::read(&home.join("settings.toml"))).transpose();
        let stored = read.as_ref().ok().cloned().flatten();
        let settings = stored.clone().unwrap_or_default();
        let language = language.or(settings.language).unwrap_or_else(Language::of_system);
        Self {
            egui,
            screen: Screen { size: Vec2::new(1280.0, 720.0), scale: 1.0 },
            language,
            settings,
            typesetter: Typesetter::default(),
            sound: Sound::new(desktop.has_speaker),
            desktop,
            is_using_keys: false,
            notices: Vec::new(),
            alert: read.err().map(|error| error.phrase(language)),
            opening: None,
            opened_at: SystemTime::now(),
            export: None,
            draft: None,
            stored,
            last_language: language,
            fonts: BTreeSet::new(),
        }
    }

    /// Takes the window's size. A large window gets larger text as well as more room.
    pub fn measure(&mut self, egui: &egui::Context) {
        let size = widgets::point(egui.content_rect().size());
        let spare = (size * egui.zoom_factor() / Vec2::new(1280.0, 720.0)).min_element();
        egui.set_zoom_factor(((1.0 + (spare - 1.0).max(0.0) * 0.6) * 20.0 + 0.1).floor() / 20.0);
        self.screen = Screen { size, scale: egui.pixels_per_point() };
    }

    /// The text for a key that has no blanks.
    pub fn text(&self, key: &str) -> String {
        say!(self.language, key)
    }

    /// The same for the note on a file's field, which says that the file can be dropped wherever that is so.
    pub fn file_note(&self, key: &str) -> String {
        let note = self.text(key);
        if self.desktop.takes_drops { say!(self.language, "drop-too", note) } else { note }
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.retain(|(other, _)| *other != notice);
        self.notices.drain(..self.notices.len().saturating_sub(2));
        self.notices.push((notice.clone(), NOTICE_SECONDS + notice.len() as f32 / BYTES_READ_PER_SECOND));
    }

    pub fn complain(&mut self, fault: &impl Phrase) {
        self.alert = Some(fault.phrase(self.language));
    }

    /// Like [`prepare_fonts`](Self::prepare_fonts), and says what to install if no font can draw one of the names.
    pub fn check_fonts<'a>(&mut self, names: impl Iterator<Item = &'a str> + Clone) {
        self.prepare_fonts(names.clone());
        if let Some(missing) = MissingFonts::among(names, &mut self.typesetter) {
            self.notify(missing.phrase(self.language));
        }
    }

    /// Gives egui any system fonts that these names need.
    pub fn prepare_fonts<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        for (name, bytes, index) in self.typesetter.system_fonts_for(names, |name| self.fonts.contains(name)) {
            let families = style::families().map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            self.egui.add_font(FontInsert::new(
                &name,
                egui::FontData { index, ..egui::FontData::from_owned(bytes) },
                families.into(),
            ));
            self.fonts.insert(name);
        }
    }

    pub fn play(&mut self, effect: &'static str) {
        if !self.settings.muted {
            self.sound.effect(effect);
        }
    }

    pub fn play_music(&mut self, name: Option<String>) {
        self.sound.music(name.filter(|_| self.settings.music && !self.settings.muted), self.settings.volume);
    }

    /// Sets how many of the tune's parts play, from 0 to 1, until the tune changes.
    pub fn set_intensity(&self, intensity: f32) {
        self.sound.intensity(intensity);
    }

    /// Starts opening a map, a scenario, a save or a board, unless one is being opened already.
    pub fn open_file(&mut self, path: PathBuf) {
        let language = self.language;
        if self.opening.is_none() {
            self.opened_at = SystemTime::now();
            self.opening = Some(Loading::start(move |progress| files::open(path, language, progress)));
        }
    }

    /// Starts writing a picture or a video.
    pub fn start_export(&mut self, mut game: Game, job: Job) {
        let progress = Arc::<Progress>::default();
        let (watched, export) = (progress.clone(), self.desktop.export);
        let task = Task::start(move || {
            game.seek(*job.turns.start());
            export(&game, &job, &watched).map(|()| job.path)
        });
        self.export = Some(Export { progress, task });
    }

    /// Moves notices and jobs on by some seconds, and returns a game that has finished opening.
    pub fn update(&mut self, seconds: f32) -> Option<Opening> {
        self.notices.retain_mut(|(_, left)| {
            *left -= seconds;
            *left > 0.0
        });
        if let Some(written) = self.export.as_mut().and_then(|export| export.task.poll()) {
            self.export = None;
            match written {
                Ok(path) => self.notify(say!(self.language, "saved-to", file = path.display())),
                Err(ExportError::Cancelled) => {}
                Err(error) => self.complain(&error),
            }
        }
        if !self.egui.input(|input| input.pointer.any_down()) {
            self.store_settings();
        }
        let opened = self.opening.as_mut()?.task.poll()?;
        self.opening = None;
        let opened = opened.map_err(|fault| self.alert = Some(fault)).ok()?;
        for note in opened.notes {
            self.notify(note);
        }
        if let Some(file) = &opened.map_file {
            self.settings.remember(file);
        }
        Some(opened.opening)
    }

    fn store_settings(&mut self) {
        if std::mem::replace(&mut self.last_language, self.language) != self.language {
            self.settings.language = Some(self.language);
        }
        if let (Some(home), Some(before)) = (&self.desktop.home, &self.stored)
            && self.has_new_settings()
        {
            let written = self.settings.write_changes(before, &home.join("settings.toml"));
            self.stored = written.is_ok().then(|| self.settings.clone());
            if let Err(fault) = written {
                self.notify(fault.phrase(self.language));
            }
        }
    }

    fn has_new_settings(&self) -> bool {
        self.stored.as_ref().is_some_and(|stored| *stored != self.settings)
    }

    pub fn is_busy(&self) -> bool {
        !self.notices.is_empty() || self.opening.is_some() || self.export.is_some() || self.has_new_settings()
    }

    /// Writes the settings, and lets an export clear up after itself.
    pub fn shut_down(&mut self) {
        self.store_settings();
        if let Some(export) = &mut self.export {
            export.progress.cancel();
            export.task.wait();
        }
    }
}
