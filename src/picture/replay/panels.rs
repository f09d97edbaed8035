//! What surrounds the map: the round, the standings, the captions and the chart.

use serde::Serialize;

use super::changes::Changes;
use super::units::seconds;
use crate::campaign::RealmId;
use crate::game::{Action, Standing};
use crate::language::{Language, Phrase, grouped, percent, plain};
use crate::picture::view::{Time, View};
use crate::picture::{caption, chart, panels, standings};
use crate::show::{Caption, Playhead, Show, Topic};

/// The rows of the standings.
const ROWS: usize = 6;
/// The chart's width and height.
const CHART: f32 = 1000.0;

/// What changes from turn to turn.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    /// The round and how many are left, and the caption between beats, each as one item.
    progress: Changes<String>,
    time_lapse: Changes<Option<Caption>>,
    /// Both by rank.
    rows: Changes<Option<Row>>,
    chances: Changes<Option<String>>,
    #[serde(skip)]
    standings: Vec<Standing>,
}

#[derive(PartialEq, Serialize)]
struct Row {
    lead: RealmId,
    name: String,
    regions: u32,
    figure: String,
}

impl Figures {
    /// Notes them as they are in a view, whose turn settles at a time.
    pub fn record(&mut self, view: &View, playhead: Playhead, is_first: bool) {
        let (cursor, number) = (view.cursor, view.cursor.turn());
        self.progress.set(number, 0, panels::progress(&View { time: Time::Still(None), ..*view }));
        self.time_lapse.set(number, 0, caption::of_time_lapse(view));
        if is_first
            || view.turn().is_some_and(|turn| !turn.changes.is_empty() || matches!(turn.action, Action::Edit(_)))
        {
            self.standings = cursor.standings(ROWS);
        }
        for rank in 0..ROWS {
            let standing = self.standings.get(rank);
            let row = standing.map(|&Standing { side, lead, regions, .. }| Row {
                lead,
                name: plain(cursor.side_name(side, view.language)).into(),
                regions,
                figure: grouped(regions),
            });
            self.rows.set(number, rank, row);
            let chance = standing.and_then(|standing| standings::chance(view, standing.side, Some(playhead)));
            self.chances.set(number, rank, chance.map(percent));
        }
    }
}

/// A beat's caption.
#[derive(Serialize)]
pub struct Told {
    span: [f64; 2],
    /// The turn that it acts out, unless it is the opening, a stage or the closing.
    turn: Option<u32>,
    caption: Caption,
    /// The closing has the figures to replay the war by.
    figures: Option<String>,
}

impl Told {
    pub fn all(show: Show, language: Language) -> Vec<Self> {
        let told = show.captioned(language).map(|(beat, span, caption)| Self {
            span: seconds(span),
            turn: matches!(beat.topic, Topic::Turn(..)).then_some(beat.turn),
            caption,
            figures: (beat.topic == Topic::Closing).then(|| show.game.figures().phrase(language)),
        });
        told.collect()
    }
}

/// A side's share of the map against the show's time.
#[derive(Serialize)]
pub struct ChartBand {
    lead: RealmId,
    /// Its corners, in a square of [`CHART`] units.
    outline: Vec<[i32; 2]>,
}

impl ChartBand {
    pub fn all(show: Show) -> Vec<Self> {
        let (timeline, script) = (show.game.timeline(), show.script);
        let end = timeline.time_after(script.last());
        let mut samples = timeline.samples()[..timeline.samples().partition_point(|sample| sample.at <= end)].to_vec();
        samples.push(crate::game::Sample { at: f64::INFINITY, ..samples[samples.len() - 1].clone() });
        let x = |time: f64| {
            let turn = timeline.turns().partition_point(|turn| turn.ends_at <= time) as u32;
            let shown = if turn == 0 { 0.0 } else { script.motion_of(turn).end.0 };
            if time > end { CHART } else { (shown / show.end().0) as f32 * CHART }
        };
        let bands = chart::bands(&samples, x, CHART, CHART / show.game.setup().map.regions().len() as f32);
        let bands = bands.into_iter().map(|chart::Band { lead, edges: [floor, ceiling], .. }| Self {
            lead,
            outline: ceiling.iter().chain(floor.iter().rev()).map(|corner| corner.round().as_ivec2().into()).collect(),
        });
        bands.collect()
    }
}
