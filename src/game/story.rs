//! What a campaign amounted to: the statistics behind the end report.

use itertools::Itertools;

use super::Game;
use super::holdings::Holdings;
use crate::campaign::RealmId;

/// A realm leads only once it holds one in this many regions.
const LEADING_SHARE: u32 = 10;

/// One realm's fortunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Career {
    /// The realm.
    pub realm: RealmId,
    /// Whether it can win. In a season, a realm that plays no game cannot.
    pub contends: bool,
    /// The most regions that it held.
    pub peak: u32,
    /// The round in which it first held so many.
    pub peak_round: u32,
    /// The turn on which it fell for the last time, unless it lives.
    pub fell: Option<u32>,
}

/// The statistics of a campaign's turns so far.
#[derive(Clone, Debug)]
pub struct Story {
    /// Every realm's fortunes, in order. One that has never held land has a peak of 0.
    pub careers: Vec<Career>,
    /// Of the realms that can win, the one with most regions at the end of each round, once it holds a tenth of them.
    pub leaders: Vec<Option<RealmId>>,
}

impl Story {
    /// Reads a game's turns.
    pub fn of(game: &Game) -> Self {
        let setup = game.setup();
        let mut holdings = Holdings::new(setup, |region| setup.first_owner(region));
        let first = |realm| Career {
            realm,
            contends: setup.contends(realm),
            peak: holdings.of(realm).regions,
            peak_round: 1,
            fell: None,
        };
        let mut careers = setup.realm_ids().map(first).collect_vec();
        let mut leaders = Vec::new();
        let mut contenders = holdings.realms().collect_vec();
        for round in game.turns().chunk_by(|a, b| a.round == b.round) {
            for (turn, change) in round.iter().flat_map(|turn| turn.changes.iter().map(move |change| (turn, change))) {
                holdings.give(change.region, change.to);
                careers[change.from.index()].fell = (holdings.of(change.from).regions == 0).then_some(turn.number);
                let (winner, size) = (&mut careers[change.to.index()], holdings.of(change.to).regions);
                if winner.fell.take().is_some() || winner.peak == 0 {
                    contenders.push(change.to);
                }
                if size > winner.peak {
                    (winner.peak, winner.peak_round) = (size, turn.round);
                }
            }
            let size = |realm| holdings.of(realm).regions;
            contenders.retain(|&realm| size(realm) > 0 && setup.contends(realm));
            let incumbent = leaders.last().copied().flatten();
            let largest = contenders.iter().copied().max_by_key(|&realm| (size(realm), Some(realm) == incumbent));
            // A season need not have games in every week.
            leaders.resize((round[0].round as usize).saturating_sub(1).max(leaders.len()), incumbent);
            leaders.push(largest.filter(|&realm| size(realm) * LEADING_SHARE >= setup.map.regions().len() as u32));
        }
        Self { careers, leaders }
    }

    /// Each realm that took the lead, with the round in which it did.
    pub fn leads(&self) -> Vec<(u32, RealmId)> {
        let rounds = (1..).zip(&self.leaders).filter_map(|(round, leader)| Some((round, (*leader)?)));
        rounds.dedup_by(|a, b| a.1 == b.1).collect()
    }
}
