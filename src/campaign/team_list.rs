//! A scenario's teams: who is on each, and how each regards the others.

use serde::Deserialize;
use toml::Spanned;

use super::{RealmId, Setup, Sides, team_names, typed_colour};
use crate::document::{Document, DocumentError};
use crate::language::{Name, Problem, plain};
use crate::map::{Filter, Grouping, Map, best_matches};
use crate::teams::{Stance, TeamId};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Team {
    name: Spanned<String>,
    name_ja: Option<String>,
    #[serde(alias = "color")]
    colour: Option<Spanned<String>>,
    /// Its members, each by its own name or by that of one of its regions.
    #[serde(default, alias = "realms")]
    regions: Vec<Spanned<String>>,
    #[serde(rename = "where")]
    filter: Option<Spanned<Filter>>,
    #[serde(default)]
    rest: bool,
    #[serde(default)]
    neutral: bool,
    #[serde(default)]
    allies: Vec<Spanned<String>>,
    #[serde(default)]
    spares: Vec<Spanned<String>>,
    #[serde(default)]
    attacks: Vec<Spanned<String>>,
}

/// The teams as a file describes them.
#[derive(Clone, Debug)]
pub struct TeamList {
    /// The column that has a team for each of its values.
    pub team_column: Option<Spanned<String>>,
    pub teams: Vec<Team>,
    /// The file, for placing errors.
    pub document: Document,
}

impl TeamList {
    /// Forms the teams of a setup's realms, beside any that it has.
    pub fn sides(&self, setup: &Setup) -> Result<Sides, DocumentError> {
        let mut sides = match &self.team_column {
            Some(column) => setup.sides_by(self.grouping(&setup.map, column.get_ref(), column)?),
            None => setup.sides.clone(),
        };
        let from_column = sides.names().len();
        let mut ids = Vec::new();
        let mut listed = vec![None; setup.realm_ids().len()];
        for team in &self.teams {
            let own = name(team.name.get_ref(), team.name_ja.as_ref());
            let id = team_names::find(sides.names(), &own.given, from_column).unwrap_or_else(|| sides.add(own));
            for realm in self.members(setup, team)? {
                if listed[realm.index()].replace(id).is_some_and(|other| other != id) {
                    return Err(
                        self.error(&team.name, Problem::About("on-two-teams", setup.realm_name(realm).given.clone()))
                    );
                }
                sides.enlist(realm, id);
            }
            if let Some(typed) = &team.colour {
                sides
                    .colours
                    .insert(id, typed_colour::parse(typed.get_ref()).map_err(|problem| self.error(typed, problem))?);
            }
            ids.push(id);
        }
        for (team, &id) in self.teams.iter().zip(&ids) {
            if team.rest {
                sides.enlist_rest(setup.starting_realms(), id);
            }
            if !setup.starting_realms().any(|realm| sides.named_team(realm) == Some(id)) {
                return Err(self.error(&team.name, Problem::About("empty-team", team.name.get_ref().clone())));
            }
            self.relate(&mut sides, team, id)?;
        }
        Ok(sides)
    }

    fn relate(&self, sides: &mut Sides, team: &Team, id: TeamId) -> Result<(), DocumentError> {
        sides.relations.set_civilian(id, team.neutral);
        for (others, stance) in
            [(&team.allies, Stance::Friendly), (&team.spares, Stance::Neutral), (&team.attacks, Stance::Hostile)]
        {
            for typed in others {
                let unknown =
                    || self.error(typed, Problem::unknown(typed.get_ref(), sides.names().iter().flat_map(Name::forms)));
                let other = team_names::find(sides.names(), typed.get_ref(), usize::MAX).ok_or_else(unknown)?;
                match stance {
                    Stance::Friendly => sides.relations.set_mutual(id, other, stance),
                    _ => sides.relations.set(id, other, stance),
                }
            }
        }
        Ok(())
    }

    fn members(&self, setup: &Setup, team: &Team) -> Result<Vec<RealmId>, DocumentError> {
        let mut members = Vec::new();
        for typed in &team.regions {
            members.push(setup.only_realm(typed.get_ref()).map_err(|problem| self.error(typed, problem))?);
        }
        if let Some(spanned) = &team.filter {
            let filter = spanned.get_ref();
            let grouping = self.grouping(&setup.map, filter.column_name(), spanned)?;
            let spellings = || grouping.values.iter().flat_map(Name::forms);
            // `None` stands for the regions whose cell is empty.
            let mut named = Vec::new();
            for typed in filter.split(|whole| spellings().any(|value| value == whole)) {
                let groups = best_matches(typed, grouping.values.iter().map(Name::forms));
                if typed.is_empty() {
                    named.push(None);
                } else if groups.is_empty() {
                    return Err(self.error(spanned, Problem::unknown(typed, spellings())));
                }
                named.extend(groups.into_iter().map(Some));
            }
            let is_named = |realm| named.contains(&grouping.of_region[setup.capital(realm).index()].map(usize::from));
            members.extend(setup.starting_realms().filter(|&realm| is_named(realm) != filter.leaves_out()));
        }
        Ok(members)
    }

    fn grouping<'a, T>(&self, map: &'a Map, typed: &str, at: &Spanned<T>) -> Result<&'a Grouping, DocumentError> {
        let columns = || map.groupings().iter().map(|grouping| grouping.column.as_str());
        let place = best_matches(typed, columns().map(|column| [column])).first().copied();
        place.map(|place| &map.groupings()[place]).ok_or_else(|| self.error(at, Problem::unknown(typed, columns())))
    }

    fn error<T>(&self, at: &Spanned<T>, problem: Problem) -> DocumentError {
        self.document.error(Some(at.span()), problem)
    }
}

/// A name as a scenario gives it.
pub fn name(english: &str, japanese: Option<&String>) -> Name {
    Name { japanese: japanese.map(|name| plain(name).into()), ..Name::new(plain(english)) }
}
