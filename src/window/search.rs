//! A field that finds regions by name or id, in either language.

use egui::{Key, Ui};
use itertools::Itertools;

use super::shared::Shared;
use super::{keyboard, widgets};
use crate::language::{fold, grouped};
use crate::map::{Map, RegionId};

/// How many towns a search lists.
const FOUND: usize = 6;

#[derive(Default)]
pub struct Search {
    typed: String,
    /// Each region's spellings, folded. It is made on first use.
    index: Vec<String>,
    found: Option<Vec<RegionId>>,
}

impl Search {
    /// Returns the region once one is chosen. With nothing typed, it offers the most populous.
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, map: &Map) -> Option<RegionId> {
        let field = ui.add(
            egui::TextEdit::singleline(&mut self.typed)
                .hint_text(shared.text("search-hint"))
                .margin(6)
                .desired_width(ui.available_width()),
        );
        let found = self.found.take().filter(|_| !field.changed()).unwrap_or_else(|| self.find(map));
        let entered = found.first().filter(|_| field.lost_focus() && keyboard::pressed(ui, Key::Enter));
        let clicked = found.iter().filter(|&&id| {
            widgets::row(
                ui,
                map.region(id).name.get(shared.language),
                map.region(id).population.map(grouped).unwrap_or_default(),
                false,
            )
            .clicked()
        });
        let chosen = clicked.last().or(entered).copied();
        if found.is_empty() {
            widgets::note(ui, shared.text("search-none"));
        }
        self.found = Some(found);
        chosen
    }

    fn find(&mut self, map: &Map) -> Vec<RegionId> {
        let typed = fold(&self.typed);
        if self.index.is_empty() && !typed.is_empty() {
            self.index = map
                .regions()
                .iter()
                .map(|region| {
                    region.name.forms().chain([&*region.id]).map(|form| format!(" {} ", fold(form))).collect()
                })
                .collect();
        }
        let patterns = [format!(" {typed} "), format!(" {typed}"), typed];
        let rank = |id: RegionId| {
            if patterns[2].is_empty() {
                Some(0)
            } else {
                patterns.iter().position(|pattern| self.index[id.index()].contains(pattern))
            }
        };
        let matches = map.ids().filter_map(|id| Some((rank(id)?, std::cmp::Reverse(map.region(id).population), id)));
        matches.k_smallest(FOUND).map(|(.., id)| id).collect()
    }
}
