//! The Map tab: bundled maps, scenarios and the user's own files.

use std::path::PathBuf;
use std::sync::LazyLock;

use egui::Ui;

use super::SetUp;
use crate::campaign::Scenario;
use crate::language::Name;
use crate::window::scenes::map_choice;
use crate::window::shared::Shared;
use crate::window::{files, widgets};

static SCENARIOS: LazyLock<Vec<(&str, Name)>> = LazyLock::new(|| {
    Scenario::BUNDLED.iter().filter_map(|&(name, _)| Some((name, Scenario::find(name).ok()?.title?))).collect()
});

impl SetUp {
    pub(super) fn maps(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let language = shared.language;
        let mut chosen = self.source.clone();
        map_choice::bundled(ui, shared, &mut chosen);
        let scenarios = SCENARIOS.iter().map(|(name, title)| (PathBuf::from(name), title.get(language).to_owned()));
        widgets::prompted_choice(ui, "scenario", shared.text("maps-scenario"), &mut chosen, scenarios);

        widgets::heading(ui, shared.text("maps-own"));
        let typed = self.map_path.show(ui, shared, files::MAPS, false);
        widgets::note(ui, shared.file_note("maps-own-note"));
        map_choice::rows(ui, &mut chosen, shared.settings.recent(false));
        let is_new = chosen != self.source;
        if let Some(source) = typed.or(is_new.then_some(chosen)) {
            self.choose(source, shared);
        }
    }
}
