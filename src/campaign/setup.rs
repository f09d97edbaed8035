//! Everything but the seed that decides a campaign.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::realm::{Emblem, RealmId, StartingRealm};
use super::rules::Rules;
use super::sides::Sides;
use crate::language::Name;
use crate::map::{Map, RegionId};
use crate::teams::TeamId;

/// Everything but the seed that decides a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Where it is fought.
    pub map: Arc<Map>,
    /// How.
    pub rules: Rules,
    /// Who stands with whom at the start.
    pub(crate) sides: Sides,
    /// A region that none of these holds starts as a realm of its own.
    pub(crate) realms: StartingRealms,
}

/// The realms that are not simply one region each. By default there are none, and this takes no memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartingRealms {
    listed: Vec<StartingRealm>,
    /// Each region's first realm. It is empty while no realm is listed.
    owners: Vec<RealmId>,
}

/// Why a list of starting realms does not fit a map. Each holds a place in that list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RealmFault {
    /// The realm names a region that the map lacks.
    NoSuchRegion(usize),
    /// The realm has a region that is given twice.
    SharedRegion(usize),
    /// The realm has land, and its capital is not part of it.
    ForeignCapital(usize),
    /// The realm has the id of a region that could rise as another realm, or of an earlier realm.
    SharedId(usize),
}

impl Setup {
    /// A war of all against all.
    pub fn new(map: impl Into<Arc<Map>>, rules: Rules) -> Self {
        let map = map.into();
        Self { sides: Sides::free_for_all(&map), map, rules, realms: StartingRealms::default() }
    }

    /// The same with these realms at the start, beside one for each region that they leave over.
    pub(crate) fn with_realms(self, listed: Vec<StartingRealm>) -> Result<Self, RealmFault> {
        if listed.is_empty() {
            return Ok(Self { realms: StartingRealms::default(), ..self });
        }
        let count = self.map.regions().len();
        let mut owners = self.map.ids().map(RealmId).collect_vec();
        for (place, realm) in listed.iter().enumerate() {
            if realm.regions.iter().chain([&realm.capital]).any(|region| region.index() >= count) {
                return Err(RealmFault::NoSuchRegion(place));
            } else if !realm.regions.is_empty() && !realm.regions.contains(&realm.capital) {
                return Err(RealmFault::ForeignCapital(place));
            }
            for &region in &realm.regions {
                if std::mem::replace(&mut owners[region.index()], RealmId::at(count + place)) != RealmId(region) {
                    return Err(RealmFault::SharedRegion(place));
                }
            }
        }
        let setup = Self { realms: StartingRealms { listed, owners }, ..self };
        let rebels = setup.map.ids().map(|region| setup.rebel(region)).filter(|realm| realm.index() < count);
        let mut ids: foldhash::HashSet<&str> = rebels.map(|realm| setup.realm_id(realm)).collect();
        match setup.realms.listed.iter().position(|realm| !ids.insert(&realm.id)) {
            Some(place) => Err(RealmFault::SharedId(place)),
            None => Ok(setup),
        }
    }

    /// The same with the economy on, as games that start with a player have it.
    #[cfg(test)]
    pub(crate) fn with_economy(&self) -> Self {
        Self { rules: Rules { economy: true, ..self.rules.clone() }, ..self.clone() }
    }

    /// What a named team is called.
    pub fn team_name(&self, team: TeamId) -> &Name {
        &self.sides.names()[team.index()]
    }

    /// Every realm that could ever hold land, in order.
    pub(crate) fn realm_ids(&self) -> impl ExactSizeIterator<Item = RealmId> + Clone + use<> {
        (0..self.map.regions().len() + self.realms.listed.len()).map(RealmId::at)
    }

    /// How many realms hold land at the start.
    pub(crate) fn living_at_start(&self) -> usize {
        let merged: usize = self.realms.listed.iter().map(|realm| realm.regions.len().saturating_sub(1)).sum();
        self.map.regions().len() - merged
    }

    /// Whether a realm is one of [`realm_ids`](Self::realm_ids).
    pub(crate) fn has_realm(&self, realm: RealmId) -> bool {
        realm.index() < self.realm_ids().len()
    }

    /// The realms that are not simply one region each.
    pub(crate) fn listed_realms(&self) -> impl Iterator<Item = (RealmId, &StartingRealm)> {
        (self.map.regions().len()..).map(RealmId::at).zip(&self.realms.listed)
    }

    #[inline]
    fn listed(&self, realm: RealmId) -> Option<&StartingRealm> {
        self.realms.listed.get(realm.index().checked_sub(self.map.regions().len())?)
    }

    /// A realm's code, as `--json` gives it.
    pub fn realm_id(&self, realm: RealmId) -> &str {
        self.listed(realm).map_or_else(|| &self.map.region(realm.0).id, |listed| &listed.id)
    }

    /// What a realm is called, before any viewer renames it.
    pub fn realm_name(&self, realm: RealmId) -> &Name {
        self.listed(realm).map_or_else(|| &self.map.region(realm.0).name, |listed| &listed.name)
    }

    /// The capital that a realm starts with.
    #[inline]
    pub fn capital(&self, realm: RealmId) -> RegionId {
        self.listed(realm).map_or(realm.0, |listed| listed.capital)
    }

    /// A realm's red, green and blue, if the game is not to choose its colour.
    pub(crate) fn fixed_colour(&self, realm: RealmId) -> Option<[u8; 3]> {
        self.listed(realm)?.colour
    }

    /// A realm's emblem.
    pub fn emblem(&self, realm: RealmId) -> &Emblem {
        self.listed(realm).map_or(&Emblem::Crest, |listed| &listed.emblem)
    }

    /// The realm that holds a region at the start.
    pub(crate) fn first_owner(&self, region: RegionId) -> RealmId {
        self.realms.owners.get(region.index()).copied().unwrap_or(RealmId(region))
    }

    /// The realm that a region would rise as: the one whose capital it was at the start, or else a new one.
    pub(crate) fn rebel(&self, region: RegionId) -> RealmId {
        let first = self.first_owner(region);
        if self.capital(first) == region { first } else { RealmId(region) }
    }
}
