//! From a save to a game. Every event is checked as it is applied, so no file can make an unsound state.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use serde_bytes::Bytes;

use super::archive::{Archive, Past};
use super::error::{SaveError, SaveFault};
use super::file::load;
use super::format::{Contents, MAGIC, Play, VERSION, split_version};
use super::format_1;
use super::packing::{List, unpack};
use super::setup::SavedSetup;
use crate::campaign::{Event, Setup};
use crate::game::choices::Choices;
use crate::game::timeline::{Checkpoint, Timeline};

/// A save is refused once its turns take this much memory. A few bytes of events can move a whole map back and forth.
const MOST_MEMORY: usize = 2_000_000_000;

/// How much of a save to read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Every turn.
    Whole,
    /// The turns since its checkpoint, or every turn if it has no sound one.
    Latest,
}

/// The parts of a game that has been read.
pub struct Opened {
    pub timeline: Timeline,
    pub choices: Choices,
    pub archive: Archive,
    /// The turn that was on the screen.
    pub shown: u32,
}

pub fn open(path: &Path, extent: Extent) -> Result<Opened, SaveError> {
    load(path, |bytes| read(bytes, extent))
}

pub fn read(bytes: &[u8], extent: Extent) -> Result<Opened, SaveFault> {
    let opened = match split_version(bytes, MAGIC)? {
        (1, bytes) => read_format_1(bytes),
        (VERSION, bytes) => read_format_2(bytes, extent),
        _ => None,
    };
    opened.ok_or(SaveFault::Damaged)
}

fn read_format_1(bytes: &[u8]) -> Option<Opened> {
    let (setup, rest) = format_1::read_setup(bytes)?;
    let setup = Arc::new(setup);
    let mut timeline = Timeline::new(setup, format_1::seed(&rest)?);
    let play = format_1::read_play(&rest, |event| replay(&mut timeline, event))?;
    finish(timeline, play, Archive::default())
}

fn read_format_2(bytes: &[u8], extent: Extent) -> Option<Opened> {
    let Contents { setup: packed_setup, history, checkpoint, recent, play } = Contents::read(bytes)?;
    let (setup, start) = rayon::join(
        || unpack::<SavedSetup>(packed_setup)?.restore().map(Arc::<Setup>::new),
        || unpack::<Checkpoint>(checkpoint.filter(|_| extent == Extent::Latest)?),
    );
    let setup = setup?;
    let mut archive = Archive { setup: Arc::new(OnceLock::from(packed_setup.to_vec())), ..Archive::default() };
    let resumed = start.and_then(|start| Timeline::resume(setup.clone(), play.seed, start));
    // Without a checkpoint that can be used, the history is packed anew along with the next one.
    let keeps_past = resumed.is_some() || extent == Extent::Whole && checkpoint.is_some();
    let mut timeline = match resumed {
        Some(timeline) => timeline,
        None => replay_blocks(Timeline::new(setup, play.seed), &history.0)?,
    };
    if keeps_past {
        let blocks = history.into_iter().map(|block| block.to_vec()).collect();
        archive.past = Arc::new(Past { blocks, checkpoint: checkpoint.map(|packed| packed.to_vec()) });
        archive.logged = timeline.recorder().log().end();
    }
    timeline = replay_blocks(timeline, &recent.0)?;
    finish(timeline, play, archive)
}

fn replay(timeline: &mut Timeline, event: Event) -> Option<()> {
    timeline.replay(event).ok().filter(|()| timeline.bytes() < MOST_MEMORY)
}

/// Replays each block while the next is unpacked.
fn replay_blocks(mut timeline: Timeline, blocks: &[&Bytes]) -> Option<Timeline> {
    let mut events = List::default();
    for block in blocks.iter().map(Some).chain([None]) {
        let (replayed, next) = rayon::join(
            || events.into_iter().try_for_each(|event| replay(&mut timeline, event)),
            || block.map_or(Some(List::default()), |block| unpack(block)),
        );
        events = replayed.and(next)?;
    }
    Some(timeline)
}

/// Takes up the viewer's choices and the battle under way, after the last event.
fn finish(mut timeline: Timeline, play: Play, archive: Archive) -> Option<Opened> {
    let Play { shown, choices, battle, .. } = play;
    let setup = timeline.state().setup();
    let is_sound = choices.followed.is_none_or(|town| town.index() < setup.map.regions().len())
        && choices.commanded().is_none_or(|realm| setup.has_realm(realm));
    if !is_sound {
        return None;
    }
    timeline.end_turn();
    if let Some(battle) = battle {
        timeline.recorder_mut().start_battle(battle.settlement, choices, battle.moves);
    }
    Some(Opened { timeline, choices, archive, shown })
}
