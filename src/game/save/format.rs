//! Format 2: the eight bytes `KUNITORI`, the format's number, [`Contents`] as MessagePack, and a CRC-32 of that.
//! Both numbers are four bytes, little-endian.
//!
//! Fields and kinds are stored by name. A reader ignores fields that it does not know and defaults those that are
//! missing, so a new field or kind needs no migration. Raise [`VERSION`] when older programs would go wrong without it.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

use super::error::SaveFault;
use super::packing::{List, decode, encode};
use crate::game::battle::{Move, Settlement};
use crate::game::choices::Choices;

/// The bytes that a save begins with: that of a war, and that of a battle on the grid.
pub type Magic = [u8; 8];
pub const MAGIC: &Magic = b"KUNITORI";
pub const BATTLE_MAGIC: &Magic = b"KUNIGRID";
pub const VERSION: u32 = 2;

/// What a save holds. The parts that are bytes are each packed by themselves, so they can be copied unread.
#[derive(Serialize, Deserialize)]
pub struct Contents<'a> {
    /// The map, rules, teams and realms.
    #[serde(borrow)]
    pub setup: &'a Bytes,
    /// Blocks of events, from the first up to the checkpoint.
    #[serde(borrow, default)]
    pub history: List<&'a Bytes>,
    /// What `history` comes to. It can always be worked out again, so a reader that cannot use it does that.
    #[serde(borrow, default)]
    pub checkpoint: Option<&'a Bytes>,
    /// Blocks of the events since.
    #[serde(borrow, default)]
    pub recent: List<&'a Bytes>,
    pub play: Play,
}

/// What a game has besides its setup and its events.
#[derive(Clone, Serialize, Deserialize)]
pub struct Play {
    pub seed: u64,
    /// The turn on the screen.
    #[serde(default)]
    pub shown: u32,
    #[serde(default)]
    pub choices: Choices,
    #[serde(default)]
    pub battle: Option<SavedBattle>,
}

/// The battle under way.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedBattle {
    pub settlement: Settlement,
    pub moves: List<Move>,
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// Writes a whole file around its body.
pub fn write_file(out: &mut dyn Write, magic: &Magic, body: &[u8]) -> io::Result<()> {
    let parts: [&[u8]; 4] = [magic, &VERSION.to_le_bytes(), body, &checksum(body)];
    parts.into_iter().try_for_each(|part| out.write_all(part))
}

/// A file's format number and all that follows it, if it is the kind of save that is wanted and not too new.
pub fn split_version<'a>(bytes: &'a [u8], wanted: &Magic) -> Result<(u32, &'a [u8]), SaveFault> {
    let bytes = match bytes.split_first_chunk() {
        Some((magic, rest)) if magic == wanted => rest,
        Some((MAGIC, _)) => return Err(SaveFault::OfAWar),
        Some((BATTLE_MAGIC, _)) => return Err(SaveFault::OfABattle),
        _ => return Err(SaveFault::NotASave),
    };
    let (version, bytes) = bytes.split_first_chunk().ok_or(SaveFault::Damaged)?;
    match u32::from_le_bytes(*version) {
        version if version > VERSION => Err(SaveFault::Newer(version)),
        version => Ok((version, bytes)),
    }
}

/// The body of what follows the format's number, if its checksum is right.
pub fn checked(bytes: &[u8]) -> Option<&[u8]> {
    bytes.split_last_chunk().filter(|&(body, sum)| checksum(body) == *sum).map(|(body, _)| body)
}

impl<'a> Contents<'a> {
    /// Writes the whole file.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write_file(out, MAGIC, &encode(self))
    }

    /// Reads what follows the format's number.
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        decode(checked(bytes)?)
    }
}
