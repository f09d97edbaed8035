//! A scenario's realms: the regions that it gives to each, and how each looks.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::changes::Look;
use super::lineup::Lineup;
use super::tables::TableNote;
use super::team_list::name;
use super::{emblem_file, typed_colour};
use crate::document::{Document, DocumentError};
use crate::language::{Name, Problem, fold, plain};
use crate::map::RegionId;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct RealmEntry {
    name: Spanned<String>,
    name_ja: Option<String>,
    capital: Option<Spanned<String>>,
    #[serde(default)]
    regions: Vec<Spanned<String>>,
    #[serde(alias = "color")]
    colour: Option<Spanned<String>>,
    emblem: Option<Spanned<PathBuf>>,
}

/// The realms as a file describes them.
#[derive(Clone, Debug)]
pub struct RealmList {
    pub entries: Vec<RealmEntry>,
    /// The folder that its paths are relative to.
    pub folder: PathBuf,
    /// The file, for placing errors.
    pub document: Document,
}

impl RealmList {
    /// The files of its emblems.
    pub fn emblem_files(&self) -> impl Iterator<Item = PathBuf> {
        self.entries.iter().filter_map(|entry| Some(self.folder.join(entry.emblem.as_ref()?.get_ref())))
    }

    /// Makes each entry's changes, in order. Returns a note if an emblem is not drawn whole.
    pub fn apply(&self, lineup: &mut Lineup) -> Result<Option<TableNote>, DocumentError> {
        let mut lettered = Vec::new();
        for entry in &self.entries {
            let typed = entry.name.get_ref();
            let region = |typed: &Spanned<String>| lineup.setup().map.only(typed.get_ref()).map_err(self.at(typed));
            let capital = entry.capital.as_ref().map(region).transpose()?;
            let regions: Vec<_> =
                entry.regions.iter().map(|typed| self.land(lineup, typed)).collect::<Result<_, _>>()?;
            let realm = match (lineup.setup().realm_named(typed), capital) {
                (Err(Problem::Unknown { .. }), Some(capital)) => {
                    lineup.found(plain(typed).into(), name(typed, None), capital)
                }
                (Err(unknown @ Problem::Unknown { .. }), None) => {
                    return Err(self.at(&entry.name)(Problem::Advised(unknown.into(), "realms-new-needs-capital")));
                }
                (named, _) => lineup.listed(named.map_err(self.at(&entry.name))?),
            };
            lineup.give(realm, regions.concat(), capital);

            let colour = |typed: &Spanned<String>| typed_colour::parse(typed.get_ref()).map_err(self.at(typed));
            let emblem = |typed: &Spanned<PathBuf>| self.emblem(typed.get_ref()).map_err(self.at(typed));
            let emblem = entry.emblem.as_ref().map(emblem).transpose()?;
            lettered.extend(emblem.iter().filter(|emblem| emblem.has_lettering).map(|_| typed.clone()));
            let translated = |japanese: &String| Name {
                japanese: Some(plain(japanese).into()),
                ..lineup.setup().realm_name(realm).clone()
            };
            let look = Look {
                name: entry.name_ja.as_ref().map(translated),
                colour: entry.colour.as_ref().map(colour).transpose()?,
                emblem: emblem.map(|decoded| decoded.emblem),
            };
            lineup.restyle(realm, &look);
        }
        Ok(TableNote::about(&self.document.name, "emblem-lettering", lettered))
    }

    fn emblem(&self, typed: &Path) -> Result<emblem_file::Decoded, Problem> {
        let path = self.folder.join(typed);
        if crate::storage::has_stray_backslash(&path) {
            return Err(Problem::About("backslash-in-path", String::new()));
        }
        emblem_file::read(&path)
    }

    /// All the land of the realm that has a name, or else the region that has it.
    fn land(&self, lineup: &Lineup, typed: &Spanned<String>) -> Result<Vec<RegionId>, DocumentError> {
        let (setup, wanted) = (lineup.setup(), fold(typed.get_ref()));
        // "Denmark" is the country, though it is also a part of a province's name.
        let realm = setup.listed_realms().find(|(_, realm)| realm.spellings().any(|name| fold(name) == wanted));
        match realm {
            Some((_, realm)) => Ok(realm.regions.clone()),
            None => setup.map.only(typed.get_ref()).map(|region| vec![region]).map_err(self.at(typed)),
        }
    }

    fn at<T>(&self, value: &Spanned<T>) -> impl Fn(Problem) -> DocumentError {
        move |problem| self.document.error(Some(value.span()), problem)
    }
}
