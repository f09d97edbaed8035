//! The dialog that writes a save.

use egui::Ui;

use super::destination::Destination;
use crate::game::save;
use crate::language::say;
use crate::window::path_field::PathField;
use crate::window::session::Session;
use crate::window::shared::Shared;
use crate::window::{dialogs, files, widgets};

pub struct SaveAs(Destination);

impl SaveAs {
    pub fn new(session: &Session, shared: &Shared) -> Self {
        let path = session.file.clone().unwrap_or_else(|| shared.desktop.fresh_name(&session.game, save::EXTENSION));
        Self(Destination { field: PathField::new(&path), replaceable: session.file.clone() })
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared, session: &mut Session) -> bool {
        let (path, is_dismissed) = dialogs::show(ui, shared.text("save-title"), |ui| {
            widgets::note(ui, shared.text("save-note"));
            self.0.show(ui, shared, files::SAVES)
        });
        let Some(path) = path else { return is_dismissed };
        match session.game.save(&path) {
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
