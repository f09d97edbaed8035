//! Every region's neighbours, end to end in one list, so that a large map's stay in cache.

use serde::{Deserialize, Serialize, Serializer};

use super::RegionId;

/// It serialises as a list of each region's list.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Vec<Vec<RegionId>>")]
pub struct Adjacency {
    neighbours: Vec<RegionId>,
    /// Where each region's neighbours start, and then where the last one's end.
    starts: Vec<u32>,
}

impl Adjacency {
    #[inline]
    pub fn of(&self, region: RegionId) -> &[RegionId] {
        &self.neighbours[self.starts[region.index()] as usize..self.starts[region.index() + 1] as usize]
    }

    pub fn lists(&self) -> impl ExactSizeIterator<Item = &[RegionId]> {
        (0..self.starts.len() as u32 - 1).map(|region| self.of(RegionId(region)))
    }
}

impl From<Vec<Vec<RegionId>>> for Adjacency {
    fn from(lists: Vec<Vec<RegionId>>) -> Self {
        let ends = lists.iter().scan(0, |end, list| {
            *end += list.len() as u32;
            Some(*end)
        });
        Self { starts: std::iter::once(0).chain(ends).collect(), neighbours: lists.concat() }
    }
}

impl Serialize for Adjacency {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lists())
    }
}
