//! A season's games and dates in words.

use super::cursor::Cursor;
use super::grammar::tell;
use super::turn::Turn;
use crate::campaign::{Fixture, Verdict};
use crate::language::{Language, grouped, say};

/// "Arsenal 2–1 Chelsea", or with no scores, "Arsenal beats Chelsea".
pub fn result(fixture: &Fixture, cursor: &Cursor, language: Language) -> String {
    let name = |realm| cursor.name(realm, language);
    let [home, away] = fixture.sides.map(name);
    match (fixture.score, fixture.winner_and_loser().map(|sides| sides.map(name))) {
        (Some(score @ [scored, conceded]), Some([winner, _])) if Verdict::of(score) == Verdict::Draw => {
            say!(language, "season-score-level", home, away, scored, conceded, winner)
        }
        (Some([scored, conceded]), _) => say!(language, "season-score", home, away, scored, conceded),
        (None, Some([winner, loser])) => tell!(cursor, language, "season-beats", winner, loser),
        (None, None) => tell!(cursor, language, "season-draws", home, away),
    }
}

/// What a game did to the map: "Arsenal takes 12 regions".
pub fn consequence(fixture: &Fixture, turn: &Turn, cursor: &Cursor, language: Language) -> String {
    match fixture.winner_and_loser().map(|sides| sides.map(|realm| cursor.name(realm, language))) {
        None => say!(language, "season-no-change"),
        Some([_, loser]) if turn.changes.is_empty() => say!(language, "season-nothing-to-lose", loser),
        Some([winner, _]) => tell!(cursor, language, "season-takes", winner, count = grouped(turn.changes.len())),
    }
}

/// "Week 12 · 19 November 2011".
pub fn when(fixture: &Fixture, language: Language) -> String {
    let week = say!(language, "season-week", week = fixture.week);
    fixture.date.map_or_else(|| week.clone(), |date| format!("{week} · {}", language.date(date)))
}
