//! Who is ahead: named teams as wholes, and other realms by themselves.

use std::cmp::Reverse;

use itertools::Itertools;

use super::holdings::{Holding, Holdings};
use crate::campaign::{Odds, RealmId, Setup, Sides};
use crate::language::Name;
use crate::teams::TeamId;

/// A row of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// A named team.
    Team(TeamId),
    /// A realm that is on none.
    Realm(RealmId),
}

impl Side {
    /// The side that a realm is counted under.
    pub fn of(realm: RealmId, sides: &Sides) -> Self {
        sides.named_team(realm).map_or(Self::Realm(realm), Self::Team)
    }

    /// What it is called, before any viewer renames it.
    pub fn name(self, setup: &Setup) -> &Name {
        match self {
            Self::Team(team) => setup.team_name(team),
            Self::Realm(realm) => setup.realm_name(realm),
        }
    }

    /// Its chance of winning.
    pub fn chance(self, odds: &Odds) -> f64 {
        match self {
            Self::Team(team) => odds.team_chance(team),
            Self::Realm(realm) => odds.chance(realm),
        }
    }
}

/// What a side holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The side.
    pub side: Side,
    /// Its largest realm.
    pub lead: RealmId,
    /// Its regions.
    pub regions: u32,
    /// Its people.
    pub people: u64,
}

/// The `most` sides with most regions, among those of these living realms that can win.
pub fn rank(holdings: &Holdings, realms: impl Iterator<Item = RealmId>, most: usize) -> Vec<Standing> {
    let sides = &holdings.setup().sides;
    let order = |row: &Standing| (Reverse(row.regions), Reverse(row.people), row.side);
    let mut teams: Vec<Option<Standing>> = vec![None; sides.names().len()];
    let alone = realms.filter(|&realm| holdings.setup().contends(realm)).filter_map(|realm| {
        let &Holding { regions, people, .. } = holdings.of(realm);
        let row = Standing { side: Side::of(realm, sides), lead: realm, regions, people };
        let Side::Team(team) = row.side else { return Some(row) };
        let total = teams[team.index()].get_or_insert(Standing { regions: 0, people: 0, ..row });
        total.regions += regions;
        total.people += people;
        total.lead = std::cmp::max_by_key(total.lead, realm, |&realm| (holdings.of(realm).regions, realm));
        None
    });
    let most = most.min(holdings.living() as usize);
    let leading = alone.k_smallest_relaxed_by_key(most, order).collect_vec();
    leading.into_iter().chain(teams.into_iter().flatten()).k_smallest_by_key(most, order).collect()
}
