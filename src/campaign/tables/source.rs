//! Where a table is: in a file of its own, or written out in a scenario.

use std::path::{Path, PathBuf};

use crate::campaign::scenario_error::ScenarioError;
use crate::document::DocumentError;
use crate::language::Problem;
use crate::map::{self, MapError, Sheet};

/// A CSV file, a workbook, or comma-separated text within another file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableSource {
    /// The file that it is, or is in.
    pub path: PathBuf,
    /// Its text and the number of lines above that, if it is within another file.
    within: Option<(String, usize)>,
}

impl TableSource {
    /// A file of its own.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), within: None }
    }

    /// Text that is below so many lines of a file.
    pub fn within(path: impl Into<PathBuf>, text: String, lines_above: usize) -> Self {
        Self { path: path.into(), within: Some((text, lines_above)) }
    }

    /// Its file, unless it is within another.
    #[cfg(feature = "window")]
    pub fn own_file(&self) -> Option<&Path> {
        self.within.is_none().then_some(&self.path)
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// The file that one of its cells names.
    pub(super) fn beside(&self, cell: &str) -> PathBuf {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        // A table that was made on Windows is read anywhere.
        Some(folder.join(cell)).filter(|path| path.exists()).unwrap_or_else(|| folder.join(cell.replace('\\', "/")))
    }

    pub(super) fn sheets(&self) -> Result<Vec<Sheet>, ScenarioError> {
        let sheets = match &self.within {
            Some((text, _)) => map::delimited(text).map(|sheet| vec![sheet]),
            None => map::sheets(&self.path),
        };
        sheets.map_err(|fault| ScenarioError::Map(MapError { file: self.name(), fault }))
    }

    /// The line of the file that a row is on.
    pub(super) fn line(&self, row: usize) -> usize {
        row + 1 + self.within.as_ref().map_or(0, |(_, above)| *above)
    }

    /// An error in a row, or in the whole table.
    pub(super) fn error(&self, row: Option<usize>, problem: Problem) -> DocumentError {
        DocumentError { file: self.name(), line: row.map(|row| self.line(row)), problem }
    }

    /// The error whose sentence has this key and is about this text.
    pub(super) fn about(&self, row: Option<usize>, key: &'static str, text: impl Into<String>) -> DocumentError {
        self.error(row, Problem::About(key, text.into()))
    }
}
