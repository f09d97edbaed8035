//! A game's coming turns as an iterator, for printing a war of any length in little memory.

use super::choices::Choices;
use super::figures::Figures;
use super::recorder::Recorder;
use super::save::{Archive, Snapshot};
use super::turn::Turn;
use crate::campaign::State;

/// The turns that the CPU plays from a game's latest on. Only their events are kept, so that it can still be saved.
pub struct Unwatched {
    pub(super) recorder: Recorder,
    pub(super) choices: Choices,
    pub(super) archive: Archive,
}

impl Unwatched {
    pub fn state(&self) -> &State {
        self.recorder.state()
    }

    pub fn figures(&self) -> Figures {
        self.recorder.figures()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(&self.recorder, &self.archive, self.choices, self.figures().turns)
    }
}

impl Iterator for Unwatched {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let mut played = None;
        self.recorder.play_cpu_turn(self.choices, |turn, _| played = Some(turn));
        played
    }
}
