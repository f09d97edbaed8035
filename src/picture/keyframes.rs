//! Two recent states of a show, between which labels glide and standings slide.
//!
//! They are at fixed times, so a picture still depends on nothing but its playhead.

use std::borrow::Cow;

use super::camera::Transform;
use super::view::{Playing, Time, View};
use crate::game::Cursor;
use crate::show::{Playhead, ease};

/// The seconds from one keyframe to the next, as the viewer sees them.
const INTERVAL: f64 = 0.45;

/// The state that one end of a glide is worked out from.
pub struct Keyframe<'a> {
    /// The map as it had settled then.
    pub cursor: Cow<'a, Cursor>,
    /// The time then, in a show that is playing.
    pub playhead: Option<Playhead>,
    /// The camera when the glide reaches this end.
    pub transform: Transform,
}

pub struct Keyframes<'a> {
    /// Where things glide from, unless the picture is at rest.
    pub from: Option<Keyframe<'a>>,
    pub to: Keyframe<'a>,
    /// How far they have got, from 0 to 1.
    pub along: f32,
}

/// A view's cursor as the map has settled by a time.
pub fn settled<'a>(view: &View<'a>, playing: &Playing, playhead: Playhead) -> Cow<'a, Cursor> {
    let (mut cursor, turn) = (Cow::Borrowed(view.cursor), playing.show.script.settled_at(playhead));
    if cursor.turn() != turn {
        cursor.to_mut().seek(view.game.timeline(), turn);
    }
    cursor
}

impl<'a> Keyframes<'a> {
    pub fn of(view: &View<'a>) -> Self {
        let Some(playing) = view.playing() else {
            let to = Keyframe { cursor: Cow::Borrowed(view.cursor), playhead: None, transform: view.transform() };
            return Self { from: None, to, along: 1.0 };
        };
        let interval = INTERVAL * playing.speed.max(1.0);
        let intervals = playing.playhead.0 / interval;
        let keyframe = |back: f64| {
            let playhead = Playhead(((intervals.floor() - back) * interval).max(0.0));
            let later = Playing { playhead: playhead + interval, ..playing };
            let transform = View { time: Time::Playing(later), ..*view }.transform();
            Keyframe { cursor: settled(view, &playing, playhead), playhead: Some(playhead), transform }
        };
        Self { from: Some(keyframe(1.0)), to: keyframe(0.0), along: ease(intervals.fract() as f32) }
    }
}
