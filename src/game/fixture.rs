//! A season's game as an attack, so that it is shown as any other is.

use super::turn::Clash;
use crate::campaign::{Attack, Fixture, RealmId, State};
use crate::map::RegionId;

/// The game at a place in the season, given the state just before it.
pub fn clash(state: &State, place: u32, fixture: Fixture) -> Clash {
    let decided = fixture.winner_and_loser();
    let [actor, defender] = decided.unwrap_or(fixture.sides);
    let from = base(state, actor, state.capital(defender));
    let attack = Attack { actor, defender, target: base(state, defender, from), strengths: [1; 2] };
    Clash { attack, from, odds: 0.5, won: Some(decided.is_some()), fixture: Some(place) }
}

/// A realm's region that is nearest to another or, if it has none, the place that it comes from.
fn base(state: &State, realm: RealmId, towards: RegionId) -> RegionId {
    let distance = |region| state.map().region(region).centre.distance_squared(state.map().region(towards).centre);
    state.regions(realm).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(state.capital(realm))
}
