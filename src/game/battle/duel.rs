//! The duel: charge beats siege, siege beats volley, and volley beats charge. Scouts report what the enemy seems
//! about to do. Under `empires`, each use of a tactic spends one of the few that a side has, and both stocks can be seen.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

use crate::language::{Language, Phrase, say};

/// Each side's strength in an even duel.
const EVEN: f64 = 100.0;
/// The strength that moves from the defender to the attacker for each unit of log-odds. With it, the
/// CPU wins against itself about as often as the dice would.
const STRENGTH_PER_LOG_ODDS: f64 = 15.0;
const WEAKEST: f64 = 15.0;
/// What the loser of an exchange loses, what each loses in a tie, and what attacker and defender
/// lose when the defender guards.
const BLOW: u32 = 24;
const TIE: u32 = 10;
const GUARDED: [u32; 2] = [6, 8];
/// How many of each tactic a side has. It is supplied again once it has only guards left.
const STOCK: [u8; 4] = [2, 2, 2, 1];
/// With no stocks, how often the CPU goes by its habit, and how often it guards when it defends.
const HABIT: f64 = 0.25;
const GUARDS: f64 = 0.1;
/// How often scouts see the enemy's plan. Otherwise they guess, and do not say so.
#[cfg(any(test, feature = "window"))]
const SCOUTING: f64 = 0.35;

/// What a side does in one exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactic {
    /// It beats a siege.
    Charge,
    /// It beats a volley.
    Siege,
    /// It beats a charge.
    Volley,
    /// The defender's alone. It wears both sides down a little.
    Guard,
}

impl Tactic {
    /// Each tactic. The attacker has the first three.
    pub const ALL: [Self; 4] = [Self::Charge, Self::Siege, Self::Volley, Self::Guard];

    /// The tactic that this one beats.
    pub fn beats(self) -> Option<Self> {
        match self {
            Self::Charge => Some(Self::Siege),
            Self::Siege => Some(Self::Volley),
            Self::Volley => Some(Self::Charge),
            Self::Guard => None,
        }
    }
}

impl Phrase for Tactic {
    fn phrase(&self, language: Language) -> String {
        match self {
            Self::Charge => say!(language, "tactic-charge"),
            Self::Siege => say!(language, "tactic-siege"),
            Self::Volley => say!(language, "tactic-volley"),
            Self::Guard => say!(language, "tactic-guard"),
        }
    }
}

/// One exchange. In every pair the attacker comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// What each side did.
    pub tactics: [Tactic; 2],
    /// What each lost.
    pub losses: [u32; 2],
}

/// What the two sides choose their tactics from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choices {
    /// How many of each tactic each has left.
    Stocks([[u8; 4]; 2]),
    /// Any tactic at any time. The CPU has a favourite for each side.
    Habits([Tactic; 2]),
}

/// A duel. In every pair the attacker comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// Each side's strength at the start.
    pub mustered: [u32; 2],
    /// Each side's strength now.
    pub strengths: [u32; 2],
    choices: Choices,
    /// The exchanges so far.
    pub exchanges: Vec<Exchange>,
    seed: u64,
}

/// A side's full stock. The attacker cannot guard.
fn supplies(side: usize) -> [u8; 4] {
    Tactic::ALL.map(|tactic| if side == 0 && tactic == Tactic::Guard { 0 } else { STOCK[tactic as usize] })
}

fn any_but_guard(dice: &mut SplitMix64) -> Tactic {
    Tactic::ALL[dice.random_range(0..3_u32) as usize]
}

impl Duel {
    /// A duel with stocks, for an attack with these odds.
    pub fn new(odds: f64, seed: u64) -> Self {
        let lead =
            (STRENGTH_PER_LOG_ODDS * libm::log(odds / (1.0 - odds))).clamp(WEAKEST - EVEN, EVEN - WEAKEST).round();
        let mustered = [lead, -lead].map(|lead| (EVEN + lead) as u32);
        Self {
            mustered,
            strengths: mustered,
            choices: Choices::Stocks([0, 1].map(supplies)),
            exchanges: Vec::new(),
            seed,
        }
    }

    /// The same duel with no limit on any tactic, as `fronts` and `classic` have it.
    pub fn without_stocks(self) -> Self {
        let mut dice = SplitMix64::seed_from_u64(self.seed);
        Self { choices: Choices::Habits([(); 2].map(|()| any_but_guard(&mut dice))), ..self }
    }

    /// How many more times a side can choose a tactic, if there is a limit.
    #[cfg(any(test, feature = "window"))]
    pub fn stock(&self, side: usize, tactic: Tactic) -> Option<u8> {
        match self.choices {
            Choices::Stocks(stocks) => Some(stocks[side][tactic as usize]),
            Choices::Habits(_) => None,
        }
    }

    /// A tactic that the CPU might choose for a side.
    fn draw(&self, side: usize, dice: &mut SplitMix64) -> Tactic {
        match self.choices {
            Choices::Stocks(stocks) => {
                let uses = |tactic| std::iter::repeat_n(tactic, stocks[side][tactic as usize].into());
                Tactic::ALL.into_iter().flat_map(uses).choose(dice).expect("a side is supplied before it runs out")
            }
            Choices::Habits(habits) => match dice.random::<f64>() {
                luck if luck < HABIT => habits[side],
                luck if side == 1 && luck > 1.0 - GUARDS => Tactic::Guard,
                _ => any_but_guard(dice),
            },
        }
    }

    /// What the CPU would do next on each side, and the dice as that leaves them.
    fn plans(&self) -> ([Tactic; 2], SplitMix64) {
        let mut dice = SplitMix64::seed_from_u64(self.seed ^ (self.exchanges.len() as u64 + 1) << 40);
        ([0, 1].map(|side| self.draw(side, &mut dice)), dice)
    }

    /// What the CPU would do next on each side. It never sees what a player has chosen.
    pub fn cpu_tactics(&self) -> [Tactic; 2] {
        self.plans().0
    }

    /// What scouts say that the CPU is about to do on a side. They are right a little more often than not.
    #[cfg(any(test, feature = "window"))]
    pub fn report(&self, side: usize) -> Tactic {
        let (plans, mut dice) = self.plans();
        if dice.random_bool(SCOUTING) { plans[side] } else { self.draw(side, &mut dice) }
    }

    /// Fights an exchange, unless the duel is over or the attacker tries to guard. Whoever chooses keeps to the stocks.
    pub(super) fn exchange(&mut self, tactics: [Tactic; 2]) -> Option<Exchange> {
        let losses = match tactics {
            _ if self.verdict().is_some() => return None,
            [Tactic::Guard, _] => return None,
            [_, Tactic::Guard] => GUARDED,
            [ours, theirs] if ours == theirs => [TIE; 2],
            [ours, theirs] if ours.beats() == Some(theirs) => [0, BLOW],
            _ => [BLOW, 0],
        };
        self.strengths = [0, 1].map(|side| self.strengths[side].saturating_sub(losses[side]));
        if let Choices::Stocks(stocks) = &mut self.choices {
            for (side, stock) in stocks.iter_mut().enumerate() {
                stock[tactics[side] as usize] = stock[tactics[side] as usize].saturating_sub(1);
                if stock[..Tactic::Guard as usize] == [0; 3] {
                    *stock = supplies(side);
                }
            }
        }
        self.exchanges.push(Exchange { tactics, losses });
        self.exchanges.last().copied()
    }

    /// Whether the attacker won, once a side is spent. If both are, the defender holds.
    pub fn verdict(&self) -> Option<bool> {
        self.strengths.contains(&0).then_some(self.strengths[0] > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::Tactic::*;
    use super::*;

    #[test]
    fn each_tactic_beats_one_other_and_only_the_defender_may_guard() {
        let mut duel = Duel::new(0.5, 1);
        let tried = [[Charge, Siege], [Siege, Volley], [Charge, Volley], [Volley, Guard], [Guard, Siege]];
        assert_eq!(
            tried.map(|tactics| duel.exchange(tactics).map(|exchange| exchange.losses)),
            [Some([0, 24]), Some([0, 24]), Some([24, 0]), Some([6, 8]), None]
        );
    }

    #[test]
    fn a_draw_goes_to_the_defender() {
        let mut duel = Duel::new(0.5, 1);
        while duel.exchange([Charge, Charge]).is_some() {}
        assert_eq!((duel.strengths, duel.verdict()), ([0, 0], Some(false)));
    }

    #[test]
    fn a_tactic_runs_out_and_comes_back_with_the_next_supplies() {
        let mut duel = Duel::new(0.5, 1);
        let left = [Charge, Charge, Siege, Siege, Volley, Volley].map(|tactic| {
            duel.exchange([tactic; 2]);
            duel.stock(0, Charge).unwrap()
        });
        assert_eq!(left, [1, 0, 0, 0, 0, 2]);
    }

    /// The share of even duels that a side wins by always taking the tactic in stock that it rates best.
    fn wins(side: usize, rating: impl Fn(&Duel, Tactic) -> i32) -> f64 {
        let is_won = |&seed: &u64| {
            let mut duel = Duel::new(0.5, seed);
            while duel.verdict().is_none() {
                let mut tactics = duel.cpu_tactics();
                let stocked = Tactic::ALL.into_iter().filter(|&tactic| duel.stock(side, tactic) != Some(0));
                tactics[side] = stocked.max_by_key(|&tactic| rating(&duel, tactic)).unwrap();
                duel.exchange(tactics);
            }
            duel.verdict() == Some(side == 0)
        };
        (0..2000).filter(is_won).count() as f64 / 2000.0
    }

    #[test]
    fn no_fixed_choice_does_as_well_as_reading_the_scouts_and_the_stocks() {
        for side in [0, 1] {
            let informed = wins(side, |duel, own| {
                let likelihood = |theirs| {
                    i32::from(duel.stock(1 - side, theirs).unwrap()) + 3 * i32::from(duel.report(1 - side) == theirs)
                };
                let edge =
                    |theirs: Tactic| i32::from(own.beats() == Some(theirs)) - i32::from(theirs.beats() == Some(own));
                Tactic::ALL.into_iter().map(|theirs| likelihood(theirs) * edge(theirs)).sum()
            });
            let fixed = Tactic::ALL.map(|favourite| wins(side, |_, own| i32::from(own == favourite)));
            println!("side {side}: informed {informed}, fixed {fixed:?}");
            assert!(fixed.iter().all(|&share| share < 0.6 && share + 0.2 < informed));
        }
    }

    #[test]
    fn the_cpu_wins_duels_about_as_often_as_the_dice() {
        for odds in [0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.0] {
            let is_won = |&seed: &u64| {
                let mut duel = Duel::new(odds, seed);
                while duel.exchange(duel.cpu_tactics()).is_some() {}
                duel.verdict() == Some(true)
            };
            let share = (0..4000).filter(is_won).count() as f64 / 4000.0;
            assert!((share - odds).abs() < 0.06, "{share} for {odds}");
        }
    }
}
