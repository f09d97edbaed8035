//! Everything but the seed that decides a campaign.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::gift::Gift;
use super::homes::{Homes, Share};
use super::realm::{Emblem, RealmId, StartingRealm};
use super::rules::Rules;
use super::season::Season;
use super::sides::Sides;
use super::strength::{self, Unit};
use crate::language::{Language, Name, say};
use crate::map::{Grouping, MAX_POPULATION, Map, RegionId};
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
    /// What strength is counted in, if the realms are contestants.
    pub(crate) unit: Option<Unit>,
    /// The games that are replayed in place of the dice.
    pub(crate) season: Option<Arc<Season>>,
    /// What its show asks, if not the usual question.
    pub(crate) question: Option<Name>,
    /// How to share out the land again, if that goes by the seed. A save keeps the land as it was shared.
    #[serde(skip)]
    pub(crate) draw: Option<Arc<Draw>>,
}

/// The homes of the first listed realms, some of which go by the seed, and the regions that are given away afterwards.
#[derive(Debug, PartialEq)]
pub struct Draw {
    pub homes: Homes,
    pub gifts: Vec<Gift>,
}

/// The realms that are not simply one region each. By default there are none, and this takes no memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartingRealms {
    listed: Vec<StartingRealm>,
    /// Each region's first realm. It is empty while no realm is listed.
    owners: Vec<RealmId>,
    /// Each region's share of its contestant's strength. It is empty unless there are contestants.
    strengths: Vec<Option<u64>>,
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
    /// The realm has no strength, or more than a region can have.
    TooStrong(usize),
}

/// Adds a number to each id that an earlier realm has, or a region other than the realm's own capital.
pub fn make_ids_unique(map: &Map, listed: &mut [StartingRealm]) {
    if listed.is_empty() {
        return;
    }
    let regions: foldhash::HashMap<&str, RegionId> =
        map.regions().iter().map(|region| &*region.id).zip(map.ids()).collect();
    let mut taken = foldhash::HashSet::default();
    for realm in listed {
        let is_free = |id: &String| {
            let is_own_capital = |region: &RegionId| *region == realm.capital && !realm.regions.is_empty();
            // Among contestants, no region becomes a realm of its own.
            (realm.strength.is_some() || regions.get(id.as_str()).is_none_or(is_own_capital))
                && taken.insert(id.clone())
        };
        let numbered = (2..).map(|number: u32| format!("{} ({number})", realm.id));
        realm.id = [realm.id.clone()].into_iter().chain(numbered).find(is_free).expect("the numbers do not run out");
    }
}

impl Setup {
    /// A war of all against all, among the realms that the map comes with.
    pub fn new(map: impl Into<Arc<Map>>, rules: Rules) -> Self {
        let map = map.into();
        let mut listed = map.realms().iter().cloned().map(StartingRealm::from).collect_vec();
        make_ids_unique(&map, &mut listed);
        let setup = Self {
            sides: Sides::free_for_all(&map),
            map,
            rules,
            realms: StartingRealms::default(),
            unit: None,
            season: None,
            question: None,
            draw: None,
        };
        setup.with_realms(listed).expect("a map's realms fit it")
    }

    /// The same with these realms at the start, beside one for each region that they leave over.
    pub(crate) fn with_realms(self, listed: Vec<StartingRealm>) -> Result<Self, RealmFault> {
        if listed.is_empty() {
            return Ok(Self { realms: StartingRealms::default(), ..self });
        }
        let count = self.map.regions().len();
        let mut owners = self.map.ids().map(RealmId).collect_vec();
        let mut strengths = vec![None; if listed.iter().any(|realm| realm.strength.is_some()) { count } else { 0 }];
        for (place, realm) in listed.iter().enumerate() {
            if realm.regions.iter().chain([&realm.capital]).any(|region| region.index() >= count) {
                return Err(RealmFault::NoSuchRegion(place));
            } else if !realm.regions.is_empty() && !realm.regions.contains(&realm.capital) {
                return Err(RealmFault::ForeignCapital(place));
            } else if realm.strength.is_some_and(|strength| !(1..=MAX_POPULATION).contains(&strength)) {
                return Err(RealmFault::TooStrong(place));
            }
            let shares =
                realm.strength.into_iter().flat_map(|strength| strength::shares(strength, realm.regions.len()));
            for (region, share) in realm.regions.iter().zip(shares) {
                strengths[region.index()] = Some(share);
            }
            for &region in &realm.regions {
                if std::mem::replace(&mut owners[region.index()], RealmId::at(count + place)) != RealmId(region) {
                    return Err(RealmFault::SharedRegion(place));
                }
            }
        }
        let setup = Self { realms: StartingRealms { listed, owners, strengths }, ..self };
        let rebels = setup
            .map
            .ids()
            .filter(|&region| setup.can_rise(region))
            .map(|region| setup.rebel(region))
            .filter(|realm| realm.index() < count);
        let mut ids: foldhash::HashSet<&str> = rebels.map(|realm| setup.realm_id(realm)).collect();
        match setup.realms.listed.iter().position(|realm| !ids.insert(&realm.id)) {
            Some(place) => Err(RealmFault::SharedId(place)),
            None => Ok(setup),
        }
    }

    /// The same with a season to replay, unless one of its sides is no realm here.
    pub(crate) fn with_season(self, season: Season) -> Option<Self> {
        season.sides().iter().all(|&realm| self.has_realm(realm)).then(|| Self { season: Some(season.into()), ..self })
    }

    /// Whether some contestants' homes go by the seed.
    pub(crate) fn draws_homes(&self) -> bool {
        self.draw.is_some()
    }

    /// The same with the homes that a seed draws, if any are drawn.
    pub(crate) fn for_seed(self: Arc<Self>, seed: u64) -> Arc<Self> {
        let Some(draw) = &self.draw else { return self };
        let mut listed = self.realms.listed.clone();
        let mut shares = draw.homes.shares(seed).into_iter();
        for realm in &mut listed {
            let Share { capital, regions } =
                shares.next().unwrap_or(Share { capital: realm.capital, regions: Vec::new() });
            (realm.capital, realm.regions) = (capital, regions);
        }
        for gift in &draw.gifts {
            gift.give(&self.map, &mut listed);
        }
        Arc::new(Self::clone(&self).with_realms(listed).expect("shares fit their map"))
    }

    /// The same with these teams. A region that rises is on the team of the realm that it started in.
    pub(crate) fn with_sides(self, mut sides: Sides) -> Self {
        for (realm, listed) in self.listed_realms() {
            for &region in &listed.regions {
                sides.assign(RealmId(region), sides.named_team(realm));
            }
        }
        Self { sides, ..self }
    }

    /// A team for each value of a column, such as each continent. A realm goes by the value at its capital.
    pub(crate) fn sides_by(&self, grouping: &Grouping) -> Sides {
        let mut sides = Sides::free_for_all(&self.map);
        for name in &grouping.values {
            sides.add(name.clone());
        }
        for realm in self.realm_ids() {
            let first = if self.listed(realm).is_some() { realm } else { self.first_owner(realm.0) };
            sides.assign(realm, grouping.of_region[self.capital(first).index()].map(|group| TeamId(group.into())));
        }
        sides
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

    /// The realms that hold land at the start, in order.
    pub(crate) fn starting_realms(&self) -> impl Iterator<Item = RealmId> + Clone {
        self.realm_ids().filter(|&realm| self.first_owner(self.capital(realm)) == realm)
    }

    /// Whether a realm can win. In a season, one that plays no game cannot.
    pub(crate) fn contends(&self, realm: RealmId) -> bool {
        self.season().is_none_or(|season| season.sides().binary_search(&realm).is_ok())
    }

    /// How many realms hold land at the start or, in a season, play.
    pub(crate) fn living_at_start(&self) -> usize {
        if let Some(season) = self.season() {
            return season.sides().len();
        }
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
    pub(crate) fn listed(&self, realm: RealmId) -> Option<&StartingRealm> {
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

    /// The games that are replayed in place of the dice, if any are.
    #[inline]
    pub(crate) fn season(&self) -> Option<&Season> {
        self.season.as_deref()
    }

    /// A contestant's strength at the start.
    pub(crate) fn first_strength(&self, realm: RealmId) -> Option<u64> {
        self.listed(realm)?.strength
    }

    /// What a region adds to its realm's strength: its people, or its share of its first contestant's strength.
    pub(crate) fn strength_of(&self, region: RegionId) -> u64 {
        self.realms.strengths.get(region.index()).copied().flatten().or(self.map.region(region).population).unwrap_or(0)
    }

    /// What strength is counted in, such as "people", unless it says nothing.
    pub(crate) fn strength_name(&self, language: Language) -> Option<String> {
        match &self.unit {
            Some(unit) => self.season.is_none().then(|| unit.name.get(language).into()),
            None => self.map.has_populations().then(|| say!(language, "standings-people")),
        }
    }

    /// Whether the realms are contestants whose English names are mostly plurals, as "Jets" is.
    pub(crate) fn has_plural_names(&self) -> bool {
        let names = self.realms.listed.iter().take(32).map(|realm| realm.name.get(Language::English));
        self.unit.is_some() && names.clone().filter(|name| name.ends_with('s')).count() * 3 > names.len() * 2
    }

    /// A strength or a number of troops in its unit, in three or four digits.
    pub(crate) fn compact(&self, strength: u64, language: Language) -> String {
        self.unit.as_ref().map_or_else(|| language.compact(strength), |unit| unit.compact(strength, language))
    }

    /// Whether a region is one that could ever rise. Of a contestant's, only the capital is, so no other side is born.
    pub(crate) fn can_rise(&self, region: RegionId) -> bool {
        let first = self.first_owner(region);
        self.first_strength(first).is_none() || self.capital(first) == region
    }

    /// The realm that a region would rise as: the one whose capital it was at the start, or else a new one.
    pub(crate) fn rebel(&self, region: RegionId) -> RealmId {
        let first = self.first_owner(region);
        if self.capital(first) == region { first } else { RealmId(region) }
    }
}
