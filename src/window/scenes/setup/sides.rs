//! The Sides tab: the realms that the war starts with, and adding, moving and restyling one.

use std::path::Path;

use egui::Ui;

use super::sides_state::Tool;
use super::{SetUp, colour, name_field};
use crate::campaign::{Changes, RealmId, Setup, emblem_file, random_seed};
use crate::language::{grouped, say};
use crate::map::RegionId;
use crate::window::path_field::PathField;
use crate::window::shared::Shared;
use crate::window::widgets;

/// The most realms that are listed. Any other is chosen on the map.
const LISTED: usize = 300;

impl SetUp {
    /// Answers a click on the map.
    pub(super) fn use_tool(&mut self, region: RegionId, shared: &mut Shared) {
        let Ok(preview) = &self.preview else { return };
        let setup = preview.game.setup().clone();
        let home = setup.map.region(region).id.clone();
        let id = match (self.sides.tool, self.sides.selected.clone()) {
            (Tool::Move, Some(id)) => {
                self.sides.tool = Tool::Select;
                id
            }
            (Tool::Add, _) => {
                let is_taken = |id: &String| {
                    self.scenario.changes.homes.contains_key(id)
                        || setup.listed_realms().any(|(_, listed)| listed.id == *id)
                };
                let mut ids = (1..).map(|number: u32| say!(shared.language, "sides-new", number));
                ids.find(|id| !is_taken(id)).expect("the numbers do not run out")
            }
            _ => return self.select(setup.realm_id(setup.first_owner(region))),
        };
        self.select(&id);
        self.change_realms(shared, |changes| _ = changes.homes.insert(id, home));
    }

    fn select(&mut self, id: &str) {
        self.sides.selected = Some(id.into());
        self.sides.emblem_path = PathField::default();
    }

    /// Makes a change and shows it, or else says why it cannot be made.
    fn change_realms(&mut self, shared: &mut Shared, change: impl FnOnce(&mut Changes)) {
        let (Ok(preview), None) = (&mut self.preview, &self.loading) else { return };
        let before = self.scenario.changes.clone();
        change(&mut self.scenario.changes);
        match self.scenario.setup(&preview.sources) {
            Ok((setup, notes)) => {
                let sides =
                    self.chosen_teams.as_ref().map_or_else(|| setup.sides.clone(), |chosen| chosen.sides(&setup));
                preview.set_setup(setup.with_sides(sides), notes);
            }
            Err(error) => {
                self.scenario.changes = before;
                shared.complain(&error);
            }
        }
    }

    /// Makes a picture the emblem of the realm that is selected.
    pub(super) fn set_emblem(&mut self, path: &Path, shared: &mut Shared) {
        let Some(id) = self.sides.selected.clone() else { return shared.notify(shared.text("sides-select-first")) };
        match emblem_file::read(path) {
            Ok(decoded) => {
                if decoded.has_lettering {
                    shared.notify(say!(shared.language, "emblem-lettering", count = 1, names = path.display()));
                }
                self.sides.emblem_path = PathField::new(path);
                self.change_realms(shared, |changes| {
                    changes.looks.entry(id).or_default().emblem = Some(decoded.emblem);
                });
            }
            Err(problem) => shared.complain(&problem),
        }
    }

    /// Whether a dropped SVG is an emblem, and not a map.
    pub(super) fn awaits_emblem(&self) -> bool {
        self.tab == super::Tab::Sides && self.sides.selected.is_some()
    }

    pub(super) fn sides(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let setup = self.preview.as_ref().ok().map(|preview| preview.game.setup().clone());
        if let Some(setup) = &setup {
            self.tools(ui, shared, setup);
            if let Some(realm) = self.sides.selected(setup) {
                ui.push_id(setup.realm_id(realm), |ui| self.realm_form(ui, shared, setup, realm));
            }
            ui.separator();
        }
        self.tables(ui, shared);
        let Some(setup) = setup.filter(|setup| setup.listed_realms().next().is_some()) else { return };
        widgets::heading(
            ui,
            say!(shared.language, "inspect-realm-count", count = grouped(setup.starting_realms().count())),
        );
        for (_, listed) in setup.listed_realms().filter(|(_, listed)| !listed.regions.is_empty()).take(LISTED) {
            let is_selected = self.sides.selected.as_ref() == Some(&listed.id);
            if widgets::row(ui, listed.name.get(shared.language), grouped(listed.regions.len()), is_selected).clicked()
            {
                self.select(&listed.id);
                ui.scroll_with_delta(egui::Vec2::Y * ui.min_rect().height());
            }
        }
    }

    fn tools(&mut self, ui: &mut Ui, shared: &Shared, setup: &Setup) {
        let can_move = self.sides.selected(setup).is_some_and(|realm| setup.first_strength(realm).is_some());
        if self.sides.tool == Tool::Move && !can_move {
            self.sides.tool = Tool::Select;
        }
        let tools = [(Tool::Select, "sides-select"), (Tool::Add, "sides-add"), (Tool::Move, "sides-move")];
        let offered = tools.into_iter().filter(|&(tool, _)| tool != Tool::Move || can_move);
        widgets::segments(ui, &mut self.sides.tool, offered.map(|(tool, key)| (tool, shared.text(key))));
        let key = match self.sides.tool {
            Tool::Select => "sides-select-note",
            Tool::Add => "sides-add-note",
            Tool::Move => "sides-move-note",
        };
        widgets::note(ui, shared.text(key));
        if setup.draws_homes() && widgets::button(ui, shared.text("sides-draw-again")) {
            self.seed = random_seed().to_string();
        }
    }

    fn realm_form(&mut self, ui: &mut Ui, shared: &mut Shared, setup: &Setup, realm: RealmId) {
        let Ok(preview) = &self.preview else { return };
        let id = setup.realm_id(realm).to_owned();
        let before = self.scenario.changes.looks.get(&id).cloned().unwrap_or_default();
        let mut look = before.clone();
        look.name = name_field::show(ui, shared, &mut self.sides.name, setup.realm_name(realm)).or(look.name);
        colour::choose(ui, shared, &mut look.colour, preview.game.cursor().colours(realm).colour());
        widgets::note(ui, shared.file_note("sides-emblem"));
        let emblem = self.sides.emblem_path.show(ui, shared, emblem_file::EXTENSIONS, false);
        let is_removed = setup.first_strength(realm).is_some() && widgets::button(ui, shared.text("sides-remove"));
        if let Some(path) = emblem {
            self.set_emblem(&path, shared);
        } else if is_removed {
            self.change_realms(shared, |changes| _ = changes.removed.insert(id));
        } else if look != before {
            self.change_realms(shared, |changes| _ = changes.looks.insert(id, look));
        }
    }
}
