//! The Map tab: bundled maps, scenarios and the user's own files.

use std::path::PathBuf;
use std::sync::LazyLock;

use egui::Ui;
use itertools::Itertools;

use super::SetUp;
use crate::campaign::Scenario;
use crate::language::{Name, fold};
use crate::map::{Bundled, Category};
use crate::window::shared::Shared;
use crate::window::{files, widgets};

static MAPS: LazyLock<Vec<Bundled>> = LazyLock::new(Bundled::all);
static COUNTRIES: LazyLock<Vec<Bundled>> = LazyLock::new(|| Bundled::countries().collect());
static SCENARIOS: LazyLock<Vec<(&str, Name)>> = LazyLock::new(|| {
    Scenario::BUNDLED.iter().filter_map(|&(name, _)| Some((name, Scenario::find(name).ok()?.title?))).collect()
});

impl SetUp {
    pub(super) fn maps(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let language = shared.language;
        let mut chosen = self.source.clone();
        let in_category = |category| {
            MAPS.iter()
                .filter(move |map| map.category == category)
                .map(|map| (PathBuf::from(&map.key), map.title.get(language).to_owned()))
        };
        rows(ui, &mut chosen, in_category(Category::Main));
        for (category, key) in [(Category::Prefecture, "maps-prefecture"), (Category::Continent, "maps-continent")] {
            widgets::prompted_choice(ui, key, shared.text(key), &mut chosen, in_category(category));
        }
        let countries = COUNTRIES.iter().map(|map| (PathBuf::from(&map.key), map.title.get(language).to_owned()));
        let countries = countries.sorted_by_cached_key(|(_, title)| fold(title));
        widgets::prompted_choice(ui, "country", shared.text("maps-country"), &mut chosen, countries);
        let scenarios = SCENARIOS.iter().map(|(name, title)| (PathBuf::from(name), title.get(language).to_owned()));
        widgets::prompted_choice(ui, "scenario", shared.text("maps-scenario"), &mut chosen, scenarios);

        widgets::heading(ui, shared.text("maps-own"));
        let typed = self.map_path.show(ui, shared, files::MAPS, false);
        widgets::note(ui, shared.text("maps-own-note"));
        rows(ui, &mut chosen, shared.settings.recent(false));
        let is_new = chosen != self.source;
        if let Some(source) = typed.or(is_new.then_some(chosen)) {
            self.choose(source, shared);
        }
    }
}

fn rows(ui: &mut Ui, chosen: &mut PathBuf, sources: impl Iterator<Item = (PathBuf, String)>) {
    for (source, title) in sources {
        if widgets::row(ui, title, "", source == *chosen).clicked() {
            *chosen = source;
        }
    }
}
