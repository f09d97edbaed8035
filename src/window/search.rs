//! A field that finds regions by name or id, in either language, and realms by the names that viewers gave them.

use egui::{Key, Ui};
use itertools::{Itertools, chain};

use super::shared::Shared;
use super::{keyboard, widgets};
use crate::campaign::RealmId;
use crate::game::Cursor;
use crate::language::{Language, fold, grouped, say};
use crate::map::RegionId;

/// How many towns a search lists.
const FOUND: usize = 6;

#[derive(Default)]
pub struct Search {
    typed: String,
    /// Each region's spellings. It is made on first use.
    index: Vec<String>,
    /// Each region that is listed, with the name of the renamed realm that it stands for.
    found: Option<Vec<(RegionId, Option<String>)>>,
}

/// Text as it is compared. A name that is all symbols has nothing to fold.
fn comparable(text: &str) -> String {
    Some(fold(text)).filter(|folded| !folded.is_empty()).unwrap_or_else(|| text.trim().into())
}

fn spelling(name: &str) -> String {
    format!(" {} ", comparable(name))
}

/// Each renamed realm's name, under its capital or, if it has lost that, under another of its regions.
fn renamed(cursor: &Cursor) -> foldhash::HashMap<RegionId, &str> {
    let seated = |realm: RealmId| {
        let name = cursor.name(realm, Language::English);
        if name == cursor.place(cursor.capital(realm), Language::English) {
            return None;
        }
        Some((
            chain([cursor.capital(realm)], cursor.regions(realm)).find(|&region| cursor.owner(region) == realm)?,
            name,
        ))
    };
    cursor.realms().filter_map(seated).collect()
}

impl Search {
    /// Returns the region once one is chosen. With nothing typed, it offers the most populous.
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, cursor: &Cursor) -> Option<RegionId> {
        let field = ui.add(
            egui::TextEdit::singleline(&mut self.typed)
                .hint_text(shared.text("search-hint"))
                .margin(6)
                .desired_width(ui.available_width()),
        );
        let found = self.found.take().filter(|_| !field.changed()).unwrap_or_else(|| self.find(cursor));
        let entered = found.first().filter(|_| field.lost_focus() && keyboard::pressed(ui, Key::Enter));
        let clicked = found.iter().filter(|(id, realm)| {
            let town = cursor.place(*id, shared.language);
            let name =
                realm.as_ref().map_or_else(|| town.into(), |realm| say!(shared.language, "search-realm", realm, town));
            widgets::row(ui, name, cursor.map().region(*id).population.map(grouped).unwrap_or_default(), false)
                .clicked()
        });
        let chosen = clicked.last().or(entered).map(|&(id, _)| id);
        if found.is_empty() {
            widgets::note(ui, shared.text("search-none"));
        }
        self.found = Some(found);
        chosen
    }

    fn find(&mut self, cursor: &Cursor) -> Vec<(RegionId, Option<String>)> {
        let map = cursor.map();
        let typed = comparable(&self.typed);
        if self.index.is_empty() && !typed.is_empty() {
            let regions = map.regions().iter();
            self.index =
                regions.map(|region| region.name.forms().chain([&*region.id]).map(spelling).collect()).collect();
        }
        let renamed = renamed(cursor);
        let patterns = [format!(" {typed} "), format!(" {typed}"), typed];
        let rank = |id: RegionId| {
            if patterns[2].is_empty() {
                return Some(0);
            }
            let realm = renamed.get(&id).map(|name| spelling(name)).unwrap_or_default();
            patterns.iter().position(|pattern| self.index[id.index()].contains(pattern) || realm.contains(pattern))
        };
        let matches = map.ids().filter_map(|id| Some((rank(id)?, std::cmp::Reverse(map.region(id).population), id)));
        matches.k_smallest(FOUND).map(|(.., id)| (id, renamed.get(&id).map(|&name| name.into()))).collect()
    }
}
