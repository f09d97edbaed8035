//! The maps inside the program. They go through the same readers as a user's files.

use super::Filter;
use super::cells::same_place;
use super::inset::Inset;
use super::read::Files;
use crate::language::{Name, fold};

macro_rules! files {
    ($($name:literal),+) => {
        &[$(($name, include_bytes!(concat!("../../data/maps/", $name)))),+]
    };
}

type Embedded = &'static [(&'static str, &'static [u8])];

static HOKKAIDO: Embedded = files!("hokkaido.shp", "hokkaido.shx", "hokkaido.dbf", "hokkaido.prj", "hokkaido.cpg");
static JAPAN: Embedded = files!("japan.zip");
static WORLD: Embedded = files!("world.zip");
static US_STATES: Embedded = files!("us-states.zip");

const PREFECTURES: &str = include_str!("../../data/maps/prefectures.csv");
const CONTINENTS: [&str; 6] = ["africa", "asia", "europe", "north-america", "south-america", "oceania"];

/// The list that a bundled map is shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// The main maps.
    Main,
    /// One continent of the world.
    Continent,
    /// One prefecture of Japan.
    Prefecture,
}

/// A map inside the program.
#[derive(Clone, Debug)]
pub struct Bundled {
    /// Its name on the command line.
    pub key: String,
    /// Its name on the screen.
    pub title: Name,
    /// The list that it is shown in.
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window lists maps"))]
    pub category: Category,
    files: Embedded,
    credit: &'static str,
    /// The part of its file that it is.
    pub(super) filter: Option<Filter>,
    /// The columns that its records merge on and are named by, if not the ones that the loader would choose.
    pub(super) merge_on: Option<[&'static str; 2]>,
    pub(super) insets: &'static [Inset],
}

impl Bundled {
    /// The default map's key.
    pub const DEFAULT: &str = "hokkaido";

    /// Every bundled map.
    pub fn all() -> Vec<Self> {
        let whole = |key: &str, files, credit| Self {
            key: key.into(),
            title: Name::translated(&format!("map-{key}")),
            category: Category::Main,
            files,
            credit,
            filter: None,
            merge_on: None,
            insets: &[],
        };
        let only = |column: &str, value: &str| Some(Filter { column: column.into(), values: value.into() });
        let japan = whole("japan", JAPAN, "credit-japan");
        let world = whole("world", WORLD, "credit-world");
        let mut all = vec![
            whole(Self::DEFAULT, HOKKAIDO, "credit-japan"),
            japan.clone(),
            Self { merge_on: Some(["prefecture_code", "prefecture"]), ..whole("prefectures", JAPAN, "credit-japan") },
            world.clone(),
            Self {
                insets: &[("Alaska", [-0.24, 0.28]), ("Hawaii", [-0.04, 0.84])],
                ..whole("us-states", US_STATES, "credit-us")
            },
        ];
        all.extend(CONTINENTS.map(|key| Self {
            category: Category::Continent,
            filter: only("continent", key),
            ..whole(key, world.files, world.credit)
        }));
        let prefectures = csv::Reader::from_reader(PREFECTURES.as_bytes()).into_deserialize::<[String; 3]>();
        all.extend(prefectures.flatten().skip(1).map(|[code, japanese, english]| Self {
            key: english.to_lowercase(),
            title: Name { japanese: Some(japanese), ..Name::new(english) },
            category: Category::Prefecture,
            filter: only("prefecture_code", &code),
            ..japan.clone()
        }));
        all
    }

    /// The map with this key or title, in either language.
    pub fn find(typed: &str) -> Option<Self> {
        if typed.contains(['/', '\\', '.']) {
            return None;
        }
        let typed = fold(typed);
        let matches = |name: &str| same_place(&fold(name), &typed);
        Self::all().into_iter().find(|map| matches(&map.key) || map.title.forms().any(matches))
    }

    pub(super) fn files(&self) -> Files {
        Files::embedded(self.files)
    }

    pub(super) fn credit(&self) -> Name {
        Name::translated(self.credit)
    }

    pub(super) fn music(&self) -> &'static str {
        if self.credit == "credit-japan" { "koto" } else { "march" }
    }

    /// The file with every municipality of Japan.
    pub(super) fn japan() -> Files {
        Files::embedded(JAPAN)
    }
}
