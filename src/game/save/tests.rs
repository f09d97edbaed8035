//! Saves of each format: sound, with more or less in them than is known, and damaged.

use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;
use serde::Serialize;
use serde_bytes::Bytes;

use super::SaveFault;
use super::format::{Contents, Play};
use super::packing::{List, compress, decode, decompress, encode, pack, unpack};
use crate::campaign::{Event, Rules, Setup};
use crate::game::choices::Choices;
use crate::game::tests::{any_game, bundled, countries, meddled, played};
use crate::game::timeline::RECENT_TURNS;
use crate::game::timeline::Timeline;
use crate::game::{Game, Turn};
use crate::language::Language;
use crate::map::RegionId;
use crate::map::handmade::{self, chain, squares};

const HEADER: usize = 12;

fn contents(bytes: &[u8]) -> Contents<'_> {
    Contents::read(&bytes[HEADER..]).unwrap()
}

fn file(contents: &Contents) -> Vec<u8> {
    let mut bytes = Vec::new();
    contents.write(&mut bytes).unwrap();
    bytes
}

fn events(game: &Game) -> Vec<Event> {
    game.timeline().recorder().log().all().collect()
}

/// A game's save with a checkpoint after a turn, and that checkpoint's bytes passed through `alter`.
fn with_checkpoint_at(game: &Game, turn: u32, alter: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let log = game.timeline().recorder().log();
    let end = game.timeline().turn(turn).map_or(0, |turn| turn.events.end);
    let mut checkpoint =
        encode(&Timeline::new(game.setup().clone(), game.seed()).checkpoint_after(log.between(0..end)).unwrap());
    alter(&mut checkpoint);
    let [history, recent] = [0..end, end..log.end()].map(|part| pack(&log.between(part).collect_vec()));
    file(&Contents {
        history: List(vec![Bytes::new(&history)]),
        checkpoint: Some(Bytes::new(&compress(&checkpoint))),
        recent: List(vec![Bytes::new(&recent)]),
        ..contents(&game.snapshot().to_bytes())
    })
}

/// Both games show the same, and have the same events as far back as `latest` goes.
fn assert_same_ending(latest: &Game, whole: &Game) {
    let (_, turns) = whole.timeline().split_after(latest.timeline().earliest());
    let told = |turns: &[Turn]| turns.iter().map(|turn| Turn { events: 0..0, ..turn.clone() }).collect_vec();
    assert_eq!(told(latest.turns()), told(turns));
    assert_eq!(latest.timeline().samples(), whole.timeline().samples());
    let shown = |game: &Game| {
        let cursor = game.cursor();
        let realm =
            |realm| (cursor.colours(realm), *cursor.holding(realm), cursor.name(realm, Language::English).to_owned());
        (game.figures(), cursor.owners().to_vec(), game.setup().realm_ids().map(realm).collect_vec())
    };
    assert_eq!(shown(latest), shown(whole));
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn a_game_goes_on_from_a_checkpoint_at_any_turn_exactly_as_an_unbroken_one(mut game in any_game(), turn: u32) {
        let turn = turn % game.timeline().latest().max(1);
        let mut latest = Game::latest_from_bytes(&with_checkpoint_at(&game, turn, |_| {})).unwrap();
        prop_assert_eq!(latest.timeline().earliest(), turn);
        latest.play_to(u32::MAX);
        game.play_to(u32::MAX);
        assert_same_ending(&latest, &game);
        let whole = Game::from_bytes(&latest.snapshot().to_bytes()).unwrap();
        prop_assert_eq!(whole.turns(), game.turns());
    }

    #[test]
    fn a_save_that_is_cut_short_or_altered_is_refused(game in any_game(), place: usize, change in 1..=u8::MAX) {
        let mut bytes = game.snapshot().to_bytes();
        let place = place % bytes.len();
        prop_assert!(Game::from_bytes(&bytes[..place]).is_err());
        bytes[place] ^= change;
        prop_assert!(Game::from_bytes(&bytes).is_err() && Game::latest_from_bytes(&bytes).is_err());
    }

    #[test]
    fn a_save_with_any_event_out_of_place_is_refused_or_plays_to_an_end(game in any_game(), from: usize, to: usize) {
        let mut events = events(&game);
        prop_assume!(!events.is_empty());
        events.insert(to % events.len(), events[from % events.len()].clone());
        let bytes = file(&Contents { recent: List(vec![Bytes::new(&pack(&events))]), ..contents(&game.snapshot().to_bytes()) });
        if let Ok(mut game) = Game::from_bytes(&bytes) {
            game.play_to(u32::MAX);
            prop_assert!(game.outcome().is_some());
        }
    }

    #[test]
    fn a_soundly_packed_but_altered_checkpoint_or_setup_is_refused_or_plays_on(
        game in any_game(),
        changes in proptest::collection::vec((any::<usize>(), 0..20_u8), 40),
    ) {
        for (place, byte) in changes {
            let alter = |bytes: &mut Vec<u8>| { let place = place % bytes.len(); bytes[place] = byte; };
            let sound = game.snapshot().to_bytes();
            let mut setup = decompress(contents(&sound).setup, 1000).unwrap();
            alter(&mut setup);
            let with_setup = file(&Contents { setup: Bytes::new(&compress(&setup)), ..contents(&sound) });
            for bytes in [with_setup, with_checkpoint_at(&game, game.timeline().latest().saturating_sub(1), alter)] {
                if let Ok(mut read) = Game::latest_from_bytes(&bytes) {
                    let goal = read.timeline().latest() + 100;
                    read.play_to(goal);
                    prop_assert!(read.outcome().is_some() || read.timeline().latest() == goal);
                }
            }
        }
    }
}

#[test]
fn a_war_that_is_stepped_through_saves_reads_few_turns_and_equals_the_war_played_straight_through() {
    let map = || squares((0..400).map(|cell| (cell % 20, cell / 20, u64::from(cell * 7919 % 1000))));
    let rules = || Rules { economy: true, ..Rules::fronts() };
    for setup in [
        Setup::new(map(), Rules::classic()),
        countries(map(), Rules { rout: 0.0, revolt: 0.3, ..rules() }),
        (*bundled("east-west")).clone(),
    ] {
        let mut whole = meddled(setup, 2, &[(5, 2, 300, 390), (9, 4, 399, 0), (3, 5, 350, 0)]);
        let mut bytes = whole.snapshot().to_bytes();
        while whole.outcome().is_none() && whole.timeline().latest() < 6000 {
            let mut stepped = Game::latest_from_bytes(&bytes).unwrap();
            let kept = stepped.turns().len() as u32;
            assert!((RECENT_TURNS.min(whole.timeline().latest())..2 * RECENT_TURNS).contains(&kept), "{kept}");
            for game in [&mut stepped, &mut whole] {
                game.play_to(game.timeline().latest() + 173);
            }
            assert_same_ending(&stepped, &whole);
            bytes = stepped.snapshot().with_checkpoint().to_bytes();
        }
        assert!(contents(&bytes).checkpoint.is_some());
        assert_eq!(Game::from_bytes(&bytes).unwrap().turns(), whole.turns());
    }
}

#[test]
fn a_checkpoint_that_cannot_be_used_is_worked_out_again() {
    let game = played(&bundled("hokkaido"), 1, 900);
    let read = Game::latest_from_bytes(&with_checkpoint_at(&game, 100, |bytes| bytes.truncate(50))).unwrap();
    assert_eq!(read.turns(), game.turns());
    let mended = Game::latest_from_bytes(&read.snapshot().with_checkpoint().to_bytes()).unwrap();
    assert!(mended.timeline().earliest() > 100);
    assert_same_ending(&mended, &game);
}

/// Each has teams, a follower, a player, every kind of turn and a field battle under way.
#[test]
fn the_sample_of_each_format_opens_whole() {
    for format in [1, 2] {
        let game = Game::open(format!("tests/saves/version-{format}.kunitori")).unwrap();
        let narrator = game.narrator(Language::English);
        let told: String = game.turns().iter().map(|turn| narrator.sentence(turn) + "\n").collect();
        assert_eq!(told, std::fs::read_to_string("tests/saves/version-1.txt").unwrap());
        assert!(game.followed.is_some() && game.player.is_some() && game.setup().sides.names().len() == 2);
        assert_eq!(game.battle().unwrap().moves().len(), 3);
    }
}

#[test]
fn a_duel_of_format_1_has_the_tactics_that_were_chosen() {
    use crate::game::battle::Move;
    use crate::game::battle::Tactic::*;
    let game = Game::open("tests/saves/duel-1.kunitori").unwrap();
    assert_eq!(game.battle().unwrap().moves(), [[Charge, Siege], [Siege, Volley], [Volley, Guard]].map(Move::Duel));
}

#[test]
fn the_checkpoint_of_a_sample_is_still_used() {
    let path = std::path::Path::new("tests/saves/long-2.kunitori");
    let latest = Game::open_latest(path).unwrap();
    assert!(latest.timeline().earliest() > 0);
    assert_eq!(latest.cursor().owners(), Game::open(path).unwrap().cursor().owners());
}

#[test]
fn a_save_keeps_the_map_with_its_unclaimed_land_and_none_of_its_other_columns() {
    let town = |place: u32| {
        let cells = serde_json::json!({"name": format!("Town {place}"), "office": format!("555-010{}", place % 2)});
        (
            if place < 8 { cells } else { serde_json::json!({}) },
            handmade::rectangle(1e4 + f64::from(place), 0.0, 1.0, 1.0),
        )
    };
    let map = Arc::new(handmade::features((0..9).map(town), &Default::default()).unwrap().0);
    assert!(!map.groupings().is_empty() && !map.unclaimed().is_empty());
    let old = Game::open("tests/saves/long-1.kunitori").unwrap();
    for game in [Game::new(Setup::new(map, Rules::fronts()), 1), old] {
        let bytes = game.snapshot().to_bytes();
        assert!(!String::from_utf8_lossy(&decompress(contents(&bytes).setup, 1000).unwrap()).contains("555-01"));
        let read = Game::from_bytes(&bytes).unwrap();
        let [read, own] = [&read, &game].map(|game| &game.setup().map);
        assert_eq!((read.regions(), read.rings(), read.unclaimed()), (own.regions(), own.rings(), own.unclaimed()));
    }
}

#[test]
fn a_bundled_setup_comes_back_with_all_but_its_other_columns() {
    let setup = bundled("east-west");
    let read = Game::from_bytes(&Game::new(setup.clone(), 1).snapshot().to_bytes()).unwrap().setup().clone();
    let (map, own) = (&read.map, &setup.map);
    assert_eq!((&read.rules, &read.sides), (&setup.rules, &setup.sides));
    assert_eq!((map.title(), map.credit(), map.music()), (own.title(), own.credit(), own.music()));
    assert_eq!((map.frame(), map.sea_links()), (own.frame(), own.sea_links()));
    assert!(map.ids().all(|region| map.neighbours(region) == own.neighbours(region)));
}

#[test]
fn unknown_fields_are_ignored_and_missing_ones_take_their_defaults() {
    #[derive(Serialize)]
    struct Later<T> {
        weather: [&'static str; 2],
        #[serde(flatten)]
        known: T,
    }
    fn later(known: impl Serialize) -> Vec<u8> {
        encode(&Later { weather: ["rain", "snow"], known })
    }
    let rules: super::setup::SavedRules = decode(&later(Rules::classic())).unwrap();
    assert_eq!(rules.known, Rules::classic());
    let play: Play = decode(&later(serde_json::json!({"seed": 7, "choices": {"followed": 3, "votes": 1}}))).unwrap();
    assert_eq!((play.seed, play.choices), (7, Choices { followed: Some(RegionId(3)), ..Choices::default() }));
    let event = serde_json::json!({"Settled": {"won": true, "margin": 2}});
    assert_eq!(decode(&encode(&event)), Some(Event::Settled { won: true }));
}

#[test]
fn a_small_file_cannot_unpack_to_a_large_one_and_what_packs_very_well_is_still_read() {
    use std::io::Write;
    let idling = vec![Event::Idled; 100_000];
    assert_eq!(unpack(&pack(&idling)), Some(idling.clone()));
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(&encode(&idling)).unwrap();
    assert_eq!(unpack::<Vec<Event>>(&packer.finish().unwrap()), None);
    assert!(decode::<List<String>>(&encode(&vec![""; crate::map::MAX_RECORDS + 1])).is_none());
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    let mut bytes = Game::new(Setup::new(chain(&[1, 2]), Rules::fronts()), 1).snapshot().to_bytes();
    bytes[8] = 99;
    assert!(matches!(Game::from_bytes(&bytes), Err(SaveFault::Newer(99))));
    assert!(matches!(Game::from_bytes(b"{}"), Err(SaveFault::NotASave)));
}
