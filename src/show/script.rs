//! A campaign's show as data: when each turn is shown, the beats among them, and the camera's moves.

use super::news::{News, Stage};
use super::playhead::{Playhead, Span};
use super::shot::Shot;
use crate::campaign::Odds;

/// The seconds that a conquest takes to sweep over its land while turns flow by.
const QUICK_SWEEP: f64 = 0.45;

/// One thing that the viewer is told. Between beats, turns flow by as a time-lapse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    /// What it is about.
    pub topic: Topic,
    /// The turn that it tells of, or that it comes after.
    pub turn: u32,
    /// When it is shown.
    pub span: Span,
    /// How many beats of its kind came before. It chooses among the ways to say it.
    pub wording: u32,
}

/// What a beat is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The question, and the contenders.
    Opening,
    /// A turn, whose front moves during the span.
    Turn(News, Span),
    /// A milestone, with the number of realms that are left.
    Stage(Stage, u32),
    /// The winner, or how things stand.
    Closing,
}

/// The camera setting out for a shot. It stays there until the next move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraMove {
    /// When it is on its way.
    pub span: Span,
    /// Where to.
    pub shot: Shot,
}

/// What a director has made of some turns. Every list is in order of time.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// The turn after which it opens.
    pub(super) first: u32,
    /// When that turn gives way to the next, and then when each later one does.
    pub(super) ends: Vec<Playhead>,
    pub(super) beats: Vec<Beat>,
    pub(super) moves: Vec<CameraMove>,
    /// The chances of winning at some times, if they were worked out.
    pub(super) forecasts: Vec<(Playhead, Odds)>,
}

impl Script {
    /// Its last turn.
    pub fn last(&self) -> u32 {
        self.first + self.ends.len() as u32 - 1
    }

    /// When it is over.
    pub fn end(&self) -> Playhead {
        self.closing().map_or(self.ends[self.ends.len() - 1], |closing| closing.span.end)
    }

    /// Its beats.
    pub fn beats(&self) -> &[Beat] {
        &self.beats
    }

    /// The beats of the `most` turns that mattered most, in order.
    #[cfg(feature = "window")]
    pub fn turning_points(&self, most: usize) -> Vec<Beat> {
        use itertools::Itertools;

        let told = self.beats.iter().filter_map(|beat| {
            if let Topic::Turn(news, _) = beat.topic { Some((news.importance, *beat)) } else { None }
        });
        told.k_largest_by(most, |a, b| a.0.total_cmp(&b.0))
            .map(|(_, beat)| beat)
            .sorted_by_key(|beat| beat.turn)
            .collect()
    }

    /// The beat that it closes on, if it has come to that.
    pub fn closing(&self) -> Option<&Beat> {
        self.beats.last().filter(|beat| beat.topic == Topic::Closing)
    }

    /// The beats that have begun by a time.
    pub fn beats_by(&self, playhead: Playhead) -> &[Beat] {
        &self.beats[..self.beats.partition_point(|beat| beat.span.start <= playhead)]
    }

    /// The camera's moves that have begun by a time.
    pub fn moves_by(&self, playhead: Playhead) -> &[CameraMove] {
        &self.moves[..self.moves.partition_point(|each| each.span.start <= playhead)]
    }

    /// When a turn is shown, with any beats about it. The first is shown during the opening.
    pub fn span_of(&self, turn: u32) -> Span {
        let place = (turn.clamp(self.first, self.last()) - self.first) as usize;
        Span { start: place.checked_sub(1).map_or_default(|before| self.ends[before]), end: self.ends[place] }
    }

    /// The latest turn that has begun by a time.
    pub fn turn_at(&self, playhead: Playhead) -> u32 {
        self.last().min(self.first + self.ends.partition_point(|&end| end <= playhead) as u32)
    }

    /// The beat that tells of a turn, if one does.
    pub fn beat_of(&self, turn: u32) -> Option<&Beat> {
        let later = &self.beats[self.beats.partition_point(|beat| beat.turn < turn)..];
        later.first().filter(|beat| beat.turn == turn && matches!(beat.topic, Topic::Turn(..)))
    }

    /// When a turn's front is moving. Once it has stopped, the turn has settled: its land has changed hands.
    pub fn motion_of(&self, turn: u32) -> Span {
        match self.beat_of(turn).map(|beat| beat.topic) {
            Some(Topic::Turn(_, motion)) => motion,
            _ => {
                let start = self.span_of(turn).start;
                let closing = self.closing().map(|closing| closing.span.start + closing.span.seconds() / 4.0);
                Span { start, end: closing.into_iter().fold(start + QUICK_SWEEP, Playhead::min) }
            }
        }
    }

    /// The latest turn that has settled by a time. Turns settle in order.
    pub fn settled_at(&self, playhead: Playhead) -> u32 {
        let (mut settled, mut unsettled) = (self.first, self.turn_at(playhead) + 1);
        while settled + 1 < unsettled {
            let middle = settled.midpoint(unsettled);
            *(if self.motion_of(middle).end <= playhead { &mut settled } else { &mut unsettled }) = middle;
        }
        settled
    }

    /// A chance of winning at a time, if chances were worked out. `chance` picks it from a forecast.
    pub fn chance_at(&self, playhead: Playhead, chance: impl Fn(&Odds) -> f64) -> Option<f64> {
        let next = self.forecasts.partition_point(|(at, _)| *at <= playhead);
        let (start, before) = self.forecasts.get(next.saturating_sub(1))?;
        let Some((end, after)) = self.forecasts.get(next).filter(|_| next > 0) else { return Some(chance(before)) };
        let along = f64::from(Span { start: *start, end: *end }.progress(playhead));
        Some(chance(before) * (1.0 - along) + chance(after) * along)
    }
}
