//! The strengths that meet in an attack, and how many regions are at stake.

use super::event::{Attack, Fall};
use super::realm::RealmId;
use super::state::State;
use crate::map::RegionId;

/// How many times as strong a realm is behind a fortified border, and on the turn that it breaks a pact.
pub const FORTIFIED: f64 = 3.0;
const SURPRISE: f64 = 2.0;

/// A strength times a factor. A factor of 1 leaves it exact.
#[inline]
fn times(strength: u64, factor: f64) -> u64 {
    if factor == 1.0 { strength } else { (strength as f64 * factor) as u64 }
}

impl State {
    /// The attack that a realm would make on a region.
    #[inline(always)]
    pub fn attack(&self, actor: RealmId, target: RegionId) -> Attack {
        let defender = self.owner(target);
        let (attacking, defending) = (self.realm(actor), self.realm(defender));
        let is_garrisoned = defending.troops > 0 && !self.takes_whole_realms() && target == self.capital(defender);
        let walls = if is_garrisoned { defending.troops.saturating_mul((self.rules().garrison - 1).into()) } else { 0 };
        let mut strengths = [attacking.strength(), defending.strength().saturating_add(walls)];
        if attacking.is_in_politics | defending.is_in_politics {
            let defence = self.strength_against(defender, actor).saturating_add(walls);
            let fort = if self.is_fortified(defender, actor) { FORTIFIED } else { 1.0 };
            strengths = [self.strength_against(actor, defender), times(defence, fort)];
        }
        Attack {
            actor,
            defender,
            target,
            strengths: [times(strengths[0], 1.0 + self.rules().attack_bonus), strengths[1]],
        }
    }

    /// The same on a realm that it has a pact with.
    pub fn surprise_attack(&self, actor: RealmId, target: RegionId) -> Attack {
        let attack = self.attack(actor, target);
        Attack { strengths: [times(attack.strengths[0], SURPRISE), attack.strengths[1]], ..attack }
    }

    /// A realm's strength with the help of its league, its voters and its difficulty.
    fn strength_against(&self, realm: RealmId, enemy: RealmId) -> u64 {
        let (own, politics) = (self.realm(realm), &*self.politics);
        let league =
            politics.league.as_ref().filter(|league| league.against == enemy && league.members.contains(&realm));
        let allies = league.iter().flat_map(|league| &league.members).filter(|&&member| member != realm);
        let aid = allies.map(|&ally| times(self.realm(ally).strength(), self.rules().league_aid));
        let commander = politics.commander.filter(|commander| commander.realm == realm);
        let factor = politics.backing(realm) * commander.map_or(1.0, |commander| commander.difficulty.help());
        times(aid.fold(own.strength(), u64::saturating_add), factor)
    }

    /// Whether a realm has fortified its border with another.
    #[inline]
    pub fn is_fortified(&self, realm: RealmId, against: RealmId) -> bool {
        self.realm(realm).is_in_politics && self.politics.forts.contains(&[realm, against])
    }

    /// How many regions a won attack pushes through, if the defender has them. A fortified border holds it to one.
    #[inline]
    pub fn push(&self, actor: RealmId, defender: RealmId) -> u32 {
        let further = (f64::from(self.realm(actor).regions) * self.rules().push) as u32;
        if self.is_fortified(defender, actor) { 1 } else { (1 + further).min(self.longest_push()) }
    }

    /// The most regions that any attack pushes through.
    #[inline]
    pub(super) fn longest_push(&self) -> u32 {
        (self.share_of_map(self.rules().push_limit) as u32).max(1)
    }

    /// Whether a realm is too large to fall at once.
    #[inline]
    pub fn is_large_realm(&self, realm: RealmId) -> bool {
        self.rules().is_large(self.realm(realm).regions, self.territories.region_count())
    }

    /// Why a realm would fall with some of its regions, if it would.
    pub(super) fn fall_with(&self, regions: &[RegionId]) -> Option<Fall> {
        let holder = self.owner(regions[0]);
        if self.realm(holder).regions as usize == regions.len() {
            Some(Fall::Conquered)
        } else {
            let loses_capital = self.rules().capital_falls && regions.contains(&self.capital(holder));
            (loses_capital && !self.is_large_realm(holder)).then_some(Fall::CapitalTaken)
        }
    }

    /// The chance that a realm breaks when it loses a battle. Paid troops never run, so it falls with their share.
    pub fn rout_chance(&self, realm: RealmId) -> f64 {
        let own = self.realm(realm);
        if self.is_large_realm(realm) { 0.0 } else { self.rules().rout * (own.people as f64 / own.strength() as f64) }
    }
}
