//! Who the realms are: their ids, names, colours and emblems, and the land that they start with.

use serde::{Deserialize, Serialize};

use crate::language::Name;
use crate::map::RegionId;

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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emblem {
    /// A crest that is generated from the realm's id.
    #[default]
    Crest,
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
}
