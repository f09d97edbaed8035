//! How far each tile is from the nearest of some goals, as if no unit were in the way.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{Class, Grid, Terrain, Tile};

const UNREACHABLE: u16 = u16::MAX;

/// Distances for one class, in quarters of a move point.
#[derive(Debug)]
pub struct Distances(Grid<u16>);

impl Distances {
    /// Each goal comes with a distance of its own, which makes it less attractive than one with none.
    pub fn new(terrain: &Grid<Terrain>, class: Class, goals: impl IntoIterator<Item = (Tile, u16)>) -> Self {
        let costs = Terrain::all().map(|terrain| terrain.cost(class)).collect_vec();
        let cost = |tile: Tile| terrain.get(tile).and_then(|terrain| costs[terrain.index()]);
        let mut distances = terrain.like(UNREACHABLE);
        let mut is_nearer = |&(goal, distance): &(Tile, u16)| {
            let is_nearer = cost(goal).is_some() && distance < distances[goal];
            if is_nearer {
                distances[goal] = distance;
            }
            is_nearer
        };
        let goals = goals.into_iter().filter(&mut is_nearer);
        // A step's cost is one of a few, and tiles are taken nearest first. So a plain queue for each cost stays in order.
        let steps = costs.iter().flatten().copied().sorted().dedup().collect_vec();
        let mut queues = vec![VecDeque::new(); steps.len()];
        queues.push(
            goals.map(|(goal, distance)| (distance, goal)).sorted_unstable_by_key(|&(distance, _)| distance).collect(),
        );
        while let Some((distance, tile)) = pop_nearest(&mut queues) {
            if distance > distances[tile] {
                continue;
            }
            let step = cost(tile).unwrap_or(0);
            let (further, queue) =
                (distance.saturating_add(step), &mut queues[steps.partition_point(|&other| other < step)]);
            for next in tile.neighbours() {
                if distances.get(next).is_some_and(|&known| further < known) && cost(next).is_some() {
                    distances[next] = further;
                    queue.push_back((further, next));
                }
            }
        }
        Self(distances)
    }

    /// A tile's distance, if it is on the board and there is a way.
    #[inline]
    pub fn at(&self, tile: Tile) -> Option<i32> {
        self.0.get(tile).filter(|&&distance| distance != UNREACHABLE).map(|&distance| distance.into())
    }
}

fn pop_nearest(queues: &mut [VecDeque<(u16, Tile)>]) -> Option<(u16, Tile)> {
    queues.iter_mut().min_by_key(|queue| queue.front().map_or(u32::MAX, |&(distance, _)| distance.into()))?.pop_front()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_has_its_cheapest_way_to_any_goal() {
        let row = [Terrain::PLAIN, Terrain::FOREST, Terrain::ROAD, Terrain::PLAIN, Terrain::SEA, Terrain::PLAIN];
        let terrain = Grid::new(6, 1, |tile| row[tile.x as usize]);
        let distances = Distances::new(&terrain, Class::Tracks, [(Tile::new(0, 0), 0), (Tile::new(3, 0), 5)]);
        let all = terrain.tiles().map(|tile| distances.at(tile)).collect_vec();
        assert_eq!(all, [Some(0), Some(4), Some(9), Some(5), None, None]);
    }
}
