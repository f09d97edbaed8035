//! What the beats of a season say.

use super::news::{News, Reason};
use crate::campaign::{Fixture, RealmId, Season};
use crate::game::{Game, Narrator, Turn, tell};
use crate::language::{grouped, percent, say};

/// What the opening says under its question.
pub fn opening(season: &Season, narrator: Narrator) -> String {
    let [sides, games] = [season.sides().len(), season.fixtures().len()].map(grouped);
    say!(narrator.language, "season-opening", sides, games)
}

/// Why a game that won land matters.
pub fn detail(fixture: &Fixture, turn: &Turn, news: News, narrator: Narrator) -> String {
    let Narrator { cursor, language } = narrator;
    let Some([winner, loser]) = fixture.winner_and_loser().map(|sides| sides.map(|realm| cursor.name(realm, language)))
    else {
        return String::new();
    };
    let count = grouped(turn.changes.len());
    match news.reason {
        _ if turn.changes.len() == cursor.map().regions().len() => {
            tell!(cursor, language, "season-takes-all", winner, loser)
        }
        Reason::Lead(_) => tell!(cursor, language, "season-leads", winner, count),
        Reason::Holds(_, held) if held as usize > turn.changes.len() => {
            let share = percent(f64::from(held) / cursor.map().regions().len() as f64);
            tell!(cursor, language, "season-grows", winner, count, share)
        }
        _ => tell!(cursor, language, "season-returns", winner, loser, count),
    }
}

/// How things stand where the show ends, and the realm that is ahead. The narrator's cursor is there.
pub fn closing(season: &Season, game: &Game, narrator: Narrator) -> Option<([String; 2], RealmId)> {
    let Narrator { cursor, language } = narrator;
    let lead = season.sides().iter().copied().max_by_key(|&realm| cursor.holding(realm).regions)?;
    let held = cursor.holding(lead).regions;
    let is_tied = season.sides().iter().any(|&other| other != lead && cursor.holding(other).regions == held);
    let (winner, count, all) = (cursor.name(lead, language), grouped(held), grouped(cursor.map().regions().len()));
    let holds = if count == all {
        tell!(cursor, language, "season-holds-all", winner)
    } else {
        tell!(cursor, language, "season-holds", winner, count, all)
    };
    let words = match (game.outcome_at(cursor), game.turn_before(cursor)) {
        (Some(outcome), _) if outcome.team.is_some() || is_tied => [narrator.outcome(outcome), holds],
        (Some(_), _) => [tell!(cursor, language, "closing-winner", winner), holds],
        (None, Some(turn)) => [say!(language, "season-after", week = turn.round), holds],
        (None, None) => [say!(language, "season-before"), holds],
    };
    Some((words, lead))
}
