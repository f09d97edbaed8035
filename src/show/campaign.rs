//! A campaign with its script: what is said and heard at any playhead.

use super::caption::Caption;
use super::deed::Deed;
use super::director::SHORTEST_CAPTION;
use super::news::Reason;
use super::playhead::{Playhead, Span};
use super::script::{Beat, Script, Topic};
use crate::game::{Game, Narrator, with_article};
use crate::language::{Language, Name, plain, say};

/// A caption stays this many seconds into the time-lapse after its beat, or until a next one that is nearly due.
const LINGERING: f64 = 2.0;
/// A conquest in a time-lapse is heard only if its turn lasts this many seconds.
const AUDIBLE: f64 = 0.09;

/// A game as a director has timed it.
#[derive(Clone, Copy)]
pub struct Show<'a> {
    /// The game.
    pub game: &'a Game,
    /// Its script.
    pub script: &'a Script,
    /// The question that it opens with, if not the usual one.
    pub title: Option<&'a str>,
}

impl<'a> Show<'a> {
    /// When it is over.
    pub fn end(&self) -> Playhead {
        self.script.end()
    }

    /// The beat that it closes on, if it has come to that.
    pub fn closing(&self) -> Option<&'a Beat> {
        self.script.closing()
    }

    /// The question that it opens with.
    pub fn question(&self, language: Language) -> String {
        let setup = self.game.setup();
        let usual = || match (&setup.question, setup.season()) {
            (Some(question), _) => plain(question.get(language)).into(),
            (None, Some(_)) => say!(language, "season-question"),
            (None, None) => say!(language, "opening-question", map = place(setup.map.title(), language)),
        };
        self.title.map_or_else(usual, |title| plain(title).into())
    }

    /// When the caption of the beat at a place is shown, unless that would be too briefly to read.
    fn caption_span(&self, place: usize) -> Option<Span> {
        let (beat, next) = (&self.script.beats()[place], self.script.beats().get(place + 1));
        // A stage's count would soon be out of date.
        let ends =
            beat.span.end + if matches!(beat.topic, Topic::Closing | Topic::Stage(..)) { 0.0 } else { LINGERING };
        let soon = next.map(|next| next.span.start).filter(|&next| next - ends < SHORTEST_CAPTION);
        let span = Span { end: soon.unwrap_or(ends), ..beat.span };
        (span.seconds() >= SHORTEST_CAPTION || beat.topic == Topic::Closing).then_some(span)
    }

    /// The beat whose caption is shown at a time, and for how long it is. The closing's stays for good.
    pub fn captioned_at(&self, playhead: Playhead) -> Option<(&'a Beat, Span)> {
        let begun = self.script.beats_by(playhead);
        let (beat, span) = (begun.last()?, self.caption_span(begun.len() - 1)?);
        (playhead < span.end || beat.topic == Topic::Closing).then_some((beat, span))
    }

    /// A beat's words.
    pub fn caption(&self, beat: &Beat, narrator: Narrator) -> Caption {
        Caption::of(beat, self.game, narrator, &self.question(narrator.language))
    }

    /// Every beat that has a caption, with when that is shown, in order.
    pub fn captioned(&self, language: Language) -> impl Iterator<Item = (&'a Beat, Span, Caption)> {
        let mut cursor = self.game.cursor().clone();
        self.script.beats().iter().enumerate().filter_map(move |(place, beat)| {
            cursor.seek(self.game.timeline(), beat.turn);
            Some((beat, self.caption_span(place)?, self.caption(beat, Narrator { cursor: &cursor, language })))
        })
    }

    /// Every caption, as two lines, in order.
    pub fn captions(&self, language: Language) -> impl Iterator<Item = (Span, String)> {
        let lines = |Caption { headline, detail, .. }| format!("{headline}\n{detail}").trim_end().into();
        self.captioned(language).map(move |(_, span, caption)| (span, lines(caption)))
    }

    /// The names of its sound effects, each with its time, in order.
    pub fn cues(&self) -> impl Iterator<Item = (Playhead, &'static str)> {
        self.cues_between(Playhead::default(), self.end())
    }

    /// The effects from one time up to another.
    pub fn cues_between(&self, from: Playhead, to: Playhead) -> impl Iterator<Item = (Playhead, &'static str)> + use<> {
        let script = self.script;
        let begun = script.beats_by(to);
        let beats =
            begun[begun.partition_point(|beat| beat.span.end <= from)..].iter().flat_map(|beat| self.cues_of(beat));
        let is_heard = |&turn: &u32| script.beat_of(turn).is_none() && script.span_of(turn).seconds() >= AUDIBLE;
        let flowing = (script.turn_at(from).max(script.first + 1)..=script.turn_at(to)).filter(is_heard);
        let conquests =
            flowing.filter(|&turn| self.game.timeline().turn(turn).is_some_and(|turn| !turn.changes.is_empty()));
        let cues = beats.chain(conquests.map(|turn| (script.span_of(turn).start, "take")));
        let mut cues: Vec<_> = cues.filter(|&(at, _)| from <= at && at < to).collect();
        cues.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
        cues.into_iter()
    }

    fn cues_of(&self, beat: &Beat) -> Vec<(Playhead, &'static str)> {
        let start = beat.span.start;
        match beat.topic {
            Topic::Opening => vec![(start, "opening")],
            Topic::Stage(..) => vec![(start, "stage")],
            Topic::Closing => Vec::from_iter(self.game.outcome().map(|_| (start, "victory"))),
            Topic::Turn(news, motion) => {
                let is_repulse = matches!(news.deed, Deed::Repelled | Deed::LastStand);
                let deed = (motion.start + if is_repulse { motion.seconds() / 2.0 } else { 0.0 }, news.deed.sound());
                let reason = match news.reason {
                    Reason::Lead(_) => Some((motion.end, "lead")),
                    Reason::Upset(_) => Some((motion.end, "upset")),
                    _ => None,
                };
                [deed].into_iter().chain(reason).collect()
            }
        }
    }

    /// How far the war has built up at a time, from 0 to 1. It goes by the beats that have been told, so it gives
    /// nothing away.
    pub fn intensity(&self, playhead: Playhead) -> f32 {
        let told = self.script.beats_by(playhead);
        let stages = told.iter().filter(|beat| matches!(beat.topic, Topic::Stage(..))).count() as f32 / 3.0;
        match self.closing() {
            Some(closing) => {
                Span { start: Playhead::default(), end: closing.span.start }.progress(playhead).max(stages * 0.9)
            }
            None => (stages * 0.8 + (told.len() as f32 / 100.0).min(0.2)).min(1.0),
        }
    }
}

/// The land that a map with this title shows: "Japan" for "Prefectures of Japan".
fn place(title: &Name, language: Language) -> String {
    let keys = ["world", "prefectures", "us-states", "us-counties"].map(|map| format!("map-{map}"));
    let key = keys.iter().find(|key| title.get(language) == say!(language, key));
    key.map_or_else(|| with_article(title, language), |key| say!(language, &format!("{key}-place")))
}
