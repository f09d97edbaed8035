//! Games that were really played, which a campaign replays in place of its dice.

use std::cmp::Ordering;

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::realm::RealmId;

/// The most games that a season may have.
pub const MOST_FIXTURES: usize = 50_000;

/// One game and its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    /// The home side and the away side.
    pub sides: [RealmId; 2],
    /// How the home side did against the other.
    pub verdict: Verdict,
    /// Their scores, if those are known. They may be level in a game that one side won.
    #[serde(default)]
    pub score: Option<[u32; 2]>,
    /// The day, if it is known.
    #[serde(default)]
    pub date: Option<Date>,
    /// Its week, which is its round in the campaign.
    pub week: u32,
}

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The side that is named first.
    Home,
    /// The other.
    Away,
    /// Neither.
    Draw,
}

impl Verdict {
    /// The higher score wins.
    pub fn of([home, away]: [u32; 2]) -> Self {
        match home.cmp(&away) {
            Ordering::Greater => Self::Home,
            Ordering::Less => Self::Away,
            Ordering::Equal => Self::Draw,
        }
    }
}

impl Fixture {
    /// The winner and the loser, unless it was a draw.
    pub fn winner_and_loser(&self) -> Option<[RealmId; 2]> {
        let [home, away] = self.sides;
        match self.verdict {
            Verdict::Home => Some([home, away]),
            Verdict::Away => Some([away, home]),
            Verdict::Draw => None,
        }
    }
}

/// Games in the order in which they were played. There is at least one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Season {
    fixtures: Vec<Fixture>,
    /// The realms that play, in order.
    sides: Vec<RealmId>,
    draws: usize,
}

impl Season {
    /// The season of these games, unless there are none or too many, a side plays itself, or the weeks run backwards.
    pub fn new(fixtures: Vec<Fixture>) -> Option<Self> {
        let is_sound = (1..=MOST_FIXTURES).contains(&fixtures.len())
            && fixtures.is_sorted_by_key(|fixture| fixture.week)
            && fixtures
                .iter()
                .all(|fixture| fixture.sides[0] != fixture.sides[1] && fixture.week as usize <= MOST_FIXTURES);
        let sides = fixtures.iter().flat_map(|fixture| fixture.sides).sorted().dedup().collect();
        let draws = fixtures.iter().filter(|fixture| fixture.verdict == Verdict::Draw).count();
        is_sound.then_some(Self { fixtures, sides, draws })
    }

    /// Its games.
    pub fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
    }

    /// The realms that play, in order.
    pub fn sides(&self) -> &[RealmId] {
        &self.sides
    }

    /// The share of its games that are draws.
    pub(super) fn draw_rate(&self) -> f64 {
        self.draws as f64 / self.fixtures.len() as f64
    }
}
