//! Which instant of a campaign to picture, and how.

use super::camera::{Camera, Transform};
use super::layout::Layout;
use crate::campaign::Odds;
use crate::game::{Cursor, Game, Narrator, Turn};
use crate::language::Language;
use crate::map::RegionId;
use crate::show::{BeatKind, Playhead, Show};

/// What to picture, and how.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The game.
    pub game: &'a Game,
    /// The map at the instant.
    pub cursor: &'a Cursor,
    /// The turn to tell of.
    pub turn: Option<&'a Turn>,
    /// The language.
    pub language: Language,
    /// Where everything goes.
    pub layout: &'a Layout,
    /// What is in view.
    pub camera: Camera,
    /// How long the turn stays on the screen.
    pub seconds: f32,
    /// Whether to show the card that closes a video.
    pub has_closing_card: bool,
    /// The region under the pointer.
    pub pointed: Option<RegionId>,
    /// The regions that a player may attack, with the odds.
    pub targets: &'a [(RegionId, f64)],
    /// Whether the standings have a column of chances, and the forecast to fill it with.
    pub chances: Option<Option<&'a Odds>>,
    /// Whether the chart goes on past the instant. A video's does not give the ending away.
    pub shows_future: bool,
}

impl<'a> View<'a> {
    /// A still picture of the whole map at a cursor.
    pub fn new(game: &'a Game, cursor: &'a Cursor, layout: &'a Layout, language: Language) -> Self {
        Self {
            game,
            cursor,
            turn: game.turn_before(cursor),
            language,
            layout,
            camera: Camera::over(cursor.map().frame()),
            seconds: f32::MAX,
            has_closing_card: false,
            pointed: None,
            targets: &[],
            chances: None,
            shows_future: false,
        }
    }

    /// A show that has stopped at a cursor, with the camera at rest.
    pub fn still(show: &Show<'a>, cursor: &'a Cursor, layout: &'a Layout, language: Language) -> Self {
        let camera = layout.camera(cursor.map(), show.shot(cursor, cursor.turn()));
        Self { camera, ..Self::new(show.game(), cursor, layout, language) }
    }

    /// A show as it plays, given a cursor at the turn of the playhead's beat. It depends on nothing else.
    pub fn playing(
        show: &Show<'a>,
        playhead: Playhead,
        cursor: &'a Cursor,
        layout: &'a Layout,
        language: Language,
    ) -> Self {
        let beat = show.beat_at(playhead);
        debug_assert_eq!(beat.turn, cursor.turn());
        Self {
            turn: show.turn(beat),
            camera: layout.blended_camera(cursor.map(), show.shots(cursor, playhead)),
            seconds: if beat.kind == BeatKind::Turn { beat.span.seconds() as f32 } else { f32::MAX },
            has_closing_card: beat.kind == BeatKind::Closing,
            ..Self::new(show.game(), cursor, layout, language)
        }
    }

    pub(super) fn narrator(&self) -> Narrator<'a> {
        Narrator { cursor: self.cursor, language: self.language }
    }

    pub(super) fn transform(&self) -> Transform {
        self.layout.transform(self.camera)
    }
}
