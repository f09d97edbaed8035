//! Who has voted. A vote stands until its realm falls, and its voter may then vote again.

use std::collections::BTreeMap;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use crate::campaign::{RealmId, Vote};

/// No more votes than this are counted in one war.
pub const MOST_VOTES: usize = 200_000;

/// The votes that stand.
#[derive(Clone, Debug, Default)]
pub struct Voters {
    saved: VotersCheckpoint,
    standing: HashSet<u64>,
}

/// The same as a save keeps them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VotersCheckpoint {
    by_realm: BTreeMap<RealmId, Vec<u64>>,
    /// How many votes have ever been counted.
    counted: u32,
}

impl Voters {
    pub fn restore(saved: VotersCheckpoint) -> Self {
        Self { standing: saved.by_realm.values().flatten().copied().collect(), saved }
    }

    pub fn checkpoint(&self) -> VotersCheckpoint {
        self.saved.clone()
    }

    /// Those of some votes, each by another voter, that would count.
    pub fn countable(&self, votes: impl Iterator<Item = Vote>) -> Vec<Vote> {
        let room = MOST_VOTES.saturating_sub(self.saved.counted as usize);
        votes.filter(|vote| !self.standing.contains(&vote.voter)).take(room).collect()
    }

    pub fn count(&mut self, votes: &[Vote]) {
        for vote in votes {
            self.standing.insert(vote.voter);
            self.saved.by_realm.entry(vote.realm).or_default().push(vote.voter);
            self.saved.counted = self.saved.counted.saturating_add(1);
        }
    }

    /// Lets the voters of a realm that has fallen vote again.
    pub fn release(&mut self, realm: RealmId) {
        for voter in self.saved.by_realm.remove(&realm).unwrap_or_default() {
            self.standing.remove(&voter);
        }
    }
}
