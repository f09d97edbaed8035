//! Why a map could not be read, and what to do about it.

use super::table_error::TableFault;
use super::{MAX_BYTES, MAX_RECORDS};
use crate::language::{Language, Phrase, closest, error_from_phrase, grouped, plain, say};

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
    /// Its archives lie too deep within one another.
    TooDeep,
    /// It is, or holds, no map in a known format.
    NotAMap,
    /// One file of a shapefile is missing.
    MissingPart(String),
    /// One file of a shapefile ends early or makes no sense.
    Damaged { part: &'static str, record: usize },
    /// A shapefile's two main files are of different lengths.
    CountsDiffer { shapes: usize, rows: usize },
    /// The JSON is malformed.
    Json { line: usize, column: usize, cause: String },
    /// A text format is malformed at a line.
    Malformed { format: &'static str, line: usize, cause: String },
    /// A binary format cannot be decoded.
    Undecodable { format: &'static str, cause: String },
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
    /// Something is wrong with its columns, its filters or its populations.
    Table(TableFault),
    /// The population table, and not the map, has this fault.
    InTable { table: String, fault: Box<Fault> },
    /// The user cancelled the load.
    Cancelled,
}

/// The start of what a library says, which may quote the file, as plain text.
pub(super) fn brief(cause: impl ToString) -> String {
    const LONGEST: usize = 120;
    plain(&cause.to_string()).chars().take(LONGEST).collect()
}

/// Whether a path is written for Windows. A shell leaves only the drive of one that is not quoted.
fn is_for_windows(path: &str) -> bool {
    path.contains('\\') || matches!(path.as_bytes(), [drive, b':', ..] if drive.is_ascii_alphabetic())
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl From<TableFault> for Fault {
    fn from(fault: TableFault) -> Self {
        Self::Table(fault)
    }
}

impl Phrase for Fault {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::NotFound { typed, .. } if !cfg!(windows) && is_for_windows(typed) => {
                say!(language, "fault-backslashes")
            }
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
            Self::TooDeep => say!(language, "fault-too-deep"),
            Self::NotAMap => say!(language, "fault-not-a-map"),
            Self::MissingPart(part) => say!(language, "fault-missing-part", part),
            Self::Damaged { part, record: 0 } => say!(language, "fault-damaged-header", part),
            Self::Damaged { part, record } => say!(language, "fault-damaged", part, record),
            Self::CountsDiffer { shapes, rows } => say!(language, "fault-counts-differ", shapes, rows),
            Self::Json { line, column, cause } => {
                say!(language, "fault-json", line, column, cause)
            }
            Self::Malformed { format, line, cause } => say!(language, "fault-malformed", format, line, cause),
            Self::Undecodable { format, cause } => say!(language, "fault-undecodable", format, cause),
            Self::MissingArc { record } => say!(language, "fault-missing-arc", record),
            Self::BadCoordinate { record } => say!(language, "fault-coordinate", record),
            Self::NoPolygons { records } => say!(language, "fault-no-polygons", records = grouped(*records)),
            Self::UnknownEncoding(typed) => say!(language, "fault-encoding", typed),
            Self::UnknownLayer { typed, layers } => {
                say!(language, "fault-layer", typed, hint = language.suggest(typed, layers))
            }
            Self::Table(fault) => fault.phrase(language),
            Self::InTable { table, fault } => say!(language, "in-file", file = table, fault = fault.phrase(language)),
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
