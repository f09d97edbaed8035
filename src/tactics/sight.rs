//! What a team can see in fog.

use std::borrow::Cow;

use super::{Grid, State, Tile, Unit};
use crate::teams::TeamId;

/// How far a property sees.
const PROPERTY_SIGHT: u16 = 1;

/// How well a tile is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Clarity {
    Unseen,
    /// From afar, so that a forest or the sea still hides what is in it.
    Distant,
    /// From afar, and under water too.
    Sonar,
    /// From beside it.
    Close,
}

/// The tiles that a team sees, with the help of those who count it as a friend.
#[derive(Clone, Debug)]
pub struct Sight {
    team: TeamId,
    tiles: Grid<Clarity>,
}

impl Sight {
    /// What a team sees as things stand, if the board has fog.
    pub fn of(state: &State, team: TeamId) -> Option<Self> {
        let board = state.board();
        let mut tiles = board.has_fog.then(|| board.terrain.like(Clarity::Unseen))?;
        let mut look = |from: Tile, [close, far]: [u16; 2], distant: Clarity| {
            for tile in from.ring([0, far]).filter(|&tile| board.terrain.contains(tile)) {
                tiles[tile] = tiles[tile].max(if from.distance(tile) <= close { Clarity::Close } else { distant });
            }
        };
        for unit in state.units().filter(|unit| state.is_friend(unit.team, team)) {
            let far = unit.kind.sight() + board.terrain[unit.tile].sight(unit.kind.class());
            look(unit.tile, [1, far], if unit.kind.has_sonar() { Clarity::Sonar } else { Clarity::Distant });
        }
        for (tile, _) in state.properties().filter(|&(_, owner)| state.is_friend(owner, team)) {
            look(tile, [0, PROPERTY_SIGHT], Clarity::Distant);
        }
        Some(Self { team, tiles })
    }

    /// Whether a unit on the ground there would be seen.
    pub fn sees_tile(&self, state: &State, tile: Tile) -> bool {
        let is_cover = state.board().terrain[tile].hides(super::Class::Foot);
        self.tiles[tile] >= if is_cover { Clarity::Close } else { Clarity::Distant }
    }

    /// Whether a unit is seen. Only friends know who is aboard a transport.
    pub fn sees(&self, state: &State, unit: &Unit) -> bool {
        let needed = match unit.kind {
            _ if state.is_friend(unit.team, self.team) => return true,
            _ if unit.carrier.is_some() => return false,
            kind if state.board().terrain[unit.tile].hides(kind.class()) => Clarity::Close,
            kind if kind.dives() => Clarity::Sonar,
            _ => Clarity::Distant,
        };
        self.tiles[unit.tile] >= needed
    }
}

impl State {
    /// The battle as a team knows it. In fog, that leaves out the units that it cannot see and others' funds.
    pub fn seen_by(&self, team: TeamId) -> Cow<'_, Self> {
        match Sight::of(self, team) {
            Some(sight) => Cow::Owned(self.known_to(team, |unit| sight.sees(self, unit))),
            None => Cow::Borrowed(self),
        }
    }
}
