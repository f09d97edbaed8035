//! What a typed name means: a region, a realm, or the name that a viewer gave one.

use itertools::Itertools;

use super::cursor::Cursor;
use super::play::Game;
use crate::campaign::RealmId;
use crate::language::{Language, Problem};
use crate::map::{RegionId, best_matches};

/// A realm to play, and the region by which to follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Named {
    pub realm: RealmId,
    pub region: RegionId,
}

/// What a name means. A renamed realm is meant only if it matches better than every region.
pub fn find(game: &Game, typed: &str) -> Result<Named, Problem> {
    let (setup, cursor) = (game.setup(), Cursor::latest(game.timeline()));
    let name = |realm| cursor.name(realm, Language::English);
    let is_renamed = |&realm: &RealmId| name(realm) != setup.realm_name(realm).get(Language::English);
    // A living realm comes before a fallen one of the same name.
    let renamed = setup
        .realm_ids()
        .filter(is_renamed)
        .sorted_by_key(|&realm| cursor.regions(realm).next().is_none())
        .collect_vec();
    let regions = setup.map.regions();
    let spellings = regions.iter().map(|region| region.spellings().collect_vec());
    let matches = best_matches(typed, spellings.chain(renamed.iter().map(|&realm| vec![name(realm)])));
    match matches.first().and_then(|best| best.checked_sub(regions.len())).map(|index| renamed[index]) {
        Some(realm) => {
            let capital = cursor.capital(realm);
            let held = [capital].into_iter().chain(cursor.regions(realm)).find(|&region| cursor.owner(region) == realm);
            Ok(Named { realm, region: held.unwrap_or(capital) })
        }
        None => {
            let realm = setup.only_realm(typed)?;
            let town = setup.map.only(typed).ok().filter(|&region| setup.first_owner(region) == realm);
            Ok(Named { realm, region: town.unwrap_or(setup.capital(realm)) })
        }
    }
}

/// The region that a name means, if one was given.
pub fn followed(game: &Game, typed: Option<&str>) -> Result<Option<RegionId>, Problem> {
    typed.map(|typed| find(game, typed).map(|named| named.region)).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{Command, Edit, Rules, Setup};
    use crate::map::handmade;

    #[test]
    fn a_renamed_realm_is_found_by_its_present_name_and_hides_no_region() {
        let mut game = Game::new(Setup::new(handmade::chain(&[1; 3]), Rules::fronts()), 1);
        for (realm, name) in [(1, "Old Empire"), (1, "New Empire"), (2, "R0")] {
            game.command(Command::Meddle(Edit::Rename(RealmId::at(realm), name.into()))).unwrap();
        }
        game.seek(0);
        let named = |region| Ok(Named { realm: RealmId(RegionId(region)), region: RegionId(region) });
        assert_eq!(["new empire", "R1", "R0"].map(|typed| find(&game, typed)), [1, 1, 0].map(named));
        assert!(find(&game, "Old Empire").is_err());
    }
}
