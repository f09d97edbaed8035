//! How a board is won, in words.

use itertools::Itertools;

use super::tables::TABLES;
use super::{Board, Terrain};
use crate::language::{Language, Phrase, say};
use crate::teams::TeamId;

/// At most so many relations of each sort are told.
const MOST_RELATIONS: usize = 4;

impl Board {
    /// What each team must do to win, a sentence for each way, and then the rules that are special to the board.
    pub fn objectives(&self, language: Language) -> Vec<String> {
        let name = |team: TeamId| self.forces[team.index()].name.get(language);
        let rounds = self.rounds;
        let mut lines = vec![say!(language, "objective-rout")];
        let headquarters = self.owners.iter().filter(|&(&tile, _)| self.terrain[tile] == Terrain::HEADQUARTERS);
        match headquarters.map(|(_, &team)| team).unique().collect_vec()[..] {
            [] => {}
            [team] => lines.push(say!(language, "objective-one-headquarters", team = name(team))),
            _ => lines.push(say!(language, "objective-headquarters")),
        }
        lines.extend(self.winning_properties.map(|count| say!(language, "objective-properties", count)));
        lines.extend(self.destination.map(|task| match task.kind {
            Some(kind) => say!(language, "objective-bring", team = name(task.team), unit = kind.phrase(language)),
            None => say!(language, "objective-reach", team = name(task.team)),
        }));
        lines.extend(self.protection.map(|task| {
            let (guard, ward) = (name(task.guard), name(task.ward));
            say!(language, "objective-protect", guard, ward, rounds = task.rounds, fewest = task.fewest)
        }));
        lines.extend(match self.holder {
            _ if self.protection.is_some_and(|task| task.rounds <= rounds) => None,
            Some(team) => Some(say!(language, "objective-hold", team = name(team), rounds)),
            None if self.has_points() => Some(say!(language, "objective-points", rounds)),
            None => Some(say!(language, "objective-draw", rounds)),
        });
        lines.extend(self.has_funds().then(|| say!(language, "objective-funds", income = TABLES.income)));
        lines.extend(self.has_fog.then(|| say!(language, "objective-fog")));

        let relations = &self.relations;
        let one_sided = itertools::iproduct!(self.teams(), self.teams()).filter(|&(one, other)| {
            !relations.is_civilian(one) && !relations.may_attack(one, other) && relations.may_attack(other, one)
        });
        let tell = |key| move |(one, other)| say!(language, key, team = name(one), other = name(other));
        lines.extend(one_sided.take(MOST_RELATIONS).map(tell("objective-spare")));
        lines.extend(relations.alliances().take(MOST_RELATIONS).map(tell("objective-allies")));
        lines
    }
}
