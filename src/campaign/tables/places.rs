//! The regions that the cells of a table name.

use foldhash::HashMap;
use itertools::Itertools;

use crate::language::{Name, Problem, fold};
use crate::map::{Map, RegionId, bare, best_matches, code_key, unqualified};

/// An index of a map's regions, and of its realms, which stand for their capitals.
pub struct Places<'a> {
    map: &'a Map,
    /// Each region and each realm's capital, with the ids and names that mean it.
    places: Vec<(RegionId, Vec<&'a str>)>,
    /// The places that a name may match, by that name without its kind of place.
    index: HashMap<String, Vec<usize>>,
}

/// What a name is indexed under: without and with its kind of place, such as "City".
fn keys(name: &str) -> [String; 2] {
    let key = code_key(unqualified(name));
    [bare(&key).into(), key]
}

impl<'a> Places<'a> {
    pub fn new(map: &'a Map) -> Self {
        let regions = map.ids().map(|id| (id, map.region(id).spellings().collect()));
        let realms = map.realms().iter().map(|realm| (realm.capital, realm.name.forms().chain([&*realm.id]).collect()));
        let places: Vec<(RegionId, Vec<&str>)> = regions.chain(realms).collect();
        let mut index = HashMap::<_, Vec<_>>::default();
        for (place, (_, spellings)) in places.iter().enumerate() {
            for key in spellings.iter().flat_map(|spelling| keys(spelling)).unique() {
                index.entry(key).or_default().push(place);
            }
        }
        Self { map, places, index }
    }

    /// The regions that match a cell best.
    pub fn matches(&self, cell: &str) -> Vec<RegionId> {
        let keys = keys(cell);
        let candidates = keys.iter().filter_map(|key| self.index.get(key)).flatten().unique().collect_vec();
        let best = best_matches(cell, candidates.iter().map(|&&place| self.places[place].1.iter().copied()));
        let found = best.into_iter().map(|best| self.places[*candidates[best]].0).unique().collect_vec();
        match cell.rsplit_once(',') {
            // "Cook County, Illinois"
            Some((name, within)) if found.is_empty() => {
                let namesakes = self.matches(name).into_iter();
                namesakes.filter(|&region| self.agreement(region, &[fold(within)]) > 0).collect()
            }
            _ => found,
        }
    }

    /// How many of some folded words describe a region: its qualifier, or a group that it is in.
    fn agreement(&self, region: RegionId, words: &[String]) -> usize {
        let groups =
            self.map.groupings().iter().filter_map(|by| Some(&by.values[usize::from(by.of_region[region.index()]?)]));
        let qualifiers = self.map.region(region).name.forms().map(|name| &name[unqualified(name).len()..]);
        let said = groups.flat_map(Name::forms).chain(qualifiers).map(fold).filter(|word| !word.is_empty());
        said.filter(|word| words.iter().any(|other| bare(other) == bare(word))).count()
    }

    /// The region that a cell names, if it is on the map. Namesakes are told apart by the other cells of its row.
    pub fn find<'c>(&self, cell: &str, row: impl Iterator<Item = &'c str>) -> Result<Option<RegionId>, Problem> {
        let words = row.filter(|&other| other != cell).map(fold).collect_vec();
        match self.matches(cell).into_iter().max_set_by_key(|&region| self.agreement(region, &words))[..] {
            [] => Ok(None),
            [region] => Ok(Some(region)),
            ref several => Err(self.map.namesakes(several)),
        }
    }
}
