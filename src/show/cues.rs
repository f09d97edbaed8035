//! What is heard in a campaign's show: its sound effects, and how far the music has built up.

use super::campaign::Show;
use super::deed::Deed;
use super::news::Reason;
use super::playhead::{Playhead, Span};
use super::script::{Beat, Topic};

/// A conquest in a time-lapse is heard only if its turn lasts this many seconds.
const AUDIBLE: f64 = 0.09;

impl Show<'_> {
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
