//! The parts of a save that never change, kept packed so that saving again only copies them.

use std::sync::{Arc, OnceLock};

/// What a game has already packed. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    pub(super) setup: Arc<OnceLock<Vec<u8>>>,
    pub(super) past: Arc<Past>,
    /// The place in the game's log where the events that are not in `past` begin.
    pub(super) logged: usize,
}

/// A game's first events, and the checkpoint after them.
#[derive(Debug, Default)]
pub struct Past {
    pub blocks: Vec<Vec<u8>>,
    pub checkpoint: Option<Vec<u8>>,
}

impl Archive {
    /// The archive for another game with the same setup.
    #[cfg(any(test, feature = "window"))]
    pub fn setup_only(&self) -> Self {
        Self { setup: self.setup.clone(), ..Self::default() }
    }
}
