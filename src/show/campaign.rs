//! A campaign as a show: an opening, a beat for each turn, and a closing.

use std::ops::RangeInclusive;

use super::playhead::{Playhead, Span};
use crate::game::{Action, Game, Turn};
use crate::language::Language;
use crate::map::RegionId;

/// How long the opening and the closing last, in seconds, and at most as shares of a show of a given length.
const OPENING: (f64, f64) = (1.5, 0.08);
const CLOSING: (f64, f64) = (4.0, 0.2);
/// A routine turn that passes quicker than this many seconds makes no sound.
const AUDIBLE: f64 = 0.1;

/// What the camera is kept on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The whole map.
    Map,
    /// One town, and its realm while it has one.
    Town(RegionId),
    /// Wherever the turn happens.
    Action,
}

/// One thing that the viewer is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    /// Which part of the show it is.
    pub kind: BeatKind,
    /// The turn after which it shows the map.
    pub turn: u32,
    /// When it is shown.
    pub span: Span,
}

/// A part of a show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeatKind {
    /// The map as the show finds it.
    Opening,
    /// A turn.
    Turn,
    /// The map as the show leaves it.
    Closing,
}

/// Some of a game's turns, timed for a viewer.
#[derive(Clone, Copy)]
pub struct Show<'a> {
    game: &'a Game,
    /// The turn of the opening, and the last.
    turns: [u32; 2],
    /// The seconds of the opening, and of the closing if there is one.
    opening: f64,
    closing: Option<f64>,
    /// How many times faster than their own length the turns pass.
    speed: f64,
    subject: Subject,
}

impl<'a> Show<'a> {
    /// Every turn so far, each for its own length. It has no closing until the war is over.
    pub fn live(game: &'a Game, subject: Subject) -> Self {
        let timeline = game.timeline();
        let whole = Self::new(game, timeline.earliest()..=timeline.latest(), None, subject);
        Self { closing: whole.closing.filter(|_| game.outcome().is_some()), ..whole }
    }

    /// The map after the first of some turns, and then the rest of them, in so many seconds if that is given.
    pub fn new(game: &'a Game, turns: RangeInclusive<u32>, seconds: Option<f64>, subject: Subject) -> Self {
        let turns = [*turns.start(), *turns.end()];
        let [start, end] = turns.map(|turn| game.timeline().time_after(turn));
        let [opening, closing] =
            [OPENING, CLOSING].map(|(usual, share)| seconds.map_or(usual, |seconds| usual.min(share * seconds)));
        let (speed, opening) = match seconds.map(|seconds| seconds - opening - closing) {
            Some(rest) if end > start => ((end - start) / rest, opening),
            Some(rest) => (1.0, opening + rest),
            None => (1.0, opening),
        };
        Self { game, turns, opening, closing: Some(closing), speed, subject }
    }

    /// The game that it tells of.
    pub fn game(&self) -> &'a Game {
        self.game
    }

    /// What the camera is kept on.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// When a turn's beat ends.
    fn end_of(&self, turn: u32) -> Playhead {
        let [start, end] = [self.turns[0], turn].map(|turn| self.game.timeline().time_after(turn));
        Playhead(self.opening + (end - start) / self.speed)
    }

    /// When it is over.
    pub fn end(&self) -> Playhead {
        self.end_of(self.turns[1]) + self.closing.unwrap_or(0.0)
    }

    /// The beat that tells of a turn, or of the nearest that the show has.
    pub fn beat_of(&self, turn: u32) -> Beat {
        let turn = turn.clamp(self.turns[0], self.turns[1]);
        let end = self.end_of(turn);
        if turn == self.turns[0] {
            Beat { kind: BeatKind::Opening, turn, span: Span { start: Playhead::default(), end } }
        } else {
            Beat { kind: BeatKind::Turn, turn, span: Span { start: self.end_of(turn - 1), end } }
        }
    }

    /// The closing beat, if it has one.
    pub fn closing(&self) -> Option<Beat> {
        let span = Span { start: self.end_of(self.turns[1]), end: self.end() };
        self.closing.map(|_| Beat { kind: BeatKind::Closing, turn: self.turns[1], span })
    }

    /// The beat that is playing at a time. Past the end, the last one is.
    pub fn beat_at(&self, playhead: Playhead) -> Beat {
        if let Some(closing) = self.closing().filter(|closing| closing.span.start <= playhead) {
            return closing;
        } else if playhead.0 < self.opening {
            return self.beat_of(self.turns[0]);
        }
        let (_, told) = self.game.timeline().split_after(self.turns[0]);
        let ended = told.partition_point(|turn| self.end_of(turn.number) <= playhead);
        self.beat_of(self.turns[0] + 1 + ended as u32)
    }

    /// The turn that a beat tells of. The closing of a war that is over tells of none.
    pub fn turn(&self, beat: Beat) -> Option<&'a Turn> {
        let is_over = self.game.outcome().is_some() && beat.turn == self.game.timeline().latest();
        self.game.timeline().turn(beat.turn).filter(|_| beat.kind != BeatKind::Closing || !is_over)
    }

    fn beats(&self) -> impl Iterator<Item = Beat> {
        (self.turns[0]..=self.turns[1]).map(|turn| self.beat_of(turn)).chain(self.closing())
    }

    /// The names of its sound effects, each with its time, in order.
    pub fn cues(&self) -> impl Iterator<Item = (Playhead, &'static str)> {
        self.beats().filter_map(|beat| Some((beat.span.start, self.sound(beat, 1.0)?)))
    }

    /// How far the war has built up at a time, from 0 to 1.
    pub fn intensity(&self, playhead: Playhead) -> f32 {
        Span { start: Playhead::default(), end: self.end_of(self.turns[1]) }.progress(playhead)
    }

    /// Its captions, in order.
    pub fn captions(&self, language: Language) -> impl Iterator<Item = (Span, String)> {
        self.beats().filter_map(move |beat| {
            Some((beat.span, self.game.narrator(language).sentence(self.turn(beat).filter(|turn| turn.is_big)?)))
        })
    }

    /// The name of the sound that a beat begins with, when it is played at a multiple of its speed.
    pub fn sound(&self, beat: Beat, speed: f64) -> Option<&'static str> {
        let Some(turn) = self.turn(beat) else { return (beat.kind == BeatKind::Closing).then_some("victory") };
        let sound = match turn.action {
            Action::Revolt(_) => Some("revolt"),
            _ if turn.is_upset() => Some("upset"),
            _ if turn.is_big => Some("fall"),
            _ => turn.clash().map(|clash| if clash.won == Some(true) { "take" } else { "repel" }),
        };
        sound.filter(|_| beat.kind == BeatKind::Turn && (turn.is_big || beat.span.seconds() > AUDIBLE * speed))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::campaign::{Rules, Setup};
    use crate::map::handmade;

    proptest! {
        #![proptest_config(crate::seeded(32))]

        #[test]
        fn beats_fill_a_show_in_order_and_it_lasts_as_long_as_was_asked(
            map in handmade::any_map(), first in 0..4_u32, seconds in proptest::option::of(0.5..300.0),
        ) {
            let mut game = Game::new(Setup::new(map, Rules::fronts()), 1);
            game.play_to(u32::MAX);
            let last = game.timeline().latest();
            let first = first.min(last);
            let show = Show::new(&game, first..=last, seconds, Subject::Map);
            let mut playhead = Playhead::default();
            for beat in (first..=last).map(|turn| show.beat_of(turn)).chain(show.closing()) {
                prop_assert_eq!((beat.span.start, show.beat_at(playhead)), (playhead, beat));
                playhead = beat.span.end;
            }
            prop_assert_eq!(playhead, show.end());
            prop_assert!(seconds.is_none_or(|seconds| (playhead.0 - seconds).abs() < 1e-6));
        }
    }

    #[test]
    fn a_live_show_keeps_its_times_as_it_grows_and_closes_only_when_the_war_does() {
        let mut game = Game::new(Setup::new(handmade::chain(&[5; 9]), Rules::fronts()), 1);
        game.play_to(3);
        let early = Show::live(&game, Subject::Map);
        let third = early.beat_of(3);
        assert_eq!(early.beat_at(Playhead(1e6)), third);
        game.play_to(u32::MAX);
        let whole = Show::live(&game, Subject::Map);
        let closing = whole.beat_at(Playhead(1e6));
        assert_eq!((whole.beat_of(3), whole.turn(closing), whole.sound(closing, 1.0)), (third, None, Some("victory")));
    }
}
