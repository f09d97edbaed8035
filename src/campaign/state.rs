//! How a campaign stands. Only `apply` changes it.

use std::sync::Arc;

use super::{Attack, Conquest, Outcome, RealmId, Rules, Setup};
use crate::map::{Map, RegionId};
use crate::teams::{Stance, Teams};

/// What a realm has. One with no regions has fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Realm {
    /// How many regions it holds.
    pub regions: u32,
    /// Its people, with each region counted as at least one.
    pub people: u64,
    /// The troops that it has bought.
    pub troops: u64,
    /// Its money. One buys one soldier.
    pub money: u64,
    /// What its land pays each round.
    pub income: u64,
}

impl Realm {
    /// What it fights with.
    pub fn strength(&self) -> u64 {
        self.people.saturating_add(self.troops)
    }
}

/// What the engine is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The next turn.
    Between,
    /// This realm's choice.
    Choosing(RealmId),
    /// The settling of this attack.
    Fighting(Attack),
    /// Nothing.
    Over,
}

/// A region's place in the circle of its realm's regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub previous: RegionId,
    pub next: RegionId,
}

/// A foreign region along a realm's border.
#[derive(Clone, Copy, Debug)]
pub(super) struct Post {
    pub region: RegionId,
    /// A neighbour of it that was the realm's when last looked at. While it still is, the two border.
    pub foothold: RegionId,
}

impl Post {
    /// A post for each neighbour of a region.
    pub fn around(map: &Map, foothold: RegionId) -> impl Iterator<Item = Self> + Clone {
        map.neighbours(foothold).iter().map(move |&region| Self { region, foothold })
    }
}

/// How a campaign stands.
#[derive(Clone, Debug)]
pub struct State {
    pub(super) setup: Arc<Setup>,
    /// Each region as a realm of its own.
    pub(super) homelands: Arc<[Realm]>,
    pub(super) relations: Teams,
    /// Whether every realm may attack every other, which spares asking.
    pub(super) all_hostile: bool,
    pub(super) owners: Vec<RealmId>,
    pub(super) links: Vec<Link>,
    pub(super) realms: Vec<Realm>,
    /// One region of each living realm, from which its circle is walked.
    pub(super) seats: Vec<RegionId>,
    /// The foreign regions along each realm's border. Entries are only added between a realm's turns,
    /// so some go stale; the actor's are made exact when its turn begins.
    pub(super) fronts: Vec<Vec<Post>>,
    /// How many realms the actor borders. Its front begins with one region of each.
    pub(super) rivals: usize,
    /// Marks for tidying a front: whether each region has been met, which is false in between, and the
    /// last turn on which each realm was.
    pub(super) met_regions: Vec<bool>,
    pub(super) met_realms: Vec<u32>,
    pub(super) living: u32,
    /// This round's order, then the realms born since it began.
    pub(super) order: Vec<RealmId>,
    /// Each realm's place in `order`. One that falls and rises in a round is there twice, and only
    /// the later place counts.
    pub(super) places: Vec<u32>,
    pub(super) round_length: u32,
    /// How many places of the order have been passed.
    pub(super) place: u32,
    pub(super) round: u32,
    pub(super) turn: u32,
    pub(super) unrest: f64,
    pub(super) phase: Phase,
    pub(super) outcome: Option<Outcome>,
}

impl State {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        let map = &setup.map;
        let people = |id| map.region(id).population.unwrap_or(0).max(1);
        let land: f64 = map.regions().iter().map(|region| f64::from(region.drawn_area)).sum();
        let wealth = map.ids().map(people).sum::<u64>() as f64 * setup.rules.income;
        let income = |id| {
            if setup.rules.economy { (wealth * f64::from(map.region(id).drawn_area) / land).ceil() as u64 } else { 0 }
        };
        let realms: Vec<Realm> = map
            .ids()
            .map(|id| Realm { regions: 1, people: people(id), income: income(id), ..Realm::default() })
            .collect();
        Self {
            homelands: realms.as_slice().into(),
            relations: setup.sides.relations.clone(),
            all_hostile: setup.sides.names().is_empty() && setup.sides.relations.is_free_for_all(),
            owners: map.ids().map(RealmId).collect(),
            links: map.ids().map(|id| Link { previous: id, next: id }).collect(),
            seats: map.ids().collect(),
            fronts: map.ids().map(|id| Post::around(map, id).collect()).collect(),
            rivals: 0,
            met_regions: vec![false; realms.len()],
            met_realms: vec![0; realms.len()],
            living: realms.len() as u32,
            order: map.ids().map(RealmId).collect(),
            places: (0..realms.len() as u32).collect(),
            realms,
            round_length: 0,
            place: 0,
            round: 0,
            turn: 0,
            unrest: 0.0,
            phase: Phase::Between,
            outcome: None,
            setup,
        }
    }

    /// Like assigning a clone, but into memory that is already there.
    pub(super) fn copy_from(&mut self, other: &Self) {
        fn refill<T: Clone + Default>(mine: &mut T, theirs: &T) -> T {
            mine.clone_from(theirs);
            std::mem::take(mine)
        }
        *self = Self {
            setup: other.setup.clone(),
            homelands: other.homelands.clone(),
            relations: other.relations.clone(),
            owners: refill(&mut self.owners, &other.owners),
            links: refill(&mut self.links, &other.links),
            realms: refill(&mut self.realms, &other.realms),
            seats: refill(&mut self.seats, &other.seats),
            fronts: refill(&mut self.fronts, &other.fronts),
            met_regions: refill(&mut self.met_regions, &other.met_regions),
            met_realms: refill(&mut self.met_realms, &other.met_realms),
            order: refill(&mut self.order, &other.order),
            places: refill(&mut self.places, &other.places),
            outcome: other.outcome.clone(),
            ..*other
        };
    }

    /// The map, rules and sides.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The map.
    pub fn map(&self) -> &Map {
        &self.setup.map
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// How the teams regard each other now.
    pub fn relations(&self) -> &Teams {
        &self.relations
    }

    /// What the engine is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many turns have begun.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// How many rounds have begun.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The latest actor's place in this round's order, from 1, and the length of the order.
    pub(crate) fn position(&self) -> [u32; 2] {
        [self.place, self.round_length]
    }

    /// The realm at a place in this round's order, from 0.
    pub(crate) fn actor_at(&self, place: u32) -> RealmId {
        self.order[place as usize]
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The realm that holds a region.
    pub fn owner(&self, region: RegionId) -> RealmId {
        self.owners[region.index()]
    }

    /// What a realm has.
    pub fn realm(&self, realm: RealmId) -> &Realm {
        &self.realms[realm.index()]
    }

    /// Whether a realm holds any region.
    pub fn is_alive(&self, realm: RealmId) -> bool {
        self.realm(realm).regions > 0
    }

    /// How many realms live.
    pub fn living(&self) -> u32 {
        self.living
    }

    /// The living realms.
    pub fn living_realms(&self) -> impl Iterator<Item = RealmId> {
        (0..self.order.len() as u32).filter_map(|place| self.living_at(place))
    }

    /// The realm at a place in the order, unless it has fallen since it took that place.
    #[inline]
    pub(super) fn living_at(&self, place: u32) -> Option<RealmId> {
        let realm = self.order[place as usize];
        (self.is_alive(realm) & (self.places[realm.index()] == place)).then_some(realm)
    }

    /// A realm's regions.
    pub fn regions(&self, realm: RealmId) -> impl Iterator<Item = RegionId> {
        let next = |region: &RegionId| Some(self.links[region.index()].next);
        std::iter::successors(Some(self.seats[realm.index()]), next).take(self.realm(realm).regions as usize)
    }

    /// A region of `realm` that borders `region`.
    pub fn foothold(&self, realm: RealmId, region: RegionId) -> Option<RegionId> {
        self.map().neighbours(region).iter().copied().find(|&neighbour| self.owner(neighbour) == realm)
    }

    /// The realms that border one, some more than once.
    pub fn neighbours(&self, realm: RealmId) -> impl Iterator<Item = RealmId> {
        let borders =
            move |post: &&Post| self.owner(post.foothold) == realm || self.foothold(realm, post.region).is_some();
        self.fronts[realm.index()]
            .iter()
            .filter(borders)
            .map(|post| self.owner(post.region))
            .filter(move |&owner| owner != realm)
    }

    /// How one realm regards another.
    pub fn stance(&self, from: RealmId, to: RealmId) -> Stance {
        self.relations.stance(self.setup.sides.team(from), self.setup.sides.team(to))
    }

    /// Whether one realm may attack another.
    #[inline]
    pub fn may_attack(&self, from: RealmId, to: RealmId) -> bool {
        if self.all_hostile { from != to } else { self.stance(from, to) == Stance::Hostile }
    }

    /// The actor's choices: each region that it may attack or, where the winner takes all, one
    /// region of each realm. It is empty unless a realm is choosing.
    pub fn targets(&self) -> impl Iterator<Item = RegionId> + Clone {
        let (actor, front) = match self.phase {
            Phase::Choosing(actor) => (actor, self.fronts[actor.index()].as_slice()),
            _ => (self.owners[0], [].as_slice()),
        };
        front
            .iter()
            .map(|post| post.region)
            .filter(move |&region| self.all_hostile || self.may_attack(actor, self.owner(region)))
    }

    /// The attack that a realm would make on a region.
    pub fn attack(&self, actor: RealmId, target: RegionId) -> Attack {
        let defender = self.owner(target);
        let is_besieged = target == defender.capital() && !self.takes_whole_realms();
        let walls = if is_besieged {
            self.realm(defender).troops.saturating_mul((self.rules().garrison - 1).into())
        } else {
            0
        };
        Attack {
            actor,
            defender,
            target,
            strengths: [self.realm(actor).strength(), self.realm(defender).strength().saturating_add(walls)],
        }
    }

    /// The chance that a realm breaks when it loses a battle. Paid troops never run, so it falls with their share.
    pub fn rout_chance(&self, realm: RealmId) -> f64 {
        let realm = self.realm(realm);
        self.rules().rout * (realm.people as f64 / realm.strength() as f64)
    }

    /// Whether a region could rise: its own realm has fallen, and it is not all that its ruler has.
    pub fn can_revolt(&self, region: RegionId) -> bool {
        !self.is_alive(RealmId(region)) && self.realm(self.owner(region)).regions > 1
    }

    pub(super) fn takes_whole_realms(&self) -> bool {
        self.rules().conquest == Conquest::Realm
    }
}
