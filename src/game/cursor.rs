//! A turn of a timeline, with the state at that turn. It moves by doing or undoing the turns in between.

use std::sync::Arc;

use super::holdings::{Holding, Holdings};
use super::names::Names;
use super::realm_colours::RealmColours;
use super::standings::{self, Side, Standing};
use super::timeline::Timeline;
use super::turn::{Action, Turn};
use crate::campaign::{Edit, Politics, RealmId, Setup};
use crate::language::Language;
use crate::map::{Map, RegionId};

/// The map just after some turn. A timeline can have any number of these. Owners, holdings, colours and names are
/// looked up, and standings take one pass over the realms.
#[derive(Clone, Debug, PartialEq)]
pub struct Cursor {
    turn: u32,
    holdings: Holdings,
    colours: Vec<RealmColours>,
    names: Names,
    politics: Arc<Politics>,
}

impl Cursor {
    /// A cursor after a timeline's latest finished turn.
    pub fn latest(timeline: &Timeline) -> Self {
        Self {
            turn: timeline.latest(),
            holdings: timeline.holdings().clone(),
            colours: timeline.colours().to_vec(),
            names: timeline.recorder().names().clone(),
            politics: timeline.politics_after(u32::MAX).clone(),
        }
    }

    /// Moves to just after a turn of its timeline, or as near as the timeline reaches.
    pub fn seek(&mut self, timeline: &Timeline, wanted: u32) {
        let (past, future) = timeline.split_after(self.turn);
        for turn in future.iter().take_while(|turn| turn.number <= wanted) {
            self.redo(turn);
        }
        for turn in past.iter().rev().take_while(|turn| turn.number > wanted) {
            self.undo(turn);
        }
        self.politics.clone_from(timeline.politics_after(self.turn));
    }

    fn redo(&mut self, turn: &Turn) {
        for change in &turn.changes {
            self.holdings.give(change.region, change.to);
        }
        for change in &turn.colour_changes {
            self.colours[change.realm.index()] = change.to;
        }
        if let Action::Edit(Edit::Rename(realm, name)) = &turn.action {
            self.names.rename(turn.number, *realm, name);
        }
        self.turn = turn.number;
    }

    fn undo(&mut self, turn: &Turn) {
        for change in turn.changes.iter().rev() {
            self.holdings.give(change.region, change.from);
        }
        for change in turn.colour_changes.iter().rev() {
            self.colours[change.realm.index()] = change.from;
        }
        if let Action::Edit(Edit::Rename(realm, _)) = turn.action {
            self.names.undo(realm);
        }
        self.turn = turn.number - 1;
    }

    /// The map, rules and sides.
    pub fn setup(&self) -> &Arc<Setup> {
        self.holdings.setup()
    }

    /// The map.
    pub fn map(&self) -> &Map {
        &self.setup().map
    }

    /// How many turns have been played.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// How many realms live, of those that can win.
    pub fn living(&self) -> u32 {
        match self.setup().season() {
            Some(season) => season.sides().iter().filter(|&&side| self.holding(side).regions > 0).count() as u32,
            None => self.holdings.living(),
        }
    }

    /// The living realms, in order.
    pub fn realms(&self) -> impl Iterator<Item = RealmId> {
        self.holdings.realms()
    }

    /// The realm that holds a region.
    pub fn owner(&self, region: RegionId) -> RealmId {
        self.holdings.owner(region)
    }

    /// Each region's realm, in the map's order.
    pub fn owners(&self) -> &[RealmId] {
        self.holdings.owners()
    }

    /// A realm's capital, whoever holds it.
    pub fn capital(&self, realm: RealmId) -> RegionId {
        self.politics.capital(self.setup(), realm)
    }

    /// The pacts, the league, the fortified borders and the votes.
    pub(crate) fn politics(&self) -> &Politics {
        &self.politics
    }

    /// The regions that a realm holds.
    pub fn regions(&self, realm: RealmId) -> impl Iterator<Item = RegionId> {
        self.map().ids().zip(self.owners()).filter_map(move |(region, &owner)| (owner == realm).then_some(region))
    }

    /// What a realm holds.
    pub fn holding(&self, realm: RealmId) -> &Holding {
        self.holdings.of(realm)
    }

    /// A realm's colours, or those that it last had.
    pub(crate) fn colours(&self, realm: RealmId) -> RealmColours {
        self.colours[realm.index()]
    }

    /// What a realm is called.
    pub fn name(&self, realm: RealmId, language: Language) -> &str {
        self.names.get(self.setup(), realm, language)
    }

    /// What a realm was called before a turn.
    pub(crate) fn name_before(&self, turn: u32, realm: RealmId, language: Language) -> &str {
        self.names.before(turn, self.setup(), realm, language)
    }

    /// What a region is called.
    pub fn place(&self, region: RegionId, language: Language) -> &str {
        self.map().region(region).name.get(language)
    }

    /// What a side is called.
    pub fn side_name(&self, side: Side, language: Language) -> &str {
        match side {
            Side::Team(_) => side.name(self.setup()).get(language),
            Side::Realm(realm) => self.name(realm, language),
        }
    }

    /// What a realm's side holds, unless it has fallen.
    pub(crate) fn standing(&self, realm: RealmId) -> Option<Standing> {
        let side = |realm| Side::of(realm, &self.setup().sides);
        standings::rank(&self.holdings, self.realms().filter(|&other| side(other) == side(realm)), 1).pop()
    }

    /// The `most` sides with most regions.
    pub fn standings(&self, most: usize) -> Vec<Standing> {
        standings::rank(&self.holdings, self.realms(), most)
    }
}
