//! Makes a script of a war: time for the turns that matter, and a time-lapse of the rest.

use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::deed::Deed;
use super::news::{News, Stage};
use super::playhead::{Playhead, Span};
use super::reporter::Reporter;
use super::script::{Beat, CameraMove, Script, Topic};
use super::selection::{Candidate, Selection};
use super::shot::Shot;
use crate::game::{Action, Game, Turn};
use crate::map::RegionId;

/// No caption is shown for less than this many seconds.
pub const SHORTEST_CAPTION: f64 = 1.5;
/// The seconds of the opening, of the closing and of a stage's beat.
const OPENING: f64 = 3.5;
const CLOSING: f64 = 6.0;
const STAGE: f64 = 2.2;
/// In a show of a given length, the opening and the closing each take at most this share.
const END_SHARE: f64 = 0.13;
/// A show that is shorter than this marks no stages.
const SHORTEST_WITH_STAGES: f64 = 25.0;
/// The most of a show that its turns' beats take. The rest is time-lapse.
const BEATS_SHARE: f64 = 0.72;
/// A turn's beat is the camera's approach, the front's motion and a rest, in seconds. The motion is longer if
/// more than one region changes hands.
const APPROACH: f64 = 1.1;
const MOTION: [f64; 2] = [0.9, 1.5];
const REST: f64 = 0.8;
/// Those times hold in a show of up to this many seconds. A longer one stretches them, by at most [`SLOWEST`].
const LONGEST_AT_FULL_PACE: f64 = 60.0;
const SLOWEST: f64 = 1.5;
/// The pace of a live show.
const LIVE_PACE: f64 = 1.4;
/// A live show tells of a turn that has this importance.
const WORTH_TELLING: f32 = 0.3;
/// After this many seconds with no beat, half of that is enough.
const LONG_SILENCE: f64 = 12.0;
/// After this many beats with ten realms or fewer left, a turn needs twice the importance, so that a long struggle
/// does not drag.
const LATE_BEATS: f32 = 7.0;
/// The importance that is needed grows by at most this many times [`WORTH_TELLING`].
const MOST_EXTRA: f32 = 7.0;
/// A routine turn lasts this many seconds, divided by the square root of the number of realms.
const ROUTINE: f64 = 0.69;
/// However many realms there are, a round of routine turns takes no longer.
const LONGEST_ROUND: f64 = 5.0;
/// A season's games pass as the turns of so many realms do.
const SEASON_REALMS: f64 = 6.0;
/// A turn that changes nothing takes this share of that time.
const UNEVENTFUL: f64 = 0.4;
/// The seconds that the camera takes to fly, and that it then holds still while turns flow by.
const FLIGHT: f64 = 1.0;
const HOLD: f64 = 3.5;

/// What the camera is kept on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One town, and its realm while it has one.
    Town(RegionId),
    /// Wherever the story is.
    Action,
}

/// Writes a script turn by turn.
pub struct Director {
    script: Script,
    reporter: Reporter,
    subject: Subject,
    /// How many times their usual length beats last.
    pace: f64,
    wordings: HashMap<Deed, u32>,
    /// How many turns it has told of with ten realms or fewer left.
    told_late: u32,
}

/// A routine turn's seconds in a live show.
fn routine(turn: &Turn, living: u32) -> f64 {
    // A season passes evenly, however few sides hold land.
    let living =
        if turn.clash().is_some_and(|clash| clash.fixture.is_some()) { SEASON_REALMS } else { f64::from(living) };
    (ROUTINE / living.sqrt()).min(LONGEST_ROUND / living) * if turn.changes.is_empty() { UNEVENTFUL } else { 1.0 }
}

fn motion_seconds(turn: &Turn) -> f64 {
    MOTION[usize::from(turn.changes.len() > 1 || matches!(turn.action, Action::League(..)))]
}

/// The seconds of a turn's beat.
fn beat_seconds(turn: &Turn, pace: f64) -> f64 {
    (APPROACH + motion_seconds(turn) + REST) * pace
}

impl Script {
    /// A show of so many seconds that opens after the first of some turns. A shorter one tells of fewer turns.
    pub fn fitted(game: &Game, turns: RangeInclusive<u32>, seconds: f64, subject: Subject) -> Self {
        let (first, last) = turns.into_inner();
        let pace = (seconds / LONGEST_AT_FULL_PACE).powf(0.25).clamp(1.0, SLOWEST);
        let (mut candidates, mut stages, mut weights) = (Vec::new(), Vec::new(), Vec::new());
        let mut reporter = Reporter::new(game, first);
        let mut passed = 0.0;
        while reporter.cursor().turn() < last
            && let Some((turn, news, stage)) = reporter.read(game)
        {
            let weight = routine(turn, reporter.cursor().living());
            let seconds = beat_seconds(turn, pace);
            passed += weight;
            weights.push(weight);
            candidates.extend(news.map(|news| Candidate { turn: turn.number, news, seconds, progress: passed }));
            stages.extend(stage.map(|stage| (turn.number, stage)));
        }
        for candidate in &mut candidates {
            candidate.progress /= passed;
        }

        let closing = CLOSING.min(END_SHARE * seconds).max((SHORTEST_CAPTION + 1.0).min(seconds / 2.0));
        let opening = OPENING.min(END_SHARE * seconds);
        stages.retain(|_| seconds >= SHORTEST_WITH_STAGES);
        let body = seconds - opening - closing - stages.len() as f64 * STAGE * pace;
        let selection = Selection {
            stages: stages.into_iter().collect(),
            ..Selection::choose(game, candidates, first, body * BEATS_SHARE, seconds)
        };
        let told = |turn: u32| game.timeline().turn(turn).map_or(0.0, |turn| beat_seconds(turn, pace));
        let spare = body - selection.turns.keys().map(|&turn| told(turn)).sum::<f64>();
        let untold = (first + 1..).zip(&weights).filter(|(turn, _)| !selection.turns.contains_key(turn));
        let flowing: f64 = untold.map(|(_, weight)| weight).sum();

        // With no turn left to flow by, the opening and the closing share the spare time.
        let lingering = if flowing > 0.0 { 0.0 } else { spare / 2.0 };
        let mut director = Director::new(game, first, opening + lingering, subject, pace);
        for weight in weights {
            let Some((turn, ..)) = director.reporter.read(game) else { break };
            let next_beat = selection.turns.range(turn.number..).next().map_or(last, |(&turn, _)| turn);
            // The camera does not set out on a time-lapse that is about to end.
            let may_move = f64::from(next_beat - turn.number) * weight * spare / flowing > 2.0 * FLIGHT;
            let (news, stage) = (selection.turns.get(&turn.number), selection.stages.get(&turn.number));
            director.add(turn, news.copied(), stage.copied(), weight * spare / flowing, may_move);
        }
        director.close(closing + lingering);
        director.script.with_forecasts(selection)
    }

    /// Dates each forecast to when its turn's land has changed hands. If the next turn has a beat, the forecast is
    /// repeated halfway through that beat's motion, so that the chances do not give its result away.
    fn with_forecasts(self, selection: Selection) -> Self {
        let timed = selection.forecasts.into_iter().flat_map(|(turn, odds)| {
            let settles = if turn == self.first { Playhead::default() } else { self.motion_of(turn).end };
            let holds = self
                .beat_of(turn + 1)
                .map(|_| self.motion_of(turn + 1))
                .map(|motion| motion.start + motion.seconds() / 2.0);
            [settles].into_iter().chain(holds).map(move |at| (at, odds.clone()))
        });
        Self { forecasts: timed.collect(), ..self }
    }
}

impl Director {
    /// A director for a game that is still being played, and that a player or an edit may change. It works from the
    /// past alone, so what it has written stays as it is.
    #[cfg(any(test, feature = "window"))]
    pub fn live(game: &Game, subject: Subject) -> Self {
        Self::live_since(game, 0, subject)
    }

    /// Like `live`, but it begins after a turn, or the earliest that the game has.
    pub fn live_since(game: &Game, turn: u32, subject: Subject) -> Self {
        let mut director = Self::new(game, turn.max(game.timeline().earliest()), OPENING, subject, LIVE_PACE);
        director.catch_up(game, subject);
        director
    }

    fn new(game: &Game, first: u32, opening: f64, subject: Subject, pace: f64) -> Self {
        let span = Span { start: Playhead::default(), end: Playhead(opening) };
        let script = Script {
            first,
            ends: vec![span.end],
            beats: vec![Beat { topic: Topic::Opening, turn: first, span, wording: 0 }],
            moves: vec![CameraMove { span: Span { end: span.start, ..span }, shot: Shot::Whole }],
            forecasts: Vec::new(),
        };
        Self { script, reporter: Reporter::new(game, first), subject, pace, wordings: HashMap::default(), told_late: 0 }
    }

    /// What it has written.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// Adds the turns that have been played since it last looked, and the closing once the war is over.
    pub fn catch_up(&mut self, game: &Game, subject: Subject) {
        self.subject = subject;
        while let Some((turn, news, stage)) = self.reporter.read(game) {
            let silence = self.script.beats.last().map_or(0.0, |beat| self.script.end() - beat.span.end);
            let extra =
                if game.player.is_some() { 0.0 } else { (self.told_late as f32 / LATE_BEATS).powi(2).min(MOST_EXTRA) };
            let threshold = WORTH_TELLING * (1.0 + extra) / (1.0 + silence / LONG_SILENCE) as f32;
            let news = news.filter(|news| news.importance >= threshold);
            self.told_late += u32::from(news.is_some() && self.reporter.cursor().living() <= 10);
            self.add(turn, news, stage, routine(turn, self.reporter.cursor().living()), true);
        }
        if game.outcome().is_some() && self.script.closing().is_none() {
            self.close(CLOSING);
        }
    }

    /// Adds the turn that the reporter has just read: a beat if it has news to tell, and otherwise so many seconds.
    fn add(&mut self, turn: &Turn, news: Option<News>, stage: Option<Stage>, seconds: f64, may_move: bool) {
        let start = self.script.end();
        let mut end = match news {
            Some(news) => self.tell(turn, news, start),
            None => {
                if may_move && !turn.changes.is_empty() {
                    self.watch_time_lapse(turn, start);
                }
                start + seconds
            }
        };
        if let Some(stage) = stage {
            let span = Span { start: end, end: end + STAGE * self.pace };
            let topic = Topic::Stage(stage, self.reporter.cursor().living());
            self.script.beats.push(Beat { topic, turn: turn.number, span, wording: 0 });
            self.fly(span.start, FLIGHT, Shot::Whole);
            end = span.end;
        }
        self.script.ends.push(end);
    }

    /// Adds a turn's beat, and returns when it ends.
    fn tell(&mut self, turn: &Turn, news: News, start: Playhead) -> Playhead {
        let moves = start + APPROACH * self.pace;
        let motion = Span { start: moves, end: moves + motion_seconds(turn) * self.pace };
        let span = Span { start, end: motion.end + REST * self.pace };
        let earlier = self.wordings.entry(news.deed).or_default();
        self.script.beats.push(Beat { topic: Topic::Turn(news, motion), turn: turn.number, span, wording: *earlier });
        *earlier += 1;
        let cursor = self.reporter.cursor();
        let (close, conquest) = (Shot::of_turn(cursor, turn), Shot::of_conquest(cursor, turn));
        self.fly(start, FLIGHT * self.pace, close);
        if let Some(conquest) = conquest {
            self.fly(motion.start + motion.seconds() * 0.15, motion.seconds() * 1.1, conquest);
        }
        span.end
    }

    /// Draws back from the last beat, and then visits other fighting, with the whole map now and then.
    fn watch_time_lapse(&mut self, turn: &Turn, now: Playhead) {
        let (Some(latest), Some(beat)) = (self.script.moves.last(), self.script.beats.last()) else { return };
        let since_beat = self.script.moves.iter().rev().take_while(|each| each.span.start >= beat.span.end).count();
        let is_due = if since_beat == 0 { now - beat.span.end > FLIGHT / 3.0 } else { now - latest.span.end > HOLD };
        if is_due {
            let is_after_a_turn = since_beat == 0 && matches!(beat.topic, Topic::Turn(..));
            let shot = match latest.shot {
                Shot::Part(part) if is_after_a_turn => Shot::wide(self.reporter.cursor().map(), part.centre()),
                _ if since_beat % 3 == 2 => Shot::Whole,
                _ => Shot::wide(
                    self.reporter.cursor().map(),
                    self.reporter.cursor().map().region(turn.changes[0].region).centre,
                ),
            };
            self.fly(now, FLIGHT * 1.8, shot);
        }
    }

    /// Sends the camera to a shot, or to the subject that it is kept on.
    fn fly(&mut self, start: Playhead, seconds: f64, shot: Shot) {
        let shot = match self.subject {
            Subject::Town(town) => Shot::of_town(self.reporter.cursor(), town),
            Subject::Action => shot,
        };
        self.script.moves.push(CameraMove { span: Span { start, end: start + seconds }, shot });
    }

    fn close(&mut self, seconds: f64) {
        let span = Span { start: self.script.end(), end: self.script.end() + seconds };
        self.script.beats.push(Beat { topic: Topic::Closing, turn: self.script.last(), span, wording: 0 });
        let flight = Span { end: span.start + (FLIGHT * 1.5).min(seconds / 3.0), ..span };
        self.script.moves.push(CameraMove { span: flight, shot: Shot::Whole });
    }
}
