//! The list of countries: their names, flags and capitals.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

use super::{Map, MapRealm};
use crate::language::{Name, fold};

/// A map's realms are countries if this share of them are, so that the state of Georgia gets no flag.
const MOSTLY: f64 = 0.6;

/// A row of `data/maps/countries.csv`. Where a cell lists several things, `|` parts them.
#[derive(Deserialize)]
pub struct Country {
    pub code: String,
    name: String,
    name_ja: String,
    /// Its other names.
    also: String,
    flag: Option<String>,
    /// The code of its capital's province, and of the larger region that this is a part of on the world's map.
    capital: String,
    pub provinces: usize,
}

pub static COUNTRIES: LazyLock<Vec<Country>> = LazyLock::new(|| {
    let rows = csv::Reader::from_reader(&include_bytes!("../../data/maps/countries.csv")[..]).into_deserialize();
    rows.collect::<Result<_, _>>().expect("the bundled list of countries is whole")
});

static BY_NAME: LazyLock<HashMap<String, &Country>> = LazyLock::new(|| {
    COUNTRIES.iter().flat_map(|country| country.names().map(move |name| (fold(name), country))).collect()
});

impl Country {
    /// The country with a name, in either language.
    pub fn named(name: &str) -> Option<&'static Self> {
        BY_NAME.get(&fold(name)).copied()
    }

    fn of(realm: &MapRealm) -> Option<&'static Self> {
        realm.name.forms().find_map(Self::named).or_else(|| COUNTRIES.iter().find(|country| country.code == realm.id))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        [&*self.name, &self.name_ja].into_iter().chain(self.also.split_terminator('|'))
    }

    pub fn title(&self) -> Name {
        Name { japanese: Some(self.name_ja.clone()), ..Name::new(&self.name) }
    }

    /// Its name on the command line, such as `cote-d-ivoire`.
    pub fn key(&self) -> String {
        self.name.split([' ', '-', '\'']).map(fold).collect::<Vec<_>>().join("-")
    }
}

impl Map {
    /// If its realms are countries, gives them their flags, and their real capitals where the map has those.
    pub(super) fn recognise_countries(&mut self) {
        let countries: Vec<_> = self.realms.iter().map(Country::of).collect();
        if (countries.iter().flatten().count() as f64) < MOSTLY * countries.len() as f64 {
            return;
        }
        for (realm, country) in self.realms.iter_mut().zip(countries) {
            let Some(country) = country else { continue };
            let is_capital = |id: &str| country.capital.split('|').any(|code| code == id);
            let capital = realm.regions.iter().find(|region| is_capital(&self.regions[region.index()].id));
            realm.capital = capital.copied().unwrap_or(realm.capital);
            realm.flag.clone_from(&country.flag);
        }
    }
}
