//! The dialog that writes a save.

use egui::Ui;

use super::destination::Destination;
use super::modal;
use crate::game::save;
use crate::language::say;
use crate::window::session::Session;
use crate::window::shared::Shared;
use crate::window::{files, widgets};

pub struct SaveAs(Destination);

impl SaveAs {
    pub fn new(session: &Session, shared: &Shared) -> Self {
        let own = session.file.as_ref().map(|file| file.path.clone());
        let path = own.unwrap_or_else(|| shared.desktop.fresh_name(&session.game, save::EXTENSION));
        Self(Destination::new(&path, session.file.clone()))
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared, session: &mut Session) -> bool {
        let (file, is_dismissed) = modal::show(ui, shared.text("save-title"), |ui| {
            widgets::note(ui, shared.text("save-note"));
            self.0.show(ui, shared, files::SAVES)
        });
        let Some(mut file) = file else { return is_dismissed };
        match file.save(&session.game.snapshot()) {
            Ok(false) => shared.alert = Some(say!(shared.language, "save-overtaken", file = file.path.display())),
            Ok(true) => {
                shared.notify(say!(shared.language, "saved-to", file = file.path.display()));
                shared.settings.remember(&file.path);
                session.file = Some(file);
            }
            Err(error) => shared.complain(&error),
        }
        true
    }
}
