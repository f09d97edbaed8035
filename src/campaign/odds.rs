//! Who wins how often: many campaigns on the one engine, counted.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::{Campaign, RealmId, Setup, State};
use crate::teams::TeamId;

/// The runs that a thread takes at a time are this divided by the number of regions.
const BATCH_REGIONS: u64 = 2000;

/// One realm's or team's wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How many campaigns it won.
    pub wins: u64,
    /// The first run that it won.
    pub first_run: u64,
}

impl Tally {
    /// The 95% confidence interval of its chance, by Wilson's method.
    pub fn interval(self, runs: u64) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let wins = self.wins as f64;
        let runs = runs as f64;
        let spread = Z * (wins * (runs - wins) / runs + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|spread| ((wins + Z * Z / 2.0 + spread) / (runs + Z * Z)).clamp(0.0, 1.0))
    }

    fn add(&mut self, other: Self) {
        *self = Self { wins: self.wins + other.wins, first_run: self.first_run.min(other.first_run) };
    }
}

/// The results of many campaigns. They do not depend on how the runs were shared among threads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    /// How many were played.
    pub runs: u64,
    /// The realms that ended alone, or won a season.
    pub(crate) realms: BTreeMap<RealmId, Tally>,
    /// The named teams that won.
    pub(crate) teams: BTreeMap<TeamId, Tally>,
    /// How many had no winner of either kind.
    pub draws: u64,
    /// How many campaigns took each number of turns.
    lengths: BTreeMap<u32, u64>,
}

impl Campaign {
    /// The seed of a forecast's first run. The campaign's own is never among them, so none can know the real ending.
    pub(crate) fn forecast_seed(&self) -> u64 {
        self.seed().wrapping_add(1 << 63)
    }
}

impl Odds {
    /// Plays so many campaigns, on every core. Run k is the campaign of `seed + k`.
    pub fn of(setup: impl Into<Arc<Setup>>, seed: u64, runs: u64) -> Self {
        Self::from_position(&State::new(setup.into()), seed, runs, |_| {})
    }

    /// Like [`simulate`](Self::simulate), from how a campaign stands. Before the first turn, homes that go by the seed
    /// are drawn anew for each run.
    pub(crate) fn from_position(state: &State, seed: u64, runs: u64, done: impl Fn(u64) + Sync) -> Self {
        if state.turn == 0 && state.setup.draws_homes() {
            let play = |mut odds: Self, run| {
                let start = Campaign::new(state.setup.clone().for_seed(seed.wrapping_add(run)), seed);
                odds.play(&mut start.clone(), &start, seed, run);
                done(1);
                odds
            };
            return (0..runs).into_par_iter().fold(Self::default, play).reduce(Self::default, Self::merged);
        }
        Self::simulate(&Campaign::resume(state.clone(), seed), seed, runs, done)
    }

    /// Plays `start` to its end once for each run, and calls `done` with the size of each batch that ends.
    pub(crate) fn simulate(start: &Campaign, seed: u64, runs: u64, done: impl Fn(u64) + Sync) -> Self {
        let next = AtomicU64::new(0);
        let batch = BATCH_REGIONS.div_ceil(start.state.map().regions().len() as u64);
        // Each thread plays all of its runs in one copy of the campaign.
        let shares = rayon::broadcast(|_| {
            let mut odds = Self::default();
            let mut scratch = None;
            loop {
                let first = next.fetch_add(batch, Relaxed);
                let own = first..runs.min(first + batch);
                if own.is_empty() {
                    return odds;
                }
                let scratch = scratch.get_or_insert_with(|| start.clone());
                for run in own.clone() {
                    odds.play(scratch, start, seed, run);
                }
                done(own.end - own.start);
            }
        });
        shares.into_iter().fold(Self::default(), Self::merged)
    }

    /// Plays and counts one run on this thread, in `scratch`.
    pub(crate) fn play(&mut self, scratch: &mut Campaign, start: &Campaign, seed: u64, run: u64) {
        self.play_watched(scratch, start, seed, run, || {});
    }

    /// The same, with a call at every event.
    pub(crate) fn play_watched(
        &mut self,
        scratch: &mut Campaign,
        start: &Campaign,
        seed: u64,
        run: u64,
        each: impl Fn(),
    ) {
        scratch.restart_from(start, seed.wrapping_add(run));
        scratch.play_out(&mut |_, _| each());
        self.count(scratch.state(), run);
    }

    /// Counts a run that has ended.
    pub(super) fn count(&mut self, end: &State, run: u64) {
        let Some(outcome) = end.outcome() else { return };
        let win = Tally { wins: 1, first_run: run };
        add(&mut self.realms, outcome.winner().map(|realm| (realm, win)));
        add(&mut self.teams, outcome.team.map(|team| (team, win)));
        self.draws += u64::from(outcome.winner().is_none() && outcome.team.is_none());
        *self.lengths.entry(end.turn).or_default() += 1;
        self.runs += 1;
    }

    /// Both sets of results as one.
    pub(super) fn merged(mut self, other: Self) -> Self {
        add(&mut self.realms, other.realms);
        add(&mut self.teams, other.teams);
        for (turns, count) in other.lengths {
            *self.lengths.entry(turns).or_default() += count;
        }
        Self { runs: self.runs + other.runs, draws: self.draws + other.draws, ..self }
    }

    /// The number of turns that this share of the campaigns ended within: 0.5 gives the median.
    pub fn turns(&self, share: f64) -> u32 {
        let mut wanted = (self.runs as f64 * share).ceil() as i64;
        let reached = self.lengths.iter().find(|&(_, &count)| {
            wanted -= count as i64;
            wanted <= 0
        });
        reached.map_or(0, |(&turns, _)| turns)
    }

    /// A realm's chance of ending alone.
    pub fn chance(&self, realm: RealmId) -> f64 {
        self.share(self.realms.get(&realm))
    }

    /// A named team's chance of winning.
    pub fn team_chance(&self, team: TeamId) -> f64 {
        self.share(self.teams.get(&team))
    }

    fn share(&self, tally: Option<&Tally>) -> f64 {
        tally.map_or(0.0, |tally| tally.wins as f64 / self.runs as f64)
    }
}

fn add<K: Ord>(tallies: &mut BTreeMap<K, Tally>, more: impl IntoIterator<Item = (K, Tally)>) {
    for (key, tally) in more {
        tallies.entry(key).and_modify(|known| known.add(tally)).or_insert(tally);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_the_share_of_the_runs_with_wilsons_interval_around_it() {
        let tally = Tally { wins: 20, first_run: 0 };
        let odds = Odds { runs: 100, realms: [(RealmId::at(1), tally)].into(), ..Odds::default() };
        assert_eq!([0, 1].map(|realm| odds.chance(RealmId::at(realm))), [0.0, 0.2]);
        assert_eq!(tally.interval(100).map(|end| (end * 1e4).round()), [1334.0, 2888.0]);
    }
}
