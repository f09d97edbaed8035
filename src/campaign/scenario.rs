//! A TOML file that names a map, rules, realms and teams.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::changes::Changes;
use super::realm_list::{RealmEntry, RealmList};
use super::rules::StatedKeys;
use super::scenario_error::ScenarioError;
use super::sources::{Sources, Tables};
use super::tables::{ChosenColumns, ContestantTable, ResultTable, TableNote, TableSource};
use super::team_list::{Team, TeamList, name};
use super::{Rules, Setup};
use crate::document::{Document, DocumentError, tune};
use crate::language::{Language, Name, Problem};
use crate::map::{self, Bundled, MapOptions, Progress};
use crate::storage::{embedded, extension};

/// The maps that are tried for a table of contestants, if no map is named.
const MAPS_FOR_CONTESTANTS: [&str; 5] = [Bundled::DEFAULT, "japan", "us-counties", "europe", "world"];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct File<R> {
    title: Option<String>,
    title_ja: Option<String>,
    question: Option<String>,
    question_ja: Option<String>,
    map: Option<PathBuf>,
    music: Option<String>,
    read: MapOptions,
    rules: R,
    contestants: Option<Spanned<String>>,
    results: Option<Spanned<String>>,
    columns: ChosenColumns,
    only_playing: bool,
    realms: Vec<RealmEntry>,
    team_column: Option<Spanned<String>>,
    teams: Vec<Team>,
}

/// A map, how to read it, rules and teams. A plain map is a scenario with the default rules and no teams.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// The bundled name or the path of the map.
    pub map: PathBuf,
    /// How to read it.
    pub options: MapOptions,
    /// The rules.
    pub rules: Rules,
    /// Its own title, if it has one.
    pub(crate) title: Option<Name>,
    /// Its contestants and its results.
    pub(crate) tables: Tables,
    /// What a user has changed about its realms.
    pub(crate) changes: Changes,
    question: Option<Name>,
    music: Option<&'static str>,
    realm_list: RealmList,
    team_list: TeamList,
    /// The rules and the tables that its file names, even if others are used in their place.
    named_files: Vec<PathBuf>,
    stated_rules: StatedKeys,
    /// What else in the file has no effect.
    unused: Vec<DocumentError>,
}

impl Scenario {
    /// The bundled scenarios' names and files.
    pub(crate) const BUNDLED: &[(&str, &str)] = &embedded!(
        "data/scenarios",
        "toml",
        [
            "against-sapporo",
            "east-west",
            "warring-prefectures",
            "continents",
            "three-powers",
            "warlords",
            "baseball",
            "us-cities",
            "copa-america"
        ]
    );

    /// A bundled scenario, a `.toml` file, or else a plain map.
    pub fn find(typed: impl AsRef<Path>) -> Result<Self, DocumentError> {
        let typed = typed.as_ref();
        let is_bundled = Self::BUNDLED.iter().any(|(name, _)| typed.as_os_str().eq_ignore_ascii_case(name));
        if is_bundled || extension(typed) == "toml" {
            Self::parse(Document::find(typed, Self::BUNDLED)?, typed.parent().unwrap_or(Path::new("")))
        } else {
            Ok(Self { map: typed.into(), ..Self::parse(Document::new("", ""), Path::new(""))? })
        }
    }

    /// Reads a scenario whose paths are relative to `folder`.
    pub(crate) fn parse(document: Document, folder: &Path) -> Result<Self, DocumentError> {
        let mut file: File<Option<toml::Value>> = document.parse()?;
        let locate = |keys: &[&str], typed: &Path| {
            let path = folder.join(typed);
            document.check_path(keys, &path).map(|()| path)
        };
        let mut named_files = Vec::new();
        let (rules, stated_rules) = match file.rules {
            None => Rules::read(Rules::DEFAULT.as_ref())?,
            Some(toml::Value::String(name)) => {
                let beside = locate(&["rules"], name.as_ref())?;
                let path = if beside.extension().is_some() { beside } else { name.into() };
                Rules::read(named_files.push_mut(path))?
            }
            Some(changes) => {
                document.parse::<File<Rules>>()?;
                Rules::with_changes(changes.as_table().cloned().unwrap_or_default(), &document, &["rules"])?
            }
        };
        let map = file.map.unwrap_or(Bundled::DEFAULT.into());
        let map = if Bundled::find(&map.to_string_lossy()).is_some() { map } else { locate(&["map"], &map)? };
        file.read.population = file.read.population.map(|table| locate(&["read", "population"], &table)).transpose()?;
        named_files.extend(file.read.population.clone());

        let table = |key: &str, typed: Spanned<String>| {
            if !typed.get_ref().contains('\n') {
                return locate(&[key], typed.get_ref().as_ref()).map(TableSource::file);
            }
            let lines_above = document.text[..typed.span().end]
                .matches('\n')
                .count()
                .saturating_sub(typed.get_ref().matches('\n').count());
            Ok(TableSource::within(&document.name, typed.into_inner(), lines_above))
        };
        let tables = Tables {
            contestants: file.contestants.map(|typed| table("contestants", typed)).transpose()?,
            results: file.results.map(|typed| table("results", typed)).transpose()?,
            columns: file.columns,
            only_playing: file.only_playing,
        };
        named_files
            .extend([&tables.contestants, &tables.results].into_iter().flatten().map(|source| source.path.clone()));

        let mut unused = Vec::new();
        let mut note = |key: &str, problem| unused.push(document.error(document.span_of(&[key]), problem));
        let music = file.music.and_then(|typed| tune(&typed).map_err(|problem| note("music", problem)).ok());
        let mut translated = |needs, english: Option<String>, japanese: Option<String>| {
            if english.is_none() && japanese.is_some() {
                let key = format!("{needs}-{}", Language::Japanese.code());
                note(&key, Problem::NoEffect { key: key.clone(), needs });
            }
            english.map(|english| name(&english, japanese.as_ref()))
        };
        let title = translated("title", file.title, file.title_ja);
        let question = translated("question", file.question, file.question_ja);
        Ok(Self {
            map,
            options: file.read,
            rules,
            title,
            question,
            tables,
            changes: Changes::default(),
            music,
            realm_list: RealmList { entries: file.realms, folder: folder.into(), document: document.clone() },
            team_list: TeamList { team_column: file.team_column, teams: file.teams, document },
            named_files,
            stated_rules,
            unused,
        })
    }

    /// Takes the bundled map that has most of its contestants on it, and of those the smallest.
    pub(crate) fn choose_map_for_contestants(&mut self) {
        let Some(source) = &self.tables.contestants else { return };
        let mut most = 0;
        for name in MAPS_FOR_CONTESTANTS {
            let map = map::load(name, &MapOptions::default(), &Progress::default()).map_err(ScenarioError::Map);
            let Ok((table, map)) =
                map.and_then(|(map, _)| Ok((ContestantTable::read(source, &self.tables.columns, &map)?, map)))
            else {
                continue;
            };
            let on_map = table.contestants.iter().filter(|contestant| contestant.home.is_some()).count();
            if (most + 1..=map.regions().len()).contains(&on_map) {
                (self.map, most) = (name.into(), on_map);
            }
            if most == table.contestants.len() {
                break;
            }
        }
    }

    /// Takes bundled rules by their name, or else a file of rules, in place of its own.
    pub(crate) fn replace_rules(&mut self, typed: &Path) -> Result<(), DocumentError> {
        (self.rules, self.stated_rules) = Rules::read(typed)?;
        Ok(())
    }

    /// The files other than the map that it reads or names.
    pub(crate) fn named_files(&self) -> Vec<PathBuf> {
        let Tables { contestants, results, .. } = &self.tables;
        let tables = contestants.iter().chain(results).map(|source| source.path.clone());
        let emblems = contestants.iter().flat_map(ContestantTable::emblem_files).chain(self.realm_list.emblem_files());
        self.named_files.iter().cloned().chain(tables).chain(emblems).collect()
    }

    /// A note for everything in its files that has no effect under its present rules and tables.
    pub(crate) fn notes(&self) -> impl Iterator<Item = DocumentError> {
        let document = &self.team_list.document;
        let of_tables = self.tables.unmet_needs().filter_map(|(key, needs)| {
            let span = document.span_of(&key.split('.').collect::<Vec<_>>())?;
            Some(document.error(Some(span), Problem::NoEffect { key, needs }))
        });
        let of_rules = document.span_of(&["rules"]).filter(|_| self.tables.results.is_some());
        let of_rules =
            of_rules.map(|span| document.error(Some(span), Problem::About("results-no-rules", String::new())));
        self.unused.iter().cloned().chain(self.stated_rules.notes(&self.rules)).chain(of_tables).chain(of_rules)
    }

    /// Reads the map and the tables, and forms the realms and the teams.
    pub fn load(&self) -> Result<Setup, ScenarioError> {
        Ok(self.setup(&self.read(&Progress::default())?)?.0)
    }

    /// Reads the map and the tables, with progress that another thread can follow.
    pub(crate) fn read(&self, progress: &Progress) -> Result<Sources, ScenarioError> {
        let (mut map, report) = map::load(&self.map, &self.options, progress).map_err(|mut error| {
            if let map::Fault::NotFound { bundled, .. } = &mut error.fault {
                bundled.extend(Self::BUNDLED.iter().map(|(name, _)| (*name).into()));
            }
            ScenarioError::Map(error)
        })?;
        let Tables { contestants, results, columns, .. } = &self.tables;
        let contestants =
            contestants.as_ref().map(|source| ContestantTable::read(source, columns, &map)).transpose()?;
        let results = results.as_ref().map(|source| ResultTable::read(source, columns)).transpose()?;
        // The name of a user's map is only that of its file.
        let of_season = || results.as_ref().filter(|_| map.credit().is_none())?.title();
        map.override_title_and_music(self.title.clone().or_else(of_season), self.music.map(String::from));
        Ok(Sources { map: map.into(), report, contestants, results, tables: self.tables.clone() })
    }

    /// Forms the realms and the teams from what has been read. The notes are about the tables.
    pub(crate) fn setup(&self, sources: &Sources) -> Result<(Setup, Vec<TableNote>), ScenarioError> {
        let (setup, notes) = sources.setup(self.rules.clone(), &self.realm_list, &self.changes)?;
        let sides = self.team_list.sides(&setup)?;
        Ok((Setup { question: self.question.clone(), ..setup.with_sides(sides) }, notes))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::campaign::{RealmId, Sides};
    use crate::map::{RegionId, handmade};
    use crate::teams::TeamId;

    fn sides(text: &str) -> Result<Sides, String> {
        let scenario = Scenario::parse(Document::new("war.toml", text), Path::new(""));
        scenario
            .and_then(|scenario| scenario.team_list.sides(&Setup::new(handmade::chain(&[1; 4]), Rules::fronts())))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn every_bundled_scenario_has_a_title_in_both_languages_and_leaves_nobody_out() {
        for (name, _) in Scenario::BUNDLED {
            let scenario = Scenario::find(name).unwrap();
            let (setup, notes) = scenario.setup(&scenario.read(&Progress::default()).unwrap()).unwrap();
            assert!(notes.is_empty() && scenario.notes().next().is_none(), "{name}: {notes:?}");
            assert!(setup.map.title().japanese.is_some(), "{name}");
            if scenario.tables == Tables::default() {
                assert!(setup.sides.names().len() > 1, "{name}");
                assert!(setup.realm_ids().all(|realm| setup.sides.named_team(realm).is_some()), "{name}");
            } else {
                assert!(setup.starting_realms().all(|realm| setup.realm_name(realm).japanese.is_some()), "{name}");
            }
        }
    }

    #[test]
    fn teams_take_lists_the_rest_and_one_sided_relations() {
        let sides =
            sides("[[teams]]\nname='A'\nrest=true\nspares=['c']\n[[teams]]\nname='C'\nregions=['r1','3']").unwrap();
        let (a, c) = (TeamId(0), TeamId(1));
        assert_eq!([0, 1, 2, 3].map(|id| sides.team(RealmId(RegionId(id)))), [a, c, a, c]);
        assert!(sides.relations.may_attack(c, a) && !sides.relations.may_attack(a, c));
    }

    #[test]
    fn a_teams_filter_can_leave_regions_out() {
        let text = "map='world'\n[[teams]]\nname='A'\nwhere='continent!=Asia,Europe'";
        let setup = Scenario::parse(Document::new("war.toml", text), Path::new("")).unwrap().load().unwrap();
        let is_member = |name| setup.sides.named_team(setup.only_realm(name).unwrap()).is_some();
        assert_eq!(["Japan", "France", "Brazil"].map(is_member), [false, false, true]);
    }

    #[test]
    fn teams_whose_names_differ_only_in_signs_or_a_qualifier_stay_apart() {
        for [a, b, c] in [["🔴", "🔵", "🟢"], ["A+", "A-", "A"], ["Osaka", "Osaka City", "Osaka (old)"]] {
            let team = |name: &str, region: u32| format!("[[teams]]\nname='{name}'\nregions=['R{region}']\n");
            let sides = sides(&format!("{}{}{}allies=['{b}']", team(a, 0), team(b, 1), team(c, 2))).unwrap();
            assert_eq!(sides.names(), [a, b, c].map(Name::new));
            assert_eq!(sides.relations.alliances().collect::<Vec<_>>(), [(TeamId(1), TeamId(2))]);
        }
    }

    #[test]
    fn a_slip_in_a_key_a_team_or_a_rule_gets_its_line_and_a_suggestion() {
        let team = "[[teams]]\nname='North'\nregions=['R0']\n";
        assert_eq!(
            sides(&format!("{team}alies=[]")).unwrap_err(),
            "war.toml, line 4: “alies” is not known here. Did you mean “allies”?"
        );
        assert_eq!(
            sides(&format!("{team}spares=['Nort']")).unwrap_err(),
            "war.toml, line 4: “Nort” is not known here. Did you mean “North”?"
        );
        assert_eq!(
            sides("[rules]\nruot=0.5").unwrap_err(),
            "war.toml, line 2: “ruot” is not known here. Did you mean “rout”?"
        );
        assert!(
            sides(&format!("{team}{}", team.replace("North", "South")))
                .unwrap_err()
                .contains("line 5: R0 is on two teams")
        );
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn any_file_gives_sides_that_fit_or_an_error(text in "(\\[\\[teams\\]\\]\nname='[AB]'\n((rest|neutral)=true\n|(regions|allies|spares)=\\['(A|B|R[0-4])'\\]\n|where='a=b'\n){0,3}){0,3}") {
            prop_assert!(sides(&text).ok().is_none_or(|sides| (0..4).filter_map(|realm| sides.named_team(crate::campaign::RealmId::at(realm))).all(|team| team.index() < sides.names().len())));
        }
    }
}
