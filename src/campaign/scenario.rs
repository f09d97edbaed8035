//! A TOML file that names a map, rules and teams.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::{RealmId, Rules, Setup, Sides};
use crate::document::{Document, DocumentError};
use crate::language::{Language, Name, Phrase, Problem, error_from_phrase, plain};
use crate::map::{
    self, Bundled, Filter, Grouping, Map, MapError, MapOptions, Progress, RegionId, Report, best_matches,
};
use crate::teams::{Stance, TeamId};

macro_rules! bundled {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../data/scenarios/", $name, ".toml")))),+]
    };
}

/// Why a campaign could not be set up.
#[derive(Debug)]
pub enum ScenarioError {
    /// The map could not be read.
    Map(MapError),
    /// The scenario or the rules have a fault.
    Document(DocumentError),
}

impl From<DocumentError> for ScenarioError {
    fn from(error: DocumentError) -> Self {
        Self::Document(error)
    }
}

impl Phrase for ScenarioError {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::Map(error) => error.phrase(language),
            Self::Document(error) => error.phrase(language),
        }
    }
}

error_from_phrase!(ScenarioError);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct File<R> {
    title: Option<String>,
    title_ja: Option<String>,
    map: Option<PathBuf>,
    music: Option<String>,
    read: MapOptions,
    rules: R,
    team_column: Option<Spanned<String>>,
    teams: Vec<Team>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Team {
    name: Spanned<String>,
    name_ja: Option<String>,
    #[serde(default)]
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

/// What to fight over and how. A plain map is a scenario with the default rules and no teams.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// The bundled name or the path of the map.
    pub map: PathBuf,
    /// How to read it.
    pub options: MapOptions,
    /// The rules.
    pub rules: Rules,
    /// Its own title, if it has one.
    pub title: Option<Name>,
    music: Option<String>,
    team_column: Option<Spanned<String>>,
    teams: Vec<Team>,
    document: Document,
}

fn name(english: &str, japanese: Option<&String>) -> Name {
    Name { japanese: japanese.map(|name| plain(name).into()), ..Name::new(plain(english)) }
}

impl Scenario {
    /// The bundled scenarios' names and files.
    pub const BUNDLED: &[(&str, &str)] =
        bundled!["against-sapporo", "east-west", "warring-prefectures", "continents", "three-powers"];

    /// A bundled scenario, a `.toml` file, or else a plain map.
    pub fn find(typed: impl AsRef<Path>) -> Result<Self, DocumentError> {
        let typed = typed.as_ref();
        let is_bundled = Self::BUNDLED.iter().any(|(name, _)| typed.as_os_str().eq_ignore_ascii_case(name));
        if is_bundled || typed.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("toml")) {
            Self::parse(Document::find(typed, Self::BUNDLED)?, typed.parent().unwrap_or(Path::new("")))
        } else {
            Ok(Self { map: typed.into(), ..Self::parse(Document::new("", ""), Path::new(""))? })
        }
    }

    /// Reads a scenario whose paths are relative to `folder`.
    pub fn parse(document: Document, folder: &Path) -> Result<Self, DocumentError> {
        let mut file: File<Option<toml::Value>> = document.parse()?;
        let rules = match file.rules {
            None => Rules::fronts(),
            Some(toml::Value::String(name)) if Path::new(&name).extension().is_some() => {
                Rules::find(folder.join(name))?
            }
            Some(toml::Value::String(name)) => Rules::find(name)?,
            Some(changes) => {
                document.parse::<File<Rules>>()?;
                Rules::over_base(changes.as_table().cloned().unwrap_or_default(), &document)?
            }
        };
        let map = file.map.unwrap_or(Bundled::DEFAULT.into());
        file.read.population = file.read.population.map(|table| folder.join(table));
        Ok(Self {
            map: if Bundled::find(&map.to_string_lossy()).is_some() { map } else { folder.join(map) },
            options: file.read,
            rules,
            title: file.title.map(|title| name(&title, file.title_ja.as_ref())),
            music: file.music,
            team_column: file.team_column,
            teams: file.teams,
            document,
        })
    }

    /// Reads the map and forms the teams.
    pub fn load(&self, progress: &Progress) -> Result<(Setup, Report), ScenarioError> {
        let (mut map, report) = map::load(&self.map, &self.options, progress).map_err(|mut error| {
            if let map::Fault::NotFound { bundled, .. } = &mut error.fault {
                bundled.extend(Self::BUNDLED.iter().map(|(name, _)| (*name).into()));
            }
            ScenarioError::Map(error)
        })?;
        map.rebrand(self.title.clone(), self.music.clone());
        let sides = self.sides(&map)?;
        Ok((Setup { map: map.into(), rules: self.rules.clone(), sides }, report))
    }

    fn sides(&self, map: &Map) -> Result<Sides, DocumentError> {
        let mut sides = match &self.team_column {
            Some(column) => Sides::by(self.grouping(map, column.get_ref(), column)?),
            None => Sides::free_for_all(map),
        };
        let (mut ids, mut listed) = (Vec::new(), vec![None; map.regions().len()]);
        for team in &self.teams {
            let own = name(team.name.get_ref(), team.name_ja.as_ref());
            let id = team_named(&sides, &own.given).unwrap_or_else(|| sides.add(own));
            for region in self.members(map, team)? {
                if listed[region.index()].replace(id).is_some_and(|other| other != id) {
                    return Err(
                        self.error(&team.name, Problem::About("on-two-teams", map.region(region).name.given.clone()))
                    );
                }
                sides.enlist(RealmId(region), id);
            }
            ids.push(id);
        }
        for (team, &id) in self.teams.iter().zip(&ids) {
            for realm in map.ids().map(RealmId).filter(|_| team.rest) {
                sides.enlist(realm, sides.named_team(realm).unwrap_or(id));
            }
            if !map.ids().any(|region| sides.named_team(RealmId(region)) == Some(id)) {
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
                let other = team_named(sides, typed.get_ref()).ok_or_else(unknown)?;
                match stance {
                    Stance::Friendly => sides.relations.set_mutual(id, other, stance),
                    _ => sides.relations.set(id, other, stance),
                }
            }
        }
        Ok(())
    }

    fn members(&self, map: &Map, team: &Team) -> Result<Vec<RegionId>, DocumentError> {
        let mut members = Vec::new();
        for typed in &team.regions {
            members.push(map.only(typed.get_ref()).map_err(|problem| self.error(typed, problem))?);
        }
        if let Some(spanned) = &team.filter {
            let filter = spanned.get_ref();
            let grouping = self.grouping(map, &filter.column, spanned)?;
            let spellings = || grouping.values.iter().flat_map(Name::forms);
            for typed in filter.split(|whole| spellings().any(|value| value == whole)) {
                let groups = best_matches(typed, grouping.values.iter().map(Name::forms));
                if groups.is_empty() {
                    return Err(self.error(spanned, Problem::unknown(typed, spellings())));
                }
                members.extend(
                    map.ids().filter(|id| {
                        grouping.of_region[id.index()].is_some_and(|group| groups.contains(&group.into()))
                    }),
                );
            }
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

fn team_named(sides: &Sides, typed: &str) -> Option<TeamId> {
    best_matches(typed, sides.names().iter().map(Name::forms)).first().map(|&place| TeamId(place as u32))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::handmade;

    fn sides(text: &str) -> Result<Sides, String> {
        let scenario = Scenario::parse(Document::new("war.toml", text), Path::new(""));
        scenario.and_then(|scenario| scenario.sides(&handmade::chain(&[1; 4]))).map_err(|error| error.to_string())
    }

    #[test]
    fn every_bundled_scenario_has_teams_and_a_title_in_both_languages() {
        for (name, _) in Scenario::BUNDLED {
            let (setup, _) = Scenario::find(name).unwrap().load(&Progress::default()).unwrap();
            assert!(setup.sides.names().len() > 1 && setup.map.title().japanese.is_some(), "{name}");
            assert!(setup.map.ids().all(|id| setup.sides.named_team(RealmId(id)).is_some()), "{name}");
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
            prop_assert!(sides(&text).ok().is_none_or(|sides| sides.fits(&handmade::chain(&[1; 4]))));
        }
    }
}
