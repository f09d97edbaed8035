//! A campaign's events, packed end to end. A turn takes about twenty bytes, so a copy is cheap.

use std::ops::Range;

use crate::campaign::Event;

/// Events in order. This packing is for memory only: a save names each event and field.
#[derive(Clone, Debug, Default)]
pub struct Log(Vec<u8>);

impl Log {
    pub fn push(&mut self, event: &Event) {
        postcard::to_io(event, &mut self.0).expect("memory can be written");
    }

    /// The place where the next event will go.
    pub fn end(&self) -> usize {
        self.0.len()
    }

    /// The events between two places that [`end`](Self::end) gave.
    pub fn between(&self, places: Range<usize>) -> impl Iterator<Item = Event> {
        let mut rest = &self.0[places];
        std::iter::from_fn(move || {
            let event;
            (event, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(event)
        })
    }

    /// The events from a place on, as a log of their own.
    pub fn since(&self, place: usize) -> Self {
        Self(self.0[place..].to_vec())
    }

    pub fn all(&self) -> impl Iterator<Item = Event> {
        self.between(0..self.end())
    }
}

impl FromIterator<Event> for Log {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        let mut log = Self::default();
        for event in events {
            log.push(&event);
        }
        log
    }
}
