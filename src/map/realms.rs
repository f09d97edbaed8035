//! The sides that a map comes with, such as the countries of a map of provinces.

use super::RegionId;
use crate::language::Name;

/// A realm that starts with several regions.
#[derive(Clone, Debug, PartialEq)]
pub struct MapRealm {
    /// Its code, unique among the map's realms.
    pub id: String,
    /// Its name.
    pub name: Name,
    /// Its seat, which is one of its regions.
    pub capital: RegionId,
    /// Its land, in order. No region is in two realms.
    pub regions: Vec<RegionId>,
    /// The code of its flag, such as `de`.
    pub flag: Option<String>,
}
