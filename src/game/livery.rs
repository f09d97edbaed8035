//! Which colour each realm wears. It is a function of the events alone, so every view agrees.
//!
//! Allies form a bloc with one hue and differ in shade. When growth brings two alike together, the
//! smaller changes; and large realms differ in hue wherever they are, as far as the palette allows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use petgraph::unionfind::UnionFind;

use super::moment::Holding;
use super::palette::{HUES, SHADES, lookalikes};
use super::{Change, Colour};
use crate::campaign::{RealmId, State};
use crate::map::RegionId;

/// A realm is large if it holds one in this many regions.
const LARGE: u32 = 25;
/// Realms are of like size if one has at most this many times the land of the other.
const LIKE_SIZE: u64 = 3;
const UNDYED: u8 = u8::MAX;

/// A realm's colour, and whom it shares its hue with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    hue: u8,
    shade: u8,
    /// Its bloc of allies, if it has any.
    pub bloc: Option<u32>,
}

impl Livery {
    /// The colour of its bloc.
    pub fn hue(self) -> Colour {
        HUES[usize::from(self.hue)]
    }

    /// Its own colour.
    pub fn colour(self) -> Colour {
        self.hue().shaded(SHADES[usize::from(self.shade)])
    }
}

/// A realm's change of livery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Redye {
    pub realm: RealmId,
    pub from: Livery,
    pub to: Livery,
}

#[derive(Clone, Debug)]
pub(super) struct Dyer {
    pub liveries: Vec<Livery>,
    blocs: Vec<Vec<RealmId>>,
    /// Realms whose hue a viewer chose.
    pinned: BTreeSet<RealmId>,
    large: Vec<RealmId>,
    /// How large each realm is drawn.
    areas: Vec<u64>,
    /// The changes since they were last taken.
    pub log: Vec<Redye>,
}

impl Dyer {
    pub fn new(state: &State) -> Self {
        let liveries = vec![Livery { hue: UNDYED, shade: 0, bloc: None }; state.map().regions().len()];
        let areas = state.map().ids().map(|region| Holding::of(state.map(), region).area).collect();
        let mut dyer =
            Self { liveries, areas, blocs: Vec::new(), pinned: BTreeSet::new(), large: Vec::new(), log: Vec::new() };
        dyer.regroup(state);
        dyer.log = Vec::new();
        dyer
    }

    /// Forms the blocs anew, at the start and whenever an alliance changes.
    pub fn regroup(&mut self, state: &State) {
        let sides = &state.setup().sides;
        let realms = state.map().ids().map(RealmId);
        let mut allied = UnionFind::new(sides.names().len() + realms.len());
        for (one, other) in state.relations().alliances() {
            if other.index() < allied.len() {
                allied.union(one.0, other.0);
            }
        }
        let mut blocs: BTreeMap<u32, Vec<RealmId>> = BTreeMap::new();
        for realm in realms.clone() {
            blocs.entry(allied.find(sides.team(realm).0)).or_default().push(realm);
        }
        self.blocs = blocs.into_values().filter(|members| members.len() > 1).collect();

        let mut liveries = self.liveries.iter().map(|livery| Livery { shade: 0, bloc: None, ..*livery }).collect_vec();
        for (bloc, members) in (0..).zip(&self.blocs) {
            let lead = members.iter().max_by_key(|&&realm| (self.pinned.contains(&realm), state.realm(realm).regions));
            let hue = lead.map_or(UNDYED, |lead| self.liveries[lead.index()].hue);
            for realm in members {
                liveries[realm.index()] = Livery { hue, bloc: Some(bloc), ..self.liveries[realm.index()] };
            }
        }
        for (realm, livery) in realms.clone().zip(liveries) {
            self.wear(realm, livery);
        }
        for realm in self.blocs.iter().map(|members| members[0]).collect_vec().into_iter().chain(realms.clone()) {
            if self.liveries[realm.index()].hue == UNDYED {
                self.rehue(state, realm);
            }
        }
        for region in state.map().ids() {
            self.part_around(state, region);
        }
    }

    /// Gives a realm and its allies a hue for good.
    pub fn pin(&mut self, state: &State, realm: RealmId, hue: u8) {
        self.pinned.insert(realm);
        self.dye(state, realm, hue % HUES.len() as u8);
    }

    /// Takes in a turn's changes of hands, given the state that they left.
    pub fn after_conquests(&mut self, state: &State, changes: &[Change]) {
        for change in changes {
            let area = Holding::of(state.map(), change.region).area;
            self.areas[change.from.index()] -= area;
            self.areas[change.to.index()] += area;
        }
        for change in changes {
            self.part_around(state, change.region);
        }
        if let Some(change) = changes.first() {
            self.part_twins(state, change.to);
        }
    }

    /// Parts any lookalikes that meet at a region.
    fn part_around(&mut self, state: &State, region: RegionId) {
        let realm = state.owner(region);
        for &neighbour in state.map().neighbours(region) {
            let other = state.owner(neighbour);
            if other != realm && self.clash(realm, other) {
                self.part(state, realm, other);
            }
        }
    }

    /// Parts a large realm from another of its hue, wherever that is.
    fn part_twins(&mut self, state: &State, realm: RealmId) {
        let is_large =
            |realm: &RealmId| state.realm(*realm).regions * LARGE >= self.liveries.len().max(2 * LARGE as usize) as u32;
        if is_large(&realm) {
            self.large.retain(is_large);
            if !self.large.contains(&realm) {
                self.large.push(realm);
            }
            let twins = self
                .large
                .iter()
                .filter(|&&other| !self.are_allies(realm, other) && self.hue(other) == self.hue(realm));
            if let Some(twin) = twins.copied().next() {
                let [lesser, greater] =
                    if self.claim(realm) < self.claim(twin) { [realm, twin] } else { [twin, realm] };
                self.rehue(state, lesser);
                // If the lesser's neighbours leave it no other hue, a greater of like size changes in its place.
                if self.hue(lesser) == self.hue(greater) && self.claim(greater).1 <= LIKE_SIZE * self.claim(lesser).1 {
                    self.rehue(state, greater);
                }
            }
        }
    }

    fn hue(&self, realm: RealmId) -> u8 {
        self.liveries[realm.index()].hue
    }

    fn are_allies(&self, one: RealmId, other: RealmId) -> bool {
        let [mine, theirs] = [one, other].map(|realm| self.liveries[realm.index()].bloc);
        one == other || mine.is_some() && mine == theirs
    }

    fn clash(&self, one: RealmId, other: RealmId) -> bool {
        if self.are_allies(one, other) {
            self.liveries[one.index()].shade == self.liveries[other.index()].shade
        } else {
            self.hue(other) != UNDYED && lookalikes(self.hue(one)) >> self.hue(other) & 1 == 1
        }
    }

    fn members<'a>(&'a self, realm: &'a RealmId) -> &'a [RealmId] {
        self.liveries[realm.index()].bloc.map_or(std::slice::from_ref(realm), |bloc| &self.blocs[bloc as usize])
    }

    /// Who keeps a hue: whoever has the greater claim, so that little of the map changes. No two blocs have the same.
    fn claim(&self, realm: RealmId) -> (bool, u64, Reverse<RealmId>) {
        let members = self.members(&realm);
        let is_pinned = members.iter().any(|member| self.pinned.contains(member));
        (is_pinned, members.iter().map(|member| self.areas[member.index()]).sum(), Reverse(members[0]))
    }

    /// The living realms along the border of a realm's bloc.
    fn outsiders(&self, state: &State, realm: RealmId) -> Vec<RealmId> {
        let living = self.members(&realm).iter().filter(|&&member| state.is_alive(member));
        living.flat_map(|&member| state.neighbours(member)).filter(|&other| !self.are_allies(realm, other)).collect()
    }

    /// The hues that would look like one of these realms', as a bit for each.
    fn barred(&self, outsiders: &[RealmId]) -> u32 {
        outsiders.iter().fold(0, |barred, &other| barred | lookalikes(self.hue(other)))
    }

    fn is_hemmed_in(&self, state: &State, realm: RealmId) -> bool {
        self.barred(&self.outsiders(state, realm)).count_ones() == HUES.len() as u32
    }

    fn part(&mut self, state: &State, one: RealmId, other: RealmId) {
        if self.are_allies(one, other) {
            let smaller = std::cmp::min_by_key(other, one, |&realm| state.realm(realm).regions);
            let taken = state
                .neighbours(smaller)
                .filter(|&ally| self.are_allies(smaller, ally))
                .map(|ally| self.liveries[ally.index()].shade)
                .collect_vec();
            if let Some(shade) = (0..SHADES.len() as u8).find(|shade| !taken.contains(shade)) {
                self.wear(smaller, Livery { shade, ..self.liveries[smaller.index()] });
            }
        } else {
            self.rehue(state, std::cmp::min_by_key(one, other, |&realm| self.claim(realm)));
        }
    }

    /// Gives a bloc the hue that is least in the way.
    fn rehue(&mut self, state: &State, realm: RealmId) {
        if self.claim(realm).0 {
            return;
        }
        let outsiders = self.outsiders(state, realm);
        let barred = self.barred(&outsiders);
        let prominent = self.large.iter().chain(self.blocs.iter().map(|members| &members[0]));
        let prominent = prominent
            .filter(|&&other| !self.are_allies(realm, other))
            .map(|&other| (self.hue(other), state.realm(other).regions))
            .collect_vec();
        let is_bloc = self.liveries[realm.index()].bloc.is_some();
        let is_prominent = is_bloc || self.large.contains(&realm);
        let cost = |&hue: &u8| {
            let wearing = outsiders.iter().filter(|&&other| lookalikes(self.hue(other)) >> hue & 1 == 1);
            let displaced = if barred.count_ones() == HUES.len() as u32 {
                wearing.map(|&other| (self.is_hemmed_in(state, other), self.claim(other))).max()
            } else {
                None
            };
            // If it must share a hue, it is with as little of the map as can be.
            let same: u32 =
                prominent.iter().filter(|&&(other, _)| other == hue).map(|&(_, regions)| regions.max(1)).sum();
            let alike =
                prominent.iter().filter(|&&(other, _)| is_prominent && lookalikes(other) >> hue & 1 == 1).count();
            let taste = if is_bloc { hue } else { (realm.capital().0.wrapping_mul(0x9e37_79b9) >> 28) as u8 ^ hue };
            (barred >> hue & 1, displaced, same, alike, taste)
        };
        let hue = (0..HUES.len() as u8).min_by_key(cost).unwrap_or(0);
        self.dye(state, realm, hue);
    }

    /// Gives a bloc a hue, and has the lookalikes around it change in turn. A greater one gives way only
    /// if it can do so without troubling another, so the changes come to an end.
    fn dye(&mut self, state: &State, realm: RealmId, hue: u8) {
        for member in self.members(&realm).to_vec() {
            self.wear(member, Livery { hue, ..self.liveries[member.index()] });
        }
        for other in self.outsiders(state, realm) {
            if self.clash(realm, other) && (self.claim(other) < self.claim(realm) || !self.is_hemmed_in(state, other)) {
                self.rehue(state, other);
            }
        }
    }

    fn wear(&mut self, realm: RealmId, to: Livery) {
        let from = std::mem::replace(&mut self.liveries[realm.index()], to);
        if from != to {
            self.log.push(Redye { realm, from, to });
        }
    }
}
