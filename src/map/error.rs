//! Why a map could not be read, and what to do about it.

use super::{MAX_BYTES, MAX_RECORDS};
use crate::language::{Language, Phrase, closest, error_from_phrase, grouped, say};

/// A map that could not be read.
#[derive(Debug)]
pub struct MapError {
    /// The map as the user named it.
    pub file: String,
    /// What is wrong with it.
    pub(crate) fault: Fault,
}

/// What is wrong with a map. Records and rows are counted from 1.
#[derive(Debug)]
pub enum Fault {
    /// Neither a file nor a bundled map has this name.
    NotFound { typed: String, bundled: Vec<String> },
    /// The system could not read it.
    Unreadable(std::io::Error),
    /// It is larger than [`MAX_BYTES`].
    TooLarge,
    /// It has more than [`MAX_RECORDS`].
    TooManyRecords,
    /// It would unpack to far more than any map does.
    Bomb,
    /// The zip is damaged.
    Zip(String),
    /// It is, or holds, no shapefile, GeoJSON or TopoJSON.
    NotAMap,
    /// One file of a shapefile is missing.
    MissingPart(String),
    /// One file of a shapefile ends early or makes no sense.
    Damaged { part: &'static str, record: usize },
    /// A shapefile's two main files are of different lengths.
    CountsDiffer { shapes: usize, rows: usize },
    /// The JSON is malformed.
    Json { line: usize, column: usize, cause: String },
    /// A TopoJSON shape uses an arc that is not there.
    MissingArc { record: usize },
    /// A coordinate is NaN or out of all range.
    BadCoordinate { record: usize },
    /// It has only points or lines.
    NoPolygons { records: usize },
    /// No encoding has this name.
    UnknownEncoding(String),
    /// No layer has this name.
    UnknownLayer { typed: String, layers: Vec<String> },
    /// No column has this name.
    UnknownColumn { typed: String, columns: Vec<String> },
    /// A filter's value is in no record.
    UnknownValue { column: String, typed: String, values: Vec<String> },
    /// No record passes all the filters at once.
    NothingLeft,
    /// The population column has no numbers.
    NotNumbers { column: String },
    /// Wards were to be merged in a map without Japanese municipality codes.
    NoWardCodes,
    /// The population table has a fault of its own.
    InTable { table: String, fault: Box<Fault> },
    /// The table is neither CSV nor a workbook.
    NotATable(String),
    /// No column of the table has the map's codes or names.
    NothingMatches { example: String },
    /// Several columns of the table could be the population, or none.
    WhichColumn { columns: Vec<String> },
    /// Two rows of the table give one region different populations.
    RowsDisagree { region: String, rows: [usize; 2] },
    /// The user cancelled the load.
    Cancelled,
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl Phrase for Fault {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::NotFound { typed, bundled } => {
                let hint = match closest(typed, bundled) {
                    Some(choice) => say!(language, "did-you-mean", choice),
                    None => say!(language, "fault-bundled-maps"),
                };
                say!(language, "fault-not-found", hint)
            }
            Self::Unreadable(cause) => say!(language, "fault-unreadable", cause),
            Self::TooLarge => say!(language, "fault-too-large", limit = MAX_BYTES >> 30),
            Self::TooManyRecords => say!(language, "fault-too-many", limit = grouped(MAX_RECORDS)),
            Self::Bomb => say!(language, "fault-bomb"),
            Self::Zip(cause) => say!(language, "fault-zip", cause),
            Self::NotAMap => say!(language, "fault-not-a-map"),
            Self::MissingPart(part) => say!(language, "fault-missing-part", part),
            Self::Damaged { part, record: 0 } => say!(language, "fault-damaged-header", part),
            Self::Damaged { part, record } => say!(language, "fault-damaged", part, record),
            Self::CountsDiffer { shapes, rows } => say!(language, "fault-counts-differ", shapes, rows),
            Self::Json { line, column, cause } => {
                say!(language, "fault-json", line, column, cause)
            }
            Self::MissingArc { record } => say!(language, "fault-missing-arc", record),
            Self::BadCoordinate { record } => say!(language, "fault-coordinate", record),
            Self::NoPolygons { records } => say!(language, "fault-no-polygons", records = grouped(*records)),
            Self::UnknownEncoding(typed) => say!(language, "fault-encoding", typed),
            Self::UnknownLayer { typed, layers } => {
                say!(language, "fault-layer", typed, hint = language.suggest(typed, layers))
            }
            Self::UnknownColumn { typed, columns } => {
                say!(language, "fault-column", typed, hint = language.suggest(typed, columns))
            }
            Self::UnknownValue { column, typed, values } => {
                say!(language, "fault-value", column, typed, hint = language.suggest(typed, values))
            }
            Self::NothingLeft => say!(language, "fault-nothing-left"),
            Self::NotNumbers { column } => say!(language, "fault-not-numbers", column),
            Self::NoWardCodes => say!(language, "fault-no-ward-codes"),
            Self::InTable { table, fault } => say!(language, "in-file", file = table, fault = fault.phrase(language)),
            Self::NotATable(cause) => say!(language, "fault-not-a-table", cause),
            Self::NothingMatches { example } => say!(language, "fault-nothing-matches", example),
            Self::WhichColumn { columns } if columns.is_empty() => say!(language, "fault-no-numbers"),
            Self::WhichColumn { columns } => say!(language, "fault-which-column", columns = language.list(columns, 12)),
            Self::RowsDisagree { region, rows: [first, second] } => {
                say!(language, "fault-rows-disagree", region, first, second)
            }
            Self::Cancelled => say!(language, "fault-cancelled"),
        }
    }
}

impl Phrase for MapError {
    fn phrase(&self, language: Language) -> String {
        match &self.fault {
            fault @ Fault::InTable { .. } => fault.phrase(language),
            fault => say!(language, "in-file", file = self.file, fault = fault.phrase(language)),
        }
    }
}

error_from_phrase!(MapError);
