//! Who the realms are: their ids, names, colours and emblems, and the land that they start with.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

use crate::language::Name;
use crate::map::{MapRealm, RegionId};

/// A side in a campaign. One that starts from a single region, or is born in one, has that region's number.
/// Any others are numbered after the map's regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RealmId(pub RegionId);

impl RealmId {
    /// The region that a one-region realm started from. [`Setup::capital`](crate::Setup::capital) answers for any realm.
    pub fn capital(self) -> RegionId {
        self.0
    }

    /// The realm at a place in a list of realms.
    pub(crate) fn at(index: usize) -> Self {
        Self(RegionId(index as u32))
    }

    /// Its place in a list of realms.
    pub(crate) fn index(self) -> usize {
        self.0.index()
    }
}

/// What stands for a realm on the map and in lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Emblem {
    /// A crest that is generated from the realm's id.
    #[default]
    Crest,
    /// A bundled flag, by its code in flag-icons, such as `de`.
    Flag(String),
    /// A PNG of at most [`Emblem::LARGEST_SIDE`] pixels a side. One from a save may be damaged or larger.
    Image(#[serde(serialize_with = "as_bytes", deserialize_with = "shared_bytes")] Arc<[u8]>),
}

impl Emblem {
    /// The most pixels that an image has along either side.
    pub const LARGEST_SIDE: u32 = 256;
}

fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

fn shared_bytes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[u8]>, D::Error> {
    ByteBuf::deserialize(deserializer).map(|bytes| bytes.into_vec().into())
}

/// A realm that is not simply one region of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartingRealm {
    /// Its code, which no other realm has.
    pub id: String,
    /// Its name.
    pub name: Name,
    /// One of its regions or, if it starts with none, the place that it comes from.
    pub capital: RegionId,
    /// The regions that it starts with.
    #[serde(default)]
    pub regions: Vec<RegionId>,
    /// Its red, green and blue, if the game is not to choose its colour.
    #[serde(default)]
    pub colour: Option<[u8; 3]>,
    /// Its emblem.
    #[serde(default)]
    pub emblem: Emblem,
    /// A contestant's strength, which is shared among its regions in place of their people.
    #[serde(default)]
    pub strength: Option<u64>,
    /// Other names that it is found by.
    #[serde(default)]
    pub other_names: Vec<String>,
}

impl StartingRealm {
    /// A realm whose colour and crest the game chooses.
    pub fn new(id: String, name: Name, capital: RegionId, regions: Vec<RegionId>) -> Self {
        Self {
            id,
            name,
            capital,
            regions,
            colour: None,
            emblem: Emblem::Crest,
            strength: None,
            other_names: Vec::new(),
        }
    }

    /// Its id and all of its names.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.id.as_str()).chain(self.name.forms()).chain(self.other_names.iter().map(String::as_str))
    }
}

impl From<MapRealm> for StartingRealm {
    fn from(MapRealm { id, name, capital, regions, flag }: MapRealm) -> Self {
        Self { emblem: flag.map_or(Emblem::Crest, Emblem::Flag), ..Self::new(id, name, capital, regions) }
    }
}
