//! A table of contestants: who they are, where on a map they are from, and how they look.

use std::path::PathBuf;

use foldhash::HashMap;
use rayon::prelude::*;

use super::contestant_columns::{assign_roles, place_column};
use super::degrees::{self, Axis};
use super::headed::Headed;
use super::note::TableNote;
use super::places::Places;
use super::role::{ChosenColumns, Role};
use super::source::TableSource;
use super::strengths;
use crate::campaign::homes::Home;
use crate::campaign::realm::Emblem;
use crate::campaign::scenario_error::ScenarioError;
use crate::campaign::{emblem_file, typed_colour};
use crate::document::DocumentError;
use crate::language::{Name, Problem, grouped};
use crate::map::{Location, Map, as_written, is_placeholder};

/// The most rows that a table of contestants may have.
const MOST_CONTESTANTS: usize = 10_000;
/// A place is on the map if it is within this share of the land's width from it, since coasts are simplified.
const OFFSHORE: f64 = 0.004;
/// The least and the most that this distance may be.
const OFFSHORE_KM: [f64; 2] = [0.5, 30.0];

/// A row of a table that becomes a realm.
#[derive(Clone, Debug, PartialEq)]
pub struct Contestant {
    pub name: Name,
    pub second_name: Option<String>,
    /// Where it is from, unless that is off the map.
    pub home: Option<Home>,
    pub colour: Option<[u8; 3]>,
    pub emblem: Emblem,
    pub strength: Option<f64>,
    pub team: Option<String>,
}

impl Contestant {
    /// One that has only a name and a home.
    pub fn new(name: Name, home: Option<Home>) -> Self {
        Self { name, second_name: None, home, colour: None, emblem: Emblem::Crest, strength: None, team: None }
    }

    /// All of its names.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.name.forms().chain(self.second_name.as_deref())
    }
}

/// A table of contestants, as it was read for one map.
#[derive(Clone, Debug)]
pub struct ContestantTable {
    /// At least one of them is on the map.
    pub contestants: Vec<Contestant>,
    /// What their strengths are counted in.
    pub unit: Name,
    /// The heading of each role's column.
    pub columns: Vec<(Role, String)>,
    /// Every column's heading.
    #[cfg(feature = "window")]
    pub headings: Vec<String>,
    pub notes: Vec<TableNote>,
}

impl ContestantTable {
    pub fn read(source: &TableSource, chosen: &ChosenColumns, map: &Map) -> Result<Self, ScenarioError> {
        let mut table = Headed::read(source, &Role::OF_CONTESTANTS, chosen)?;
        if table.rows.len() > MOST_CONTESTANTS {
            return Err(source.about(None, "contestants-too-many-rows", grouped(MOST_CONTESTANTS)).into());
        }
        assign_roles(&mut table);
        let places = match [Role::Latitude, Role::Longitude].map(|role| table.column(role)) {
            [Some(_), Some(_)] => None,
            [None, None] => Some(Places::new(map)),
            [Some(half), None] | [None, Some(half)] => {
                return Err(source.about(None, "contestants-half-a-place", table.heading(half)).into());
            }
        };
        if let Some(places) = &places {
            table.assign(Role::Place, |table| place_column(table, places));
        }
        if table.column(Role::Name).is_none() {
            return Err(source.about(None, "contestants-no-names", table.some_headings()).into());
        }
        let reader = Reader { source, table: &table, map, places };
        let (contestants, notes) = reader.contestants()?;
        Ok(Self {
            contestants,
            unit: strengths::unit_name(&table),
            columns: table.roles(),
            #[cfg(feature = "window")]
            headings: table.headings(),
            notes,
        })
    }

    /// The files that a table may name as emblems.
    pub fn emblem_files(source: &TableSource) -> Vec<PathBuf> {
        let sheets = source.sheets().unwrap_or_default();
        let columns = sheets.iter().flat_map(|sheet| &sheet.table.columns);
        let cells = columns.flat_map(|column| (0..column.len().min(2 * MOST_CONTESTANTS)).map(|row| column.cell(row)));
        cells.filter(|cell| emblem_file::is_named_as_one(cell)).map(|cell| source.beside(cell)).collect()
    }
}

struct Reader<'a> {
    source: &'a TableSource,
    table: &'a Headed,
    map: &'a Map,
    /// The map's names, unless the table has coordinates.
    places: Option<Places<'a>>,
}

impl Reader<'_> {
    fn contestants(&self) -> Result<(Vec<Contestant>, Vec<TableNote>), DocumentError> {
        let Self { source, table, .. } = *self;
        let (rows, unnamed): (Vec<usize>, Vec<usize>) =
            table.rows.iter().partition(|&&row| table.cell(Role::Name, row).is_some());
        let mut first_rows = HashMap::default();
        let mut contestants = Vec::new();
        let homes: Vec<_> = rows.par_iter().map(|&row| self.home(row)).collect();
        for ((&row, strength), home) in rows.iter().zip(strengths::read(source, table, &rows)?).zip(homes) {
            let contestant = Contestant { strength, ..self.contestant(row, home?)? };
            if contestant.home.is_some()
                && let Some(first) = first_rows.insert(as_written(&contestant.name.given), row)
            {
                return Err(source.about(Some(row), "contestants-twice", source.line(first).to_string()));
            }
            contestants.push(contestant);
        }
        if first_rows.is_empty() {
            return Err(self.nobody_on_the_map(&rows));
        }
        let emblems: Vec<_> =
            rows.par_iter().zip(&contestants).map(|(&row, contestant)| self.emblem(row, contestant)).collect();
        let mut lettered = Vec::new();
        for (contestant, emblem) in contestants.iter_mut().zip(emblems) {
            if let Some(emblem_file::Decoded { emblem, has_lettering }) = emblem? {
                contestant.emblem = emblem;
                lettered.extend(has_lettering.then(|| contestant.name.given.clone()));
            }
        }

        let names = |test: &dyn Fn(usize, &Contestant) -> bool| {
            rows.iter()
                .zip(&contestants)
                .filter(|&(&row, own)| test(row, own))
                .map(|(_, own)| own.name.given.clone())
                .collect()
        };
        let has = |role| table.column(role).is_some();
        let off_the_map = rows.iter().zip(&contestants).filter(|(_, own)| own.home.is_none()).map(|(&row, own)| {
            let place = table.cell(Role::Place, row).filter(|&place| place != own.name.given);
            place.map_or_else(|| own.name.given.clone(), |place| format!("{} ({place})", own.name.given))
        });
        let notes = [
            ("contestants-off-the-map", off_the_map.collect()),
            ("contestants-unnamed", unnamed.iter().map(|&row| source.line(row).to_string()).collect()),
            (
                "contestants-no-place",
                names(&|_, own| own.home == Some(Home::Drawn) && (has(Role::Place) || has(Role::Latitude))),
            ),
            (
                "contestants-no-strength",
                names(&|_, own| own.home.is_some() && own.strength.is_none() && has(Role::Strength)),
            ),
            (
                "contestants-web-emblems",
                names(&|row, own| own.home.is_some() && table.cell(Role::Emblem, row).is_some_and(is_url)),
            ),
            ("emblem-lettering", lettered),
        ];
        let notes = notes.into_iter().filter_map(|(key, names)| TableNote::about(&source.name(), key, names)).collect();
        Ok((contestants, notes))
    }

    fn nobody_on_the_map(&self, rows: &[usize]) -> DocumentError {
        match self.table.column(Role::Place) {
            _ if rows.is_empty() => self.source.about(None, "table-empty", ""),
            Some(index) => self.source.about(None, "contestants-no-known-place", self.table.heading(index)),
            None => self.source.about(None, "contestants-all-off-the-map", ""),
        }
    }

    /// A row's cell for a role, unless it is empty or stands for "none". An emoji or a number such as `-1` is kept.
    fn cell(&self, role: Role, row: usize) -> Option<&str> {
        self.table
            .cell(role, row)
            .filter(|cell| !cell.is_ascii() || cell.contains(char::is_numeric) || !is_placeholder(cell))
    }

    fn contestant(&self, row: usize, home: Option<Home>) -> Result<Contestant, DocumentError> {
        let text = |role| self.cell(role, row).map(String::from);
        let colour = self.cell(Role::Colour, row).map(typed_colour::parse).transpose();
        let name = Name {
            japanese: text(Role::JapaneseName),
            ..Name::new(self.table.cell(Role::Name, row).unwrap_or_default())
        };
        Ok(Contestant {
            second_name: text(Role::SecondName),
            colour: colour.map_err(|problem| self.source.error(Some(row), problem))?,
            team: text(Role::Team),
            ..Contestant::new(name, home)
        })
    }

    fn emblem(&self, row: usize, contestant: &Contestant) -> Result<Option<emblem_file::Decoded>, DocumentError> {
        let cell = self.cell(Role::Emblem, row).filter(|cell| contestant.home.is_some() && !is_url(cell));
        cell.map(|cell| emblem_file::read(&self.source.beside(cell)))
            .transpose()
            .map_err(|problem| self.source.error(Some(row), problem))
    }

    /// Where a row's contestant is from, unless that is off the map.
    fn home(&self, row: usize) -> Result<Option<Home>, DocumentError> {
        let home = match (&self.places, self.cell(Role::Place, row)) {
            (None, _) => {
                self.coordinates(row).and_then(|place| place.map_or(Ok(Some(Home::Drawn)), |place| self.home_at(place)))
            }
            (Some(_), None) => Ok(Some(Home::Drawn)),
            (Some(_), Some(cell)) if let Some(place) = degrees::pair(cell) => self.home_at(place),
            (Some(places), Some(cell)) => {
                places.find(cell, self.table.cells(row)).map(|region| region.map(Home::Region))
            }
        };
        home.map_err(|problem| self.source.error(Some(row), problem))
    }

    fn coordinates(&self, row: usize) -> Result<Option<Location>, Problem> {
        let cells = [Role::Latitude, Role::Longitude].map(|role| self.cell(role, row));
        let [north, east] = cells.map(Option::unwrap_or_default);
        if cells == [None; 2] {
            return Ok(None);
        } else if self.table.is_too_wide(row) && !(north.contains('.') && east.contains('.')) {
            return Err(Problem::About("contestants-split-cell", String::new()));
        }
        let read = |cell: &str, axis, key| degrees::parse(cell, axis).ok_or_else(|| Problem::About(key, cell.into()));
        Ok(Some(Location {
            latitude: read(north, Axis::Latitude, "contestants-bad-latitude")?,
            longitude: read(east, Axis::Longitude, "contestants-bad-longitude")?,
        }))
    }

    fn home_at(&self, place: Location) -> Result<Option<Home>, Problem> {
        let earth = self.map.geography().ok_or(Problem::About("contestants-no-geography", String::new()))?;
        let width = self.map.regions().iter().filter_map(|region| region.area_km2).sum::<f64>().sqrt();
        let region = earth.region_near(place, (width * OFFSHORE).clamp(OFFSHORE_KM[0], OFFSHORE_KM[1]));
        Ok(region.map(|region| Home::Location(place, region)))
    }
}

fn is_url(cell: &str) -> bool {
    cell.contains("://")
}
