//! The Teams tab: teams by column or by hand, and how each regards the others.

use egui::Ui;

use super::preview::Preview;
use super::{SetUp, colour, name_field};
use crate::campaign::Sides;
use crate::language::{Name, say};
use crate::map::RegionId;
use crate::picture::theme;
use crate::teams::{Stance, TeamId};
use crate::window::shared::Shared;
use crate::window::widgets;

impl SetUp {
    fn change_sides(&mut self, sides: Sides) {
        // Until there is a report, the preview is that of the map that was chosen before.
        if let (Ok(preview), Some(_)) = (&mut self.preview, &self.report) {
            preview.set_sides(sides);
            self.chosen_teams.get_or_insert_default().record(preview.game.setup());
        }
    }

    /// Gives the user's teams to a map that has just been read.
    pub(super) fn restore_teams(&mut self, preview: &mut Preview) {
        let Some(chosen_teams) = &mut self.chosen_teams else { return };
        let setup = preview.game.setup();
        let now = &self.scenario.options;
        if let Some((before, old)) = &self.last_read
            && (&before.filters, &before.layer, before.flip_y) == (&now.filters, &now.layer, now.flip_y)
        {
            chosen_teams.follow(old, &setup.map);
        }
        preview.set_sides(chosen_teams.sides(setup));
    }

    /// Puts a region's realm on the chosen team, or takes it off.
    pub(super) fn toggle(&mut self, region: RegionId) {
        let (Ok(preview), Some(team)) = (&self.preview, self.team) else { return };
        let mut sides = preview.game.setup().sides.clone();
        let realm = preview.game.setup().first_owner(region);
        sides.assign(realm, (sides.named_team(realm) != Some(team)).then_some(team));
        self.change_sides(sides);
    }

    pub(super) fn teams(&mut self, ui: &mut Ui, shared: &Shared) {
        let (Ok(preview), Some(_)) = (&mut self.preview, &self.report) else {
            return widgets::note(ui, shared.text("reading-nothing"));
        };
        let setup = preview.game.setup().clone();
        let language = shared.language;
        let map = &setup.map;
        let mut sides = setup.sides.clone();

        let ways = [(None, shared.text("teams-none"))]
            .into_iter()
            .chain(map.groupings().iter().enumerate().map(|(index, grouping)| (Some(index), grouping.column.clone())));
        let mut column = map.groupings().iter().position(|grouping| grouping.values == sides.names());
        if widgets::labelled(ui, shared.text("teams-by-column"), |ui| widgets::choice(ui, "column", &mut column, ways))
        {
            sides = column.map_or_else(|| Sides::free_for_all(map), |index| setup.sides_by(&map.groupings()[index]));
            self.team = None;
        }
        if widgets::button(ui, shared.text("teams-add")) {
            self.team = Some(sides.add(Name::new(say!(language, "teams-new", number = sides.names().len() + 1))));
        }
        if !sides.names().is_empty() && widgets::button(ui, shared.text("teams-clear")) {
            sides = Sides::free_for_all(map);
            self.team = None;
        }
        let named: Vec<(TeamId, String)> =
            (0..).map(TeamId).zip(sides.names().iter().map(|name| name.get(language).into())).collect();
        self.team = self.team.or(named.first().map(|&(team, _)| team));
        let mut found = None;
        if let Some(team) = &mut self.team {
            ui.separator();
            widgets::choice(ui, "team", team, named.clone());
            if let Some(name) = ui
                .push_id(*team, |ui| name_field::show(ui, shared, &mut self.team_name, &sides.names()[team.index()]))
                .inner
            {
                sides.rename(*team, name);
            }
            let member = setup.starting_realms().find(|&realm| sides.named_team(realm) == Some(*team));
            let mut chosen = sides.colours.remove(team);
            colour::choose(
                ui,
                shared,
                &mut chosen,
                member.map_or(theme::MUTED, |realm| preview.game.cursor().colours(realm).hue()),
            );
            sides.colours.extend(chosen.map(|colour| (*team, colour)));
            let members = setup.starting_realms().filter(|&realm| sides.named_team(realm) == Some(*team));
            let members: Vec<&str> = members.map(|realm| setup.realm_name(realm).get(language)).collect();
            widgets::note(
                ui,
                say!(language, "teams-members", count = members.len(), names = language.list(&members, 5)),
            );
            let mut is_neutral = sides.relations.is_civilian(*team);
            if widgets::switch(ui, &mut is_neutral, shared.text("teams-neutral")) {
                sides.relations.set_civilian(*team, is_neutral);
            }
            if widgets::button(ui, shared.text("teams-rest")) {
                sides.enlist_rest(setup.starting_realms(), *team);
            }
            widgets::note(ui, shared.text("teams-note"));
            found = preview.search.show(ui, shared, preview.game.cursor());
            if named.len() > 1 {
                widgets::heading(ui, shared.text("teams-relations"));
            }
            for (other, name) in named.into_iter().filter(|(other, _)| other != team) {
                relation(ui, shared, &mut sides, [*team, other], name);
            }
        }
        if sides != setup.sides {
            self.change_sides(sides);
        }
        if let Some(region) = found {
            self.toggle(region);
        }
    }
}

fn relation(ui: &mut Ui, shared: &Shared, sides: &mut Sides, [team, other]: [TeamId; 2], name: String) {
    let mut stance = sides.relations.stance(team, other);
    let were_allies = sides.relations.are_allies(team, other);
    let stances = [
        (Stance::Hostile, "stance-hostile"),
        (Stance::Friendly, "stance-friendly"),
        (Stance::Neutral, "stance-neutral"),
    ];
    if widgets::labelled(ui, name, |ui| {
        widgets::choice(ui, other, &mut stance, stances.map(|(stance, key)| (stance, shared.text(key))))
    }) {
        // An alliance is made and broken by both. Any other stance changes in one direction only.
        if were_allies || stance == Stance::Friendly {
            sides.relations.set(other, team, if stance == Stance::Friendly { stance } else { Stance::Hostile });
        }
        sides.relations.set(team, other, stance);
    }
}
