//! Whole scenes driven by made-up input, with no GPU.

mod battles;
mod controls;
mod export;
mod files;
mod harness;
mod names;
mod playing;
mod setup;
mod sides;
mod storm;

use std::path::Path;

use egui::{Event, Key, RawInput};
use tempfile::TempDir;

use self::harness::Harness;
use crate::campaign::{RealmId, Rules, Scenario, Setup};
use crate::game::battle::Settlement;
use crate::game::{Game, Opening, Player};
use crate::map::{RegionId, handmade};

fn title() -> Opening {
    Opening::Title { scenario: Box::new(Scenario::find("hokkaido").unwrap()), seed: Some(3) }
}

fn campaign(game: Game, paused: bool) -> Opening {
    Opening::campaign(game, None, paused)
}

fn hokkaido() -> Game {
    Game::new(Setup::new(handmade::hokkaido(), Rules::fronts()), 3)
}

fn commanded(battles: Settlement) -> Game {
    let mut game = Game::new(Setup::new(handmade::chain(&[50, 40, 60, 30]), Rules::fronts()).with_economy(), 3);
    game.player = Some(Player { realm: RealmId(RegionId(1)), battles });
    game
}

#[test]
fn the_game_runs_at_one_speed_whatever_the_frame_rate() {
    let turns = [1, 10].map(|updates| {
        let home = TempDir::new().unwrap();
        let mut window = Harness::new(campaign(hokkaido(), false), &home);
        for _ in 0..300 / updates {
            window.frame(RawInput::default(), updates);
        }
        window.close(&home)[0].turns().len()
    });
    assert!(turns[0] > 50 && turns[0] == turns[1], "{turns:?}");
}

#[test]
fn space_pauses_and_steps_left_rewinds_and_a_paused_window_rests() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), false), &home);
    window.press(&[Key::Space, Key::Space, Key::Space, Key::ArrowLeft]);
    window.rest();
    assert!(window.shows("move 2 / 179"));
    let game = window.close(&home).remove(0);
    assert_eq!((game.turns().len(), game.cursor().turn()), (3, 2));
}

#[test]
fn a_war_goes_from_the_title_to_its_report_and_can_be_continued() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.press(&[Key::Enter]);
    window.until("STANDINGS");
    window.press(&[Key::M]);
    window.press(&[Key::Plus; 6]);
    window.until("Changes of leader");
    window.click("Title screen");
    window.click("Continue");
    window.until("1 of 179 left");
    assert_eq!(window.close(&home).len(), 1);
    assert!(Harness::new(title(), &home).app.shared.settings.muted);
}

#[test]
fn a_town_typed_through_an_input_method_is_followed() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::F]);
    window.send(vec![Event::Ime(egui::ImeEvent::Commit("音威".into()))]);
    window.press(&[Key::Enter]);
    let game = window.close(&home).remove(0);
    assert_eq!(game.setup().map.region(game.followed.unwrap()).id, "01470");
}

#[test]
fn meddling_in_the_past_asks_and_keeps_the_old_branch() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::Space, Key::Space, Key::Space, Key::Home, Key::E, Key::Enter]);
    for label in ["Give Sapporo", "Hakodate", "Start a new branch"] {
        window.click(label);
    }
    assert!(window.shows("Sapporo is given to Hakodate"));
    let mut turns: Vec<_> = window.close(&home).iter().map(|game| game.turns().len()).collect();
    turns.sort();
    assert_eq!(turns, [1, 3]);
}

#[test]
fn an_opened_save_is_written_only_when_the_user_says_so() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("mine.kunitori");
    hokkaido().save(&path).unwrap();
    let mut window = Harness::new(title(), &home);
    window.drop_file(&path);
    window.until("about to begin");
    window.press(&[Key::Space, Key::Escape]);
    window.click("Save...");
    assert_eq!(Game::open(&path).unwrap().turns().len(), 0);
    window.click("Replace");
    assert_eq!(Game::open(&path).unwrap().turns().len(), 1);
}

#[test]
fn a_bad_file_gets_its_cause_and_a_good_one_starts_a_war() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("lines.geojson");
    std::fs::write(&path, r#"{"type": "LineString", "coordinates": [[0, 0], [1, 1]]}"#).unwrap();
    let mut window = Harness::new(title(), &home);
    window.drop_file(&path);
    window.until("no polygons");
    window.press(&[Key::Escape]);
    window.drop_file(Path::new("data/maps/hokkaido.dbf"));
    window.until("of 179 left");
}

#[test]
fn the_set_up_screen_filters_a_map_and_starts_it_with_other_rules() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    let steps = [
        "Maps and rules",
        "The World",
        "2,978 regions",
        "Data",
        "Every record",
        "country_code",
        "AFG",
        "32 regions",
        "Leave out",
        "2,946 regions",
        "Keep",
        "32 regions",
        "Rules",
        "Classic",
        "Start",
    ];
    for label in steps {
        window.click(label);
    }
    window.until("Round 1");
    let setup = window.close(&home)[0].setup().clone();
    assert_eq!((setup.map.regions().len(), &setup.rules), (32, &Rules::classic()));
}

#[test]
fn with_nowhere_to_autosave_the_game_says_so_and_plays_on() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("autosaves"), "a file in the folder's place").unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::Space]);
    window.until("cannot be written");
    window.press(&[Key::Space]);
    assert!(window.shows("move 2 / 179") && window.app.shut_down().unwrap().contains("cannot be written"));
}

#[test]
fn a_picture_is_exported_in_the_background() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::P]);
    window.click("Save");
    window.until("Saved to");
    assert!(std::fs::read(home.path().join("Hokkaido-3-1.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn quitting_in_a_field_battle_loses_nothing() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(commanded(Settlement::Field), true), &home);
    window.repeat_until("To battle", |window| window.press(&[Key::Num1, Key::Space]));
    window.click("To battle");
    window.rest();
    window.click("End turn");
    window.click("End it anyway");
    window.wait(30);
    let game = window.close(&home).remove(0);
    let moves = game.battle().unwrap().moves().len();
    let mut window = Harness::new(campaign(game, false), &home);
    window.click("To battle");
    window.press(&[Key::Escape]);
    window.click("Let the CPU finish");
    window.click("Back to the war");
    window.until("STANDINGS");
    assert!(moves > 0 && window.close(&home)[0].turns().iter().any(|turn| turn.clash().is_some()));
}
