//! Who is ahead: named teams as wholes, and other realms by themselves.

use std::cmp::Reverse;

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
            Self::Realm(realm) => &setup.map.region(realm.capital()).name,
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

/// The `most` sides with most regions, given each living realm's regions and people.
pub fn rank(sides: &Sides, realms: impl Iterator<Item = (RealmId, u32, u64)>, most: usize) -> Vec<Standing> {
    let mut rows = Vec::new();
    let mut teams = vec![None; sides.names().len()];
    for (realm, regions, people) in realms {
        let row = Standing { side: Side::of(realm, sides), lead: realm, regions, people };
        match row.side {
            Side::Realm(_) => rows.push(row),
            Side::Team(team) => {
                let (total, largest) =
                    teams[team.index()].get_or_insert((Standing { regions: 0, people: 0, ..row }, 0));
                total.regions += regions;
                total.people += people;
                (*largest, total.lead) = (*largest, total.lead).max((regions, realm));
            }
        }
    }
    rows.extend(teams.into_iter().flatten().map(|(total, _)| total));
    let order = |row: &Standing| (Reverse(row.regions), Reverse(row.people), row.side);
    if rows.len() > most {
        rows.select_nth_unstable_by_key(most, order);
        rows.truncate(most);
    }
    rows.sort_unstable_by_key(order);
    rows
}
