//! From a show's shots to a camera, in the window and in a video.

use glam::Vec2;

use super::camera::Camera;
use super::layout::Layout;
use super::view::{Motion, Playing};
use crate::map::Map;
use crate::show::{CameraMove, Playhead, Shot, ease};

/// A shot that needs no more zoom than this is of the whole map.
const NEARLY_WHOLE: f32 = 1.1;
/// A shot begins this much farther away, and closes in with this time constant, in seconds.
const DRIFT: (f32, f32) = (0.06, 6.0);
/// Halfway through a flight, the view is wider by this share of the distance flown.
const CLIMB: f32 = 0.45;

impl Layout {
    /// The camera that brings a shot into view, and shows no more than the whole map.
    pub fn camera(&self, map: &Map, shot: Shot) -> Camera {
        let Shot::Part(part) = shot else { return Camera::over(map.frame()) };
        let zoom = (self.stage.size() / part.size().max(Vec2::splat(1e-3))).min_element() / self.usual_scale;
        if zoom <= NEARLY_WHOLE {
            return Camera::over(map.frame());
        }
        let all = map.frame().union(part);
        let slack = ((all.size() - self.stage.size() / (self.usual_scale * zoom)) / 2.0).max(Vec2::ZERO);
        Camera { centre: part.centre().clamp(all.centre() - slack, all.centre() + slack), zoom }
    }

    /// The camera that shows all of a part of the map, with none of it under the title, the notices or the minimap.
    #[cfg(feature = "window")]
    pub fn camera_clear_of_cards(&self, map: &Map, part: crate::map::Bounds) -> Camera {
        let top =
            self.panels.map_or(0.0, |panels| panels.minimap.max.y.max(panels.header.max.y + super::notices::ROOM));
        let covered = (top - self.stage.min.y).max(0.0);
        let room = (self.stage.size() - Vec2::Y * covered).max(Vec2::ONE);
        let scale = (room / part.size().max(Vec2::splat(map.region_width()))).min_element();
        Camera { centre: part.centre() - Vec2::Y * covered / 2.0 / scale, zoom: scale / self.usual_scale }
    }

    /// Where the show's camera is.
    pub(super) fn directed_camera(&self, map: &Map, playing: &Playing) -> Camera {
        let moves = if playing.is_animated() { playing.show.script.moves_by(playing.playhead) } else { &[] };
        self.after_moves(map, moves, playing.playhead, playing.motion)
    }

    /// The camera at a time, given the moves that have begun. One that cuts another short starts where that had got to.
    fn after_moves(&self, map: &Map, moves: &[CameraMove], now: Playhead, motion: Motion) -> Camera {
        let Some((latest, earlier)) = moves.split_last() else { return Camera::over(map.frame()) };
        let mut goal = self.camera(map, latest.shot);
        if motion == Motion::Full {
            goal.zoom *= 1.0 - DRIFT.0 * (-(now - latest.span.start) as f32 / DRIFT.1).exp();
        }
        if now >= latest.span.end {
            return goal;
        }
        let (start, along) =
            (self.after_moves(map, earlier, latest.span.start, motion), ease(latest.span.progress(now)));
        let straight = start.towards(goal, along);
        // In widths of the whole view, as the inverse of a zoom is.
        let distance = start.centre.distance(goal.centre) * self.usual_scale / self.stage.size().max_element();
        let climb =
            (distance - (1.0 / start.zoom - 1.0 / goal.zoom).abs()).max(0.0) * CLIMB * 4.0 * along * (1.0 - along);
        Camera { zoom: 1.0 / (1.0 / straight.zoom + climb), ..straight }
    }
}
