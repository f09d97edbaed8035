//! The dialog that writes a save.

use egui::Ui;

use super::destination::Destination;
use super::modal;
use crate::game::save;
use crate::language::say;
use crate::window::autosave::Autosave;
use crate::window::known_file::KnownFile;
use crate::window::saved::Saved;
use crate::window::shared::Shared;
use crate::window::{files, widgets};

pub struct SaveAs(Destination);

impl SaveAs {
    pub fn new<G: Saved>(game: &G, saves: &Autosave<G>, shared: &Shared) -> Self {
        let (own, label) = (saves.file.as_ref().map(|file| file.path.clone()), game.label());
        let path = own.unwrap_or_else(|| shared.desktop.fresh_name(&label.title, &label.seed, save::EXTENSION));
        Self(Destination::new(&path, saves.file.clone()))
    }

    /// Returns whether it is finished with.
    pub fn show<G: Saved>(&mut self, ui: &Ui, shared: &mut Shared, game: &G, saves: &mut Autosave<G>) -> bool {
        let (file, is_dismissed) = modal::show(ui, shared.text("save-title"), |ui| {
            widgets::note(ui, shared.text("save-note"));
            self.0.show(ui, shared, files::SAVES)
        });
        let Some(mut file) = file else { return is_dismissed };
        if Self::write(&mut file, game, shared) {
            shared.notify(say!(shared.language, "saved-to", file = file.path.display()));
            saves.file = Some(file);
        }
        true
    }

    /// Writes a game to a file of the user's, or says why not. Returns whether it did.
    pub fn write(file: &mut KnownFile, game: &impl Saved, shared: &mut Shared) -> bool {
        let written = file.save(&game.to_snapshot());
        match &written {
            Ok(true) => shared.settings.remember(&file.path),
            Ok(false) => shared.alert = Some(say!(shared.language, "save-overtaken", file = file.path.display())),
            Err(error) => shared.complain(error),
        }
        written.unwrap_or(false)
    }
}
