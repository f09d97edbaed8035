//! What a table is of, guessed from its columns when it is dropped on the window.

use std::path::Path;

use super::headed::Headed;
use super::results;
use super::role::{ChosenColumns, Role};
use super::source::TableSource;
use crate::language::fold;

/// What a table is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    /// Games between two sides.
    Results,
    /// Contestants, by their coordinates, their looks or their teams, or by having nothing but names.
    Contestants,
    /// Names with figures, which may be contestants or the populations of regions.
    Figures { mentions_people: bool },
}

impl TableKind {
    /// A table that cannot be read counts as one of contestants, whose reader says why.
    pub fn of(path: &Path) -> Self {
        let read = |roles: &[Role]| Headed::read(&TableSource::file(path), roles, &ChosenColumns::new()).ok();
        if read(&Role::OF_RESULTS).is_some_and(|mut table| results::assign_roles(&mut table).is_some()) {
            return Self::Results;
        }
        let Some(table) = read(&Role::OF_CONTESTANTS) else { return Self::Contestants };
        let is_figures = |index| table.share(index, |_, cell| cell.starts_with(char::is_numeric)) > 0.5;
        let is_of_people = |index| {
            ["pop", "people", "人口", "einwohner"].iter().any(|word| fold(&table.heading(index)).contains(word))
        };
        let mentions_people = table.columns().any(is_of_people);
        let has = |roles: &[Role]| roles.iter().any(|&role| !table.headed_as(role).is_empty());
        let has_contestant_columns = has(&[Role::Colour, Role::Emblem, Role::Team])
            || !mentions_people && has(&[Role::Latitude, Role::Strength]);
        if has_contestant_columns || !table.columns().any(is_figures) {
            Self::Contestants
        } else {
            Self::Figures { mentions_people }
        }
    }
}
