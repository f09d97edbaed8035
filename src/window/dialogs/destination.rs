//! A name for a new file, and a question before it replaces one.

use std::path::Path;

use egui::Ui;

use crate::game::save;
use crate::language::say;
use crate::window::known_file::KnownFile;
use crate::window::path_field::PathField;
use crate::window::shared::Shared;
use crate::window::{files, widgets};

pub struct Destination {
    field: PathField,
    /// The war's own save, which needs no question while it is as this window left it.
    own: Option<KnownFile>,
    /// The file that the user is being asked about, and the key of the question.
    question: Option<(KnownFile, &'static str)>,
}

impl Destination {
    pub fn new(path: &Path, own: Option<KnownFile>) -> Self {
        Self { field: PathField::new(path), own, question: None }
    }

    /// Returns the file once the user has agreed to lose whatever it holds.
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, extensions: &'static [&str]) -> Option<KnownFile> {
        let is_entered = self.field.show(ui, shared, extensions, true).is_some();
        let mut path = self.field.path();
        if !files::is_one_of(&path, extensions) {
            path.add_extension(extensions[0]);
        }
        let whole = std::path::absolute(&path).unwrap_or_default();
        widgets::note(ui, say!(shared.language, "in-folder", folder = whole.parent().unwrap_or(&whole).display()));
        self.question.take_if(|(file, _)| file.path != path);
        let own = self.own.as_ref().filter(|own| own.path == path);
        let file = if let Some((_, question)) = &self.question {
            // Replace is not where Save was, so that neither a double click nor a second Enter answers.
            widgets::warning(ui, shared.text(question));
            let answers = ui.horizontal(|ui| ["cancel", "replace"].map(|key| widgets::button(ui, shared.text(key))));
            let [is_refused, is_agreed] = answers.inner;
            self.question.take_if(|_| is_refused || is_agreed).filter(|_| is_agreed)?.0
        } else {
            let label = if own.is_some() && path.exists() { "replace" } else { "save" };
            if !widgets::primary(ui, shared.text(label)) && !is_entered {
                return None;
            }
            self.field.checked_path(shared)?;
            own.cloned().unwrap_or_else(|| KnownFile::vacant(path))
        };
        if !file.has_changed() {
            return Some(file);
        }
        let question = if own.is_some() {
            "replace-changed"
        } else if shared.settings.recent(false).any(|(map, _)| map == whole) {
            "replace-map"
        } else if save::is_save(&file.path) {
            "replace-save"
        } else {
            "replace-question"
        };
        self.question = Some((KnownFile::present(file.path), question));
        None
    }
}
