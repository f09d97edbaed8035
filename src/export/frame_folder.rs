//! A folder of numbered frames, which holds one war only.
//!
//! Each frame is labelled with a checksum of its war up to its turn, so frames can be added to a folder bit by bit.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fs, io};

use flate2::Crc;
use itertools::Itertools;

use super::{ExportError, Job, check_destination, png};
use crate::game::Game;
use crate::storage::{self, Draft, Lock};

/// How many digits a frame's name has. A longer number is more likely a date.
const DIGITS: RangeInclusive<usize> = 5..=7;

/// A folder that has no frame of any other war, and that no other export writes to.
pub struct FrameFolder<'a> {
    job: &'a Job,
    /// By turn.
    checksums: Vec<u32>,
    _lock: Lock,
}

impl<'a> FrameFolder<'a> {
    /// Removes another war's frames if the job replaces every one of them, and otherwise refuses.
    pub fn prepare(game: &Game, job: &'a Job) -> Result<Self, ExportError> {
        let lock = storage::lock(&job.path.join("frames")).map_err(ExportError::at(&job.path))?;
        let frames = frames_in(&job.path).map_err(ExportError::at(&job.path))?;
        let last = frames.last().map_or(0, |&(turn, _)| turn);
        let folder = Self { job, checksums: checksums(game, last), _lock: lock };
        let mut foreign = Vec::new();
        for (turn, path) in frames {
            let is_replaced = job.turns.contains(&turn) && path == folder.path(turn);
            if is_replaced {
                check_destination(&path)?;
            }
            if png::label(&path).is_none_or(|label| Some(label) != folder.label(turn)) {
                if !is_replaced {
                    return Err(ExportError::OtherWarsFrame(path));
                }
                foreign.push(path);
            }
        }
        // They go first, so that an export that is interrupted leaves no mixture either.
        foreign.iter().try_for_each(|path| fs::remove_file(path).map_err(ExportError::at(path)))?;
        Ok(folder)
    }

    /// Writes a turn's frame.
    pub fn write(&self, turn: u32, pixels: &[[u8; 4]]) -> io::Result<()> {
        let draft = Draft::new(&self.path(turn))?;
        png::write(pixels, self.job.size, self.label(turn), &mut draft.file())?;
        draft.publish()
    }

    fn path(&self, turn: u32) -> PathBuf {
        let digits = self.job.turns.end().to_string().len().max(*DIGITS.start());
        self.job.path.join(format!("{turn:0digits$}.png"))
    }

    fn label(&self, turn: u32) -> Option<String> {
        self.checksums.get(turn as usize).map(|checksum| format!("{checksum:08x}"))
    }
}

/// The frames in a folder, in the order of their turns.
fn frames_in(folder: &Path) -> io::Result<Vec<(u32, PathBuf)>> {
    let frame = |entry: fs::DirEntry| {
        let name = entry.file_name();
        let number = name.to_str()?.strip_suffix(".png").filter(|number| DIGITS.contains(&number.len()))?;
        Some((number.parse().ok()?, entry.path())).filter(|(_, path)| path.is_file())
    };
    fs::read_dir(folder)?.filter_map_ok(frame).process_results(|frames| frames.sorted().collect())
}

/// A checksum of the war at its start and after each turn, as far as it has been played and at least to `last`.
fn checksums(game: &Game, last: u32) -> Vec<u32> {
    let mut later;
    let mut turns = game.turns();
    if turns.len() < last as usize {
        later = game.clone();
        later.play_to(last);
        turns = later.turns();
    }
    let setup = game.setup();
    let ids = setup.map.regions().iter().map(|region| &region.id).collect_vec();
    let mut crc = Crc::new();
    crc.update(&postcard::to_stdvec(&(ids, &setup.rules, &setup.sides, game.seed())).expect("their lengths are known"));
    let start = crc.sum();
    let after_each = turns.iter().map(|turn| {
        let changes = turn.changes.iter().flat_map(|change| [change.region, change.to.0]);
        for region in changes.chain([turn.actor.0]) {
            crc.update(&region.0.to_le_bytes());
        }
        crc.sum()
    });
    [start].into_iter().chain(after_each).collect()
}
