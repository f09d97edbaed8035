//! The part of the Sides tab that takes a table of contestants and one of results.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use egui::Ui;

use super::{SetUp, Tab};
use crate::campaign::{Role, Scenario, TableKind, TableSource, Tables};
use crate::language::{Name, say};
use crate::window::path_field::PathField;
use crate::window::shared::Shared;
use crate::window::{files, widgets};

/// The bundled scenarios that have tables, with their titles.
static EXAMPLES: LazyLock<Vec<(&str, Name)>> = LazyLock::new(|| {
    let with_tables = |name| Scenario::find(name).ok().filter(|scenario| scenario.tables != Tables::default());
    Scenario::BUNDLED.iter().filter_map(|&(name, _)| Some((name, with_tables(name)?.title?))).collect()
});

impl SetUp {
    /// Takes a table that was dropped. Names with figures are populations, unless the Sides tab is open.
    pub(super) fn accept_table(&mut self, path: &Path, shared: &mut Shared) {
        match TableKind::of(path) {
            TableKind::Results => self.set_results(Some(path)),
            TableKind::Figures { .. } if self.tab != Tab::Sides => {
                self.scenario.options.population = Some(path.into());
                self.table_path = PathField::new(path);
                self.tab = Tab::Data;
            }
            _ => self.set_contestants(Some(path), shared),
        }
        self.reload(shared);
    }

    fn set_contestants(&mut self, path: Option<&Path>, shared: &mut Shared) {
        // An example's title and results are not those of the user's contestants.
        if EXAMPLES.iter().any(|(name, _)| self.source == Path::new(name)) {
            self.choose(self.scenario.map.clone(), shared);
        }
        self.scenario.tables.contestants = path.map(TableSource::file);
        self.scenario.tables.columns.retain(|role, _| !Role::OF_CONTESTANTS.contains(role));
        self.scenario.changes = Default::default();
        self.chosen_teams = None;
        self.sides.last_table = None;
        self.sides.contestants_path = path.map_or_default(PathField::new);
        self.tab = Tab::Sides;
    }

    fn set_results(&mut self, path: Option<&Path>) {
        self.scenario.tables.results = path.map(TableSource::file);
        self.scenario.tables.columns.retain(|role, _| !Role::OF_RESULTS.contains(role));
        self.sides.results_path = path.map_or_default(PathField::new);
        self.tab = Tab::Sides;
    }

    pub(super) fn tables(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let before = self.scenario.tables.clone();
        widgets::heading(ui, shared.text("sides-contestants"));
        let typed = self.sides.contestants_path.show(ui, shared, files::TABLES, false);
        if before.contestants.is_none() {
            widgets::note(ui, shared.file_note("sides-contestants-note"));
        }
        self.columns(ui, shared);
        if typed.is_some() || before.contestants.is_some() && widgets::button(ui, shared.text("sides-no-contestants")) {
            self.set_contestants(typed.as_deref(), shared);
        }

        widgets::heading(ui, shared.text("sides-results"));
        let typed_results = self.sides.results_path.show(ui, shared, files::TABLES, false);
        if before.results.is_none() {
            widgets::note(ui, shared.text("sides-results-note"));
        } else if before.contestants.is_some() {
            widgets::switch(ui, &mut self.scenario.tables.only_playing, shared.text("sides-only-playing"));
        }
        if typed_results.is_some() || before.results.is_some() && widgets::button(ui, shared.text("sides-no-results")) {
            self.set_results(typed_results.as_deref());
        }
        // A file that is entered again is read again.
        if self.scenario.tables != before || typed.or(typed_results).is_some() {
            self.reload(shared);
        }

        ui.add_space(4.0);
        let mut chosen = self.source.clone();
        let examples =
            EXAMPLES.iter().map(|(name, title)| (PathBuf::from(name), title.get(shared.language).to_owned()));
        if widgets::prompted_choice(ui, "examples", shared.text("sides-examples"), &mut chosen, examples) {
            self.choose(chosen, shared);
        }
    }

    /// The choice of the columns that no heading need give away.
    fn columns(&mut self, ui: &mut Ui, shared: &Shared) {
        let chosen = &mut self.scenario.tables.columns;
        if let Some(table) = &self.sides.last_table {
            for (role, key) in
                [(Role::Strength, "sides-strength"), (Role::Team, "tally-team"), (Role::Place, "sides-place")]
            {
                let found = table.columns.iter().find(|(own, _)| *own == role).filter(|_| !chosen.contains_key(&role));
                let automatic = found.map_or_else(
                    || shared.text("automatic"),
                    |(_, found)| say!(shared.language, "automatic-as", found),
                );
                let choices = [(None, automatic), (Some(String::new()), shared.text("teams-none"))];
                let headings = table.headings.iter().map(|heading| (Some(heading.clone()), heading.clone()));
                let mut heading = chosen.remove(&role);
                widgets::labelled(ui, shared.text(key), |ui| {
                    widgets::choice(ui, key, &mut heading, choices.into_iter().chain(headings))
                });
                chosen.extend(heading.map(|heading| (role, heading)));
            }
        }
    }
}
