//! Values to compressed MessagePack and back, within limits that keep a small file from filling memory.

use std::fmt;
use std::io::{Read, Write};
use std::marker::PhantomData;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use itertools::Itertools;
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::campaign::Event;
use crate::map::{MAX_BYTES, MAX_RECORDS};

/// No stream unpacks to more than this many times its size.
const TIGHTEST_PACKING: u64 = 40;
/// The most events that a block is written with.
const BLOCK: usize = 1 << 15;
/// Nothing in a save is nested nearly this deep.
const DEEPEST: usize = 32;

/// A list that is refused once it is longer than a map can have regions. An item may take far more memory than it
/// takes in the file.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct List<T>(pub Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Vec::from_iter(items))
    }
}

impl<T> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Items<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
            type Value = List<T>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                write!(formatter, "at most {MAX_RECORDS} items")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<List<T>, A::Error> {
                let mut list = Vec::new();
                while let Some(item) = items.next_element()? {
                    if list.len() == MAX_RECORDS {
                        return Err(Error::invalid_length(list.len() + 1, &self));
                    }
                    list.push(item);
                }
                Ok(List(list))
            }
        }
        deserializer.deserialize_seq(Items(PhantomData))
    }
}

fn limit(packed: &[u8], tightest: u64) -> u64 {
    (packed.len() as u64 * tightest).min(MAX_BYTES)
}

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let at = |level| {
        let mut packer = GzEncoder::new(Vec::new(), level);
        packer.write_all(bytes).and_then(|()| packer.finish()).expect("memory can be written")
    };
    // What packs so well that a reader would refuse it is stored as it is.
    Some(at(Compression::fast()))
        .filter(|packed| (bytes.len() as u64) < limit(packed, TIGHTEST_PACKING))
        .unwrap_or_else(|| at(Compression::none()))
}

/// The bytes of a stream, unless they are over `tightest` times its size.
pub fn decompress(packed: &[u8], tightest: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = GzDecoder::new(packed).take(limit(packed, tightest)).read_to_end(&mut bytes).ok()?;
    ((read as u64) < limit(packed, tightest)).then_some(bytes)
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let mut decoder = rmp_serde::Deserializer::from_read_ref(bytes);
    decoder.set_max_depth(DEEPEST);
    T::deserialize(&mut decoder).ok()
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("memory can be written")
}

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    compress(&encode(value))
}

pub fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Option<T> {
    decode(&decompress(packed, TIGHTEST_PACKING)?)
}

/// Events as blocks, each a packed list.
pub fn pack_events(events: impl Iterator<Item = Event>) -> Vec<Vec<u8>> {
    events.chunks(BLOCK).into_iter().map(|block| pack(&block.collect_vec())).collect()
}
