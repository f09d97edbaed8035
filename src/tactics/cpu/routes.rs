//! Where each kind of unit is bound, as distances that are worked out when they are first asked for.

use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::tactics::distances::Distances;
use crate::tactics::tables::QUARTERS;
use crate::tactics::{Class, Kind, State, Terrain, Tile, Unit};

/// A lesser goal counts as this many quarters further away.
const LESSER: u16 = 3 * QUARTERS;
/// A ride must save more than this many turns, for those that are spent getting on and off.
const BOARDING_TURNS: i32 = 2;
/// A team that sees no enemy searches one place for this many rounds.
const SEARCH_ROUNDS: u32 = 5;

/// What some distances lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// Where a kind can do its work: fight, capture or arrive.
    Work(Kind),
    /// Friendly properties.
    Repairs(Class),
    /// What a holding team guards: its headquarters and its wards.
    Posts(Class),
    /// Where a kind that is cut off from its work can be picked up.
    Boarding(Kind),
    /// Where a kind of transport finds those who want a ride.
    Pickup(Kind),
    /// Where a kind of transport should land a kind of passenger. It counts the walk from there too, at the transport's pace.
    Delivery(Kind, Kind),
}

/// The routes of the team whose turn it is, in one state.
#[derive(Debug)]
pub struct Routes {
    pub state: State,
    known: Mutex<HashMap<Route, Arc<Distances>>>,
}

type Goals = Vec<(Tile, u16)>;

fn goals(tiles: impl IntoIterator<Item = Tile>, distance: u16) -> impl Iterator<Item = (Tile, u16)> {
    tiles.into_iter().map(move |tile| (tile, distance))
}

/// A passenger's walk as the distance that its transport would cover in the same time.
pub fn at_pace_of(transport: Kind, passenger: Kind, walk: i32) -> i32 {
    walk * i32::from(transport.moves()) / i32::from(passenger.moves())
}

impl Routes {
    pub fn new(state: State) -> Self {
        Self { state, known: Mutex::default() }
    }

    pub fn get(&self, route: Route) -> Arc<Distances> {
        let known = || self.known.lock().expect("nothing panics while it is locked");
        if let Some(distances) = known().get(&route) {
            return distances.clone();
        }
        let (class, goals) = match route {
            Route::Work(kind) => (kind.class(), self.work(kind)),
            Route::Repairs(class) => (class, goals(self.friendly_properties(), 0).collect()),
            Route::Posts(class) => (class, self.posts()),
            Route::Boarding(kind) => (kind.class(), self.boarding(kind)),
            Route::Pickup(kind) => (kind.class(), self.pickup(kind)),
            Route::Delivery(transport, passenger) => (transport.class(), self.delivery(transport, passenger)),
        };
        let distances = Arc::new(Distances::new(&self.state.board().terrain, class, goals));
        known().insert(route, distances.clone());
        distances
    }

    /// Whether a unit keeps to the land, and has no way over it to any work.
    pub fn is_cut_off(&self, unit: &Unit) -> bool {
        unit.kind.class().is_land() && self.get(Route::Work(unit.kind)).at(unit.tile).is_none()
    }

    /// Whether a kind of transport that is on a tile would bring a unit to its work much sooner than it could go by itself.
    pub fn is_worth_riding(&self, passenger: &Unit, transport: Kind, from: Tile) -> bool {
        let ride = || self.get(Route::Delivery(transport, passenger.kind)).at(from);
        let boarding = BOARDING_TURNS * i32::from(transport.moves() * QUARTERS);
        let walk = self.get(Route::Work(passenger.kind)).at(passenger.tile);
        let walk = walk.map_or(i32::MAX, |walk| at_pace_of(transport, passenger.kind, walk));
        transport.carries(passenger.kind) && walk > boarding && ride().is_some_and(|ride| ride + boarding < walk)
    }

    /// The team's units that are waiting for a kind of transport.
    pub fn passengers(&self, transport: Kind) -> impl Iterator<Item = &Unit> {
        self.state.army(self.state.team()).filter(move |unit| {
            unit.carrier.is_none()
                && transport.carries(unit.kind)
                && (transport.class() == Class::Ship && self.is_cut_off(unit)
                    || self.is_worth_riding(unit, transport, unit.tile))
        })
    }

    fn friendly_properties(&self) -> impl Iterator<Item = Tile> {
        let state = &self.state;
        state.properties().filter(|&(_, owner)| state.is_friend(owner, state.team())).map(|(tile, _)| tile)
    }

    fn work(&self, kind: Kind) -> Goals {
        let (state, board, team) = (&self.state, self.state.board(), self.state.team());
        if let Some(task) = board.destination.filter(|task| task.is_for(team, kind)) {
            return vec![(task.tile, 0)];
        } else if !kind.is_armed() {
            return Vec::new();
        }
        let theirs = state.properties().filter(|&(_, owner)| state.may_attack(team, owner)).map(|(tile, _)| tile);
        let headquarters = theirs.clone().filter(|&tile| board.terrain[tile] == Terrain::HEADQUARTERS);
        let wants_properties = board.values_properties();
        let mut all = Goals::new();
        if kind.captures() && wants_properties {
            let is_in_hand = |tile| state.unit_at(tile).is_some_and(|unit| unit.team == team && unit.kind.captures());
            all.extend(goals(state.unowned_properties().chain(theirs.clone()).filter(|&tile| !is_in_hand(tile)), 0));
        } else if kind.captures() {
            all.extend(goals(headquarters.clone(), 0));
        } else if (board.has_funds() || board.has_fog) && kind.class() != Class::Ship {
            all.extend(goals(theirs.clone(), 2 * LESSER));
        }

        // Troops that could be shipped to the enemy's do not chase ships and aircraft along their own shore.
        let can_be_shipped =
            kind.class().is_land() && (board.has_funds() || state.army(team).any(|unit| unit.kind.is_transport()));
        let targets = state.units().filter(|other| state.may_attack(team, other.team) && kind.damage(other.kind) > 0);
        let has_land_work = !all.is_empty() || targets.clone().any(|other| other.kind.class().is_land());
        let targets = targets.filter(|other| !(can_be_shipped && has_land_work) || other.kind.class().is_land());
        let firing_places = targets.flat_map(|other| other.tile.ring(kind.range()));
        all.extend(goals(firing_places, if kind.captures() && wants_properties { LESSER } else { 0 }));
        if all.is_empty() && board.has_fog {
            all.extend(goals(self.place_to_search().ring([0, 2]), 0));
        }
        all
    }

    fn place_to_search(&self) -> Tile {
        let [width, height] = self.state.board().terrain.size();
        let mut dice = SplitMix64::seed_from_u64((self.state.round() / SEARCH_ROUNDS).into());
        let first = Tile::new(width / 2, height / 2);
        if self.state.round() < SEARCH_ROUNDS {
            first
        } else {
            Tile::new(dice.random_range(0..width), dice.random_range(0..height))
        }
    }

    fn posts(&self) -> Goals {
        let (state, board) = (&self.state, self.state.board());
        let headquarters = self.friendly_properties().filter(|&tile| board.terrain[tile] == Terrain::HEADQUARTERS);
        let wards = board.protection.into_iter().flat_map(|task| state.army(task.ward)).map(|ward| ward.tile);
        let destination = board.destination.map(|task| task.tile);
        goals(headquarters.chain(wards).chain(destination), 0).collect()
    }

    fn boarding(&self, kind: Kind) -> Goals {
        let (state, terrain) = (&self.state, &self.state.board().terrain);
        let transports =
            state.army(state.team()).filter(|unit| unit.kind.carries(kind) && unit.kind.class() != Class::Tracks);
        let with_room = transports.clone().filter(|transport| state.cargo(transport).count() < Kind::CAPACITY);
        let mut all = goals(with_room.flat_map(|transport| transport.tile.neighbours()), 0).collect_vec();
        let ports = state.holdings(state.team()).filter(|&tile| terrain[tile] == Terrain::PORT);
        all.extend(goals(ports.flat_map(|port| port.ring([1, 2])), LESSER));
        if let Some(ship) = transports.map(|transport| transport.kind).find(|kind| kind.class() == Class::Ship) {
            let delivery = self.get(Route::Delivery(ship, kind));
            let waters = terrain.tiles().filter(|&tile| delivery.at(tile).is_some());
            all.extend(goals(waters.flat_map(Tile::neighbours), 2 * LESSER));
        }
        all
    }

    fn pickup(&self, transport: Kind) -> Goals {
        let places = |unit: &Unit| goals(unit.tile.neighbours(), 0).chain(goals(unit.tile.ring([2, 3]), LESSER));
        let home = self.friendly_properties().filter(|&tile| self.state.board().terrain[tile].builds());
        let home = goals(home.flat_map(|site| site.ring([2, 2])), 4 * LESSER);
        self.passengers(transport).flat_map(places).chain(home).collect()
    }

    fn delivery(&self, transport: Kind, passenger: Kind) -> Goals {
        let walks = self.get(Route::Work(passenger));
        let landing = |tile: Tile| {
            let walk = tile.neighbours().into_iter().filter_map(|next| walks.at(next)).min()?;
            Some((tile, at_pace_of(transport, passenger, walk).try_into().ok()?))
        };
        self.state.board().terrain.tiles().filter_map(landing).collect()
    }
}
