//! The regions that a front passes over when it moves by more than one.

use super::state::State;
use crate::map::RegionId;

/// For each region that a push takes, at most this many more fall as pockets. The push and its pockets together are
/// never more than twice the longest push.
const POCKETS: usize = 5;

/// Searches outward through one realm's land. It keeps its memory from one search to the next.
#[derive(Clone, Debug, Default)]
pub struct Advance {
    /// For each region, the number of the last search that reached it.
    marks: Vec<u64>,
    searches: u64,
}

impl Advance {
    /// Up to `count` regions of one realm, the nearest to `first` first, and then the small pockets that they cut off
    /// from its capital. They go round any region that is `spared`.
    pub fn regions(&mut self, state: &State, first: RegionId, count: u32, spared: Option<RegionId>) -> Vec<RegionId> {
        let (map, realm, count) = (state.map(), state.owner(first), count as usize);
        self.marks.resize(map.regions().len(), 0);
        let own = |region| map.neighbours(region).iter().copied().filter(move |&other| state.owner(other) == realm);

        let mut taken = Vec::with_capacity(count + 8);
        let push = self.begin(first, &mut taken);
        let mut next = 0;
        while next < taken.len() && taken.len() < count {
            for neighbour in own(taken[next]).filter(|&other| Some(other) != spared) {
                if taken.len() < count && std::mem::replace(&mut self.marks[neighbour.index()], push) != push {
                    taken.push(neighbour);
                }
            }
            next += 1;
        }
        if !state.rules().pockets_fall {
            return taken;
        }

        let (pushed, capital) = (taken.len(), state.capital(realm));
        let longest = state.longest_push() as usize;
        let most = (pushed + (pushed * POCKETS).min(longest)).min(2 * longest);
        for place in 0..pushed {
            for start in own(taken[place]) {
                if self.marks[start.index()] >= push {
                    continue;
                }
                // A part is kept once it turns out to hold the capital, to be large, or to join one that is kept.
                let (kept, part) = (taken.len(), self.begin(start, &mut taken));
                let (mut next, mut is_kept) = (kept, false);
                while next < taken.len() && !is_kept {
                    is_kept = taken[next] == capital || taken.len() > most;
                    for neighbour in own(taken[next]) {
                        let mark = &mut self.marks[neighbour.index()];
                        is_kept |= *mark > push && *mark != part;
                        if *mark < push {
                            *mark = part;
                            taken.push(neighbour);
                        }
                    }
                    next += 1;
                }
                if is_kept {
                    taken.truncate(kept);
                }
            }
        }
        taken
    }

    /// Starts a search at a region, and returns its number.
    fn begin(&mut self, region: RegionId, found: &mut Vec<RegionId>) -> u64 {
        self.searches += 1;
        self.marks[region.index()] = self.searches;
        found.push(region);
        self.searches
    }
}
