//! Which turn of a campaign to picture, and how.

use super::{Camera, Layout, Transform};
use crate::campaign::Odds;
use crate::game::{Cursor, Game, Narrator, Turn};
use crate::language::Language;
use crate::map::RegionId;

/// What to picture, and how.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The game.
    pub game: &'a Game,
    /// The turn of it.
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
    /// The region under the pointer.
    pub pointed: Option<RegionId>,
    /// The regions that a player may attack, with the odds.
    pub targets: &'a [(RegionId, f64)],
    /// Whether the standings have a column of chances, and the forecast to fill it with.
    pub chances: Option<Option<&'a Odds>>,
    /// Whether the chart goes on past the cursor. A video's does not give the ending away.
    pub shows_future: bool,
}

impl<'a> View<'a> {
    /// A still picture of the whole map at a cursor.
    pub fn new(game: &'a Game, cursor: &'a Cursor, layout: &'a Layout, language: Language) -> Self {
        let turn = game.turn_before(cursor);
        let camera = Camera::over(cursor.map().frame());
        Self {
            game,
            cursor,
            turn,
            language,
            layout,
            camera,
            seconds: f32::MAX,
            pointed: None,
            targets: &[],
            chances: None,
            shows_future: false,
        }
    }

    pub(super) fn narrator(&self) -> Narrator<'a> {
        Narrator { cursor: self.cursor, language: self.language }
    }

    pub(super) fn transform(&self) -> Transform {
        self.layout.transform(self.camera)
    }
}
