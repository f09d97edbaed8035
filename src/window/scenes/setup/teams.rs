//! The Teams tab: teams by column or by hand, and how each regards the others.

use egui::Ui;

use super::{Preview, SetUp};
use crate::campaign::{RealmId, Setup, Sides};
use crate::game::Game;
use crate::language::{Name, say};
use crate::map::RegionId;
use crate::teams::{Stance, TeamId};
use crate::window::shared::Shared;
use crate::window::widgets;

fn apply(preview: &mut Preview, sides: Sides) {
    preview.game = Game::new(Setup { sides, ..(**preview.game.setup()).clone() }, 0);
    preview.view.forget();
}

/// Puts a region on a team, or takes it off.
pub fn toggle(preview: &mut Preview, team: Option<TeamId>, region: RegionId) {
    let mut sides = preview.game.setup().sides.clone();
    let realm = RealmId(region);
    match team {
        Some(team) if sides.named_team(realm) == Some(team) => sides.discharge(realm),
        Some(team) => sides.enlist(realm, team),
        None => return,
    }
    apply(preview, sides);
}

impl SetUp {
    pub(super) fn teams(&mut self, ui: &mut Ui, shared: &Shared) {
        let Ok(preview) = &mut self.preview else { return widgets::note(ui, shared.text("reading-nothing")) };
        let setup = preview.game.setup().clone();
        let language = shared.language;
        let map = &setup.map;
        let mut sides = setup.sides.clone();

        let ways = [(None, shared.text("teams-none"))]
            .into_iter()
            .chain(map.groupings().iter().enumerate().map(|(place, grouping)| (Some(place), grouping.column.clone())));
        let mut column = map.groupings().iter().position(|grouping| grouping.values == sides.names());
        if widgets::labelled(ui, shared.text("teams-by-column"), |ui| widgets::choice(ui, "column", &mut column, ways))
        {
            sides = column.map_or_else(|| Sides::free_for_all(map), |place| Sides::by(&map.groupings()[place]));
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
            let members = map.ids().filter(|&id| sides.named_team(RealmId(id)) == Some(*team));
            let members: Vec<&str> = members.map(|id| map.region(id).name.get(language)).collect();
            widgets::note(
                ui,
                say!(language, "teams-members", count = members.len(), names = language.list(&members, 5)),
            );
            let mut is_neutral = sides.relations.is_civilian(*team);
            if widgets::switch(ui, &mut is_neutral, shared.text("teams-neutral")) {
                sides.relations.set_civilian(*team, is_neutral);
            }
            if widgets::button(ui, shared.text("teams-rest")) {
                sides.enlist_rest(map, *team);
            }
            widgets::note(ui, shared.text("teams-note"));
            found = preview.search.show(ui, shared, map);
            if named.len() > 1 {
                widgets::heading(ui, shared.text("teams-relations"));
            }
            for (other, name) in named.into_iter().filter(|(other, _)| other != team) {
                relation(ui, shared, &mut sides, [*team, other], name);
            }
        }
        if sides != setup.sides {
            apply(preview, sides);
        }
        if let Some(region) = found {
            toggle(preview, self.team, region);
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
        // An alliance is made and broken by both. Sparing is one team's own affair.
        if were_allies || stance == Stance::Friendly {
            sides.relations.set(other, team, if stance == Stance::Friendly { stance } else { Stance::Hostile });
        }
        sides.relations.set(team, other, stance);
    }
}
