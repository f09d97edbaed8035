//! Which instant of a campaign to picture, and how.

use super::camera::{Camera, Transform};
use super::layout::Layout;
use crate::campaign::Odds;
use crate::game::{Cursor, Game, Narrator, Turn};
use crate::language::Language;
use crate::map::RegionId;
use crate::show::{Playhead, Show};

/// What to picture, and how.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The game.
    pub game: &'a Game,
    /// The map at the instant. While a show plays, a cursor at any turn will do.
    pub cursor: &'a Cursor,
    /// The game's show, if the panels are to tell its story.
    pub show: Option<Show<'a>>,
    /// Whether the picture is at rest or in motion.
    pub time: Time<'a>,
    /// The language.
    pub language: Language,
    /// Where everything goes.
    pub layout: &'a Layout,
    /// What is in view, unless the show decides that.
    pub camera: Option<Camera>,
    /// The region under the pointer.
    pub pointed: Option<RegionId>,
    /// The regions that a player may attack, with the odds.
    pub targets: &'a [(RegionId, f64)],
    /// The regions that the attack which a player is pointing at would win.
    pub prize: &'a [RegionId],
    /// Whether the standings have a column for a live forecast, and the forecast to fill it with.
    pub forecast: Option<Option<&'a Odds>>,
    /// Whether the chart goes on past the instant. A video's does not give the ending away.
    pub shows_future: bool,
    /// Whether a realm that has a flag is painted with it, and not in a plain colour.
    pub shows_flags: bool,
}

/// How a picture stands in time.
#[derive(Clone, Copy)]
pub enum Time<'a> {
    /// At rest, with any turn's attacker filled red and its defender blue.
    Still(Option<&'a Turn>),
    /// One of many turns that are being stepped through quickly. Only small areas are filled, so that nothing flashes.
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only keys and the pointer rush"))]
    Rushing(&'a Turn),
    /// In a show that is playing.
    Playing(Playing<'a>),
}

/// An instant of a show that is playing.
#[derive(Clone, Copy)]
pub struct Playing<'a> {
    /// The show.
    pub show: Show<'a>,
    /// The instant.
    pub playhead: Playhead,
    /// How many times faster than its own pace it plays.
    pub speed: f64,
    /// How much moves.
    pub motion: Motion,
}

/// How much of a playing show moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Everything, and the camera never quite stops.
    Full,
    /// The camera stops between its moves, which keeps a GIF small.
    Steady,
    /// The camera stays on the whole map, and land changes hands without a moving front.
    Reduced,
}

impl Playing<'_> {
    /// A show that is played faster than this would flash, so its beats are not acted out.
    const FASTEST_ACTING: f64 = 2.0;

    /// Whether beats get their glows, their camera moves and their captions.
    pub fn is_acted(&self) -> bool {
        self.speed <= Self::FASTEST_ACTING
    }

    /// Whether the camera and the fronts move.
    pub fn is_animated(&self) -> bool {
        self.is_acted() && self.motion != Motion::Reduced
    }
}

impl<'a> View<'a> {
    /// A still picture of the whole map at a cursor.
    pub fn new(game: &'a Game, cursor: &'a Cursor, layout: &'a Layout, language: Language) -> Self {
        Self {
            game,
            cursor,
            show: None,
            time: Time::Still(game.turn_before(cursor)),
            language,
            layout,
            camera: None,
            pointed: None,
            targets: &[],
            prize: &[],
            forecast: None,
            shows_future: false,
            shows_flags: true,
        }
    }

    /// The turn that a picture at rest tells of.
    pub(super) fn turn(&self) -> Option<&'a Turn> {
        match self.time {
            Time::Still(turn) => turn,
            Time::Rushing(turn) => Some(turn),
            Time::Playing(_) => None,
        }
    }

    pub(super) fn playing(&self) -> Option<Playing<'a>> {
        if let Time::Playing(playing) = self.time { Some(playing) } else { None }
    }

    pub(super) fn narrator(&self) -> Narrator<'a> {
        Narrator { cursor: self.cursor, language: self.language }
    }

    /// The camera: the one that was given, or else the show's, or else one over the whole map.
    pub fn camera(&self) -> Camera {
        let map = self.cursor.map();
        let directed = || Some(self.layout.directed_camera(map, &self.playing()?));
        self.camera.or_else(directed).unwrap_or(Camera::over(map.frame()))
    }

    pub(super) fn transform(&self) -> Transform {
        self.layout.transform(self.camera())
    }
}
