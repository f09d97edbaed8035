//! A name for a new file, and a button that asks again before it replaces one.

use std::path::PathBuf;

use egui::Ui;

use crate::language::say;
use crate::window::path_field::PathField;
use crate::window::shared::Shared;
use crate::window::{files, widgets};

pub struct Destination {
    pub field: PathField,
    /// The file that the user knows will be replaced.
    pub replaceable: Option<PathBuf>,
}

impl Destination {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, extensions: &'static [&str]) -> Option<PathBuf> {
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
