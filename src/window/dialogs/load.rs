//! The dialog that opens a save.

use egui::Ui;

use super::modal;
use crate::language::{Language, grouped, say};
use crate::window::path_field::PathField;
use crate::window::shared::Shared;
use crate::window::slots::Slot;
use crate::window::{files, widgets};

const LISTED: usize = 100;

/// The autosaves, and a field for any other save.
pub struct SaveList {
    slots: Vec<Slot>,
    path: PathField,
    /// The slot that the user has asked to delete.
    to_delete: Option<usize>,
}

/// A slot's title, its age and how far it has got.
fn describe(slot: &Slot, language: Language) -> [String; 3] {
    let age = match slot.age.as_secs() / 60 {
        0 => say!(language, "age-now"),
        minutes @ ..90 => say!(language, "age-minutes", count = minutes),
        minutes @ ..2880 => say!(language, "age-hours", count = minutes / 60),
        minutes => say!(language, "age-days", count = minutes / 1440),
    };
    let Some(label) = &slot.label else {
        return [slot.path.file_stem().unwrap_or_default().to_string_lossy().into(), age, String::new()];
    };
    let progress = say!(
        language,
        match (label.is_battle, label.is_over) {
            (false, false) => "slot-under-way",
            (false, true) => "slot-over",
            (true, false) => "slot-battle",
            (true, true) => "slot-battle-over",
        },
        turn = grouped(label.turn),
        seed = label.seed
    );
    [label.title.get(language).into(), age, progress]
}

impl SaveList {
    pub fn new(shared: &Shared) -> Self {
        Self { slots: Slot::list(shared, LISTED), path: PathField::default(), to_delete: None }
    }

    /// Returns whether it is finished with.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        if let Some(index) = self.to_delete {
            let answer = modal::confirm(ui, shared, ["delete", "delete-question", "delete"]);
            if answer == Some(true) {
                self.slots[index].delete().unwrap_or_else(|cause| shared.alert = Some(cause.to_string()));
                self.slots = Slot::list(shared, LISTED);
            }
            if answer.is_some() {
                self.to_delete = None;
            }
            return false;
        }
        let (chosen, is_dismissed) = modal::show(ui, shared.text("load"), |ui| {
            let mut chosen = self.path.show(ui, shared, files::SAVES, false);
            for (path, name) in shared.settings.recent(true) {
                if widgets::row(ui, name, "", false).clicked() {
                    chosen = Some(path);
                }
            }
            widgets::heading(ui, shared.text(if self.slots.is_empty() { "no-autosaves" } else { "autosaves" }));
            for (index, slot) in self.slots.iter().enumerate() {
                let [title, age, progress] = describe(slot, shared.language);
                ui.horizontal(|ui| {
                    let row = ui.allocate_ui(egui::vec2(ui.available_width() - 44.0, 30.0), |ui| {
                        widgets::row(ui, title, age, false)
                    });
                    if row.inner.clicked() {
                        chosen = Some(slot.path.clone());
                    }
                    if widgets::button(ui, "×") {
                        self.to_delete = Some(index);
                    }
                });
                ui.add_space(-4.0);
                widgets::note(ui, progress);
            }
            chosen
        });
        let Some(path) = chosen else { return is_dismissed };
        shared.open_file(path);
        true
    }
}
