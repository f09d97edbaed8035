//! Which realm a typed name means.

use foldhash::HashMap;
use itertools::Itertools;

use super::realm::RealmId;
use super::setup::Setup;
use super::tables::Contestant;
use crate::language::Problem;
use crate::map::{as_written, best_matches, code_key};

impl Setup {
    /// The starting realm that has an id or a name.
    pub(crate) fn realm_named(&self, typed: &str) -> Result<RealmId, Problem> {
        let realms =
            self.realm_ids().filter(|&realm| self.listed(realm).is_some() || self.first_owner(realm.0) == realm);
        let realms = realms.collect_vec();
        let spellings = |realm: RealmId| match self.listed(realm) {
            Some(listed) => listed.spellings().collect_vec(),
            None => self.map.region(realm.0).spellings().collect(),
        };
        match best_matches(typed, realms.iter().map(|&realm| spellings(realm)))[..] {
            [place] => Ok(realms[place]),
            [] => Err(Problem::unknown(typed, realms.iter().flat_map(|&realm| self.realm_name(realm).forms()))),
            ref several if several.iter().all(|&place| self.listed(realms[place]).is_none()) => {
                Err(self.map.namesakes(&several.iter().map(|&place| realms[place].0).collect_vec()))
            }
            ref several => {
                let ids = several.iter().map(|&place| self.realm_id(realms[place])).take(12).join(", ");
                Err(Problem::About("several-realms", ids))
            }
        }
    }

    /// The starting realm that has an id or a name, or else the one that starts with the region that has it.
    pub(crate) fn only_realm(&self, typed: &str) -> Result<RealmId, Problem> {
        let named = self.realm_named(typed);
        let Err(Problem::Unknown { choices: realms, .. }) = named else { return named };
        match self.map.only(typed) {
            Err(Problem::Unknown { choices, .. }) => {
                Err(Problem::unknown(typed, realms.into_iter().chain(choices).unique()))
            }
            region => region.map(|region| self.first_owner(region)),
        }
    }
}

/// Contestants by their names. Only case, width, accents and punctuation may differ, since "Manchester" is not
/// "Manchester City".
pub struct ContestantNames<'a> {
    contestants: &'a [Contestant],
    index: HashMap<String, Vec<&'a Contestant>>,
}

impl<'a> ContestantNames<'a> {
    pub fn new(contestants: &'a [Contestant]) -> Self {
        let mut index = HashMap::<_, Vec<_>>::default();
        for contestant in contestants {
            for key in contestant.names().map(code_key).unique() {
                index.entry(key).or_default().push(contestant);
            }
        }
        Self { contestants, index }
    }

    /// The contestant that has a name. A first name counts before a second, and one on the map before one off it.
    pub fn find(&self, typed: &str) -> Result<&'a Contestant, Problem> {
        let likeness = |own: &&Contestant| (as_written(&own.name.given) == as_written(typed), own.home.is_some());
        match self.index.get(&code_key(typed)).into_iter().flatten().copied().max_set_by_key(likeness)[..] {
            [] => Err(Problem::unknown(typed, self.contestants.iter().flat_map(Contestant::names).unique())),
            [contestant] => Ok(contestant),
            ref several => {
                Err(Problem::About("several-realms", several.iter().map(|own| &own.name.given).take(12).join(", ")))
            }
        }
    }
}
