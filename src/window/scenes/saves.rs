//! The dialogs that open and write saves, pictures and videos.

use std::path::PathBuf;

use egui::Ui;

use crate::export::{Format, Framing, Job, Shape};
use crate::game::{Game, save};
use crate::language::{Language, grouped, say};
use crate::window::files::{self, PathField};
use crate::window::session::{Session, Slot};
use crate::window::shared::Shared;
use crate::window::{dialogs, widgets};

const LISTED: usize = 100;

/// The autosaves, and a field for any other save.
pub struct SaveList {
    slots: Vec<Slot>,
    path: PathField,
    /// The slot that the user has asked to delete.
    doomed: Option<usize>,
}

fn describe(slot: &Slot, language: Language) -> [String; 2] {
    let age = match slot.age.as_secs() / 60 {
        minutes @ ..90 => say!(language, "age-minutes", count = minutes),
        minutes @ ..2880 => say!(language, "age-hours", count = minutes / 60),
        minutes => say!(language, "age-days", count = minutes / 1440),
    };
    let Some(label) = &slot.label else {
        return [slot.path.file_stem().unwrap_or_default().to_string_lossy().into(), age];
    };
    let progress = say!(
        language,
        if label.is_over { "slot-over" } else { "slot-under-way" },
        turn = grouped(label.turn),
        seed = label.seed
    );
    [label.title.get(language).into(), format!("{progress} · {age}")]
}

impl SaveList {
    pub fn new(shared: &Shared) -> Self {
        Self { slots: Slot::list(shared, LISTED), path: PathField::default(), doomed: None }
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        if let Some(place) = self.doomed {
            let answer = dialogs::confirm(ui, shared, ["delete", "delete-question", "delete"]);
            if answer == Some(true) {
                self.slots[place].delete().unwrap_or_else(|cause| shared.alert = Some(cause.to_string()));
                self.slots = Slot::list(shared, LISTED);
            }
            self.doomed.take_if(|_| answer.is_some());
            return false;
        }
        let (chosen, is_dismissed) = dialogs::show(ui, shared.text("load"), |ui| {
            let mut chosen = self.path.show(ui, shared, files::SAVES, false);
            for (path, name) in shared.settings.recent(true) {
                chosen = chosen.or(widgets::row(ui, name, "", false).clicked().then_some(path));
            }
            widgets::heading(ui, shared.text(if self.slots.is_empty() { "no-autosaves" } else { "autosaves" }));
            for (place, slot) in self.slots.iter().enumerate() {
                ui.horizontal(|ui| {
                    let [title, note] = describe(slot, shared.language);
                    let row = ui.allocate_ui(egui::vec2(ui.available_width() - 44.0, 30.0), |ui| {
                        widgets::row(ui, title, note, false)
                    });
                    chosen = chosen.take().or(row.inner.clicked().then(|| slot.path.clone()));
                    self.doomed = self.doomed.or(widgets::button(ui, "×").then_some(place));
                });
            }
            chosen
        });
        chosen.map(|path| shared.open_file(path)).is_some() || is_dismissed
    }
}

/// A name for a new file, and a button that asks again before it replaces one.
struct Destination {
    field: PathField,
    /// The file that the user knows will be replaced.
    replaceable: Option<PathBuf>,
}

impl Destination {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared, extensions: &'static [&str]) -> Option<PathBuf> {
        let entered = self.field.show(ui, shared, extensions, true);
        let mut path = self.field.path();
        if !files::is_one_of(&path, extensions) {
            path.add_extension(extensions[0]);
        }
        widgets::note(ui, say!(shared.language, "in-folder", folder = path.parent().unwrap_or(&path).display()));
        let is_agreed = self.replaceable.as_ref() == Some(&path);
        let is_clicked = widgets::primary(ui, shared.text(if is_agreed && path.exists() { "replace" } else { "save" }));
        if !is_clicked && entered.is_none() || self.field.text.trim().is_empty() {
            return None;
        } else if path.exists() && !is_agreed {
            shared.notify(shared.text("replace-question"));
            self.replaceable = Some(path);
            return None;
        }
        Some(path)
    }
}

pub struct SaveAs(Destination);

impl SaveAs {
    pub fn new(session: &Session, shared: &Shared) -> Self {
        let path = session.file.clone().unwrap_or_else(|| shared.desktop.fresh_name(&session.game, save::EXTENSION));
        Self(Destination { field: PathField::new(&path), replaceable: session.file.clone() })
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared, session: &mut Session) -> bool {
        let (path, is_dismissed) = dialogs::show(ui, shared.text("save"), |ui| {
            widgets::note(ui, shared.text("save-note"));
            self.0.show(ui, shared, files::SAVES)
        });
        let Some(path) = path else { return is_dismissed };
        match session.game.snapshot().write(&path) {
            Ok(()) => {
                shared.notify(say!(shared.language, "saved-to", file = path.display()));
                shared.settings.remember(&path);
                session.file = Some(path);
            }
            Err(error) => shared.complain(&error),
        }
        true
    }
}

pub struct ExportAs {
    extension: &'static [&'static str],
    shape: Shape,
    /// A video's length, unless it is that of the war at normal speed.
    seconds: Option<u32>,
    map_only: bool,
    destination: Destination,
}

impl ExportAs {
    const FORMATS: [&[&str]; 4] = [&["png"], &["svg"], &["gif"], &["mp4"]];

    pub fn new(game: &Game, shared: &Shared) -> Self {
        let destination =
            Destination { field: PathField::new(&shared.desktop.fresh_name(game, "png")), replaceable: None };
        Self { extension: Self::FORMATS[0], shape: Shape::Landscape, seconds: Some(30), map_only: false, destination }
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared, game: &Game) -> bool {
        let language = shared.language;
        let (path, is_dismissed) = dialogs::show(ui, shared.text("export"), |ui| {
            if widgets::segments(
                ui,
                &mut self.extension,
                Self::FORMATS.map(|format| (format, format[0].to_uppercase())),
            ) {
                self.destination.field = PathField::new(&shared.desktop.fresh_name(game, self.extension[0]));
            }
            let shapes = [
                (Shape::Landscape, "shape-landscape"),
                (Shape::Square, "shape-square"),
                (Shape::Portrait, "shape-portrait"),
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
        let Some(path) = path else { return is_dismissed };
        match Format::of(&path) {
            Ok(format) => {
                let turns = if format.is_still() {
                    game.moment().turn()..=game.moment().turn()
                } else {
                    0..=game.turns().len() as u32
                };
                let (size, duration) = (self.shape.size(format), self.seconds.map(f64::from));
                shared.start_export(
                    game.clone(),
                    Job {
                        path,
                        format,
                        size,
                        turns,
                        duration,
                        map_only: self.map_only,
                        framing: Framing::Story,
                        language,
                    },
                );
            }
            Err(error) => shared.complain(&error),
        }
        true
    }
}
