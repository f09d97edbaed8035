//! The state that an American record lies in, where the file gives only its FIPS code.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::language::{Language, Name};
use crate::map::cells::mentions;
use crate::map::table::{Column, Table};
use crate::map::{Bundled, MapOptions, Progress, read};

/// The territories, which the bundled map of the states does not have.
const TERRITORIES: [(u32, &str); 5] = [
    (60, "American Samoa"),
    (66, "Guam"),
    (69, "Northern Mariana Islands"),
    (72, "Puerto Rico"),
    (78, "Virgin Islands"),
];

static STATES: LazyLock<BTreeMap<u32, Name>> = LazyLock::new(|| {
    let read = || {
        let files = Bundled::find("us-states")?.files();
        let table = read::layer(files, &MapOptions::default(), &Progress::default()).ok()?.table;
        let (codes, names) = (table.column("code").ok()?, table.translated(table.column("name").ok()?));
        let states = (0..table.rows).map(|row| Some((codes.cell(row).parse().ok()?, names.name(row))));
        states.chain(TERRITORIES.map(|(code, name)| Some((code, Name::new(name))))).collect::<Option<_>>()
    };
    read().expect("the bundled map of the states is whole")
});

/// A column that holds each record's state.
pub struct Lookup<'a> {
    column: &'a Column,
    state: fn(&str) -> Option<u32>,
}

/// A county's five digits, alone or after the `US` of a Census Bureau id.
fn county(cell: &str) -> Option<u32> {
    cell.rsplit("US").next().filter(|digits| matches!(digits.len(), 4 | 5))?.parse().ok()
}

impl<'a> Lookup<'a> {
    /// Other countries have such codes too, so the heading must say FIPS, or the ids be odd, as counties' are.
    pub fn find(table: &'a Table, id: Option<&'a Column>, rows: &[usize]) -> Option<Self> {
        let is_headed = |column: &&Column| mentions(&column.name, &["statefp", "statefips", "stfips"]);
        let are_counties = |id: &&Column| id.share(rows, |cell| county(cell).is_some_and(|code| code % 2 == 1)) > 0.85;
        let by_state =
            table.columns.iter().find(is_headed).map(|column| Self { column, state: |cell| cell.parse().ok() });
        let by_county =
            || id.filter(are_counties).map(|column| Self { column, state: |cell| Some(county(cell)? / 1000) });
        by_state.or_else(by_county).filter(|lookup| rows.iter().all(|&row| !lookup.name(row, None).is_empty()))
    }

    /// A record's state, or nothing if its code is no state's.
    pub fn name(&self, row: usize, language: Option<Language>) -> &'static str {
        let name = (self.state)(self.column.cell(row)).and_then(|code| STATES.get(&code));
        name.map_or("", |name| language.map_or(&name.given, |language| name.get(language)))
    }
}
