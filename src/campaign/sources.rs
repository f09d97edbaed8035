//! Everything that a scenario names, as it was read, and the setup that is made of that.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::changes::Changes;
use super::lineup::Lineup;
use super::realm::RealmId;
use super::realm_list::RealmList;
use super::realm_names::ContestantNames;
use super::rules::Rules;
use super::setup::Setup;
use super::tables::{ChosenColumns, Contestant, ContestantTable, ResultTable, Role, TableNote, TableSource};
use crate::document::DocumentError;
use crate::language::{Language, Name, Phrase, Problem};
use crate::map::{Map, Note, Report};

/// The tables of a scenario, and how to read them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables {
    pub contestants: Option<TableSource>,
    pub results: Option<TableSource>,
    pub columns: ChosenColumns,
    /// Whether the contestants that are in no game of the results are left out.
    pub only_playing: bool,
}

impl Tables {
    /// Each setting that has no effect, as a scenario spells it, with the table that would give it one.
    pub fn unmet_needs(&self) -> impl Iterator<Item = (String, &'static str)> {
        let tables = [
            ("contestants", &self.contestants, &Role::OF_CONTESTANTS[..]),
            ("results", &self.results, &Role::OF_RESULTS),
        ];
        tables.into_iter().filter(|(_, source, _)| source.is_none()).flat_map(|(table, _, roles)| {
            let columns = roles
                .iter()
                .filter(|role| self.columns.contains_key(role))
                .map(|role| format!("columns.{}", role.word()));
            columns.chain(self.only_playing.then(|| "only-playing".into())).map(move |key| (key, table))
        })
    }
}

/// A map and its tables. Reading them is slow, and making a setup of them is quick.
#[derive(Clone, Debug)]
pub struct Sources {
    pub map: Arc<Map>,
    /// How the map was read.
    pub report: Report,
    pub contestants: Option<ContestantTable>,
    pub results: Option<ResultTable>,
    pub(super) tables: Tables,
}

impl Sources {
    /// A setup with its realms and its season, and with what the user should know about the tables.
    pub fn setup(
        &self,
        rules: Rules,
        realms: &RealmList,
        changes: &Changes,
    ) -> Result<(Setup, Vec<TableNote>), DocumentError> {
        let mut notes = self.contestants.iter().flat_map(|table| table.notes.clone()).collect_vec();
        let mut contestants = self.contestants.as_ref().map_or_default(|table| table.contestants.clone());
        changes.apply_to_contestants(&mut contestants, &self.map);
        if let Some(results) = &self.results {
            notes.extend(results.notes.iter().cloned().chain(self.compare_with_results(results, &mut contestants)));
        }

        let setup = Setup::new(self.map.clone(), rules);
        let mut lineup = if contestants.iter().any(|contestant| contestant.home.is_some()) {
            let unit = self
                .contestants
                .as_ref()
                .map_or_else(|| Name::translated("contestants-strength"), |table| table.unit.clone());
            let file =
                self.tables.contestants.as_ref().map_or_else(|| self.map.title().given.clone(), TableSource::name);
            Lineup::of_contestants(setup, &contestants, unit).map_err(|problem| DocumentError {
                file,
                line: None,
                problem,
            })?
        } else {
            Lineup::of(setup)
        };
        notes.extend(realms.apply(&mut lineup)?);
        for (id, look) in &changes.looks {
            let found = lineup.setup().starting_realms().find(|&realm| lineup.setup().realm_id(realm) == id);
            if let Some(realm) = found.map(|realm| lineup.listed(realm)) {
                lineup.restyle(realm, look);
            }
        }
        let setup = lineup.finish();
        let Some(results) = &self.results else { return Ok((setup, notes)) };
        let season = results.season(side_finder(&setup, &contestants))?;
        Ok((setup.with_season(season).expect("its sides are the setup's realms"), notes))
    }

    /// The notes about the map, but none about its people if the sides do not fight with those.
    pub fn map_notes(&self) -> impl Iterator<Item = &Note> {
        let has_tables = self.contestants.is_some() || self.results.is_some();
        self.report.notes.iter().filter(move |note| !(has_tables && matches!(note, Note::Population(_))))
    }

    /// In words, the map's notes that could change who wins, and then these notes about the tables.
    pub fn notable(&self, notes: &[TableNote], language: Language) -> Vec<String> {
        let of_map = self.map_notes().filter(|note| note.is_notable()).map(|note| note.phrase(language));
        of_map.chain(notes.iter().map(|note| note.phrase(language))).collect()
    }

    /// Notes who plays without being on the map, and who is on it without playing. If asked, leaves the latter out.
    fn compare_with_results(&self, results: &ResultTable, contestants: &mut [Contestant]) -> Vec<TableNote> {
        let names = ContestantNames::new(contestants);
        let playing: HashSet<String> =
            results.names().filter_map(|name| Some(names.find(name).ok()?.name.given.clone())).collect();
        let (mut absent, mut idle) = (Vec::new(), Vec::new());
        for contestant in contestants {
            match (contestant.home, playing.contains(&contestant.name.given)) {
                (None, true) => absent.push(contestant.name.given.clone()),
                (Some(_), false) if self.tables.only_playing && !playing.is_empty() => contestant.home = None,
                (Some(_), false) => idle.push(contestant.name.given.clone()),
                _ => {}
            }
        }
        let notes = [("results-absent", absent), ("results-idle", idle)];
        notes.into_iter().filter_map(|(key, names)| TableNote::about(&results.name(), key, names)).collect()
    }
}

/// Finds the realm that a name in the results means. A contestant that is left out has none.
fn side_finder(setup: &Setup, contestants: &[Contestant]) -> impl Fn(&str) -> Result<Option<RealmId>, Problem> {
    let names = ContestantNames::new(contestants);
    let by_id: HashMap<&str, RealmId> =
        setup.listed_realms().map(|(realm, listed)| (listed.id.as_str(), realm)).collect();
    move |typed| match names.find(typed) {
        _ if contestants.is_empty() => setup.realm_named(typed).map(Some),
        Ok(contestant) => Ok(by_id.get(contestant.name.given.as_str()).copied()),
        // A scenario or the set-up screen may have given a realm the name.
        Err(problem) => setup
            .listed_realms()
            .find(|(_, listed)| listed.name.given == typed)
            .map(|(realm, _)| Some(realm))
            .ok_or(problem),
    }
}
