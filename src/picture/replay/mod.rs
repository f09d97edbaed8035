//! A whole show as data, for a painter that runs elsewhere: the web page's script.
//!
//! Nothing here depends on the size of a screen. `resources/page/replay.js` has the same types.

mod cameras;
mod changes;
mod looks;
mod outlines;
mod panels;
mod territory;
mod turns;
mod units;

use std::ops::RangeInclusive;

use serde::Serialize;

use self::cameras::CameraTrack;
pub use self::looks::Drawings;
use self::outlines::Outlines;
use self::panels::{ChartBand, Figures, Told};
use self::territory::Territory;
use self::turns::ShownTurn;
use self::units::Units;
use super::land::MapShapes;
use super::view::{Time, View};
use crate::game::{Chapter, Story};
use crate::show::Show;

/// A town's story has at most so many lines.
const FATE_LINES: usize = 10;

/// Everything that the page shows.
#[derive(Serialize)]
pub struct Replay {
    /// The turn that it opens after.
    first: u32,
    seconds: f64,
    /// The region that it follows from the start.
    followed: Option<u32>,
    outlines: Outlines,
    /// For each region, how it fared.
    fates: Vec<Chapter>,
    /// The first and every later one.
    turns: Vec<ShownTurn>,
    territory: Territory,
    figures: Figures,
    beats: Vec<Told>,
    chart: Vec<ChartBand>,
    cameras: Vec<CameraTrack>,
    #[serde(skip)]
    pub drawings: Drawings,
}

impl Replay {
    /// The replay of some turns of a show, in a view's language and colours. `advance` is called after each turn, and
    /// may stop it.
    pub fn of<E>(
        show: Show,
        view: &View,
        range: RangeInclusive<u32>,
        advance: impl Fn() -> Result<(), E>,
    ) -> Result<Self, E> {
        let (game, first) = (show.game, *range.start());
        let shapes = MapShapes::new(game.setup().map.clone());
        let units = Units::of(shapes.map());
        let outlines = Outlines::new(&shapes, units, view.language);
        let (mut territory, mut figures) = (Territory::new(&shapes, &outlines.borders, units), Figures::default());
        let (mut cursor, mut turns, mut drawings) = (view.cursor.clone(), Vec::new(), Drawings::default());
        for number in range {
            let turn = game.timeline().turn(number);
            cursor.seek(game.timeline(), number.saturating_sub(1));
            let fight = turn.and_then(|turn| turns::Fight::of(turn, &cursor, show, &shapes, units));
            cursor.seek(game.timeline(), number);
            let view = View { cursor: &cursor, time: Time::Still(turn), ..*view };
            territory.record(&view, turn.filter(|_| number > first), &mut drawings);
            figures.record(&view, show.script.motion_of(number).end, number == first);
            turns.push(ShownTurn::new(&view, show, fight));
            advance()?;
        }
        Ok(Self {
            first,
            seconds: show.end().0,
            followed: game.followed.map(|town| town.0),
            outlines,
            fates: Story::of(game).fates(game, View { cursor: &cursor, ..*view }.narrator(), FATE_LINES),
            turns,
            territory,
            figures,
            beats: Told::all(show, view.language),
            chart: ChartBand::all(show),
            cameras: CameraTrack::all(show, view, units),
            drawings,
        })
    }
}
