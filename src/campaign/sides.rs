//! Which team each realm is on, and how the teams regard each other at the start.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::RealmId;
use crate::language::Name;
use crate::map::Map;
use crate::teams::{TeamId, Teams};

/// The teams of a campaign. Named teams come first; after them, each realm has one of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sides {
    names: Vec<Name>,
    /// The red, green and blue of each named team whose colour the game is not to choose.
    pub colours: BTreeMap<TeamId, [u8; 3]>,
    /// The named team that each realm is on. Realms past the end are on none.
    members: Vec<Option<TeamId>>,
    /// How the teams regard each other.
    pub relations: Teams,
}

impl Sides {
    /// Every realm is its own team, hostile to all.
    pub fn free_for_all(map: &Map) -> Self {
        Self {
            names: Vec::new(),
            colours: BTreeMap::new(),
            members: vec![None; map.regions().len()],
            relations: Teams::default(),
        }
    }

    /// Adds a named team with no members.
    pub fn add(&mut self, name: Name) -> TeamId {
        self.names.push(name);
        TeamId(self.names.len() as u32 - 1)
    }

    /// Calls a named team something else.
    #[cfg(feature = "window")]
    pub fn rename(&mut self, team: TeamId, name: Name) {
        self.names[team.index()] = name;
    }

    /// The colour of a realm's team, if the game is not to choose it.
    pub fn team_colour(&self, realm: RealmId) -> Option<[u8; 3]> {
        self.colours.get(&self.named_team(realm)?).copied()
    }

    /// Puts a realm on a named team.
    pub fn enlist(&mut self, realm: RealmId, team: TeamId) {
        self.assign(realm, Some(team));
    }

    /// Puts a realm on a named team, or on none.
    pub fn assign(&mut self, realm: RealmId, team: Option<TeamId>) {
        if self.named_team(realm) != team {
            self.members.resize(self.members.len().max(realm.index() + 1), None);
            self.members[realm.index()] = team;
        }
    }

    /// Puts each of these realms on this team, unless it is on a named team already.
    pub fn enlist_rest(&mut self, realms: impl Iterator<Item = RealmId>, team: TeamId) {
        for realm in realms {
            self.enlist(realm, self.named_team(realm).unwrap_or(team));
        }
    }

    /// The named teams, by id.
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    /// The named team that a realm is on.
    pub fn named_team(&self, realm: RealmId) -> Option<TeamId> {
        self.members.get(realm.index()).copied().flatten()
    }

    /// The team that a realm is on, whenever it lives.
    pub fn team(&self, realm: RealmId) -> TeamId {
        self.named_team(realm).unwrap_or(TeamId((self.names.len() + realm.index()) as u32))
    }
}
