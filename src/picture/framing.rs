//! Where the camera looks, in the window and in a video.

use glam::Vec2;

use super::{Camera, Layout};
use crate::game::{Cursor, Game, Turn};
use crate::map::{Bounds, Map, RegionId};

/// A followed town is shown with at least this many regions' width of its surroundings.
const SURROUNDINGS: f32 = 9.0;

/// What a camera is kept on.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Town(RegionId),
    Turn(&'a Turn),
}

impl Layout {
    /// The camera for a subject. With none, and once the war is over, it shows the whole map.
    pub fn watching(&self, game: &Game, cursor: &Cursor, subject: Option<Subject>) -> Camera {
        let part = match subject.filter(|_| game.outcome_at(cursor).is_none()) {
            Some(Subject::Town(town)) => around_town(cursor, town),
            Some(Subject::Turn(turn)) => around_turn(cursor, turn),
            None => cursor.map().frame(),
        };
        self.framing(cursor.map(), part)
    }

    /// The camera that brings a part of the map into view, and shows no more than the whole.
    fn framing(&self, map: &Map, part: Bounds) -> Camera {
        let zoom = (self.stage.size() / part.size().max(Vec2::splat(1e-3))).min_element() / self.usual_scale;
        if zoom <= 1.15 {
            return Camera::over(map.frame());
        }
        let slack =
            ((map.frame().union(part).size() - self.stage.size() / (self.usual_scale * zoom)) / 2.0).max(Vec2::ZERO);
        let middle = map.frame().union(part).centre();
        Camera { centre: part.centre().clamp(middle - slack, middle + slack), zoom }
    }
}

/// The part of the map that tells a town's story: its own realm, or while it has none, its neighbourhood.
fn around_town(cursor: &Cursor, town: RegionId) -> Bounds {
    around(cursor.map(), cursor.regions(cursor.setup().first_owner(town)).chain([town]))
}

/// The part of the map where a turn happens.
fn around_turn(cursor: &Cursor, turn: &Turn) -> Bounds {
    let map = cursor.map();
    let fought = turn.clash().map_or([cursor.capital(turn.actor); 2], |clash| [clash.from, clash.attack.target]);
    around(map, turn.changes.iter().map(|change| change.region).chain(fought))
}

fn around(map: &Map, regions: impl Iterator<Item = RegionId>) -> Bounds {
    let grain = map.region_width();
    let own = |id| Bounds::centred(map.region(id).centre, Vec2::splat(map.region(id).drawn_area.sqrt() * 1.5));
    let part = regions.map(own).fold(Bounds::EMPTY, Bounds::union);
    part.grown(part.size().max_element() * 0.15 + grain)
        .union(Bounds::centred(part.centre(), Vec2::splat(grain * SURROUNDINGS)))
}
