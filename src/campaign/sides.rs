//! Which team each realm is on, and how the teams regard each other at the start.

use serde::{Deserialize, Serialize};

use super::RealmId;
use crate::language::Name;
use crate::map::{Grouping, Map};
use crate::teams::{TeamId, Teams};

/// The teams of a campaign. Named teams come first; after them, each realm has one of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sides {
    names: Vec<Name>,
    /// The named team that each realm is on. Realms past the end are on none.
    members: Vec<Option<TeamId>>,
    /// How the teams regard each other.
    pub relations: Teams,
}

impl Sides {
    /// Every realm is its own team, hostile to all.
    pub fn free_for_all(map: &Map) -> Self {
        Self { names: Vec::new(), members: vec![None; map.regions().len()], relations: Teams::default() }
    }

    /// A team for each value of a column, such as each prefecture.
    pub fn by(grouping: &Grouping) -> Self {
        let members = grouping.of_region.iter().map(|group| group.map(|group| TeamId(group.into())));
        Self { names: grouping.values.clone(), members: members.collect(), relations: Teams::default() }
    }

    /// Adds a named team with no members.
    pub fn add(&mut self, name: Name) -> TeamId {
        self.names.push(name);
        TeamId(self.names.len() as u32 - 1)
    }

    /// Puts a realm on a named team.
    pub fn enlist(&mut self, realm: RealmId, team: TeamId) {
        self.members.resize(self.members.len().max(realm.index() + 1), None);
        self.members[realm.index()] = Some(team);
    }

    /// Puts every realm that has no named team on this one.
    pub fn enlist_rest(&mut self, map: &Map, team: TeamId) {
        for realm in map.ids().map(RealmId) {
            self.enlist(realm, self.named_team(realm).unwrap_or(team));
        }
    }

    /// Makes a realm its own team again.
    #[cfg(feature = "window")]
    pub fn discharge(&mut self, realm: RealmId) {
        if let Some(member) = self.members.get_mut(realm.index()) {
            *member = None;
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
