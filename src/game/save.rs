//! Saves: self-contained, versioned, checked on the way in and written atomically.
//!
//! A save is the eight bytes `KUNITORI`, a version and a length (each little-endian, of 4 and 8
//! bytes), then two gzip streams of postcard: the [`Setup`], of that length, and the play so far.
//! Any change to the types in them needs a new version and a migration; `tests/saves` keeps a
//! sample of each version.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::battle::{Move, Settlement};
use super::log::Log;
use super::{Game, Player};
use crate::campaign::{Event, Setup};
use crate::language::{Language, Phrase, error_from_phrase, say};
use crate::map::{MAX_BYTES, RegionId};
use crate::storage;

/// The extension of a save's file name.
pub const EXTENSION: &str = "kunitori";
const MAGIC: &[u8; 8] = b"KUNITORI";
const VERSION: u32 = 1;
/// No real stream unpacks to more than this many times its size.
const TIGHTEST_PACKING: u64 = 200;

/// A save that could not be read or written.
#[derive(Debug)]
pub struct SaveError {
    /// The file.
    pub path: PathBuf,
    /// What went wrong.
    pub fault: SaveFault,
}

/// What went wrong with a save.
#[derive(Debug)]
pub enum SaveFault {
    /// The system could not read it.
    Unreadable(io::Error),
    /// The system could not write it.
    Unwritable(io::Error),
    /// It is some other kind of file.
    NotASave,
    /// Some other kind of file is where it was to be written.
    InTheWay,
    /// It is of this version, which is later than the program.
    Newer(u32),
    /// It is cut short or altered.
    Damaged,
}

impl Phrase for SaveError {
    fn phrase(&self, language: Language) -> String {
        let fault = match &self.fault {
            SaveFault::Unreadable(cause) => say!(language, "fault-unreadable", cause),
            SaveFault::Unwritable(cause) => say!(language, "fault-unwritable", cause),
            SaveFault::NotASave => say!(language, "save-not-one"),
            SaveFault::InTheWay => say!(language, "save-in-the-way"),
            SaveFault::Newer(version) => say!(language, "save-newer", version),
            SaveFault::Damaged => say!(language, "save-damaged"),
        };
        say!(language, "in-file", file = self.path.display(), fault)
    }
}

error_from_phrase!(SaveError);

#[derive(Serialize, Deserialize)]
struct Play<Events> {
    seed: u64,
    events: Events,
    /// The turn on the screen.
    shown: u32,
    followed: Option<RegionId>,
    player: Option<Player>,
    battles: Settlement,
    /// The battle under way: how it is settled, and its moves so far.
    battle: Option<(Settlement, Vec<Move>)>,
}

/// A game as it was at one instant, which another thread can write.
pub struct Snapshot {
    setup: Arc<Setup>,
    /// The setup never changes, so it is packed only once.
    packed_setup: Arc<OnceLock<Vec<u8>>>,
    play: Play<Log>,
}

fn pack(value: &impl Serialize) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    let bytes = postcard::to_stdvec(value).expect("every saved type has a known length");
    packer.write_all(&bytes).and_then(|()| packer.finish()).expect("memory can be written")
}

fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Option<T> {
    let mut bytes = Vec::new();
    let limit = (packed.len() as u64 * TIGHTEST_PACKING).min(MAX_BYTES);
    let read = GzDecoder::new(packed).take(limit).read_to_end(&mut bytes).ok()?;
    postcard::from_bytes(&bytes).ok().filter(|_| (read as u64) < limit)
}

impl Snapshot {
    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let setup = self.packed_setup.get_or_init(|| pack(&self.setup));
        let parts: [&[u8]; 5] =
            [MAGIC, &VERSION.to_le_bytes(), &(setup.len() as u64).to_le_bytes(), setup, &pack(&self.play)];
        parts.into_iter().try_for_each(|part| out.write_all(part))
    }

    /// Writes the save. Whatever happens, the file holds all of the old save or all of the new.
    pub fn write(&self, path: &Path) -> Result<(), SaveError> {
        if path.metadata().is_ok_and(|old| old.len() > 0) && path.is_file() && !is_save(path) {
            return Err(SaveError { path: path.into(), fault: SaveFault::InTheWay });
        }
        storage::write(path, |out| self.write_to(out)).map_err(unwritable(path))
    }

    /// Like [`write`](Self::write), over any file, even a read-only one.
    pub fn overwrite(&self, path: &Path) -> Result<(), SaveError> {
        storage::Draft::forced(path).and_then(|draft| draft.fill(|out| self.write_to(out))).map_err(unwritable(path))
    }
}

fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> SaveError {
    |cause| SaveError { path: path.into(), fault: SaveFault::Unwritable(cause) }
}

/// Waits until no other run is advancing a save, and keeps them waiting while the result lives.
pub fn lock(path: &Path) -> Result<impl Sized + use<>, SaveError> {
    storage::lock(path).map_err(unwritable(path))
}

/// Whether a file is meant as a save, by its name or by how it begins.
pub fn is_save(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    let is_marked = path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *MAGIC;
    is_marked || storage::extension(path) == EXTENSION
}

impl Game {
    /// Everything that a save holds.
    pub(crate) fn snapshot(&self) -> Snapshot {
        self.snapshot_with(self.moment.turn(), self.player)
    }

    pub(super) fn snapshot_with(&self, shown: u32, player: Option<Player>) -> Snapshot {
        let play = Play {
            seed: self.seed(),
            events: self.record.log.clone(),
            shown,
            followed: self.followed,
            player,
            battles: self.battles,
            battle: self.battle.as_ref().map(|battle| (battle.settlement(), battle.moves().to_vec())),
        };
        Snapshot { setup: self.setup().clone(), packed_setup: self.packed_setup.clone(), play }
    }

    /// Writes a save. Whatever happens, the file holds all of the old save or all of the new.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        self.snapshot().write(path.as_ref())
    }

    /// Reads a save, and never changes it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        let path = path.as_ref();
        let bytes = storage::read(path, MAX_BYTES).map_err(SaveFault::Unreadable);
        bytes.and_then(|bytes| Self::from_bytes(&bytes)).map_err(|fault| SaveError { path: path.into(), fault })
    }

    /// Reads a save that is in memory.
    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveFault> {
        let bytes = bytes.strip_prefix(MAGIC).ok_or(SaveFault::NotASave)?;
        let (version, bytes) = bytes.split_first_chunk().ok_or(SaveFault::Damaged)?;
        match u32::from_le_bytes(*version) {
            VERSION => Self::restore(bytes).ok_or(SaveFault::Damaged),
            version if version > VERSION => Err(SaveFault::Newer(version)),
            _ => Err(SaveFault::Damaged),
        }
    }

    fn restore(bytes: &[u8]) -> Option<Self> {
        let (length, bytes) = bytes.split_first_chunk()?;
        let (packed_setup, play) = bytes.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
        let (setup, play) = rayon::join(|| unpack::<Setup>(packed_setup), || unpack::<Play<Vec<Event>>>(play));
        let (setup, play) = (setup?, play?);
        let mut named = play.followed.into_iter().chain(play.player.map(|player| player.realm.capital()));
        let is_sound = setup.map.is_sound() && setup.sides.fits(&setup.map) && setup.rules.out_of_range().is_none();
        if !is_sound || named.any(|region| region.index() >= setup.map.regions().len()) {
            return None;
        }
        let mut game = Self::replayed(Arc::new(setup), play.seed, play.events).ok()?;
        game.packed_setup.get_or_init(|| packed_setup.to_vec());
        game.followed = play.followed;
        game.player = play.player;
        game.battles = play.battles;
        game.seek(play.shown);
        if let Some((settlement, moves)) = play.battle {
            game.resume_battle(settlement, moves);
        }
        Some(game)
    }
}

#[cfg(test)]
impl Snapshot {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes).unwrap();
        bytes
    }
}
