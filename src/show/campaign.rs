//! A campaign with its script: what is said at any playhead.

use super::caption::Caption;
use super::director::SHORTEST_CAPTION;
use super::playhead::{Playhead, Span};
use super::script::{Beat, Script, Topic};
use crate::game::{Game, Narrator, with_article};
use crate::language::{Language, Name, plain, say};

/// A caption stays this many seconds after its beat. If the next beat comes sooner or just after, it stays until then.
const LINGERING: f64 = 2.0;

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

    /// When the caption of the beat with this index is shown, unless that would be too brief to read.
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
}

/// The land that a map with this title shows: "Japan" for "Prefectures of Japan".
fn place(title: &Name, language: Language) -> String {
    let keys = ["world", "prefectures", "us-states", "us-counties"].map(|map| format!("map-{map}"));
    let key = keys.iter().find(|key| title.get(language) == say!(language, key));
    key.map_or_else(|| with_article(title, language), |key| say!(language, &format!("{key}-place")))
}
