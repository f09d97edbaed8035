//! A field in which something is renamed as the user types.

use egui::Ui;

use crate::language::{Name, plain};
use crate::window::shared::Shared;
use crate::window::{keyboard, widgets};

const LONGEST: usize = 40;

/// Shows a name, and returns a new one whenever what is typed changes and is not blank.
pub fn show(ui: &mut Ui, shared: &Shared, typed: &mut String, name: &Name) -> Option<Name> {
    let id = ui.scope_id().with("name");
    if !ui.memory(|memory| memory.has_focus(id)) {
        *typed = name.get(shared.language).into();
    }
    let field = widgets::labelled(ui, shared.text("read-name"), |ui| {
        keyboard::followed(ui.add(egui::TextEdit::singleline(typed).id(id).char_limit(LONGEST).margin(6)))
    });
    let text = plain(typed).trim().to_owned();
    (field.changed() && !text.is_empty()).then(|| Name::new(text))
}
