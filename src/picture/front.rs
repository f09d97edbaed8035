//! Where a turn's conquest starts, and how far it has to spread.

use glam::Vec2;
use itertools::Itertools;

use super::land::MapShapes;
use crate::game::{Colour, Cursor, Turn};
use crate::map::{Bounds, RegionId};

/// How far into its target an attack gets before it is thrown back.
pub const REPULSED_AT: f32 = 0.45;

/// A colour that spreads from a point over the land that a turn wins or tries to.
pub struct Front {
    pub regions: Vec<RegionId>,
    pub from: Vec2,
    /// The radius at which it covers all of them.
    pub reach: f32,
    pub colour: Colour,
}

impl Front {
    /// The front of a turn that has one. The cursor is before that turn.
    pub fn of(turn: &Turn, cursor: &Cursor, shapes: &MapShapes) -> Option<Self> {
        let (map, winner) = (shapes.map(), turn.gainer());
        let won = turn.changes.iter().map(|change| change.region);
        let regions = won.chain(turn.clash().map(|clash| clash.attack.target)).unique().collect_vec();
        let crossing = turn.clash().and_then(|clash| shapes.entry(clash.from, clash.attack.target));
        // Land that is given up drains into its new realm from wherever the two meet.
        let meeting = || {
            let beside = |region| map.neighbours(region).iter().find(|&&other| cursor.owner(other) == winner);
            regions.iter().find_map(|&region| shapes.entry(*beside(region)?, region))
        };
        let from = crossing.or_else(meeting).unwrap_or(map.region(*regions.first()?).centre);
        let farthest = |&region: &RegionId| {
            let Bounds { min, max } = shapes.main_bounds(region);
            (min - from).abs().max((max - from).abs()).length()
        };
        let reach = regions.iter().map(farthest).fold(0.0, f32::max);
        // A realm that is being born has not yet been given a colour that differs from its ruler's.
        let newborn = turn.new_colour(winner).filter(|_| cursor.holding(winner).regions == 0);
        Some(Self { regions, from, reach, colour: newborn.unwrap_or_else(|| cursor.colours(winner).colour()) })
    }

    /// The colour of its edge while turns flow by.
    pub fn edge(&self) -> Colour {
        self.colour.shaded(0.55)
    }
}

impl MapShapes {
    /// Where an attack from one region enters another: over their border, or on the shore.
    fn entry(&self, from: RegionId, to: RegionId) -> Option<Vec2> {
        let rings = self.rings(from).iter().chain(self.rings(to));
        self.map().crossing_among(rings, from, to).or_else(|| Some(self.map().shores(from, to)?[1]))
    }
}
