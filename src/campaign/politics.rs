//! What holds for a few realms only: pacts, the league, moved capitals, fortified borders, votes and orders.
//!
//! It is small and seldom changes, so every turn shares a copy of it with the turns around it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::command::Command;
use super::difficulty::Difficulty;
use super::realm::RealmId;
use super::setup::Setup;
use crate::map::RegionId;

/// With every vote, a realm is nearly this many times as strong.
const MOST_BACKING: f64 = 3.0;
/// This is added to the number of votes cast, so that a single vote does not give all of that strength.
const UNCAST_VOTES: f64 = 2.0;

/// Realms that stand together against the largest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct League {
    /// The realm that it is against.
    pub against: RealmId,
    /// At least two others, the founder first.
    pub members: Vec<RealmId>,
}

/// The realm that a person commands, as the rules see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commander {
    pub realm: RealmId,
    pub difficulty: Difficulty,
}

/// The politics after some turn. Only living realms appear in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Politics {
    /// Pairs that may not attack each other. A realm is in at most one.
    pub pacts: Vec<[RealmId; 2]>,
    pub league: Option<League>,
    /// Each realm that has fortified a border, and the neighbour across it.
    pub forts: Vec<[RealmId; 2]>,
    /// The votes that each realm has.
    pub votes: Arc<BTreeMap<RealmId, u32>>,
    pub commander: Option<Commander>,
    /// For how many more of its own turns the commanded realm may not be attacked.
    pub truce: u32,
    /// The realms that have lost their first capital, and where they have moved it.
    pub(super) capitals: Vec<(RealmId, RegionId)>,
    /// The realms that have broken a pact, and that nobody makes another with.
    pub(super) traitors: Vec<RealmId>,
    /// What realms have been told to do on their coming turns, in order.
    pub(super) orders: Vec<(RealmId, Command)>,
}

impl Politics {
    /// A realm's capital, whoever holds it.
    #[inline]
    pub fn capital(&self, setup: &Setup, realm: RealmId) -> RegionId {
        self.capitals.iter().find(|&&(own, _)| own == realm).map_or_else(|| setup.capital(realm), |&(_, moved)| moved)
    }

    /// The realm that another has a pact with.
    pub fn partner(&self, realm: RealmId) -> Option<RealmId> {
        self.pacts.iter().find(|pact| pact.contains(&realm)).map(|&[one, other]| if one == realm { other } else { one })
    }

    /// Whether a realm is a member of the league.
    pub fn is_in_league(&self, realm: RealmId) -> bool {
        self.league.as_ref().is_some_and(|league| league.members.contains(&realm))
    }

    /// Whether two different realms are at peace only for as long as a pact or the league lasts.
    pub fn binds(&self, one: RealmId, other: RealmId) -> bool {
        one != other && (self.partner(one) == Some(other) || self.is_in_league(one) && self.is_in_league(other))
    }

    /// Whether a person commands a realm.
    pub fn is_commanded(&self, realm: RealmId) -> bool {
        self.commander.is_some_and(|commander| commander.realm == realm)
    }

    /// Whether a realm may not be attacked yet.
    pub fn protects(&self, realm: RealmId) -> bool {
        self.truce > 0 && self.is_commanded(realm)
    }

    /// How many times as strong its votes make a realm.
    pub fn backing(&self, realm: RealmId) -> f64 {
        self.votes.get(&realm).map_or(1.0, |&own| {
            let all: f64 = self.votes.values().copied().map(f64::from).sum();
            1.0 + (MOST_BACKING - 1.0) * f64::from(own) / (all + UNCAST_VOTES)
        })
    }

    /// At most about how much memory it takes.
    pub fn bytes(&self) -> usize {
        let pairs = self.pacts.len() + self.forts.len() + self.votes.len() + self.capitals.len() + self.traitors.len();
        size_of::<Self>() + pairs * size_of::<[RealmId; 2]>() + size_of_val(&*self.orders)
    }

    /// Every realm that it names, some more than once.
    pub(super) fn realms(&self) -> impl Iterator<Item = RealmId> {
        itertools::chain!(
            self.pacts.iter().chain(&self.forts).flatten().copied(),
            self.league.iter().flat_map(|league| league.members.iter().copied().chain([league.against])),
            self.votes.keys().chain(&self.traitors).copied(),
            self.commander.map(|commander| commander.realm),
            self.capitals.iter().map(|&(realm, _)| realm),
            self.orders.iter().map(|&(realm, _)| realm),
        )
    }
}
