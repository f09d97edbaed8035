//! The names that viewers have given to realms.

use std::collections::BTreeMap;

use crate::campaign::{RealmId, Setup};
use crate::language::{Language, plain};

/// For each renamed realm, the names that it has been given, each with its turn, and the present one last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(BTreeMap<RealmId, Vec<(u32, String)>>);

impl Names {
    /// What a realm is called.
    pub fn get<'a>(&'a self, setup: &'a Setup, realm: RealmId, language: Language) -> &'a str {
        self.before(u32::MAX, setup, realm, language)
    }

    /// What a realm was called before a turn.
    pub fn before<'a>(&'a self, turn: u32, setup: &'a Setup, realm: RealmId, language: Language) -> &'a str {
        let given = self.0.get(&realm).and_then(|names| names.iter().rfind(|(since, _)| *since < turn));
        given.map_or_else(|| setup.realm_name(realm).get(language), |(_, name)| name)
    }

    pub fn rename(&mut self, turn: u32, realm: RealmId, name: &str) {
        self.0.entry(realm).or_default().push((turn, plain(name).trim().into()));
    }

    /// Takes back a realm's latest name.
    pub fn undo(&mut self, realm: RealmId) {
        if self.0.get_mut(&realm).is_some_and(|names| names.pop().is_none() || names.is_empty()) {
            self.0.remove(&realm);
        }
    }

    /// Each renamed realm's present name.
    pub fn present(&self) -> impl Iterator<Item = (RealmId, &str)> {
        self.0.iter().filter_map(|(&realm, names)| Some((realm, names.last()?.1.as_str())))
    }
}
