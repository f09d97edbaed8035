//! The regions that a realm can no longer reach once it loses one.

use foldhash::HashSet;

use super::State;
use crate::map::RegionId;

/// The parts of a realm that `lost` alone joins to its capital, or with none, to its largest part.
///
/// The search stops once it has met all of the lost region's neighbours, so the usual case, in
/// which nothing is cut off, costs the same in a realm of any size.
pub fn cut_off_by(state: &State, lost: RegionId) -> Vec<RegionId> {
    let (map, realm) = (state.map(), state.owner(lost));
    let own_neighbours = |region| map.neighbours(region).iter().copied().filter(|&other| state.owner(other) == realm);
    let mut unmet = own_neighbours(lost).count();
    if unmet < 2 {
        return Vec::new();
    }
    let mut seen = HashSet::with_capacity_and_hasher(24, Default::default());
    seen.insert(lost);
    let mut parts: Vec<Vec<RegionId>> = Vec::new();
    for start in own_neighbours(lost) {
        if !seen.insert(start) {
            continue;
        }
        let (mut part, mut next) = (vec![start], 0);
        while let Some(&region) = part.get(next) {
            unmet -= usize::from(map.neighbours(region).contains(&lost));
            if unmet == 0 && parts.is_empty() {
                return Vec::new();
            }
            part.extend(own_neighbours(region).filter(|&other| seen.insert(other)));
            next += 1;
        }
        parts.push(part);
    }
    let kept = (0..parts.len()).max_by_key(|&place| (parts[place].contains(&realm.capital()), parts[place].len()));
    parts.into_iter().enumerate().filter(|&(place, _)| Some(place) != kept).flat_map(|(_, part)| part).collect()
}
