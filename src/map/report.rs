//! What the loader chose, and what the user should know about the result.

mod file;
mod population;

pub use self::file::FileNote;
pub use self::population::{PopulationNote, PopulationSource};
use crate::language::{Language, Phrase, grouped, say};

/// What was read from a map, and why.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The name of the file's format.
    pub format: &'static str,
    /// The layer that was read.
    pub layer: String,
    /// Every layer on offer.
    pub layers: Vec<String>,
    /// The encoding of its text.
    pub encoding: &'static str,
    /// How many records have a polygon and pass the filters.
    pub records: usize,
    /// Every column.
    pub columns: Vec<String>,
    /// The first distinct values of each column, for offering filters.
    pub samples: Vec<Vec<String>>,
    /// The columns of numbers in the user's population table, if there is one.
    pub table_columns: Option<Vec<String>>,
    /// The column of codes.
    pub id_column: Option<String>,
    /// The column of names.
    pub name_column: Option<String>,
    /// The column that gathers regions into realms.
    pub realm_column: Option<String>,
    /// Where the populations are from.
    pub population: PopulationSource,
    /// How the map was flattened: `equal-earth`, `azimuthal` or `none`.
    pub projection: &'static str,
    /// Whether y was taken to point down.
    pub flipped: bool,
    /// What the user should be told.
    pub notes: Vec<Note>,
}

/// Something that the loader did and the user may not expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// About the file.
    File(FileNote),
    /// About the populations.
    Population(PopulationNote),
    /// No column looks like names.
    Nameless,
    /// The layer stacks levels. Those with these values in a column play, and the others do not.
    Levels { column: String, played: Vec<String>, others: Vec<String> },
    /// This many records have no name and no code.
    Unclaimed(usize),
    /// This many records have no polygon.
    Shapeless(usize),
    /// These regions lie wholly under others, and were left out.
    Covered(Vec<String>),
    /// This many borders were found across gaps or overlaps.
    Bridged(usize),
    /// Empty stretches of sea were shortened.
    IslandsDrawnCloser,
}

impl Note {
    /// Whether it bears on who wins or on what the user asked for, and so is told on every load.
    pub fn is_notable(&self) -> bool {
        !matches!(self, Self::Shapeless(_) | Self::Bridged(_) | Self::IslandsDrawnCloser)
    }

    /// The sentence, naming at most `most` rows or regions.
    pub fn listing(&self, language: Language, most: usize) -> String {
        match self {
            Self::File(note) => note.listing(language, most),
            Self::Population(note) => note.listing(language, most),
            Self::Nameless => say!(language, "note-nameless"),
            Self::Levels { column, played, others } => {
                let list = language.list(others, most);
                say!(language, "note-levels", column, played = played.join(","), others = list, example = others[0])
            }
            Self::Unclaimed(count) => say!(language, "note-unclaimed", count = grouped(*count)),
            Self::Shapeless(count) => say!(language, "note-shapeless", count = grouped(*count)),
            Self::Covered(regions) => language.count_and_list("note-covered", regions, most),
            Self::Bridged(count) => say!(language, "note-mended", count = grouped(*count)),
            Self::IslandsDrawnCloser => say!(language, "note-closer"),
        }
    }
}

impl Phrase for Note {
    fn phrase(&self, language: Language) -> String {
        self.listing(language, 8)
    }
}
