//! A table of games: who played whom, when, and who won.

use itertools::Itertools;
use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use super::dates::{self, DateFault};
use super::headed::Headed;
use super::note::TableNote;
use super::role::{ChosenColumns, Role};
use super::source::TableSource;
use super::weeks;
use crate::campaign::realm::RealmId;
use crate::campaign::scenario_error::ScenarioError;
use crate::campaign::season::{Fixture, MOST_FIXTURES, Season, Verdict};
use crate::document::DocumentError;
use crate::language::{Language, Name, Problem, fold, grouped, say};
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
type Score = [u32; 2];

/// A game between two sides that are known only by name.
#[derive(Clone, Debug)]
struct Game {
    row: usize,
    names: [String; 2],
    verdict: Verdict,
    score: Option<Score>,
    date: Option<Date>,
    week: u32,
}

/// A table of results, with its games in the order in which they were played.
#[derive(Clone, Debug)]
pub struct ResultTable {
    source: TableSource,
    games: Vec<Game>,
    /// The heading of each role's column.
    pub columns: Vec<(Role, String)>,
    pub notes: Vec<TableNote>,
}

/// Finds the column of each role, and returns the roles that name the two sides, if there are two.
pub fn settle_roles(table: &mut Headed) -> Option<[Role; 2]> {
    for role in Role::OF_RESULTS {
        if role != Role::Score || table.column(Role::HomeScore).is_none() {
            table.settle_by_heading(role);
        }
    }
    let has_both = |roles: &[Role; 2]| roles.iter().all(|&role| table.column(role).is_some());
    [[Role::Home, Role::Away], [Role::Winner, Role::Loser]].into_iter().find(has_both)
}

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
fn result(table: &Headed, row: usize, names: &[String; 2]) -> Result<Option<(Verdict, Option<Score>)>, Problem> {
    let cell = |role| table.cell(role, row).filter(|cell| !is_among(cell, &UNPLAYED));
    let unreadable = |cell: &str| Problem::About("results-bad-score", cell.into());
    let named = |cell: &str| match names.iter().position(|name| code_key(name) == code_key(cell)) {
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

impl ResultTable {
    pub fn read(source: &TableSource, chosen: &ChosenColumns) -> Result<Self, ScenarioError> {
        let mut table = Headed::read(source, &Role::OF_RESULTS, chosen)?;
        let sides =
            settle_roles(&mut table).ok_or_else(|| source.about(None, "results-no-sides", table.some_headings()))?;
        if table.rows.len() > MOST_FIXTURES {
            return Err(source.about(None, "results-too-many", grouped(MOST_FIXTURES)).into());
        }
        let (mut games, mut unplayed) = (Vec::new(), Vec::new());
        for &row in &table.rows {
            let names = match sides.map(|role| table.cell(role, row)) {
                [Some(home), Some(away)] => [home, away].map(String::from),
                // A line such as "Playoffs" may stand between games.
                names if names == [None; 2] || table.cells(row).count() == 1 => continue,
                _ => return Err(source.about(Some(row), "results-one-side", "").into()),
            };
            match result(&table, row, &names).map_err(|problem| source.error(Some(row), problem))? {
                Some((verdict, score)) => games.push(Game { row, names, verdict, score, date: None, week: 0 }),
                None => unplayed.push(names.join(" – ")),
            }
        }
        if games.is_empty() {
            return Err(source.about(None, "results-no-scores", table.some_headings()).into());
        }
        put_in_order(source, &table, &mut games)?;
        let notes = Vec::from_iter(TableNote::about(&source.name(), "results-unplayed", unplayed));
        Ok(Self { source: source.clone(), games, columns: table.roles(), notes })
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        self.source.name()
    }

    /// "The 2011–12 season", if it has dates.
    pub fn title(&self) -> Option<Name> {
        let [first, last] = [self.games.first()?.date?.year(), self.games.last()?.date?.year()];
        let years = match last - first {
            0 => first.to_string(),
            1 => format!("{first}–{:02}", last % 100),
            _ => format!("{first}–{last}"),
        };
        let [english, japanese] =
            [Language::English, Language::Japanese].map(|language| say!(language, "season-title", years));
        Some(Name { japanese: Some(japanese), ..Name::new(english) })
    }

    /// Each side's name as the table spells it, once.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.games.iter().flat_map(|game| &game.names).map(String::as_str).unique()
    }

    /// The season, given the realm that each name means. A game is dropped if one of its sides takes no part.
    pub fn season(&self, find: impl Fn(&str) -> Result<Option<RealmId>, Problem>) -> Result<Season, DocumentError> {
        let mut known = foldhash::HashMap::default();
        let mut fixtures = Vec::new();
        for Game { row, names, verdict, score, date, week } in &self.games {
            let [home, away] = names.each_ref().map(|name| known.entry(name).or_insert_with(|| find(name)).clone());
            let at_row = |problem| self.source.error(Some(*row), problem);
            if let (Some(home), Some(away)) = (home.map_err(at_row)?, away.map_err(at_row)?) {
                if home == away {
                    return Err(self.source.about(Some(*row), "results-plays-itself", &names[0]));
                }
                fixtures.push(Fixture {
                    sides: [home, away],
                    verdict: *verdict,
                    score: *score,
                    date: *date,
                    week: *week,
                });
            }
        }
        Season::new(fixtures).ok_or_else(|| self.source.about(None, "results-nobody-plays", ""))
    }
}

/// A role's cell for each game. An empty one repeats the one above, as under a merged cell.
fn filled_down<'a>(table: &'a Headed, role: Role, games: &[Game]) -> Vec<&'a str> {
    let mut above = "";
    let cell = |game: &Game| {
        above = table.cell(role, game.row).unwrap_or(above);
        above
    };
    games.iter().map(cell).collect()
}

/// Gives the games their dates and their weeks, and sorts them by those.
fn put_in_order(source: &TableSource, table: &Headed, games: &mut [Game]) -> Result<(), DocumentError> {
    if table.column(Role::Date).is_some() {
        let cells = filled_down(table, Role::Date, games);
        let dates = dates::column(&cells).map_err(|fault| match fault {
            DateFault::Unreadable(place) => source.about(Some(games[place].row), "results-bad-date", cells[place]),
            DateFault::Unclear(place) => source.about(Some(games[place].row), "results-unclear-date", cells[place]),
        })?;
        for (game, date) in games.iter_mut().zip(dates) {
            game.date = Some(date);
        }
    }
    let has_weeks = table.column(Role::Week).is_some();
    let mut labelled = filled_down(table, Role::Week, games).into_iter().zip(games.iter().cloned()).collect_vec();
    // A table with its latest game first has each day's games that way round too.
    if games[0].date > games[games.len() - 1].date && games.iter().rev().is_sorted_by_key(|game| game.date) {
        labelled.reverse();
    }
    labelled.sort_by_key(|(_, game)| game.date);
    let (labels, sorted): (Vec<&str>, Vec<Game>) = labelled.into_iter().unzip();
    let dates: Option<Vec<Date>> = sorted.iter().map(|game| game.date).collect();
    let weeks = match (dates, has_weeks) {
        (Some(_), true) => weeks::as_played(&weeks::numbers(&labels)),
        (Some(dates), false) => weeks::by_dates(&dates),
        (None, true) => weeks::numbers(&labels),
        (None, false) => weeks::by_turns(sorted.iter().map(|game| game.names.each_ref().map(String::as_str))),
    };
    for (place, (game, week)) in games.iter_mut().zip(sorted.into_iter().zip(weeks)) {
        *place = Game { week, ..game };
    }
    games.sort_by_key(|game| game.week);
    Ok(())
}
