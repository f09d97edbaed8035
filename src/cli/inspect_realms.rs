//! What `inspect` says of the realms that a war starts with, and of the tables that they came from.

use std::io::{self, Write};

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;

use super::terminal;
use crate::campaign::{Emblem, RealmId, Role, Setup, Sources};
use crate::game::Colour;
use crate::language::{Language, grouped, say};

#[derive(Serialize)]
pub struct RealmJson<'a> {
    id: &'a str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name_en: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name_ja: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    other_names: &'a [String],
    /// The id of its capital.
    capital: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emblem: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<f64>,
}

/// What is added to the JSON of a map.
#[derive(Serialize)]
pub struct RealmsJson<'a> {
    realms: Vec<RealmJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength_unit: Option<&'a str>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    table_columns: IndexMap<&'static str, &'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<usize>,
    /// The seed that drew the homes.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

/// The heading of each role's column, in both tables.
fn columns(sources: &Sources) -> impl Iterator<Item = &(Role, String)> {
    sources
        .contestants
        .iter()
        .flat_map(|table| &table.columns)
        .chain(sources.results.iter().flat_map(|table| &table.columns))
}

impl<'a> RealmsJson<'a> {
    pub fn of(setup: &'a Setup, sources: Option<&'a Sources>, seed: u64) -> Self {
        let realm = |realm: RealmId| RealmJson {
            id: setup.realm_id(realm),
            name: &setup.realm_name(realm).given,
            name_en: setup.realm_name(realm).english.as_deref(),
            name_ja: setup.realm_name(realm).japanese.as_deref(),
            other_names: setup.listed(realm).map_or(&[], |listed| &listed.other_names),
            capital: &setup.map.region(setup.capital(realm)).id,
            team: setup.sides.named_team(realm).map(|team| setup.team_name(team).given.as_str()),
            colour: setup.fixed_colour(realm).map(|colour| Colour::opaque(colour).css()),
            emblem: match setup.emblem(realm) {
                Emblem::Crest => None,
                Emblem::Flag(_) => Some("flag"),
                Emblem::Image(_) => Some("image"),
            },
            strength: setup.unit.as_ref().zip(setup.first_strength(realm)).map(|(unit, count)| unit.figure(count)),
        };
        Self {
            realms: setup.starting_realms().map(realm).collect(),
            strength_unit: setup.unit.as_ref().map(|unit| unit.name.given.as_str()),
            table_columns: sources
                .into_iter()
                .flat_map(columns)
                .map(|(role, heading)| (role.word(), heading.as_str()))
                .collect(),
            games: setup.season().map(|season| season.fixtures().len()),
            seed: setup.draws_homes().then_some(seed),
        }
    }
}

/// Writes the tables' columns, the season, and each realm that is not simply one region.
pub fn as_text(
    setup: &Setup,
    sources: &Sources,
    seed: u64,
    language: Language,
    out: &mut impl Write,
) -> io::Result<()> {
    let realms = setup.listed_realms().filter(|(_, listed)| !listed.regions.is_empty()).collect_vec();
    if !realms.is_empty() {
        let strength = setup.strength_name(language);
        let [id, name, capital, regions, team] =
            ["read-id", "read-name", "inspect-capital", "inspect-regions", "tally-team"].map(|key| say!(language, key));
        let team = if setup.sides.names().is_empty() { String::new() } else { team };
        // A contestant's id is its name.
        let has_ids = realms.iter().any(|(_, listed)| listed.id != listed.name.get(language));
        let header = [
            if has_ids { id } else { String::new() },
            name,
            capital,
            regions,
            strength.clone().unwrap_or_default(),
            team,
        ];
        let rows = realms.iter().map(|&(realm, listed)| {
            let total = listed.regions.iter().map(|&region| setup.strength_of(region)).sum();
            [
                if has_ids { listed.id.clone() } else { String::new() },
                listed.name.get(language).into(),
                setup.map.region(listed.capital).name.get(language).into(),
                grouped(listed.regions.len()),
                strength.as_ref().map_or_default(|_| setup.compact(total, language)),
                setup.sides.named_team(realm).map_or_default(|team| setup.team_name(team).get(language).into()),
            ]
        });
        writeln!(out, "\n{}", say!(language, "inspect-realm-count", count = grouped(setup.starting_realms().count())))?;
        terminal::headed_table(out, header, rows, [false, false, false, true, true, false])?;
    }
    let chosen = columns(sources).map(|(role, heading)| format!("{}={heading}", role.word())).collect_vec();
    if !chosen.is_empty() {
        writeln!(out, "\n{}", say!(language, "inspect-table-columns", columns = chosen.join(", ")))?;
    }
    if setup.draws_homes() {
        writeln!(out, "{}", say!(language, "inspect-drawn-homes", seed))?;
    }
    if let Some((season, last)) = setup.season().and_then(|season| Some((season, season.fixtures().last()?))) {
        let [games, sides] = [season.fixtures().len(), season.sides().len()].map(grouped);
        writeln!(out, "{}", say!(language, "inspect-season", games, sides, week = last.week))?;
    }
    Ok(())
}
