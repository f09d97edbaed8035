//! Where one unit is bound, and how it gets on and off a transport. Every level but `random` goes by this.

use std::sync::Arc;

use super::routes::{Route, Routes, at_pace_of};
use crate::tactics::distances::Distances;
use crate::tactics::tables::QUARTERS;
use crate::tactics::{Deed, State, Tile, Unit};

/// A passenger gets off once staying aboard would save less than this many quarters of a turn.
const LANDING_SLACK: i32 = 5;

/// A unit's way to wherever it is bound.
pub struct Heading {
    distances: Arc<Distances>,
    /// Where the unit stands.
    from: Tile,
    /// For a passenger, the longest walk at which it gets off.
    longest_walk: Option<i32>,
}

impl Heading {
    pub fn of(unit: &Unit, state: &State, routes: &Routes) -> Self {
        let route = match state.cargo(unit).next() {
            Some(passenger) => Route::Delivery(unit.kind, passenger.kind),
            None if unit.kind.is_transport() => Route::Pickup(unit.kind),
            None if unit.carrier.is_none() && routes.is_cut_off(unit) => Route::Boarding(unit.kind),
            None => Route::Work(unit.kind),
        };
        let longest_walk = unit.carrier.map(|carrier| {
            let transport = state.unit(carrier).kind;
            let ride = routes.get(Route::Delivery(transport, unit.kind)).at(unit.tile);
            let slack = LANDING_SLACK * i32::from(transport.moves() * QUARTERS) / 4;
            ride.map_or(i32::MAX, |ride| at_pace_of(unit.kind, transport, ride + slack))
        });
        Self { distances: routes.get(route), from: unit.tile, longest_walk }
    }

    /// The way to repairs in place of this one, if there is such a way.
    pub fn or_to_repairs(self, unit: &Unit, routes: &Routes) -> Self {
        let distances = routes.get(Route::Repairs(unit.kind.class()));
        if unit.carrier.is_none() && distances.at(unit.tile).is_some() { Self { distances, ..self } } else { self }
    }

    /// The distance that is left from a tile, in quarters of a move point. A unit with nowhere to go stays.
    pub fn left(&self, to: Tile) -> i32 {
        self.distances.at(to).unwrap_or(i32::from(to != self.from))
    }

    /// Whether an act that gets on or off a transport is wanted. Any other act has no answer.
    pub fn wants_transfer(&self, unit: &Unit, to: Tile, deed: Deed, state: &State, routes: &Routes) -> Option<bool> {
        match (deed, self.longest_walk) {
            (Deed::Embark(transport), _) => {
                let transport = state.unit(transport);
                Some(unit.siege == 0 && routes.is_worth_riding(unit, transport.kind, transport.tile))
            }
            (_, Some(longest)) if to != self.from => Some(self.distances.at(to).unwrap_or(i32::MAX) <= longest),
            _ => None,
        }
    }
}
