//! A campaign's events, packed end to end. A turn takes about twenty bytes, so a copy is cheap.

use std::ops::Range;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::campaign::Event;

/// Events in order. It serialises as a list of them.
#[derive(Clone, Debug, Default)]
pub(super) struct Log(Vec<u8>);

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

    pub fn all(&self) -> impl Iterator<Item = Event> {
        self.between(0..self.end())
    }
}

impl Serialize for Log {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.all().count()))?;
        self.all().try_for_each(|event| list.serialize_element(&event))?;
        list.end()
    }
}
