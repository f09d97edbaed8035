//! A table of games: who played whom, when, and who won.

use itertools::Itertools;
use jiff::civil::Date;

use super::dates::{self, DateFault};
use super::headed::Headed;
use super::note::TableNote;
use super::role::{ChosenColumns, Role};
use super::scores::{self, Score};
use super::source::TableSource;
use super::weeks;
use crate::campaign::realm::RealmId;
use crate::campaign::scenario_error::ScenarioError;
use crate::campaign::season::{Fixture, MOST_FIXTURES, Season, Verdict};
use crate::document::DocumentError;
use crate::language::{Name, Problem, grouped, say};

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
pub fn assign_roles(table: &mut Headed) -> Option<[Role; 2]> {
    for role in Role::OF_RESULTS {
        if role != Role::Score || table.column(Role::HomeScore).is_none() {
            table.assign_by_heading(role);
        }
    }
    let has_both = |roles: &[Role; 2]| roles.iter().all(|&role| table.column(role).is_some());
    [[Role::Home, Role::Away], [Role::Winner, Role::Loser]].into_iter().find(has_both)
}

impl ResultTable {
    pub fn read(source: &TableSource, chosen: &ChosenColumns) -> Result<Self, ScenarioError> {
        let mut table = Headed::read(source, &Role::OF_RESULTS, chosen)?;
        let sides =
            assign_roles(&mut table).ok_or_else(|| source.about(None, "results-no-sides", table.some_headings()))?;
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
            match scores::read(&table, row, &names).map_err(|problem| source.error(Some(row), problem))? {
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
        Some(Name::in_each_language(|language| say!(language, "season-title", years)))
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
            DateFault::Unreadable(index) => source.about(Some(games[index].row), "results-bad-date", cells[index]),
            DateFault::Unclear(index) => source.about(Some(games[index].row), "results-unclear-date", cells[index]),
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
        (None, false) => weeks::by_repeated_sides(sorted.iter().map(|game| game.names.each_ref().map(String::as_str))),
    };
    for (slot, (game, week)) in games.iter_mut().zip(sorted.into_iter().zip(weeks)) {
        *slot = Game { week, ..game };
    }
    games.sort_by_key(|game| game.week);
    Ok(())
}
