//! What a user has changed by hand about the realms of a scenario. It goes by ids, so it outlasts reading the map again.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use super::homes::Home;
use super::realm::{Emblem, StartingRealm};
use super::tables::Contestant;
use crate::language::Name;
use crate::map::Map;

/// Changes to realms, each under its realm's id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// The id of a contestant's new home region. One that no table has is added.
    pub homes: IndexMap<String, String>,
    /// The contestants that take no part.
    pub removed: BTreeSet<String>,
    pub looks: BTreeMap<String, Look>,
}

/// What is to be different about how a realm is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub name: Option<Name>,
    pub colour: Option<[u8; 3]>,
    pub emblem: Option<Emblem>,
}

impl Look {
    /// Changes a realm. It is still found by its old name.
    pub fn apply(&self, realm: &mut StartingRealm) {
        if let Some(name) = &self.name {
            let old = std::mem::replace(&mut realm.name, name.clone());
            realm.other_names.extend(old.forms().filter(|&form| form != name.given).map(String::from));
        }
        realm.colour = self.colour.or(realm.colour);
        realm.emblem = self.emblem.clone().unwrap_or_else(|| realm.emblem.clone());
    }
}

impl Changes {
    /// Moves, adds and removes contestants. One that is removed is left with no home.
    pub fn apply_to_contestants(&self, contestants: &mut Vec<Contestant>, map: &Map) {
        for (id, region) in &self.homes {
            let Some(home) = map.ids().find(|&other| map.region(other).id == *region).map(Home::Region) else {
                continue;
            };
            match contestants.iter_mut().find(|contestant| contestant.name.given == *id) {
                Some(contestant) => contestant.home = Some(home),
                None => contestants.push(Contestant::new(Name::new(id), Some(home))),
            }
        }
        for contestant in contestants.iter_mut().filter(|contestant| self.removed.contains(&contestant.name.given)) {
            contestant.home = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::RegionId;

    #[test]
    fn a_renamed_realm_is_found_by_its_id_its_new_name_and_its_old_ones() {
        let name = Name { japanese: Some("旧".into()), ..Name::new("Old") };
        let mut realm = StartingRealm::new("7".into(), name, RegionId(0), Vec::new());
        Look { name: Some(Name::new("New")), ..Look::default() }.apply(&mut realm);
        assert_eq!(realm.spellings().collect::<Vec<_>>(), ["7", "New", "Old", "旧"]);
    }
}
