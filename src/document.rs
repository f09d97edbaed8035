//! Files that people write by hand, such as rules and boards: errors give the line, and a mistyped key gets a suggestion.

mod tunes;

use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

pub use tunes::tune;

use crate::language::{Language, Phrase, Problem, error_from_phrase, say};
use crate::storage;

const MOST_BYTES: u64 = 16 << 20;

/// The text of a file, with its name.
#[derive(Clone, Debug)]
pub struct Document {
    /// What to call it in an error.
    pub name: String,
    /// Its contents.
    pub text: String,
}

/// A fault in a hand-written file. One that does not stop the file from loading is told as a note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocumentError {
    /// The file.
    pub file: String,
    /// The line, counted from 1, if the fault is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub(crate) problem: Problem,
}

impl Document {
    /// A document that is in the program.
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Reads a file in any encoding.
    pub fn open(path: &Path) -> Result<Self, DocumentError> {
        let name = path.display().to_string();
        match storage::read(path, MOST_BYTES) {
            Ok(bytes) => {
                Ok(Self { name, text: storage::text::decode(&bytes, None).0.replace("\r\n", "\n").replace('\r', "\n") })
            }
            Err(error) => Err(DocumentError { file: name, line: None, problem: Problem::Invalid(error.to_string()) }),
        }
    }

    /// One of `bundled`, by its name, or else a file.
    pub fn find(typed: &Path, bundled: &[(&str, &str)]) -> Result<Self, DocumentError> {
        let name = typed.display().to_string();
        let error = |problem| DocumentError { file: name.clone(), line: None, problem };
        match bundled.iter().find(|(key, _)| key.eq_ignore_ascii_case(&name)) {
            Some((key, text)) => Ok(Self::new(key, text)),
            None if storage::has_stray_backslash(typed) => {
                Err(error(Problem::About("backslash-in-path", String::new())))
            }
            None if typed.exists() || typed.extension().is_some() => Self::open(typed),
            None => Err(error(Problem::unknown(&name, bundled.iter().map(|(key, _)| *key)))),
        }
    }

    /// An error at some bytes of the text.
    pub fn error(&self, span: Option<Range<usize>>, problem: Problem) -> DocumentError {
        let line = span.map(|span| storage::text::line_at(&self.text, span.start));
        DocumentError { file: self.name.clone(), line, problem }
    }

    /// Where the value of a TOML key is, given the tables that it is in and then the key.
    pub fn span_of(&self, keys: &[&str]) -> Option<Range<usize>> {
        let root = DeValue::Table(DeTable::parse(&self.text).ok()?.into_inner());
        let (key, tables) = keys.split_last()?;
        let table = tables.iter().try_fold(&root, |table, &name| Some(table.get(name)?.get_ref()))?;
        Some(table.get(*key)?.span())
    }

    /// Refuses a path that does not exist because TOML read a backslash in it as an escape, as in `"maps\new.zip"`.
    pub fn check_path(&self, keys: &[&str], path: &Path) -> Result<(), DocumentError> {
        let is_escaped = |typed: &str| typed.starts_with('"') && typed.replace(r"\\", "").contains('\\');
        match self.span_of(keys) {
            Some(span) if is_escaped(&self.text[span.clone()]) && !path.exists() => Err(self.backslash_error(span)),
            _ => Ok(()),
        }
    }

    fn backslash_error(&self, span: Range<usize>) -> DocumentError {
        self.error(Some(span), Problem::About("backslash-in-quotes", String::new()))
    }

    /// Whether the error at `span` is one of syntax, and comes after a backslash on the same line.
    fn fails_at_backslash(&self, span: &Range<usize>) -> bool {
        let line = self.text.get(..span.end).and_then(|before| before.lines().next_back());
        line.is_some_and(|line| line.contains('\\')) && DeTable::parse(&self.text).is_err()
    }

    /// Parses the text as TOML.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, DocumentError> {
        toml::from_str(&self.text).map_err(|error| {
            if let Some(span) = error.span().filter(|span| self.fails_at_backslash(span)) {
                return self.backslash_error(span);
            }
            // Serde says: unknown field `typed`, expected one of `this`, `that`.
            let mut quoted = error.message().split('`').skip(1).step_by(2);
            let problem = match quoted.next() {
                Some(typed) if error.message().starts_with("unknown") => Problem::unknown(typed, quoted),
                _ => Problem::Invalid(error.message().trim().into()),
            };
            self.error(error.span(), problem)
        })
    }
}

impl Phrase for DocumentError {
    fn phrase(&self, language: Language) -> String {
        let fault = self.problem.phrase(language);
        match self.line {
            Some(line) => say!(language, "in-line", file = self.file, line, fault),
            None => say!(language, "in-file", file = self.file, fault),
        }
    }
}

error_from_phrase!(DocumentError);
