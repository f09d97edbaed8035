//! Scripts of whole wars.

use itertools::Itertools;
use proptest::prelude::*;
use rayon::prelude::*;

use super::director::SHORTEST_CAPTION;
use super::news::Stage;
use super::*;
use crate::campaign::{Rules, Scenario, Setup};
use crate::game::Game;
use crate::language::Language;
use crate::map::{Map, RegionId, handmade};

fn war(map: Map, seed: u64) -> Game {
    let mut game = Game::new(Setup::new(map, Rules::empires()), seed);
    game.play_to(u32::MAX);
    game
}

fn fitted(game: &Game, seconds: f64) -> Script {
    Script::fitted(game, 0..=game.timeline().latest(), seconds, Subject::Action)
}

fn captions(game: &Game, script: &Script, language: Language) -> Vec<(Span, String)> {
    Show { game, script, title: None }.captions(language).collect()
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn a_show_fits_any_length_and_never_flashes_a_caption(
        map in handmade::any_map(), first in 0..4_u32, seconds in prop_oneof![3.0..60.0, 60.0..1200.0],
    ) {
        let game = war(map, 1);
        let last = game.timeline().latest();
        let script = Script::fitted(&game, first.min(last)..=last, seconds, Subject::Action);
        prop_assert!((script.end().0 - seconds).abs() < 1e-6, "{:?}", script.end());
        prop_assert!(script.ends.is_sorted() && script.moves.is_sorted_by_key(|each| each.span.start));
        prop_assert!((script.first + 1..=last).map(|turn| script.motion_of(turn).end).is_sorted());
        prop_assert_eq!((script.settled_at(Playhead::default()), script.settled_at(script.end())), (script.first, last));
        let told = captions(&game, &script, Language::Japanese);
        prop_assert!(told.iter().all(|(span, _)| span.seconds() > SHORTEST_CAPTION - 1e-9));
        prop_assert!(told.array_windows().all(|[one, next]| one.0.end <= next.0.start));
    }
}

#[test]
fn a_short_has_ten_captions_with_every_stage_and_names_the_winner_as_such_only_at_the_end() {
    for seed in 1..=4 {
        let game = war(handmade::hokkaido(), seed);
        let script = fitted(&game, 45.0);
        let told = captions(&game, &script, Language::English).into_iter().map(|(_, text)| text).collect_vec();
        let winner = game.cursor().name(game.outcome().unwrap().winner().unwrap(), Language::English);
        assert!(told.len() >= 10 && told[0].starts_with("Who will take Hokkaido?"), "{told:#?}");
        assert_eq!(
            told.iter().positions(|text| text.contains(&format!("{winner} wins"))).collect_vec(),
            [told.len() - 1]
        );
        let stages = script
            .beats()
            .iter()
            .filter_map(|beat| if let Topic::Stage(stage, _) = beat.topic { Some(stage) } else { None });
        assert!(matches!(stages.collect_vec()[..], [Stage::HalfGone, Stage::LastTen, Stage::FinalTwo(_)]));
        assert!(script.beat_of(game.timeline().latest()).is_some(), "the deciding battle is told");
    }
}

#[test]
fn a_longer_show_tells_more_and_a_followed_town_gets_its_beats() {
    let mut game = war(handmade::hokkaido(), 7);
    let town = RegionId(60);
    let about_town = |game: &Game| {
        let script = fitted(game, 60.0);
        game.turns().iter().filter(|turn| script.beat_of(turn.number).is_some() && turn.involves(town)).count()
    };
    assert!(fitted(&game, 180.0).beats().len() > 2 * fitted(&game, 45.0).beats().len());
    let unfollowed = about_town(&game);
    game.followed = Some(town);
    assert!(about_town(&game) > unfollowed);
}

#[test]
fn a_live_script_is_the_same_whether_or_not_the_future_is_known() {
    let whole = war(handmade::hokkaido(), 3);
    let mut game = whole.again(3);
    let mut director = Director::live(&game, Subject::Action);
    while game.outcome().is_none() {
        assert!(director.script().closing().is_none());
        game.play_to(game.cursor().turn() + 1);
        director.catch_up(&game, Subject::Action);
    }
    let (grown, at_once) = (director.script(), Director::live(&whole, Subject::Action));
    assert_eq!((grown.beats(), &grown.moves), (at_once.script().beats(), &at_once.script().moves));
}

#[test]
fn a_war_on_hokkaido_is_watched_in_three_to_five_minutes() {
    let first = war(handmade::hokkaido(), 0);
    let watch = |seed| {
        let mut game = first.again(seed);
        game.play_to(u32::MAX);
        Director::live(&game, Subject::Action).script().end().0 as u32
    };
    let mut seconds: Vec<u32> = (1..=1000).into_par_iter().map(watch).collect();
    seconds.sort_unstable();
    println!("seconds: 5% {}, median {}, 95% {}", seconds[50], seconds[500], seconds[950]);
    assert!(seconds[50] >= 180 && seconds[950] <= 300);
}

#[test]
fn each_cue_is_heard_once_whatever_the_frame_rate() {
    let game = war(handmade::hokkaido(), 2);
    let show = Show { game: &game, script: &fitted(&game, 60.0), title: None };
    let frames = (0..=61 * 7).map(|frame| Playhead(f64::from(frame) / 7.0)).tuple_windows();
    let heard = frames.flat_map(|(from, to)| show.cues_between(from, to)).collect_vec();
    assert!(heard == show.cues().collect_vec() && heard[0].1 == "opening" && heard[heard.len() - 1].1 == "victory");
}

#[test]
fn the_chances_of_the_living_add_up_and_end_with_the_winner() {
    let game = war(handmade::hokkaido(), 5);
    let script = fitted(&game, 45.0);
    let chance = |playhead, realm| script.chance_at(playhead, |odds| odds.chance(realm)).unwrap();
    let winner = game.outcome().unwrap().winner().unwrap();
    let all: f64 = game.setup().map.ids().map(|id| chance(Playhead(20.0), crate::campaign::RealmId(id))).sum();
    assert!(
        (all - 1.0).abs() < 1e-9 && chance(Playhead::default(), winner) < 0.2 && chance(script.end(), winner) == 1.0
    );
}

#[test]
fn every_kind_of_intrigue_is_told_and_heard_in_some_war_in_both_languages() {
    let mut sounds = Vec::new();
    for seed in 1..=6 {
        let game = war(handmade::hokkaido(), seed);
        let script = Director::live(&game, Subject::Action).script().clone();
        sounds.extend(Show { game: &game, script: &script, title: None }.cues().map(|(_, sound)| sound));
        for (_, text) in Language::ALL.into_iter().flat_map(|language| captions(&game, &script, language)) {
            assert!(!text.contains(['{', '}']), "{text}");
        }
    }
    for sound in ["push", "pact", "betrayal", "league", "league_ends", "civil_war", "surrender"] {
        assert!(sounds.contains(&sound), "{sound}");
    }
}

#[test]
fn the_opening_question_gives_a_country_its_article() {
    let game = Game::new(Scenario::find("united-kingdom").unwrap().load().unwrap(), 1);
    let show = Show { game: &game, script: &Script::default(), title: None };
    assert_eq!(show.question(Language::English), "Who will take the United Kingdom?");
}
