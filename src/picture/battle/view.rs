//! Which instant of a battle to picture, and for whom.

use glam::Vec2;

use super::board::{BoardPainter, TILE, corner, transform};
use super::layout::BattleLayout;
use crate::language::Language;
use crate::picture::{Camera, Motion, ShapeList, Transform};
use crate::show::{BattleShow, Playhead, ease};
use crate::tactics::{Event, Sight, State};
use crate::teams::TeamId;

/// A video follows the fighting on a board whose tiles would be smaller than this many points if all were in view.
const SMALLEST_TILE: f32 = 14.0;
/// It then looks at the middle of so many of the latest events.
const FOLLOWED: usize = 40;

/// What to picture of a battle.
#[derive(Clone, Copy)]
pub struct BattleView<'a> {
    /// The show.
    pub show: &'a BattleShow,
    /// The state of a cursor at the playhead.
    pub state: &'a State,
    /// The instant.
    pub playhead: Playhead,
    /// How many times faster than its own pace the show plays.
    pub speed: f64,
    /// The team whose eyes it is seen with, unless the fog hides nothing.
    pub viewer: Option<TeamId>,
    /// Where everything goes.
    pub layout: &'a BattleLayout,
    /// The language.
    pub language: Language,
    /// The title, if not the board's.
    pub title: Option<&'a str>,
}

impl<'a> BattleView<'a> {
    /// What draws its board through a transform, in full motion.
    pub fn painter<'l, 's>(&self, list: &'l mut ShapeList<'s>, transform: Transform) -> BoardPainter<'l, 's>
    where
        'a: 'l,
    {
        let sight = self.viewer.and_then(|team| Sight::of(self.state, team));
        BoardPainter {
            list,
            state: self.state,
            sight,
            transform,
            view: self.layout.stage,
            language: self.language,
            motion: Motion::Full,
        }
    }

    /// The event that the viewer sees playing, and how far through it is.
    pub(super) fn event(&self) -> Option<(&'a Event, f32)> {
        let beat = self.show.beat_at(self.playhead).filter(|beat| beat.is_seen_by(self.viewer))?;
        Some((&beat.event, beat.span.progress(self.playhead)))
    }

    /// The transform of a camera that nobody steers, at so many pixels to the point.
    pub fn directed_transform(&self, scale: f32) -> Transform {
        let (stage, board) = (self.layout.stage, Vec2::from(self.state.board().terrain.size().map(f32::from)));
        let side = (stage.size() / board).min_element().max(SMALLEST_TILE);
        let middle = |tiles: &[Vec2]| tiles.iter().sum::<Vec2>() / tiles.len() as f32;
        let past = || self.show.beats_before(self.playhead).filter_map(|beat| beat.focus).map(corner);
        let first = self.state.board().units.first().map_or(board / 2.0, |unit| corner(unit.tile));
        let before: Vec<Vec2> = past().chain(std::iter::repeat(first)).take(FOLLOWED).collect();
        let coming = self
            .show
            .beat_at(self.playhead)
            .and_then(|beat| Some((corner(beat.focus?), beat.span.progress(self.playhead))));
        let drift =
            coming.map_or(Vec2::ZERO, |(tile, done)| (tile - before[FOLLOWED - 1]) / FOLLOWED as f32 * ease(done));
        let slack = (board - stage.size() / side).max(Vec2::ZERO) / 2.0;
        let centre = (middle(&before) + drift).clamp(board / 2.0 - slack, board / 2.0 + slack);
        transform(Camera { centre, zoom: side / TILE }, stage, scale)
    }
}
