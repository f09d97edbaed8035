//! The lists of bundled maps.

use std::path::PathBuf;
use std::sync::LazyLock;

use egui::Ui;
use itertools::Itertools;

use crate::language::fold;
use crate::map::{Bundled, Category};
use crate::window::shared::Shared;
use crate::window::widgets;

static MAPS: LazyLock<Vec<Bundled>> = LazyLock::new(Bundled::all);
static COUNTRIES: LazyLock<Vec<Bundled>> = LazyLock::new(|| Bundled::countries().collect());

/// A row for each main map, and a list each of the prefectures, the continents and the countries.
pub fn bundled(ui: &mut Ui, shared: &Shared, chosen: &mut PathBuf) {
    let language = shared.language;
    let in_category = |category| {
        MAPS.iter()
            .filter(move |map| map.category == category)
            .map(|map| (PathBuf::from(&map.key), map.title.get(language).to_owned()))
    };
    rows(ui, chosen, in_category(Category::Main));
    for (category, key) in [(Category::Prefecture, "maps-prefecture"), (Category::Continent, "maps-continent")] {
        widgets::prompted_choice(ui, key, shared.text(key), chosen, in_category(category));
    }
    let countries = COUNTRIES.iter().map(|map| (PathBuf::from(&map.key), map.title.get(language).to_owned()));
    let countries = countries.sorted_by_cached_key(|(_, title)| fold(title));
    widgets::prompted_choice(ui, "country", shared.text("maps-country"), chosen, countries);
}

/// A row for each of some maps.
pub fn rows(ui: &mut Ui, chosen: &mut PathBuf, sources: impl Iterator<Item = (PathBuf, String)>) {
    for (source, title) in sources {
        if widgets::row(ui, title, "", source == *chosen).clicked() {
            *chosen = source;
        }
    }
}
