//! From a game to a save.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use serde_bytes::Bytes;

use super::archive::{Archive, Past};
use super::error::SaveError;
use super::file::{Saveable, replace, unwritable};
use super::format::{Contents, Play, SavedBattle};
use super::packing::{List, pack, pack_events, unpack};
use super::setup::SavedSetup;
use crate::campaign::{Event, Setup};
use crate::game::choices::Choices;
use crate::game::log::Log;
use crate::game::recorder::Recorder;
use crate::game::timeline::{RECENT_TURNS, Timeline};
use crate::storage;

/// A checkpoint is moved on once it is this many turns further behind than it needs to be.
const CHECKPOINT_SLACK: u32 = 250;

/// A game as it was at one instant, which another thread can write.
pub struct Snapshot {
    setup: Arc<Setup>,
    archive: Archive,
    /// The events that the archive lacks.
    recent: Log,
    play: Play,
}

impl Snapshot {
    pub(in crate::game) fn new(recorder: &Recorder, archive: &Archive, choices: Choices, shown: u32) -> Self {
        let battle = recorder
            .battle
            .as_ref()
            .map(|battle| SavedBattle { settlement: battle.settlement(), moves: List(battle.moves().to_vec()) });
        Self {
            setup: recorder.state().setup().clone(),
            archive: archive.clone(),
            recent: recorder.log().since(archive.logged),
            play: Play { seed: recorder.seed(), shown, choices, battle },
        }
    }

    /// The same with its checkpoint near the latest turn, so that the next `step` need not read the history.
    /// It takes about as long as opening the turns since the last checkpoint.
    pub fn with_checkpoint(self) -> Self {
        let turns = self.recent.all().filter(Event::begins_a_turn).count() as u32;
        // One more than it needs, since the last may not have ended.
        let kept = RECENT_TURNS + 1;
        if turns < kept + CHECKPOINT_SLACK {
            return self;
        }
        let starts = self.recent.all().positions(|event| event.begins_a_turn()).nth((turns - kept) as usize);
        let Some(count) = starts else { return self };
        let old = || self.recent.all().take(count);
        let past = &self.archive.past;
        let start = || match &past.checkpoint {
            Some(checkpoint) => Timeline::resume(self.setup.clone(), self.play.seed, unpack(checkpoint)?),
            None => past.blocks.is_empty().then(|| Timeline::new(self.setup.clone(), self.play.seed)),
        };
        let (checkpoint, blocks) =
            rayon::join(|| Some(pack(&start()?.checkpoint_after(old()).ok()?)), || pack_events(old()));
        if checkpoint.is_none() {
            return self;
        }
        let past = Arc::new(Past { blocks: [past.blocks.clone(), blocks].concat(), checkpoint });
        Self { recent: self.recent.all().skip(count).collect(), archive: Archive { past, ..self.archive }, ..self }
    }

    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let (setup, recent) = rayon::join(
            || self.archive.setup.get_or_init(|| pack(&SavedSetup::of(&self.setup))),
            || pack_events(self.recent.all()),
        );
        let contents = Contents {
            setup: Bytes::new(setup),
            history: List(self.archive.past.blocks.iter().map(|block| Bytes::new(block)).collect()),
            checkpoint: self.archive.past.checkpoint.as_deref().map(Bytes::new),
            recent: List(recent.iter().map(|block| Bytes::new(block)).collect()),
            play: self.play.clone(),
        };
        contents.write(out)
    }

    #[cfg(test)]
    pub(in crate::game) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes).unwrap();
        bytes
    }

    /// Like [`write`](Saveable::write), over any file, even a read-only one.
    pub fn overwrite(&self, path: &Path) -> Result<(), SaveError> {
        storage::Draft::forced(path).and_then(|draft| draft.fill(|out| self.write_to(out))).map_err(unwritable(path))
    }
}

impl Saveable for Snapshot {
    fn write(&self, path: &Path) -> Result<(), SaveError> {
        replace(path, |out| self.write_to(out))
    }
}
