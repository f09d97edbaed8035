//! Where the populations came from, and what the user should know about them.

use crate::language::{Language, Phrase, grouped, say};

/// Where a map's populations are from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PopulationSource {
    /// Nowhere: regions start equal.
    #[default]
    Equal,
    /// A column of the map.
    Column(String),
    /// A column of the user's table.
    Table(String),
    /// The bundled census of Japan.
    Census,
}

impl Phrase for PopulationSource {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::Equal => say!(language, "population-equal"),
            Self::Column(column) => column.clone(),
            Self::Table(column) => say!(language, "population-table", column),
            Self::Census => say!(language, "population-census"),
        }
    }
}

/// Something about the populations that the user may not expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PopulationNote {
    /// No population was found.
    StartEqual,
    /// The bundled census was used.
    Census,
    /// They are shares of each country's people.
    Estimated,
    /// This many regions are wards that could be merged into their cities.
    Wards(usize),
    /// These regions have no population of their own, and were given the median.
    GivenMedian(Vec<String>),
    /// These rows of the population table match no region.
    UnmatchedRows(Vec<String>),
    /// Dots in the populations were read as marks between thousands.
    DotsAreThousands,
    /// Every record of a region repeats one population, so it was counted once.
    RepeatedTotals,
    /// The population table was joined.
    Joined {
        /// Its column of codes or names.
        key: String,
        /// The map's column that those were found in.
        map_column: String,
        /// Its column of populations.
        people: String,
    },
    /// A heading says that 1 stands for this many people.
    Unit(u64),
    /// This column has a heading such as `population`, but too few figures or unclear ones, so it was not used.
    PassedOver(String),
}

impl PopulationNote {
    /// The sentence, naming at most `most` rows or regions.
    pub fn listing(&self, language: Language, most: usize) -> String {
        match self {
            Self::StartEqual => say!(language, "note-start-equal"),
            Self::Census => say!(language, "note-census"),
            Self::Estimated => say!(language, "note-estimated"),
            Self::Wards(count) => say!(language, "note-wards", count),
            Self::GivenMedian(regions) => language.count_and_list("note-given-median", regions, most),
            Self::UnmatchedRows(rows) => language.count_and_list("note-unmatched-rows", rows, most),
            Self::DotsAreThousands => say!(language, "note-dots"),
            Self::RepeatedTotals => say!(language, "note-repeated-totals"),
            Self::Joined { key, map_column, people } => say!(language, "note-joined", key, map_column, people),
            Self::Unit(unit) => say!(language, "note-unit", unit = grouped(*unit)),
            Self::PassedOver(column) => say!(language, "note-passed-over", column),
        }
    }
}
