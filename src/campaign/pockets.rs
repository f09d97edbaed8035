//! The regions that a realm can no longer reach once it loses one.

use foldhash::HashMap;
use petgraph::unionfind::UnionFind;

use super::State;
use crate::map::RegionId;

/// The parts of a realm that `lost` alone joins to its capital, or with none, to its main part.
///
/// A search spreads from each of the lost region's neighbours, all in step, and searches that meet
/// become one. It stops when only one is still spreading, so it costs as much as what is cut off,
/// however large the realm.
pub fn cut_off_by(state: &State, lost: RegionId) -> Vec<RegionId> {
    let map = state.map();
    let realm = state.owner(lost);
    let own_neighbours = |region| {
        map.neighbours(region).iter().copied().filter(move |&other| other != lost && state.owner(other) == realm)
    };
    if own_neighbours(lost).nth(1).is_none() {
        return Vec::new();
    }
    let mut found: Vec<(RegionId, usize)> = own_neighbours(lost).zip(0..).collect();
    let mut finders: HashMap<RegionId, usize> = HashMap::with_capacity_and_hasher(24, Default::default());
    finders.extend(found.iter().copied());
    // For each search, how many of the regions that it has found it has yet to look around.
    let mut searches = UnionFind::new(found.len());
    let mut waiting = vec![1; found.len()];
    let mut spreading = found.len();
    let mut next = 0;
    let mut kept = None;
    while spreading > usize::from(kept.is_none()) {
        let region = found[next].0;
        let mut search = searches.find(found[next].1);
        for neighbour in own_neighbours(region) {
            match finders.get(&neighbour).map(|&other| searches.find(other)) {
                Some(other) if other == search => {}
                Some(other) => {
                    let both = waiting[search] + waiting[other];
                    searches.union(search, other);
                    search = searches.find(search);
                    spreading -= 1;
                    waiting[search] = both;
                }
                None => {
                    finders.insert(neighbour, search);
                    found.push((neighbour, search));
                    waiting[search] += 1;
                }
            }
        }
        waiting[search] -= 1;
        next += 1;
        if waiting[search] == 0 {
            // If the capital is in a part that has been searched whole, all the rest is cut off.
            let has_capital = finders.get(&state.capital(realm)).is_some_and(|&finder| searches.equiv(finder, search));
            if kept.is_none() && (has_capital || spreading == 1) {
                kept = Some(search);
            }
            spreading -= 1;
        }
    }
    let is_cut_off = |search| Some(search) != kept && waiting[search] == 0;
    found.into_iter().filter(|&(_, search)| is_cut_off(searches.find(search))).map(|(region, _)| region).collect()
}
