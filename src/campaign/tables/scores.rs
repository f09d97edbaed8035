//! Who won one game and by what score, from the cells of its row.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::headed::Headed;
use super::role::Role;
use crate::campaign::season::Verdict;
use crate::language::{Problem, fold};
use crate::map::code_key;

/// What stands for a draw, and for a game that has not been played.
const DRAWS: [&str; 8] = ["d", "x", "t", "draw", "drawn", "tie", "引き分け", "引分"];
const UNPLAYED: [&str; 15] = [
    "",
    "na",
    "nan",
    "null",
    "v",
    "vs",
    "tbd",
    "tba",
    "pp",
    "ppd",
    "postponed",
    "cancelled",
    "canceled",
    "中止",
    "延期",
];

/// The home side's and the away side's.
pub type Score = [u32; 2];

fn is_among(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| fold(word) == fold(cell))
}

fn goals(cell: &str) -> Option<u32> {
    let text: String = cell.nfkc().collect();
    let (whole, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
    whole.parse().ok().filter(|_| fraction.len() < 3 && fraction.bytes().all(|digit| digit == b'0'))
}

/// Both scores in one cell: `2-1`, `2:1` or `2–1 (1–0)`.
fn both_goals(cell: &str) -> Option<Score> {
    let text: String = cell.nfkc().collect();
    let (home, away) = text.split('(').next()?.split_once(['-', '–', '—', '−', 'ー', ':'])?;
    Some([goals(home)?, goals(away.split_whitespace().next()?)?])
}

/// Who won a row's game and by what score, unless it has not been played.
pub fn read(table: &Headed, row: usize, names: &[String; 2]) -> Result<Option<(Verdict, Option<Score>)>, Problem> {
    let side = |cell: &str| names.iter().position(|name| code_key(name) == code_key(cell));
    // `NA` is no result, unless it names a side of this game.
    let cell = |role| {
        let is_winner = |cell| role == Role::Winner && side(cell).is_some();
        table.cell(role, row).filter(|&cell| is_winner(cell) || !is_among(cell, &UNPLAYED))
    };
    let unreadable = |cell: &str| Problem::About("results-bad-score", cell.into());
    let named = |cell: &str| match side(cell) {
        Some(side) => Some([Verdict::Home, Verdict::Away][side]),
        None if is_among(cell, &["h", "home", "1"]) => Some(Verdict::Home),
        None if is_among(cell, &["a", "away", "2"]) => Some(Verdict::Away),
        None => is_among(cell, &DRAWS).then_some(Verdict::Draw),
    };
    let winner = cell(Role::Winner).map(|cell| named(cell).ok_or_else(|| Problem::unknown(cell, names))).transpose()?;
    let score = match (cell(Role::HomeScore), cell(Role::AwayScore), cell(Role::Score)) {
        (None, None, None) => return Ok(winner.map(|winner| (winner, None))),
        (None, None, Some(cell)) => match both_goals(cell) {
            Some(score) => score,
            None => return winner.or(named(cell)).map(|winner| Some((winner, None))).ok_or_else(|| unreadable(cell)),
        },
        (home, away, _) => {
            let [home, away] =
                [home, away].map(Option::unwrap_or_default).map(|cell| goals(cell).ok_or_else(|| unreadable(cell)));
            [home?, away?]
        }
    };
    match (Verdict::of(score), winner) {
        // A shoot-out decides a game whose scores are level.
        (Verdict::Draw, Some(winner)) => Ok(Some((winner, Some(score)))),
        (verdict, Some(winner)) if verdict != winner => Err(Problem::About("results-disagree", score.iter().join("–"))),
        (verdict, _) => Ok(Some((verdict, Some(score)))),
    }
}
