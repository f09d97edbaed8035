//! Format 2: the eight bytes `KUNITORI`, the format's number, [`Contents`] as MessagePack, and a CRC-32 of that.
//! Both numbers are four bytes, little-endian.
//!
//! Fields and kinds are stored by name. A reader ignores fields that it does not know and defaults those that are
//! missing, so a new field or kind needs no migration. Raise [`VERSION`] when older programs would go wrong without it.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

use super::packing::{List, decode, encode};
use crate::game::battle::{Move, Settlement};
use crate::game::choices::Choices;

pub const MAGIC: &[u8; 8] = b"KUNITORI";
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

impl<'a> Contents<'a> {
    /// Writes the whole file.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let body = encode(self);
        let parts: [&[u8]; 4] = [MAGIC, &VERSION.to_le_bytes(), &body, &checksum(&body)];
        parts.into_iter().try_for_each(|part| out.write_all(part))
    }

    /// Reads what follows the format's number.
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let (body, _) = bytes.split_last_chunk().filter(|&(body, sum)| checksum(body) == *sum)?;
        decode(body)
    }
}
