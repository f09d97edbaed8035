//! Regions that a scenario gives to a realm before the war.

use super::realm::StartingRealm;
use crate::map::{Map, RegionId};

/// Regions for one of a list of starting realms.
#[derive(Clone, Debug, PartialEq)]
pub struct Gift {
    /// The realm's place in the list.
    pub to: usize,
    pub regions: Vec<RegionId>,
    /// Its new capital, which is one of those regions.
    pub capital: Option<RegionId>,
}

impl Gift {
    /// Moves the regions. A realm that loses its capital makes one of its most populous region.
    pub fn give(&self, map: &Map, listed: &mut [StartingRealm]) {
        let moved: foldhash::HashSet<RegionId> = self.regions.iter().copied().collect();
        for (place, realm) in listed.iter_mut().enumerate() {
            realm.regions.retain(|region| !moved.contains(region));
            if place == self.to {
                realm.regions.extend(&moved);
                realm.regions.sort();
                realm.capital = self.capital.unwrap_or(realm.capital);
            }
            if !realm.regions.contains(&realm.capital) {
                let largest = realm.regions.iter().copied().max_by_key(|&region| map.region(region).population);
                realm.capital = largest.unwrap_or(realm.capital);
            }
        }
    }
}
