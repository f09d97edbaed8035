//! Which colour each realm has. It is a function of the events alone, so every view agrees.
//!
//! Allies form a bloc with one hue and differ in shade. When growth brings two alike together, the
//! smaller changes; and large realms differ in hue wherever they are, as far as the palette allows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use petgraph::unionfind::UnionFind;
use serde::{Deserialize, Serialize};

use super::colour::Colour;
use super::holdings::Holdings;
use super::hues::{self, HUES, SHADES, lookalikes};
use super::realm_colours::{ColourChange, RealmColours};
use super::season_colours::fixed_colours;
use super::turn::Change;
use crate::campaign::{RealmId, Setup, State};
use crate::map::RegionId;

/// A realm is large if it holds one in this many regions.
const LARGE: u32 = 25;
/// Realms are of like size if one has at most this many times the land of the other.
const LIKE_SIZE: u64 = 3;
const NO_HUE: u8 = u8::MAX;

/// The map after a turn.
#[derive(Clone, Copy)]
pub struct Land<'a> {
    pub state: &'a State,
    pub holdings: &'a Holdings,
}

/// Every realm's colours, and what is needed to choose the next.
#[derive(Clone, Debug, Default)]
pub struct Colouring {
    colours: Vec<RealmColours>,
    blocs: Vec<Vec<RealmId>>,
    /// Realms whose hue a viewer or the setup chose.
    pinned: BTreeSet<RealmId>,
    large: Vec<RealmId>,
    /// The changes since they were last taken.
    changes: Vec<ColourChange>,
}

/// A colouring as a save keeps it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ColouringCheckpoint {
    #[serde(with = "serde_bytes")]
    hues: Vec<u8>,
    #[serde(with = "serde_bytes")]
    shades: Vec<u8>,
    /// Each realm that is in a bloc, and its bloc. The blocs come in order.
    blocs: Vec<(RealmId, u32)>,
    /// The realms that still have their setup's colour.
    fixed: Vec<RealmId>,
    /// Those that still have their team's.
    in_team_colours: Vec<RealmId>,
    pinned: BTreeSet<RealmId>,
    large: Vec<RealmId>,
}

/// A realm's colours outside any bloc.
fn alone(own: RealmColours) -> RealmColours {
    let hue = own.team.or(own.fixed).map_or(own.hue, |fixed| hues::nearest(Colour::opaque(fixed)));
    RealmColours { hue, shade: 0, bloc: None, ..own }
}

impl Colouring {
    pub fn new(land: Land) -> Self {
        let setup = land.state.setup();
        let fixed = fixed_colours(setup);
        let first = |realm: RealmId| RealmColours {
            hue: NO_HUE,
            shade: 0,
            fixed: fixed[realm.index()],
            team: setup.sides.team_colour(realm),
            bloc: None,
        };
        let mut colouring = Self { colours: setup.realm_ids().map(first).collect(), ..Self::default() };
        colouring.pinned = colouring.fixed().chain(colouring.in_team_colours()).collect();
        colouring.regroup(land);
        Self { changes: Vec::new(), ..colouring }
    }

    pub fn checkpoint(&self) -> ColouringCheckpoint {
        let blocs = (0..).zip(&self.blocs).flat_map(|(bloc, members)| members.iter().map(move |&realm| (realm, bloc)));
        ColouringCheckpoint {
            hues: self.colours.iter().map(|own| own.hue).collect(),
            shades: self.colours.iter().map(|own| own.shade).collect(),
            blocs: blocs.collect(),
            fixed: self.fixed().collect(),
            in_team_colours: self.in_team_colours().collect(),
            pinned: self.pinned.clone(),
            large: self.large.clone(),
        }
    }

    /// The colouring of a checkpoint, unless that is unsound.
    pub fn restore(saved: ColouringCheckpoint, setup: &Setup) -> Option<Self> {
        let ColouringCheckpoint { hues, shades, blocs: members, fixed, in_team_colours, pinned, large } = saved;
        let own = |(&hue, &shade): (&u8, &u8)| {
            let is_known = usize::from(hue) < HUES.len() && usize::from(shade) < SHADES.len();
            is_known.then_some(RealmColours { hue, shade, fixed: None, team: None, bloc: None })
        };
        let mut colours: Vec<_> =
            hues.iter().zip(&shades).take(setup.realm_ids().len()).map(own).collect::<Option<_>>()?;
        let given = fixed_colours(setup);
        for realm in fixed {
            colours.get_mut(realm.index())?.fixed = *given.get(realm.index())?;
        }
        for realm in in_team_colours {
            colours.get_mut(realm.index())?.team = setup.sides.team_colour(realm);
        }
        let mut blocs = Vec::new();
        for (bloc, members) in (0..).zip(members.chunk_by(|a, b| a.1 == b.1)) {
            let hue = colours.get(members[0].0.index())?.hue;
            for (realm, _) in members {
                let own = colours.get_mut(realm.index()).filter(|own| own.bloc.is_none() && own.hue == hue)?;
                own.bloc = Some(bloc);
            }
            blocs.push(members.iter().map(|&(realm, _)| realm).collect());
        }
        let is_sound = colours.len() == setup.realm_ids().len()
            && large.len() <= 2 * LARGE as usize
            && large.iter().all(|&realm| setup.has_realm(realm));
        is_sound.then_some(Self { colours, blocs, pinned, large, changes: Vec::new() })
    }

    /// Every realm's colours.
    pub fn colours(&self) -> &[RealmColours] {
        &self.colours
    }

    /// The changes since this was last called.
    pub fn take_changes(&mut self) -> Box<[ColourChange]> {
        self.changes.drain(..).collect()
    }

    /// The realms that have their setup's colour.
    fn fixed(&self) -> impl Iterator<Item = RealmId> {
        self.colours.iter().positions(|own| own.fixed.is_some()).map(RealmId::at)
    }

    /// The realms that have the colour that the setup gives their team.
    fn in_team_colours(&self) -> impl Iterator<Item = RealmId> {
        self.colours.iter().positions(|own| own.team.is_some()).map(RealmId::at)
    }

    /// Forms the blocs anew, at the start and whenever an alliance changes.
    pub fn regroup(&mut self, land: Land) {
        let sides = &land.state.setup().sides;
        let realms = land.state.setup().realm_ids();
        let mut allied = UnionFind::new(sides.names().len() + realms.len());
        for (one, other) in land.state.lasting_alliances() {
            if other.index() < allied.len() {
                allied.union(one.0, other.0);
            }
        }
        let mut blocs: BTreeMap<u32, Vec<RealmId>> = BTreeMap::new();
        for realm in realms.clone() {
            blocs.entry(allied.find(sides.team(realm).0)).or_default().push(realm);
        }
        self.blocs = blocs.into_values().filter(|members| members.len() > 1).collect();

        let mut colours = self.colours.iter().map(|&own| alone(own)).collect_vec();
        for (bloc, members) in (0..).zip(&self.blocs) {
            let lead =
                members.iter().max_by_key(|&&realm| (self.pinned.contains(&realm), land.state.realm(realm).regions));
            let hue = lead.map_or(NO_HUE, |lead| colours[lead.index()].hue);
            for realm in members {
                colours[realm.index()] = RealmColours { hue, bloc: Some(bloc), ..self.colours[realm.index()] };
            }
        }
        for (realm, own) in realms.clone().zip(colours) {
            self.assign(realm, own);
        }
        for realm in self.blocs.iter().map(|members| members[0]).collect_vec().into_iter().chain(realms.clone()) {
            if self.colours[realm.index()].hue == NO_HUE {
                self.choose_hue(land, realm);
            }
        }
        for region in land.state.map().ids() {
            self.separate_around(land, region);
        }
    }

    /// Gives a realm and its allies a hue for good.
    pub fn pin(&mut self, land: Land, realm: RealmId, hue: u8) {
        self.pinned.insert(realm);
        self.assign(realm, RealmColours { fixed: None, ..self.colours[realm.index()] });
        for member in self.members(&realm).to_vec() {
            self.assign(member, RealmColours { team: None, ..self.colours[member.index()] });
        }
        self.set_hue(land, realm, hue % HUES.len() as u8);
    }

    /// Takes in a turn's changes of hands, given the state that they left.
    pub fn after_conquests(&mut self, land: Land, changes: &[Change]) {
        for change in changes {
            self.separate_around(land, change.region);
        }
        if let Some(change) = changes.first() {
            self.separate_large(land, change.to);
        }
    }

    /// Separates any lookalikes that meet at a region.
    fn separate_around(&mut self, land: Land, region: RegionId) {
        let realm = land.state.owner(region);
        for &neighbour in land.state.map().neighbours(region) {
            let other = land.state.owner(neighbour);
            if other != realm && self.look_alike(realm, other) {
                self.separate(land, realm, other);
            }
        }
    }

    /// Separates a large realm from another of its hue, wherever that is.
    fn separate_large(&mut self, land: Land, realm: RealmId) {
        let is_large = |realm: &RealmId| {
            land.state.realm(*realm).regions * LARGE >= land.state.map().regions().len().max(2 * LARGE as usize) as u32
        };
        if is_large(&realm) {
            self.large.retain(is_large);
            if !self.large.contains(&realm) {
                self.large.push(realm);
            }
            let same_hued = self
                .large
                .iter()
                .filter(|&&other| !self.are_allies(realm, other) && self.hue(other) == self.hue(realm));
            if let Some(other) = same_hued.copied().next() {
                let [lesser, greater] = if self.priority(land, realm) < self.priority(land, other) {
                    [realm, other]
                } else {
                    [other, realm]
                };
                self.choose_hue(land, lesser);
                // If the lesser's neighbours leave it no other hue, a greater of like size changes in its place.
                if self.hue(lesser) == self.hue(greater)
                    && self.priority(land, greater).1 <= LIKE_SIZE * self.priority(land, lesser).1
                {
                    self.choose_hue(land, greater);
                }
            }
        }
    }

    fn hue(&self, realm: RealmId) -> u8 {
        self.colours[realm.index()].hue
    }

    fn are_allies(&self, one: RealmId, other: RealmId) -> bool {
        let [mine, theirs] = [one, other].map(|realm| self.colours[realm.index()].bloc);
        one == other || mine.is_some() && mine == theirs
    }

    fn look_alike(&self, one: RealmId, other: RealmId) -> bool {
        if self.are_allies(one, other) {
            self.colours[one.index()].shade == self.colours[other.index()].shade
        } else {
            self.hue(other) != NO_HUE && lookalikes(self.hue(one)) >> self.hue(other) & 1 == 1
        }
    }

    fn members<'a>(&'a self, realm: &'a RealmId) -> &'a [RealmId] {
        self.colours[realm.index()].bloc.map_or(std::slice::from_ref(realm), |bloc| &self.blocs[bloc as usize])
    }

    /// Who keeps a hue: whoever has the higher priority, so that little of the map changes. No two blocs have the same.
    fn priority(&self, land: Land, realm: RealmId) -> (bool, u64, Reverse<RealmId>) {
        let members = self.members(&realm);
        let is_pinned = members.iter().any(|member| self.pinned.contains(member));
        (is_pinned, members.iter().map(|member| land.holdings.of(*member).area).sum(), Reverse(members[0]))
    }

    /// The living realms along the border of a realm's bloc.
    fn outsiders(&self, land: Land, realm: RealmId) -> Vec<RealmId> {
        let living = self.members(&realm).iter().filter(|&&member| land.state.is_alive(member));
        living
            .flat_map(|&member| land.state.neighbours(member))
            .filter(|&other| !self.are_allies(realm, other))
            .collect()
    }

    /// The hues that would look like one of these realms', as a bit for each.
    fn barred(&self, outsiders: &[RealmId]) -> u32 {
        outsiders.iter().fold(0, |barred, &other| barred | lookalikes(self.hue(other)))
    }

    fn has_no_free_hue(&self, land: Land, realm: RealmId) -> bool {
        self.barred(&self.outsiders(land, realm)).count_ones() == HUES.len() as u32
    }

    fn separate(&mut self, land: Land, one: RealmId, other: RealmId) {
        if self.are_allies(one, other) {
            let smaller = std::cmp::min_by_key(other, one, |&realm| land.state.realm(realm).regions);
            let taken = land
                .state
                .neighbours(smaller)
                .filter(|&ally| self.are_allies(smaller, ally))
                .map(|ally| self.colours[ally.index()].shade)
                .collect_vec();
            if let Some(shade) = (0..SHADES.len() as u8).find(|shade| !taken.contains(shade)) {
                self.assign(smaller, RealmColours { shade, ..self.colours[smaller.index()] });
            }
        } else {
            self.choose_hue(land, std::cmp::min_by_key(one, other, |&realm| self.priority(land, realm)));
        }
    }

    /// Gives a bloc the hue that clashes least: first with its neighbours, and then with large realms and other blocs.
    fn choose_hue(&mut self, land: Land, realm: RealmId) {
        if self.priority(land, realm).0 {
            return;
        }
        let outsiders = self.outsiders(land, realm);
        let barred = self.barred(&outsiders);
        let prominent = self.large.iter().chain(self.blocs.iter().map(|members| &members[0]));
        let prominent = prominent
            .filter(|&&other| !self.are_allies(realm, other))
            .map(|&other| (self.hue(other), land.state.realm(other).regions))
            .collect_vec();
        let is_bloc = self.colours[realm.index()].bloc.is_some();
        let is_prominent = is_bloc || self.large.contains(&realm);
        let cost = |&hue: &u8| {
            let lookalike_neighbours = outsiders.iter().filter(|&&other| lookalikes(self.hue(other)) >> hue & 1 == 1);
            let displaced = if barred.count_ones() == HUES.len() as u32 {
                lookalike_neighbours.map(|&other| (self.has_no_free_hue(land, other), self.priority(land, other))).max()
            } else {
                None
            };
            // If it must share a hue, it is with as little of the map as can be.
            let same: u32 =
                prominent.iter().filter(|&&(other, _)| other == hue).map(|&(_, regions)| regions.max(1)).sum();
            let alike =
                prominent.iter().filter(|&&(other, _)| is_prominent && lookalikes(other) >> hue & 1 == 1).count();
            let preference =
                if is_bloc { hue } else { ((realm.index() as u32).wrapping_mul(0x9e37_79b9) >> 28) as u8 ^ hue };
            (barred >> hue & 1, displaced, same, alike, preference)
        };
        let hue = (0..HUES.len() as u8).min_by_key(cost).unwrap_or(0);
        self.set_hue(land, realm, hue);
    }

    /// Gives a bloc a hue, and has the lookalikes around it change in turn. A greater one gives way only
    /// if it can do so without troubling another, so the changes come to an end.
    fn set_hue(&mut self, land: Land, realm: RealmId, hue: u8) {
        for member in self.members(&realm).to_vec() {
            self.assign(member, RealmColours { hue, ..self.colours[member.index()] });
        }
        for other in self.outsiders(land, realm) {
            if self.look_alike(realm, other)
                && (self.priority(land, other) < self.priority(land, realm) || !self.has_no_free_hue(land, other))
            {
                self.choose_hue(land, other);
            }
        }
    }

    fn assign(&mut self, realm: RealmId, to: RealmColours) {
        let from = std::mem::replace(&mut self.colours[realm.index()], to);
        if from != to {
            self.changes.push(ColourChange { realm, from, to });
        }
    }
}
