//! Lines of `voter: place` as ballots. Any other line is chatter.

use foldhash::HashMap;
use indexmap::IndexMap;
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::campaign::{RealmId, Setup, State, Vote};
use crate::game::voters::MOST_VOTES;
use crate::map::{RegionId, as_written, bare, code_key};

/// A shorter id is more likely to be chatter, as "ok" and "no" are.
const SHORTEST_ID: usize = 3;
/// Words that chat tools put before the place.
const PREFIXES: [&str; 3] = ["!vote ", "vote ", "投票 "];

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Realm(RealmId),
    Region(RegionId),
}

/// Every realm and region by its names.
pub struct Places {
    /// Each name's place, and how closely it matches. A name that matches two equally well stands for nothing.
    index: HashMap<String, (u8, Option<Place>)>,
    seed: u64,
}

impl Places {
    /// The places of a game. Its seed goes into each voter's number, so that no two games have the same numbers.
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut index = HashMap::<String, (u8, Option<Place>)>::default();
        let mut add = |place: Place, rank: u8, spelling: &str| {
            let plain = code_key(spelling.split(" (").next().unwrap_or(spelling));
            for (key, rank) in [(code_key(spelling), rank + 2), (bare(&plain).into(), rank), (plain, rank)] {
                let known = index.entry(key).or_insert((rank, Some(place)));
                if rank > known.0 {
                    *known = (rank, Some(place));
                } else if rank == known.0 && known.1 != Some(place) {
                    known.1 = None;
                }
            }
        };
        let is_usable = |id: &str, spelling: &str| spelling != id || id.chars().count() >= SHORTEST_ID;
        for (realm, listed) in setup.listed_realms() {
            let spellings =
                listed.spellings().filter(|spelling| is_usable(&listed.id, spelling)).chain(listed.name.forms());
            spellings.for_each(|spelling| add(Place::Realm(realm), 1, spelling));
        }
        for (id, region) in setup.map.ids().zip(setup.map.regions()) {
            let spellings =
                region.spellings().filter(|spelling| is_usable(&region.id, spelling)).chain(region.name.forms());
            spellings.for_each(|spelling| add(Place::Region(id), 0, spelling));
        }
        index.remove("");
        Self { index, seed }
    }

    /// A line's voter, as a number, and the place that it names.
    pub fn ballot(&self, line: &str) -> Option<(u64, Place)> {
        let line = as_written(line);
        // A name may have a colon in it, as an address does.
        let (voter, text) = line.split_once(": ").or_else(|| line.split_once(':'))?;
        let (voter, text) = (voter.trim().trim_start_matches('@'), text.trim());
        let key = code_key(PREFIXES.iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text));
        let place = self.index.get(&key).or_else(|| self.index.get(bare(&key)))?.1?;
        let mix = |number: u64, byte| SplitMix64::seed_from_u64(number ^ u64::from(byte)).next_u64();
        (!voter.is_empty()).then(|| (voter.bytes().fold(self.seed, mix), place))
    }
}

/// The first place that each voter has named.
#[derive(Default)]
pub struct Ballots(IndexMap<u64, Place, foldhash::fast::RandomState>);

impl Ballots {
    pub fn add(&mut self, (voter, place): (u64, Place)) {
        if self.0.len() < MOST_VOTES {
            self.0.entry(voter).or_insert(place);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The votes that they are now. One for a place that has been conquered goes to whoever holds it.
    pub fn votes(self, state: &State) -> impl Iterator<Item = Vote> {
        self.0.into_iter().map(|(voter, place)| {
            let (own, region) = match place {
                Place::Realm(realm) => (realm, state.capital(realm)),
                Place::Region(region) => (RealmId(region), region),
            };
            Vote { voter, realm: if state.is_alive(own) { own } else { state.owner(region) } }
        })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::game::tests::bundled;

    fn backed(map: &str, lines: &[&str]) -> Vec<String> {
        let game = crate::game::Game::new(bundled(map), 1);
        let (places, mut ballots) = (Places::new(game.setup(), 1), Ballots::default());
        for ballot in lines.iter().filter_map(|line| places.ballot(line)) {
            ballots.add(ballot);
        }
        ballots.votes(game.state()).map(|vote| game.setup().realm_id(vote.realm).into()).collect_vec()
    }

    #[test]
    fn a_place_is_found_in_either_language_and_any_case_or_width() {
        let lines =
            ["a: Furano", "b:FURANO!!", "c：富良野市", "d: 富良野", "e: !vote furano city", "@f:x.org: ０１２２９"];
        assert_eq!(backed("hokkaido", &lines), ["01229"; 6]);
    }

    #[test]
    fn chatter_and_a_voters_second_vote_are_ignored() {
        let lines = ["hello", "a: go Furano go", ": Furano", "b:", "Ann: Biei", "@ANN : Furano", "ann: x: Furano"];
        assert_eq!(backed("hokkaido", &lines), ["01459"]);
        assert!(backed("us-states", &["a: ok", "b: 01", "c: 😀"]).is_empty());
    }

    #[test]
    fn a_country_comes_before_a_province_of_its_name_and_a_province_backs_its_country() {
        assert_eq!(backed("europe", &["a: Luxembourg", "b: ドイツ", "c: Berlin"]), ["LUX", "DEU", "DEU"]);
    }

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn any_line_is_a_ballot_or_chatter(voter in "[a-z0-9]{1,8}", junk in "\\PC{0,12}") {
            let places = Places::new(&Setup::new(crate::map::handmade::chain(&[1; 2]), crate::campaign::Rules::fronts()), 1);
            _ = places.ballot(&junk);
            let [plain, loud] = [format!("{voter}: r1"), format!(" {} ：R1 ", voter.to_uppercase())].map(|line| places.ballot(&line));
            prop_assert!(plain.is_some() && plain == loud);
        }
    }
}
