//! The results of many battles between CPUs.

use rayon::prelude::*;

use super::Battle;

/// The results of some battles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Each team's wins. Allies may win together.
    pub wins: Vec<u64>,
    /// The battles that nobody won.
    pub draws: u64,
    /// The rounds of them all.
    pub rounds: u64,
}

impl Tally {
    /// Plays so many battles to their ends, on every core. `battle` makes each from its number, or calls it off.
    pub fn of(games: u64, battle: impl Fn(u64) -> Option<Battle> + Send + Sync) -> Self {
        (0..games).into_par_iter().map(battle).while_some().map(Self::of_one).reduce(Self::default, Self::plus)
    }

    fn of_one(mut battle: Battle) -> Self {
        let winners = battle.play_out().winners.clone();
        let wins = battle.state().board().teams().map(|team| winners.contains(&team).into()).collect();
        Self { wins, draws: winners.is_empty().into(), rounds: battle.state().round().into() }
    }

    fn plus(mut self, other: Self) -> Self {
        self.wins.resize(self.wins.len().max(other.wins.len()), 0);
        for (mine, theirs) in self.wins.iter_mut().zip(other.wins) {
            *mine += theirs;
        }
        Self { draws: self.draws + other.draws, rounds: self.rounds + other.rounds, ..self }
    }
}
