//! Where the camera looks during a campaign's show.

use foldhash::HashMap;
use glam::Vec2;

use super::campaign::{Show, Subject};
use super::playhead::Playhead;
use crate::game::Cursor;
use crate::map::{Bounds, Map, RegionId};

/// A town is shown with at least this many regions' width of its surroundings.
const SURROUNDINGS: f32 = 9.0;
/// A moving camera blends the shots at the last four multiples of this many seconds.
const KEYFRAME: f64 = 0.2;

/// The part of the map to bring into view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shot {
    /// All of it.
    Whole,
    /// This much, in map units.
    Part(Bounds),
}

impl Show<'_> {
    /// The shot for a turn, given a cursor at that turn or a later one. Once the war is over, it is the whole map.
    pub fn shot(&self, cursor: &Cursor, turn: u32) -> Shot {
        let (game, map) = (self.game(), cursor.map());
        let timeline = game.timeline();
        match (self.subject(), timeline.turn(turn)) {
            _ if game.outcome().is_some() && turn == timeline.latest() => Shot::Whole,
            (Subject::Map, _) | (Subject::Action, None) => Shot::Whole,
            (Subject::Action, Some(turn)) => {
                let fought =
                    turn.clash().map_or([cursor.capital(turn.actor); 2], |clash| [clash.from, clash.attack.target]);
                around(map, turn.changes.iter().map(|change| change.region).chain(fought))
            }
            (Subject::Town(town), _) => {
                let since = timeline.split_after(turn).1.iter().take_while(|later| later.number <= cursor.turn());
                let mut earlier_owners = HashMap::default();
                for change in since.flat_map(|later| &later.changes) {
                    earlier_owners.entry(change.region).or_insert(change.from);
                }
                let owner = |region| earlier_owners.get(&region).copied().unwrap_or(cursor.owner(region));
                let realm = game.setup().first_owner(town);
                around(map, map.ids().filter(|&region| owner(region) == realm).chain([town]))
            }
        }
    }

    /// The shots that a moving camera blends at a time, with weights that add up to 1, given a cursor at that time.
    /// They are those of a cubic B-spline, so the camera never jerks.
    pub fn shots(&self, cursor: &Cursor, playhead: Playhead) -> [(Shot, f32); 4] {
        let (latest, since) = ((playhead.0 / KEYFRAME).floor(), (playhead.0 / KEYFRAME).fract() as f32);
        let inner = |along: f32| 4.0 - 6.0 * along.powi(2) + 3.0 * along.powi(3);
        let weights = [since.powi(3), inner(1.0 - since), inner(since), (1.0 - since).powi(3)];
        std::array::from_fn(|back| {
            let beat = self.beat_at(Playhead((latest - back as f64) * KEYFRAME));
            (self.shot(cursor, beat.turn), weights[back] / 6.0)
        })
    }
}

fn around(map: &Map, regions: impl Iterator<Item = RegionId>) -> Shot {
    let width = map.region_width();
    let own = |id| Bounds::centred(map.region(id).centre, Vec2::splat(map.region(id).drawn_area.sqrt() * 1.5));
    let part = regions.map(own).fold(Bounds::EMPTY, Bounds::union);
    let least = Bounds::centred(part.centre(), Vec2::splat(width * SURROUNDINGS));
    Shot::Part(part.grown(part.size().max_element() * 0.15 + width).union(least))
}
