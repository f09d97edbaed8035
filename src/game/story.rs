//! What a campaign amounted to: the statistics behind the end report.

use itertools::Itertools;

use super::Game;
use crate::campaign::RealmId;

/// A realm leads only once it holds one in this many regions.
const LEADING_SHARE: u32 = 10;

/// One realm's fortunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Career {
    /// The realm.
    pub realm: RealmId,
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
    /// Every realm's fortunes, by capital.
    pub careers: Vec<Career>,
    /// The realm with most regions at the end of each round, once one holds a tenth of them.
    pub leaders: Vec<Option<RealmId>>,
}

impl Story {
    /// Reads a game's turns.
    pub fn of(game: &Game) -> Self {
        let realms = game.setup().map.ids().map(RealmId);
        let mut careers =
            realms.clone().map(|realm| Career { realm, peak: 1, peak_round: 1, fell: None }).collect_vec();
        let mut sizes = vec![1_u32; careers.len()];
        let mut leaders = Vec::new();
        let mut contenders = realms.collect_vec();
        for round in game.turns().chunk_by(|a, b| a.round == b.round) {
            for (turn, change) in round.iter().flat_map(|turn| turn.changes.iter().map(move |change| (turn, change))) {
                let from = change.from.index();
                let to = change.to.index();
                sizes[from] -= 1;
                sizes[to] += 1;
                careers[from].fell = (sizes[from] == 0).then_some(turn.number);
                if careers[to].fell.take().is_some() {
                    contenders.push(change.to);
                }
                if sizes[to] > careers[to].peak {
                    careers[to].peak = sizes[to];
                    careers[to].peak_round = turn.round;
                }
            }
            contenders.retain(|realm| sizes[realm.index()] > 0);
            let incumbent = leaders.last().copied().flatten();
            let largest =
                contenders.iter().copied().max_by_key(|&realm| (sizes[realm.index()], Some(realm) == incumbent));
            leaders.push(largest.filter(|realm| sizes[realm.index()] * LEADING_SHARE >= sizes.len() as u32));
        }
        Self { careers, leaders }
    }

    /// Each realm that took the lead, with the round in which it did.
    pub fn leads(&self) -> Vec<(u32, RealmId)> {
        let rounds = (1..).zip(&self.leaders).filter_map(|(round, leader)| Some((round, (*leader)?)));
        rounds.dedup_by(|a, b| a.1 == b.1).collect()
    }
}
