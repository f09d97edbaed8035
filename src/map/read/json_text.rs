//! Parsing a JSON file part by part, with errors placed in the whole file.

use rayon::prelude::*;
use serde::Deserialize;

use crate::map::error::brief;
use crate::map::{Fault, Progress};

/// The text of a JSON file, for parsing parts of it with errors placed in the whole.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a str);

impl<'a> Json<'a> {
    /// Parses `part`, which is a slice of this text.
    pub fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, ParseError> {
        serde_json::from_str(part).map_err(|error| self.parse_error(part, error))
    }

    fn parse_error(self, part: &str, error: serde_json::Error) -> ParseError {
        ParseError { offset: part.as_ptr().addr() - self.0.as_ptr().addr(), error }
    }

    /// Parses the value at the start of `rest`, and moves `rest` past it.
    pub fn take<T: Deserialize<'a>>(self, rest: &mut &'a str) -> Result<Option<(T, &'a str)>, ParseError> {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        let value = values.next().transpose().map_err(|error| self.parse_error(rest, error))?;
        let text;
        (text, *rest) = rest.split_at(values.byte_offset());
        Ok(value.map(|value| (value, text)))
    }

    /// Counting lines takes a pass over the file, so it is done only for the error that is shown.
    pub fn fault(self, ParseError { offset, error }: ParseError) -> Fault {
        let before = &self.0[..offset];
        let indent = if error.line() > 1 { 0 } else { before.rsplit('\n').next().map_or(0, str::len) };
        let cause = error.to_string();
        Fault::Json {
            line: before.matches('\n').count() + error.line(),
            column: indent + error.column(),
            cause: brief(cause.split(" at line ").next().unwrap_or_default()),
        }
    }

    /// Parses many parts on every core, and keeps only what `convert` makes of each, given its index.
    pub fn parse_all<T: Deserialize<'a>, U: Send>(
        self,
        parts: &[&'a str],
        progress: &Progress,
        convert: impl Fn(usize, T) -> U + Sync,
    ) -> Result<Vec<U>, Fault> {
        let parsed = parts
            .par_iter()
            .enumerate()
            .map(|(index, part)| progress.check().is_ok().then(|| self.parse(part).map(|value| convert(index, value))));
        let parsed: Vec<_> = parsed.collect();
        progress.check()?;
        parsed.into_iter().flatten().collect::<Result<_, _>>().map_err(|parse_error| self.fault(parse_error))
    }
}

/// An error in a part of the text, which starts at `offset`.
pub struct ParseError {
    offset: usize,
    error: serde_json::Error,
}
