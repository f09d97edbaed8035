//! A path that can be typed, or chosen in the system's own dialog.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::shared::Shared;
use super::task::Task;
use super::{keyboard, widgets};
use crate::language::say;

/// Nobody cancels a dialog this fast, so the system has none to show.
const NO_DIALOG: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct PathField {
    /// The folder that a bare name is in.
    pub folder: PathBuf,
    pub text: String,
    dialog: Task<(Option<PathBuf>, Duration)>,
}

impl PathField {
    pub fn new(path: &Path) -> Self {
        let text = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { folder: path.parent().unwrap_or(path).into(), text, dialog: Task::default() }
    }

    pub fn path(&self) -> PathBuf {
        // Windows puts quotes around a copied path.
        self.folder.join(self.text.trim().trim_matches('"'))
    }

    /// The path, unless none is typed, or it is typed as on Windows and the user has been told so.
    pub fn checked_path(&self, shared: &mut Shared) -> Option<PathBuf> {
        let path = self.path();
        if !std::path::is_separator('\\') && self.text.contains('\\') && !path.exists() {
            shared.alert = Some(say!(shared.language, "path-backslashes", path = self.text.trim()));
            return None;
        }
        (!self.text.trim().is_empty()).then_some(path)
    }

    /// Returns the path once it is entered or chosen.
    pub fn show(
        &mut self,
        ui: &mut egui::Ui,
        shared: &mut Shared,
        extensions: &'static [&str],
        is_new: bool,
    ) -> Option<PathBuf> {
        let is_entered = ui.horizontal(|ui| {
            let field = egui::TextEdit::singleline(&mut self.text).hint_text(shared.text("path-hint")).margin(6);
            // Enter leaves the focus here, so that retyping a wrong path sets off no shortcuts.
            let field = keyboard::followed(ui.add(field.return_key(None).desired_width(ui.available_width() - 112.0)));
            if widgets::button(ui, shared.text("browse")) && !self.dialog.is_running() {
                let start = self.path();
                let ask = shared.desktop.ask;
                let began = Instant::now();
                self.dialog = Task::start(move || (ask(&start, extensions, is_new), began.elapsed()));
            }
            field.has_focus() && keyboard::pressed(ui, egui::Key::Enter)
        });
        if self.dialog.is_running() {
            ui.request_repaint_after(Duration::from_millis(100));
        }
        match self.dialog.poll() {
            Some((Some(path), _)) => {
                *self = Self::new(&path);
                return Some(path);
            }
            Some((None, took)) if took < NO_DIALOG => shared.notify(shared.text("no-file-dialog")),
            _ => {}
        }
        if is_entered.inner { self.checked_path(shared) } else { None }
    }
}
