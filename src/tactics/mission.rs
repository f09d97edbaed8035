//! The missions across Hokkaido. Each is an ordinary board in `data/missions`, on which the player has the first team.

use serde::{Deserialize, Serialize};

use super::{Board, State};
use crate::document::Document;
use crate::storage::embedded;
use crate::teams::TeamId;

const COUNT: usize = 12;
static FILES: [(&str, &str); COUNT] = embedded!(
    "data/missions",
    "txt",
    [
        "hakodate", "onuma", "muroran", "nakayama", "otaru", "chitose", "sapporo", "furano", "kushiro", "abashiri",
        "rishiri", "wakkanai"
    ]
);
/// For each mission, the last round in which a win earns the star for speed, and the most losses that earn the other.
const PARS: [(u32, usize); COUNT] =
    [(4, 0), (8, 0), (6, 1), (8, 1), (9, 1), (7, 1), (10, 1), (7, 1), (9, 2), (7, 1), (8, 1), (18, 8)];

/// One mission. It is stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Mission(usize);

impl From<Mission> for String {
    fn from(mission: Mission) -> Self {
        mission.name().into()
    }
}

impl TryFrom<String> for Mission {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::all().find(|mission| mission.name() == name).ok_or("no mission has that name")
    }
}

impl Mission {
    /// The player's team.
    pub const PLAYER: TeamId = TeamId(0);
    /// The best grade.
    pub const MOST_STARS: u8 = 3;

    /// Every mission, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COUNT).map(Self)
    }

    /// Its name in files.
    pub fn name(self) -> &'static str {
        FILES[self.0].0
    }

    /// Its place in the campaign, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// The one after it.
    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Its board.
    pub fn board(self) -> Board {
        Board::parse(&Document::new(self.name(), FILES[self.0].1)).expect("the missions are valid")
    }

    /// The last round in which a win earns a star for speed, and the most losses that earn one for care.
    pub fn par(self) -> (u32, usize) {
        PARS[self.0]
    }

    /// The grade of a battle: none unless it is won, and otherwise a star with one more for each par that was kept.
    pub fn stars(self, state: &State) -> u8 {
        let (rounds, losses) = self.par();
        let is_won = state.outcome().is_some_and(|outcome| outcome.winners.contains(&Self::PLAYER));
        let extra = u8::from(state.round() <= rounds) + u8::from(state.losses(Self::PLAYER) <= losses);
        if is_won { 1 + extra } else { 0 }
    }
}
