//! Which week each game of a season is in. The games are in order, and the weeks never run backwards.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use jiff::civil::{Date, date};
use unicode_normalization::UnicodeNormalization;

use crate::language::digit_runs;

/// A larger number in a column of weeks is no week's.
const LAST_WEEK: u32 = 1000;

/// Weeks from Tuesday to Monday, so that a long weekend stays whole. Those with no game are not counted.
pub fn by_dates(dates: &[Date]) -> Vec<u32> {
    let tuesday = date(2000, 1, 4);
    let weeks = dates.iter().map(|day| day.duration_since(tuesday).as_hours().div_euclid(7 * 24)).collect_vec();
    weeks.chunk_by(|a, b| a == b).zip(1..).flat_map(|(games, week)| games.iter().map(move |_| week)).collect()
}

/// A new week begins whenever a side plays again.
pub fn by_repeated_sides<'a>(games: impl Iterator<Item = [&'a str; 2]>) -> Vec<u32> {
    let (mut week, mut played) = (1, HashSet::default());
    let next = |sides: [&'a str; 2]| {
        if sides.iter().any(|side| played.contains(side)) {
            week += 1;
            played.clear();
        }
        played.extend(sides);
        week
    };
    games.map(next).collect()
}

/// The number of each cell of a column of weeks. A label with none, such as "Final", comes after those above it.
pub fn numbers(labels: &[&str]) -> Vec<u32> {
    let (mut known, mut highest) = (HashMap::default(), 0);
    let number = |&label: &&str| {
        let text: String = label.nfkc().collect();
        let digits = digit_runs(&text).next();
        // "Round of 16" counts sides, and not weeks.
        let own =
            digits.and_then(|digits| digits.parse().ok()).filter(|&week| week <= LAST_WEEK && !text.contains(" of "));
        let week = *known.entry(label.to_owned()).or_insert(own.unwrap_or(highest + 1));
        highest = highest.max(week);
        week
    };
    labels.iter().map(number).collect()
}

/// The weeks that a table gives, but with a game that was moved to another date counted in the week of that date.
pub fn as_played(given: &[u32]) -> Vec<u32> {
    let indexes = given.iter().enumerate().map(|(index, &week)| (week, index)).into_group_map();
    // A week lasts at least until its middle game, so a game that stands before that is in no later week.
    let middles: BTreeMap<usize, u32> =
        indexes.iter().map(|(&week, indexes)| (indexes[indexes.len() / 2], week)).collect();
    let mut latest = 0;
    let week = |(index, &week): (usize, &u32)| {
        latest = middles.range(index..).next().map_or(week, |(_, &next)| week.min(next)).max(latest);
        latest
    };
    given.iter().enumerate().map(week).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_runs_from_tuesday_to_monday_and_empty_ones_are_not_counted() {
        assert_eq!(by_dates(&[13, 15, 16, 22, 31].map(|day| date(2011, 8, day))), [1, 1, 2, 2, 3]);
    }

    #[test]
    fn a_game_that_was_moved_counts_in_the_week_when_it_was_played() {
        assert_eq!(as_played(&[1, 3, 1, 1, 2, 2, 1, 2, 3, 3, 3]), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3]);
        assert_eq!(numbers(&["第１節", "Week 2", "Round of 16", "Final", "Round of 16"]), [1, 2, 3, 4, 3]);
        assert_eq!(by_repeated_sides([["a", "b"], ["c", "d"], ["a", "c"], ["b", "d"]].into_iter()), [1, 1, 2, 2]);
    }
}
