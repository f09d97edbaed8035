//! The lines of a battle's log.

use crate::language::{Language, Phrase, grouped, say};
use crate::tactics::{Board, Event, Kind, State, Tile};
use crate::teams::TeamId;

/// A line of the battle's log, to be put into words in either language.
#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// A translation key, and the striker, the struck and the damage.
    Blow(&'static str, [Kind; 2], u32),
    /// A translation key, and who works at capturing where.
    Capture(&'static str, Kind, Tile),
    /// A translation key, and the unit that it is about.
    Unit(&'static str, Kind),
    /// Who regained how much health.
    Repair(Kind, u32),
    /// What a team was paid.
    Income(u32),
    /// Whose turn begins, in which round.
    Turn(TeamId, u32),
}

impl Message {
    /// An event's line, if it has one, with the team that it is told of.
    pub(super) fn of(event: &Event, before: &State) -> Option<(TeamId, Self)> {
        let kind = |id| before.unit(id).kind;
        let capture = |key, id| (id, Self::Capture(key, kind(id), before.unit(id).tile));
        let (subject, message) = match *event {
            Event::Hit { by, unit, damage, is_counter } => {
                let wound = if is_counter { "message-counter" } else { "message-hit" };
                let key = if damage == before.unit(unit).health { "message-destroyed" } else { wound };
                (by, Self::Blow(key, [by, unit].map(kind), damage))
            }
            Event::Besieged { unit, .. } => capture("message-besieged", unit),
            Event::Captured(unit) => capture("message-captured", unit),
            Event::Repaired { unit, health } => (unit, Self::Repair(kind(unit), health)),
            Event::Ambushed(unit) => (unit, Self::Unit("message-ambushed", kind(unit))),
            Event::Promoted(unit) => (unit, Self::Unit("message-promoted", kind(unit))),
            Event::Embarked { unit, .. } => (unit, Self::Unit("message-embarked", kind(unit))),
            Event::Built(_, kind) => return Some((before.team(), Self::Unit("message-built", kind))),
            Event::Paid(income) => return Some((before.team(), Self::Income(income))),
            Event::TurnBegan { team, round } => return Some((team, Self::Turn(team, round))),
            Event::Moved { .. } | Event::Undone | Event::Ended(_) => return None,
        };
        Some((before.unit(subject).team, message))
    }

    /// The words.
    pub fn text(self, board: &Board, language: Language) -> String {
        match self {
            Self::Blow(key, [by, unit], damage) => {
                say!(language, key, by = by.phrase(language), unit = unit.phrase(language), damage)
            }
            Self::Capture(key, unit, tile) => {
                let place = board
                    .places
                    .get(&tile)
                    .map_or_else(|| board.terrain[tile].phrase(language), |name| name.get(language).into());
                say!(language, key, unit = unit.phrase(language), place)
            }
            Self::Unit(key, unit) => say!(language, key, unit = unit.phrase(language)),
            Self::Repair(unit, health) => say!(language, "message-repaired", unit = unit.phrase(language), health),
            Self::Income(income) => say!(language, "message-paid", income = grouped(income)),
            Self::Turn(team, round) => {
                say!(language, "message-turn", round, team = board.forces[team.index()].name.get(language))
            }
        }
    }
}
