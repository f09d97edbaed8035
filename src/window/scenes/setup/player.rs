//! The Player tab: the town to command, its chance, the difficulty, and how its battles are settled.

use egui::Ui;

use super::super::settlement::{difficulty, settlement};
use super::{SetUp, chance};
use crate::campaign::Commander;
use crate::map::RegionId;
use crate::window::shared::Shared;
use crate::window::{keyboard, widgets};

impl SetUp {
    /// Picks a town to command, or none. Picking one turns the economy on, and dropping it restores the setting.
    pub(super) fn set_town(&mut self, town: Option<RegionId>) {
        let economy = &mut self.scenario.rules.economy;
        match (std::mem::replace(&mut self.town, town), town) {
            (None, Some(_)) => self.is_economy_for_town = !std::mem::replace(economy, true),
            (_, None) => *economy &= !std::mem::take(&mut self.is_economy_for_town),
            (Some(_), Some(_)) => {}
        }
    }

    pub(super) fn player(&mut self, ui: &mut Ui, shared: &Shared) {
        let Ok(preview) = &mut self.preview else { return widgets::note(ui, shared.text("reading-nothing")) };
        let setup = preview.game.setup().clone();
        if setup.season().is_some() {
            return widgets::note(ui, shared.text("season-no-player"));
        }
        // Once a town is picked, its choices take the list's place, so that they are in view in a small window.
        let found = self.town.is_none().then(|| {
            widgets::note(ui, shared.text("player-note"));
            keyboard::focus_here(ui);
            preview.search.show(ui, shared, preview.game.cursor())
        });
        let found = found.flatten();
        if let Some(town) = found {
            self.set_town(Some(town));
        }
        if let Some(town) = self.town {
            widgets::heading(ui, shared.text("player-town"));
            let name = setup.realm_name(setup.first_owner(town)).get(shared.language);
            if widgets::row(ui, name, shared.text("player-watch-instead"), true).clicked() {
                self.set_town(None);
            }
            if let Ok(preview) = &self.preview {
                let (commander, setup) =
                    (Commander { realm: setup.first_owner(town), difficulty: self.difficulty }, self.setup(preview));
                chance::show(ui, shared, &mut self.chance, commander, setup);
            }
            difficulty(ui, shared, &mut self.difficulty);
            settlement(ui, shared, &mut self.battles);
        }
    }
}
