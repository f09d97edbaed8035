//! From a show's shots to a camera, in the window and in a video.

use glam::Vec2;

use super::camera::Camera;
use super::layout::Layout;
use crate::map::Map;
use crate::show::Shot;

/// A shot that needs no more zoom than this is of the whole map.
const NEARLY_WHOLE: f32 = 1.15;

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

    /// The camera that lies among several shots' by their weights. If they are all one, it is exactly that one's.
    pub fn blended_camera(&self, map: &Map, shots: [(Shot, f32); 4]) -> Camera {
        let cameras = shots.into_iter().rev().map(|(shot, weight)| (self.camera(map, shot), weight));
        let blended = cameras.reduce(|(so_far, total), (next, weight)| {
            (if next == so_far { next } else { so_far.towards(next, weight / (total + weight)) }, total + weight)
        });
        blended.expect("there are four").0
    }
}
