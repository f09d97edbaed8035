//! The campaign's luck: SplitMix64, forked for every turn and purpose.
//!
//! A roll depends only on the seed, the turn and what it is for. So the dice have no state to save,
//! and a player's choice or a battle fought by hand never disturbs another roll.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

/// A seed short enough to read out and type in.
pub fn random_seed() -> u64 {
    rand::random_range(1..1_000_000)
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Shuffle,
    Revolt,
    Choice,
    Battle,
    Rout,
    Elsewhere,
    Homes,
    Politics,
}

#[derive(Clone, Copy, Debug)]
pub struct Dice {
    seed: u64,
    key: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, key: SplitMix64::seed_from_u64(seed).next_u64() }
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    pub fn fork(self, turn: u32, purpose: Purpose) -> SplitMix64 {
        /// Any large odd number unrelated to the generator's own step.
        const STRIDE: u64 = 0xd134_2543_de82_ef95;
        let stream = u64::from(turn) << 3 | purpose as u64;
        SplitMix64::seed_from_u64(self.key.wrapping_add(stream.wrapping_mul(STRIDE)))
    }
}
