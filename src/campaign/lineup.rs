//! Who starts a campaign, and with which land: contestants, gifts of regions, and realms with looks of their own.

use std::sync::Arc;

use itertools::Itertools;

use super::changes::Look;
use super::gift::Gift;
use super::homes::{Homes, Share};
use super::realm::{RealmId, StartingRealm};
use super::setup::{Draw, Setup, make_ids_unique};
use super::strength::Unit;
use super::tables::Contestant;
use crate::language::{Name, Problem, grouped};
use crate::map::RegionId;

/// A setup whose realms are still being settled.
pub struct Lineup {
    setup: Setup,
    /// The contestants' homes, if any of them go by the seed.
    drawn_homes: Option<Homes>,
    gifts: Vec<Gift>,
}

impl Lineup {
    /// The realms that a setup has.
    pub fn of(setup: Setup) -> Self {
        Self { setup, drawn_homes: None, gifts: Vec::new() }
    }

    /// The contestants that have homes, in place of a setup's realms. There is at least one.
    pub fn of_contestants(mut setup: Setup, contestants: &[Contestant], unit: Name) -> Result<Self, Problem> {
        let (contestants, homes): (Vec<&Contestant>, Vec<_>) =
            contestants.iter().filter_map(|own| Some((own, own.home?))).unzip();
        if contestants.len() > setup.map.regions().len() {
            return Err(Problem::About("contestants-too-many", grouped(setup.map.regions().len())));
        }
        let given = contestants.iter().filter_map(|own| own.strength).sorted_by(f64::total_cmp).collect_vec();
        let usual = given.get(given.len() / 2).copied().unwrap_or(Unit::EQUAL);
        let unit = Unit::new(unit, given.last().copied().unwrap_or(usual));
        let homes = Homes::new(&setup.map, homes);
        let realm = |(own, Share { capital, regions }): (&&Contestant, Share)| StartingRealm {
            colour: own.colour,
            emblem: own.emblem.clone(),
            strength: Some(unit.count(own.strength.unwrap_or(usual))),
            other_names: own.second_name.iter().cloned().collect(),
            ..StartingRealm::new(own.name.given.clone(), own.name.clone(), capital, regions)
        };
        let listed = contestants.iter().zip(homes.shares(0)).map(realm).collect();
        for (place, contestant) in contestants.iter().enumerate() {
            if let Some(team) = &contestant.team {
                let id = super::team_names::find(setup.sides.names(), team, 0)
                    .unwrap_or_else(|| setup.sides.add(Name::new(team)));
                setup.sides.enlist(RealmId::at(setup.map.regions().len() + place), id);
            }
        }
        let setup = Setup { unit: Some(unit), ..setup }.with_realms(listed).expect("shares fit their map");
        Ok(Self { drawn_homes: homes.are_drawn().then_some(homes), ..Self::of(setup) })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<StartingRealm>)) {
        let mut listed = self.setup.listed_realms().map(|(_, realm)| realm.clone()).collect();
        change(&mut listed);
        make_ids_unique(&self.setup.map, &mut listed);
        self.setup = self.setup.clone().with_realms(listed).expect("each region is in one realm");
    }

    /// Adds a realm that has only its capital. Among contestants, it is as strong as the middle one.
    pub fn found(&mut self, id: String, name: Name, capital: RegionId) -> RealmId {
        let strengths = self.setup.listed_realms().filter_map(|(_, realm)| realm.strength).sorted().collect_vec();
        let strength = strengths.get(strengths.len() / 2).copied();
        let (map, realm) = (self.setup.map.clone(), RealmId::at(self.setup.realm_ids().len()));
        let gift = Gift { to: self.place(realm), regions: vec![capital], capital: Some(capital) };
        self.change(|listed| {
            listed.push(StartingRealm { strength, ..StartingRealm::new(id, name, capital, Vec::new()) });
            gift.give(&map, listed);
        });
        self.gifts.push(gift);
        realm
    }

    fn place(&self, realm: RealmId) -> usize {
        realm.index() - self.setup.map.regions().len()
    }

    /// The same realm as one that can be changed. A realm that is simply one region gets another number for that.
    pub fn listed(&mut self, realm: RealmId) -> RealmId {
        if self.setup.listed(realm).is_some() {
            return realm;
        }
        self.found(self.setup.realm_id(realm).into(), self.setup.realm_name(realm).clone(), realm.0)
    }

    /// Gives regions to a [listed](Self::listed) realm, and perhaps a new capital.
    pub fn give(&mut self, realm: RealmId, mut regions: Vec<RegionId>, capital: Option<RegionId>) {
        regions.extend(capital);
        let (map, gift) = (self.setup.map.clone(), Gift { to: self.place(realm), regions, capital });
        self.change(|listed| gift.give(&map, listed));
        self.gifts.push(gift);
    }

    /// Changes how a [listed](Self::listed) realm is shown.
    pub fn restyle(&mut self, realm: RealmId, look: &Look) {
        let place = self.place(realm);
        self.change(|listed| look.apply(&mut listed[place]));
    }

    pub fn finish(self) -> Setup {
        Setup { draw: self.drawn_homes.map(|homes| Arc::new(Draw { homes, gifts: self.gifts })), ..self.setup }
    }
}
