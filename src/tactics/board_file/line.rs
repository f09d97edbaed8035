//! One line of a board file, and reading its fields.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::comment::{SEPARATORS, without_comment};
use crate::language::{Name, Problem, fold, plain};
use crate::tactics::{Board, Tile};
use crate::teams::TeamId;

/// The team of a unit that names none.
pub const FIRST_TEAM: &str = "TEAM1";

/// One line of a file.
pub struct Line<'a> {
    number: usize,
    pub key: String,
    /// All that follows the key.
    rest: &'a str,
    pub fields: Vec<String>,
}

/// A problem, and the line that it is on.
pub type LineError = (Option<usize>, Problem);

fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| c == '"' || c.is_whitespace())
}

impl<'a> Line<'a> {
    pub fn read(number: usize, text: &'a str) -> Option<Self> {
        let is_padding = |c: char| SEPARATORS.contains(&c) || c == '"' || c.is_whitespace();
        let text = text.trim_matches(is_padding);
        if text.is_empty() || text.starts_with(['#', '＃']) || text.starts_with("//") {
            return None;
        }
        let tidy = |field| plain(unquoted(field)).nfkc().collect::<String>();
        let (key, rest) = text.split_once(SEPARATORS).unwrap_or((text, ""));
        let key = tidy(key).to_uppercase();
        let rest = without_comment(&key, rest).trim_end_matches(is_padding);
        let fields = rest
            .split(SEPARATORS)
            .take(Board::LONGEST_SIDE as usize + 1)
            .filter(|_| !rest.is_empty())
            .map(tidy)
            .collect();
        Some(Self { number, key, rest: unquoted(rest), fields })
    }

    pub fn at(&self, problem: Problem) -> LineError {
        (Some(self.number), problem)
    }

    pub fn error(&self, key: &'static str, text: impl ToString) -> LineError {
        self.at(Problem::About(key, text.to_string()))
    }

    pub fn unknown(&self, typed: &str, choices: impl IntoIterator<Item = impl Into<String>>) -> LineError {
        self.at(Problem::unknown(&typed.chars().take(40).collect::<String>(), choices))
    }

    /// Checks the number of fields against the line's form, in which optional ones are in brackets.
    pub fn expect(&self, form: &str) -> Result<(), LineError> {
        let most = form.matches(',').count() + 1;
        let optional = form.matches('[').count();
        if (most - optional..=most).contains(&self.fields.len()) {
            Ok(())
        } else {
            Err(self.error("board-form", format!("{}={form}", self.key)))
        }
    }

    pub fn number(&self, index: usize, range: RangeInclusive<u32>) -> Result<u32, LineError> {
        let field = &self.fields[index];
        let first = range.start();
        let last = range.end();
        let number = field.strip_suffix(".0").unwrap_or(field).parse().ok();
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.error("board-number", format!("{first}–{last} (“{field}”)")))
    }

    pub fn optional(&self, index: usize, range: RangeInclusive<u32>) -> Result<Option<u32>, LineError> {
        (index < self.fields.len()).then(|| self.number(index, range)).transpose()
    }

    /// One of `all`, by its number or its name.
    pub fn one_of<T: Copy>(
        &self,
        index: usize,
        all: impl Iterator<Item = T> + Clone,
        name: fn(T) -> &'static str,
    ) -> Result<T, LineError> {
        let field = &self.fields[index];
        let found = if field.starts_with(char::is_alphabetic) {
            all.clone().find(|&item| fold(name(item)) == fold(field))
        } else {
            all.clone().nth(self.number(index, 0..=all.clone().count() as u32 - 1)? as usize)
        };
        found.ok_or_else(|| self.unknown(field, all.map(name)))
    }

    /// `on` or `off`, or another usual word for either.
    pub fn switch(&self, index: usize) -> Result<bool, LineError> {
        match self.fields[index].to_lowercase().as_str() {
            "on" | "yes" | "true" | "1" => Ok(true),
            "off" | "no" | "false" | "0" => Ok(false),
            other => Err(self.unknown(other, ["on", "off"])),
        }
    }

    /// A name, and its Japanese form if another field follows.
    pub fn name(&self, index: usize) -> Name {
        Name { japanese: self.fields.get(index + 1).cloned(), ..Name::new(&self.fields[index]) }
    }

    pub fn tile(&self, index: usize, board: &Board) -> Result<Tile, LineError> {
        let [width, height] = board.terrain.size().map(|side| side as u32);
        Ok(Tile::new(self.number(index, 0..=width - 1)? as i16, self.number(index + 1, 0..=height - 1)? as i16))
    }

    pub fn team(&self, index: usize, board: &Board) -> Result<TeamId, LineError> {
        let key = self.team_key(index);
        board.team(key).ok_or_else(|| self.unknown(key, board.forces.iter().map(|force| &force.key)))
    }

    pub fn team_key(&self, index: usize) -> &str {
        self.fields.get(index).filter(|key| !key.is_empty()).map_or(FIRST_TEAM, String::as_str)
    }

    pub fn text(&self) -> String {
        plain(self.rest).replace("\"\"", "\"").chars().take(400).collect()
    }
}
