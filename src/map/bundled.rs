//! The maps inside the program. They go through the same readers as a user's files.

use super::cells::same_place;
use super::countries::{COUNTRIES, Country};
use super::geometry::Drawing;
use super::inset::Inset;
use super::read::Files;
use super::{Filter, MapOptions};
use crate::language::{Name, fold};

/// A bundled file.
#[derive(Debug)]
struct Source {
    files: &'static [(&'static str, &'static [u8])],
    credit: &'static str,
}

macro_rules! source {
    ($credit:literal, $($name:literal),+) => {
        Source { files: &[$(($name, include_bytes!(concat!("../../data/maps/", $name)))),+], credit: $credit }
    };
}

static HOKKAIDO: Source =
    source!("credit-japan", "hokkaido.shp", "hokkaido.shx", "hokkaido.dbf", "hokkaido.prj", "hokkaido.cpg");
static JAPAN: Source = source!("credit-japan", "japan.zip");
static WHOLE_COUNTRIES: Source = source!("credit-world", "world.zip");
static PROVINCES: Source = source!("credit-provinces", "provinces.zip");
static US_STATES: Source = source!("credit-us", "us-states.zip");
static US_COUNTIES: Source = source!("credit-us-counties", "us-counties.zip");

const PREFECTURES: &str = include_str!("../../data/maps/prefectures.csv");
/// Each continent, with the longitude at which north is straight up.
const CONTINENTS: [(&str, f64); 6] = [
    ("africa", 18.0),
    ("asia", 88.0),
    ("europe", 15.0),
    ("north-america", -96.0),
    ("south-america", -60.0),
    ("oceania", 155.0),
];
/// The countries that have finer maps of their own.
const FINER: [(&str, &str); 2] = [("JPN", "japan"), ("USA", "us-states")];

const US_INSETS: &[Inset] = &[
    Inset { code: "02", name: "Alaska", place: [-0.1, 0.15], scale: 0.4 },
    Inset { code: "15", name: "Hawaii", place: [-0.03, 0.8], scale: 1.0 },
];
const FRENCH_INSETS: &[Inset] = &[
    Inset { code: "FR-GP", name: "Guadeloupe", place: [0.02, 0.5], scale: 1.0 },
    Inset { code: "FR-MQ", name: "Martinique", place: [0.02, 0.63], scale: 1.0 },
    Inset { code: "FR-GF", name: "French Guiana", place: [0.02, 0.83], scale: 0.45 },
    Inset { code: "FR-YT", name: "Mayotte", place: [0.84, 0.96], scale: 1.5 },
    Inset { code: "FR-RE", name: "Réunion", place: [0.72, 0.96], scale: 1.0 },
];
const DUTCH_INSETS: &[Inset] = &[
    Inset { code: "NL-BQ1", name: "Bonaire", place: [0.04, 0.08], scale: 1.0 },
    Inset { code: "NL-BQ2", name: "Saba", place: [0.02, 0.25], scale: 2.0 },
    Inset { code: "NL-BQ3", name: "Sint Eustatius", place: [0.08, 0.33], scale: 2.0 },
];

/// The list that a bundled map is shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// The main maps.
    Main,
    /// One continent of the world.
    Continent,
    /// One country's provinces.
    Country,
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
    pub category: Category,
    source: &'static Source,
    /// What picks its records out of a file that several maps share.
    filters: Vec<Filter>,
    /// The columns that its records merge on and are named by, if not the ones that the loader would choose.
    merge_on: Option<[&'static str; 2]>,
    population_column: Option<&'static str>,
    /// The column of the realms that it starts with, unless the user's options leave too few of them.
    pub(super) realm_column: Option<&'static str>,
    pub(super) drawing: Drawing,
    /// The code of a country that is so large that the first view reaches only a little past its capital.
    pub(super) partly_shown: Option<&'static str>,
    pub(super) insets: &'static [Inset],
}

impl Bundled {
    /// The default map's key.
    pub const DEFAULT: &str = "hokkaido";

    fn new(key: String, title: Name, category: Category, source: &'static Source) -> Self {
        Self {
            key,
            title,
            category,
            source,
            filters: Vec::new(),
            merge_on: None,
            population_column: None,
            realm_column: None,
            drawing: Drawing::default(),
            partly_shown: None,
            insets: &[],
        }
    }

    fn whole(key: &str, source: &'static Source) -> Self {
        Self::new(key.into(), Name::translated(&format!("map-{key}")), Category::Main, source)
    }

    /// Every bundled map but those of single countries.
    pub fn all() -> Vec<Self> {
        let of_countries = |key| Self {
            merge_on: Some(["province_code", "province"]),
            population_column: Some("population"),
            realm_column: Some("country"),
            ..Self::whole(key, &PROVINCES)
        };
        let mut all = vec![
            Self::whole(Self::DEFAULT, &HOKKAIDO),
            Self::whole("japan", &JAPAN),
            Self { merge_on: Some(["prefecture_code", "prefecture"]), ..Self::whole("prefectures", &JAPAN) },
            of_countries("world"),
            Self { insets: US_INSETS, ..Self::whole("us-states", &US_STATES) },
            Self {
                insets: US_INSETS,
                drawing: Drawing { meridian: Some(-96.0), ..Drawing::default() },
                ..Self::whole("us-counties", &US_COUNTIES)
            },
        ];
        all.extend(CONTINENTS.map(|(key, meridian)| Self {
            category: Category::Continent,
            filters: vec![Filter::keeping("continent", key), Filter::keeping("outlying", "no")],
            population_column: Some("population_on_continent"),
            drawing: Drawing { meridian: Some(meridian), keeps_distances: key != "oceania" },
            partly_shown: (key == "europe").then_some("RUS"),
            ..of_countries(key)
        }));
        let prefectures = csv::Reader::from_reader(PREFECTURES.as_bytes()).into_deserialize::<[String; 3]>();
        all.extend(prefectures.flatten().skip(1).map(|[code, japanese, english]| {
            let (key, title) = (english.to_lowercase(), Name { japanese: Some(japanese), ..Name::new(english) });
            let filters = vec![Filter::keeping("prefecture_code", &code)];
            Self { filters, ..Self::new(key, title, Category::Prefecture, &JAPAN) }
        }));
        all
    }

    /// The map of each country that has several provinces.
    pub fn countries() -> impl Iterator<Item = Self> {
        COUNTRIES.iter().filter(|country| country.provinces > 1).filter_map(Self::of_country)
    }

    fn of_country(country: &Country) -> Option<Self> {
        if let Some((_, key)) = FINER.iter().find(|(code, _)| *code == country.code) {
            return Self::all().into_iter().find(|map| map.key == *key);
        }
        let (insets, meridian) = match &*country.code {
            "FRA" => (FRENCH_INSETS, Some(2.5)),
            "NLD" => (DUTCH_INSETS, Some(5.3)),
            _ => (&[][..], None),
        };
        Some(Self {
            filters: vec![Filter::keeping("country_code", &country.code)],
            merge_on: Some(["code", "name"]),
            population_column: Some("population"),
            drawing: Drawing { meridian, ..Drawing::default() },
            insets,
            ..Self::new(country.key(), country.title(), Category::Country, &PROVINCES)
        })
    }

    /// The map with this key or title, in either language.
    pub fn find(typed: &str) -> Option<Self> {
        if typed.contains(['/', '\\', '.']) {
            return None;
        }
        let folded = fold(typed);
        let matches = |name: &str| same_place(&fold(name), &folded);
        let listed = Self::all().into_iter().find(|map| matches(&map.key) || map.title.forms().any(matches));
        listed.or_else(|| Self::of_country(Country::named(typed)?))
    }

    /// The map that is read with the user's options, and those options with its own added.
    ///
    /// The world and the continents have a coarser file for `--id-column country`, whose regions are whole countries.
    pub(super) fn with_options(self, mut options: MapOptions) -> (Self, MapOptions) {
        let is_country = |column: &str| ["country", "countrycode"].contains(&&*fold(column));
        if self.realm_column.is_some() && options.id_column.as_deref().is_some_and(is_country) {
            // The coarser file has a continent's first filter, and calls its countries' columns `code` and `name`.
            let filters = self.filters.into_iter().take(1).collect();
            let whole = Self::new(self.key, self.title, self.category, &WHOLE_COUNTRIES);
            for filter in options.filters.iter_mut().filter(|filter| is_country(filter.column_name())) {
                filter.column = fold(filter.column_name()).replace("countrycode", "code").replace("country", "name")
                    + if filter.leaves_out() { "!" } else { "" };
            }
            options.realm_column.take_if(|column| is_country(column));
            let options = MapOptions { id_column: None, ..options };
            return Self { filters, realm_column: Some("code"), ..whole }.with_options(options);
        }
        options.filters.extend(self.filters.iter().cloned());
        if let Some([id, name]) = self.merge_on.filter(|_| options.id_column.is_none()) {
            options.id_column = Some(id.into());
            options.name_column.get_or_insert(name.into());
        }
        if options.population.is_none() && options.population_column.is_none() {
            options.population_column = self.population_column.map(String::from);
        }
        (self, options)
    }

    pub(super) fn files(&self) -> Files {
        Files::in_memory(self.source.files.iter().copied())
    }

    pub(super) fn credit(&self) -> Name {
        Name::translated(self.source.credit)
    }

    /// Whether its regions' populations are shares of their countries', and were not counted.
    pub(super) fn has_estimates(&self) -> bool {
        std::ptr::eq(self.source, &PROVINCES)
    }

    pub(super) fn music(&self) -> &'static str {
        if self.source.credit == JAPAN.credit { "koto" } else { "march" }
    }
}
