//! The duel: charge beats siege, siege beats volley, and volley beats charge.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

use crate::language::{Language, Phrase, say};

/// Each side's strength in an even duel.
const EVEN: f64 = 100.0;
/// The strength that moves from one side to the other each time the odds grow e-fold. With it, the
/// CPU wins against itself about as often as the dice would.
const TILT: f64 = 15.0;
const WEAKEST: f64 = 15.0;
/// What the loser of an exchange loses, what each loses in a tie, and what attacker and defender
/// lose when the defender guards.
const BLOW: u32 = 24;
const TIE: u32 = 10;
const GUARDED: [u32; 2] = [6, 8];
/// How often a CPU general falls back on his habit, and how often a defending one guards.
const HABIT: f64 = 0.25;
const GUARDS: f64 = 0.1;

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

/// A duel. In every pair the attacker comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// Each side's strength at the start.
    pub mustered: [u32; 2],
    /// Each side's strength now.
    pub strengths: [u32; 2],
    /// The tactic that each side's CPU general favours. Scouts report it to a player.
    pub habits: [Tactic; 2],
    /// The exchanges so far.
    pub exchanges: Vec<Exchange>,
    seed: u64,
}

impl Duel {
    /// A duel for an attack with these odds.
    pub fn new(odds: f64, seed: u64) -> Self {
        let lead = (TILT * libm::log(odds / (1.0 - odds))).clamp(WEAKEST - EVEN, EVEN - WEAKEST).round();
        let mustered = [lead, -lead].map(|lead| (EVEN + lead) as u32);
        let mut dice = SplitMix64::seed_from_u64(seed);
        let habits = [(); 2].map(|()| Tactic::ALL[dice.random_range(0..3_u32) as usize]);
        Self { mustered, strengths: mustered, habits, exchanges: Vec::new(), seed }
    }

    /// What the CPU would do next on each side. It never sees what a player has chosen.
    pub fn cpu_tactics(&self) -> [Tactic; 2] {
        let mut dice = SplitMix64::seed_from_u64(self.seed ^ (self.exchanges.len() as u64 + 1) << 40);
        [0, 1].map(|side| match dice.random::<f64>() {
            whim if whim < HABIT => self.habits[side],
            whim if side == 1 && whim > 1.0 - GUARDS => Tactic::Guard,
            _ => Tactic::ALL[dice.random_range(0..3_u32) as usize],
        })
    }

    /// Fights an exchange, unless the duel is over or the attacker tries to guard.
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
