//! Sharing a map among contestants: each region goes to the nearest home, and every contestant gets land.

use glam::DVec3;
use indexmap::IndexMap;
use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use rayon::prelude::*;

use super::dice::{Dice, Purpose};
use crate::map::{Location, Map, RegionId};

/// A cut that spreads homes goes across the longest of this many random directions.
const DIRECTIONS: usize = 4;

/// Where a contestant is from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    /// The centre of a region.
    Region(RegionId),
    /// A place on the Earth, which is in or beside this region.
    Location(Location, RegionId),
    /// Wherever the seed puts it.
    Drawn,
}

/// What a contestant starts with.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub capital: RegionId,
    pub regions: Vec<RegionId>,
}

/// The homes of a map's contestants, of whom there are at least one and no more than it has regions.
#[derive(Clone, Debug, PartialEq)]
pub struct Homes {
    homes: Vec<Home>,
    /// Each region's centre: on the unit sphere, where the shorter chord is the shorter great circle, or else on the
    /// plane of a drawing.
    centres: Vec<DVec3>,
}

fn on_sphere(Location { longitude, latitude }: Location) -> DVec3 {
    let ((sine, cosine), (height, radius)) =
        (libm::sincos(longitude.to_radians()), libm::sincos(latitude.to_radians()));
    DVec3::new(radius * cosine, radius * sine, height)
}

impl Homes {
    pub fn new(map: &Map, homes: Vec<Home>) -> Self {
        let on_earth = map.geography().and_then(|earth| map.ids().map(|id| earth.centre(id).map(on_sphere)).collect());
        let as_drawn = || map.regions().iter().map(|region| region.centre.as_dvec2().extend(0.0)).collect();
        Self { homes, centres: on_earth.unwrap_or_else(as_drawn) }
    }

    /// Whether the shares depend on the seed.
    pub fn are_drawn(&self) -> bool {
        self.homes.contains(&Home::Drawn)
    }

    /// Each contestant's share.
    pub fn shares(&self, seed: u64) -> Vec<Share> {
        let homes = self.placed(seed);
        let mut owners = self.nearest(&homes.iter().map(|&(point, _)| point).collect_vec());

        // A contestant's capital is the region that its home is in, if it holds that, or else its nearest.
        let mut capitals: Vec<Option<RegionId>> = vec![None; homes.len()];
        for (region, &owner) in self.regions().zip(&owners) {
            let (point, own) = homes[owner];
            let is_better = |capital| capital != own && self.distance(region, point) < self.distance(capital, point);
            if region == own || capitals[owner].is_none_or(is_better) {
                capitals[owner] = Some(region);
            }
        }
        // One that is nearest to no region takes the nearest that is nobody's capital.
        for (contestant, &(point, _)) in homes.iter().enumerate() {
            if capitals[contestant].is_none() {
                let free = self.regions().filter(|&region| capitals[owners[region.index()]] != Some(region));
                let region = self.closest(free, point);
                (owners[region.index()], capitals[contestant]) = (contestant, Some(region));
            }
        }
        let mut shares =
            capitals.into_iter().flatten().map(|capital| Share { capital, regions: Vec::new() }).collect_vec();
        for (region, owner) in self.regions().zip(owners) {
            shares[owner].regions.push(region);
        }
        shares
    }

    fn regions(&self) -> impl Iterator<Item = RegionId> + use<> {
        (0..self.centres.len() as u32).map(RegionId)
    }

    fn distance(&self, region: RegionId, point: DVec3) -> f64 {
        self.centres[region.index()].distance_squared(point)
    }

    fn closest(&self, regions: impl Iterator<Item = RegionId>, point: DVec3) -> RegionId {
        let nearer = |a: &RegionId, b: &RegionId| self.distance(*a, point).total_cmp(&self.distance(*b, point));
        regions.min_by(nearer).expect("there are as many regions as contestants")
    }

    fn middle(&self, regions: &[RegionId]) -> DVec3 {
        regions.iter().map(|region| self.centres[region.index()]).sum::<DVec3>() / regions.len() as f64
    }

    /// The point and the region of each home. Those that are drawn are in the middles of equal parts of the map.
    fn placed(&self, seed: u64) -> Vec<(DVec3, RegionId)> {
        let at_centre = |region: RegionId| (self.centres[region.index()], region);
        let given = self.homes.iter().map(|home| match *home {
            Home::Region(region) => Some(at_centre(region)),
            Home::Location(location, region) => Some((on_sphere(location), region)),
            Home::Drawn => None,
        });
        let given = given.collect_vec();
        let mut parts = Vec::new();
        if self.are_drawn() {
            let mut dice = Dice::new(seed).fork(0, Purpose::Homes);
            self.divide(&mut self.regions().collect_vec(), given.len(), &mut dice, &mut parts);
            parts.shuffle(&mut dice);
            let taken: foldhash::HashSet<RegionId> = given.iter().flatten().map(|&(_, region)| region).collect();
            parts.retain(|part| !part.iter().any(|region| taken.contains(region)));
        }
        let mut drawn = parts.iter().map(|part| at_centre(self.closest(part.iter().copied(), self.middle(part))));
        given.into_iter().map(|home| home.or_else(|| drawn.next()).expect("a home takes at most one part")).collect()
    }

    /// Cuts some regions into so many compact parts with as many regions each.
    fn divide(&self, regions: &mut [RegionId], count: usize, dice: &mut impl Rng, parts: &mut Vec<Vec<RegionId>>) {
        if count == 1 {
            return parts.push(regions.to_vec());
        }
        let middle = self.middle(regions);
        let along = |region: &RegionId, direction: DVec3| (self.centres[region.index()] - middle).dot(direction);
        let spread = |direction| regions.iter().map(|region| along(region, direction).abs()).sum::<f64>();
        let ends = regions.sample(dice, DIRECTIONS).map(|region| self.centres[region.index()]);
        let directions =
            ends.map(|end| (end - middle).normalize_or_zero()).map(|direction| (spread(direction), direction));
        let (_, direction) = directions.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        regions.sort_by(|a, b| along(a, direction).total_cmp(&along(b, direction)));
        let first = (count + usize::from(dice.random::<bool>())) / 2;
        let (one, other) = regions.split_at_mut(regions.len() * first / count);
        self.divide(one, first, dice, parts);
        self.divide(other, count - first, dice, parts);
    }

    /// For each region, the nearest of some homes. Homes at one point share its land in equal sectors.
    fn nearest(&self, homes: &[DVec3]) -> Vec<usize> {
        let mut by_point: IndexMap<[u64; 3], Vec<usize>> = IndexMap::new();
        for (contestant, point) in homes.iter().enumerate() {
            by_point.entry(point.to_array().map(f64::to_bits)).or_default().push(contestant);
        }
        let points = by_point.values().map(|sharers| homes[sharers[0]]).collect_vec();
        let nearest = |centre: &DVec3| {
            points.iter().map(|point| point.distance_squared(*centre)).position_min_by(f64::total_cmp).unwrap_or(0)
        };
        let of_region: Vec<usize> = self.centres.par_iter().with_min_len(256).map(nearest).collect();
        let mut owners = of_region.iter().map(|&point| by_point[point][0]).collect_vec();
        for (point, sharers) in by_point.values().enumerate().filter(|(_, sharers)| sharers.len() > 1) {
            let land = self.regions().filter(|region| of_region[region.index()] == point).collect_vec();
            for (place, region) in self.around(&land, points[point]).into_iter().enumerate() {
                owners[region.index()] = sharers[place * sharers.len() / land.len()];
            }
        }
        owners
    }

    /// Regions in order around a point, from the widest gap between them, which at a coast is the sea.
    fn around(&self, regions: &[RegionId], point: DVec3) -> Vec<RegionId> {
        let is_flat = self.centres.iter().all(|centre| centre.z == 0.0);
        let (x, y) = if is_flat { DVec3::Z } else { point }.any_orthonormal_pair();
        let bearing = |&region: &RegionId| {
            let offset = self.centres[region.index()] - point;
            (libm::atan2(offset.dot(y), offset.dot(x)), region)
        };
        let mut ring = regions.iter().map(bearing).sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
        let gaps = ring.iter().circular_tuple_windows().map(|(a, b)| (b.0 - a.0).rem_euclid(std::f64::consts::TAU));
        if let Some(widest) = gaps.position_max_by(f64::total_cmp) {
            ring.rotate_left(widest + 1);
        }
        ring.into_iter().map(|(_, region)| region).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::handmade;

    fn sizes(shares: &[Share]) -> Vec<usize> {
        shares.iter().map(|share| share.regions.len()).collect()
    }

    #[test]
    fn two_contestants_at_one_ground_halve_its_land() {
        let map = handmade::squares((0..60).map(|place| (place % 12, place / 12, 1)));
        let homes = [26, 33, 26].map(|region| Home::Region(RegionId(region)));
        assert_eq!(sizes(&Homes::new(&map, homes.into()).shares(0)), [15, 30, 15]);
    }

    #[test]
    fn drawn_homes_follow_the_seed_and_give_shares_of_like_size() {
        let homes = Homes::new(&handmade::hokkaido(), vec![Home::Drawn; 8]);
        for seed in 0..40 {
            let shares = homes.shares(seed);
            assert!(sizes(&shares).iter().all(|size| (12..=34).contains(size)), "{seed}: {:?}", sizes(&shares));
            assert!(shares == homes.shares(seed) && shares != homes.shares(seed + 1));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(96))]

        #[test]
        fn everyone_gets_a_capital_and_every_region_one_owner(
            map in handmade::any_map(),
            wishes in prop::collection::vec(prop::option::of(0..4u32), 1..36),
            seed: u64,
        ) {
            let count = map.regions().len();
            let home = |wish: &Option<u32>| wish.map_or(Home::Drawn, |at| Home::Region(RegionId(at % count as u32)));
            let shares = Homes::new(&map, wishes.iter().take(count).map(home).collect()).shares(seed);
            prop_assert_eq!(shares.len(), wishes.len().min(count));
            prop_assert!(shares.iter().all(|share| share.regions.contains(&share.capital)));
            prop_assert!(shares.iter().flat_map(|share| share.regions.clone()).sorted().eq(map.ids()));
        }
    }
}
