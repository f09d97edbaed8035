//! Who may make a pact, when a league forms and falls apart, and where an empire splits.

use std::cmp::Reverse;

use itertools::Itertools;

use super::politics::League;
use super::realm::RealmId;
use super::state::State;
use crate::map::RegionId;
use crate::teams::Stance;

/// A realm refuses a pact if it is more than this many times as strong as the one that offers it.
const MOST_LOPSIDED: u64 = 5;
/// The most realms that found a league.
pub const FOUNDERS: usize = 6;
/// No league forms against a realm with this share of the map, since it is too late.
const TOO_LATE: f64 = 0.6;
/// A league has done its work once its enemy is down to this share of the size at which leagues form.
const WORK_DONE: f64 = 0.67;
/// A civil war takes this share of its realm.
const REBELS_SHARE: f64 = 0.4;
/// It takes at most this share of the map.
const MOST_REBELS: f64 = 0.2;

impl State {
    /// Whether a realm is free to make its own peace: a named team's relations are the scenario's to set.
    fn is_independent(&self, realm: RealmId) -> bool {
        self.setup.sides.named_team(realm).is_none()
    }

    /// Whether two independent realms are enemies, or would be but for a pact or the league.
    pub(super) fn can_make_peace(&self, one: RealmId, other: RealmId) -> bool {
        let are_enemies = || self.stance(one, other) == Stance::Hostile && self.stance(other, one) == Stance::Hostile;
        one != other
            && self.is_independent(one)
            && self.is_independent(other)
            && (self.all_hostile || self.politics.binds(one, other) || are_enemies())
    }

    /// Whether a pact between two realms would fit the ones that there are.
    pub(super) fn is_room_for_pact(&self, one: RealmId, other: RealmId) -> bool {
        let is_free = |realm| self.politics.partner(realm).is_none() && !self.politics.is_in_league(realm);
        is_free(one) && is_free(other) && self.can_make_peace(one, other)
    }

    /// Whether a neighbour would take the offer of a pact.
    pub fn accepts_pact(&self, from: RealmId, neighbour: RealmId) -> bool {
        self.rules().pacts > 0.0
            && self.living > 2
            && self.realm(neighbour).strength() <= self.realm(from).strength().saturating_mul(MOST_LOPSIDED)
            && !self.politics.traitors.contains(&from)
            && !self.politics.is_commanded(neighbour)
            && self.is_room_for_pact(from, neighbour)
    }

    /// Whether there is a league that would take a realm.
    pub fn may_join_league(&self, realm: RealmId) -> bool {
        self.politics.league.as_ref().is_some_and(|league| {
            realm != league.against && league.members.iter().all(|&member| self.can_make_peace(realm, member))
        })
    }

    /// The realm with most regions, if it holds a share of the map.
    pub(super) fn largest_over(&self, share: f64) -> Option<RealmId> {
        let least = self.share_of_map(share);
        let large = self.living_realms().filter(|&realm| f64::from(self.realm(realm).regions) >= least);
        large.max_by_key(|&realm| (self.realm(realm).regions, realm))
    }

    /// The league that the next largest realms would form against one. A person is left to join it or not.
    pub(super) fn league_against(&self, against: RealmId) -> Option<League> {
        let others = self.living_realms().filter(|&realm| self.can_make_peace(realm, against));
        let largest = others
            .filter(|&realm| !self.politics.is_commanded(realm))
            .k_smallest_by_key(FOUNDERS, |&realm| (Reverse(self.realm(realm).regions), realm));
        let mut members: Vec<RealmId> = Vec::new();
        for realm in largest {
            if members.iter().all(|&member| self.can_make_peace(realm, member)) {
                members.push(realm);
            }
        }
        let is_in_time =
            f64::from(self.realm(against).regions) < self.share_of_map(TOO_LATE.max(self.rules().league_size * 2.0));
        (members.len() > 1 && is_in_time).then_some(League { against, members })
    }

    /// Whether the league's enemy has been cut down to size, or one of its own members has outgrown it.
    #[inline]
    pub(super) fn has_league_done_its_work(&self) -> bool {
        self.politics.league.as_ref().is_some_and(|league| {
            let size = self.realm(league.against).regions;
            f64::from(size) < self.share_of_map(self.rules().league_size * WORK_DONE).max(1.0)
                || league.members.iter().any(|&member| self.realm(member).regions > size)
        })
    }

    /// The city that would lead a civil war in a realm: a large one, far from the capital. Also its side's size.
    pub(super) fn rebel_city(&self, ruler: RealmId) -> Option<(RegionId, u32)> {
        let centre = |region| self.map().region(region).centre;
        let distance = |region| centre(region).distance_squared(centre(self.capital(ruler)));
        let can_lead = |&region: &RegionId| {
            let rebel = self.setup.rebel(region);
            self.can_revolt(region) && self.stance(rebel, ruler) == Stance::Hostile
        };
        let size = (f64::from(self.realm(ruler).regions) * REBELS_SHARE).min(self.share_of_map(MOST_REBELS)) as u32;
        let far =
            self.regions(ruler).filter(can_lead).k_largest_by_key(size as usize, |&id| (distance(id).to_bits(), id));
        let city = far.max_by_key(|&region| (self.yields[region.index()].people, region))?;
        (size > 1).then_some((city, size))
    }
}
