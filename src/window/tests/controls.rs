//! That every screen can be worked by keyboard alone or by mouse alone, and says what is true.

use egui::Key;
use tempfile::TempDir;

use super::battles::skirmish;
use super::harness::Harness;
use super::{campaign, commanded, hokkaido, title};
use crate::campaign::{RealmId, Rules, Setup};
use crate::game::battle::Settlement;
use crate::game::{Game, Player};
use crate::map::{RegionId, handmade};

#[test]
fn a_window_comes_to_rest_only_once_its_controls_are_up_to_date() {
    let home = TempDir::new().unwrap();
    let mut window = skirmish(&home);
    window.press(&[Key::E]);
    window.click("End it anyway");
    window.rest();
    assert!(window.shows("Round 2") && window.shows("Choose a unit"), "{:?}", window.texts);

    let mut game = Game::new(hokkaido().setup().with_economy(), 3);
    game.player = Some(Player { realm: RealmId(RegionId(0)), battles: Settlement::Dice });
    let mut window = Harness::new(campaign(game, false), &home);
    window.app.shared.settings.pause_when_attacked = false;
    window.rest();
    assert!(window.shows("Raise troops"), "{:?}", window.texts);
}

#[test]
fn the_arrows_reach_every_control_of_a_dialog_in_order() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.click("Settings");
    let mut reached = Vec::new();
    for _ in 0..9 {
        window.press(&[Key::ArrowDown]);
        reached.extend(window.focused().map(String::from));
    }
    assert!(reached.windows(3).any(|three| three == ["Mute", "Music", "Forecast who will win"]), "{reached:?}");
}

#[test]
fn the_arrows_leave_a_text_field_and_keep_the_focus_in_view() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::F, Key::ArrowDown, Key::ArrowDown]);
    assert_eq!(window.focused(), Some("Asahikawa"));

    let mut over = hokkaido();
    over.play_to(u32::MAX);
    let mut window = Harness::new(campaign(over, false), &home);
    window.until("Changes of leader");
    for step in 0..60 {
        window.press(&[Key::ArrowDown]);
        window.wait(20);
        assert!(window.focused().is_some(), "step {step}");
    }
}

#[test]
fn the_arrows_work_a_list_that_drops_down() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.click("Maps and rules");
    window.until("179 regions");
    window
        .repeat_while(|window| window.focused() != Some("One continent..."), |window| window.press(&[Key::ArrowDown]));
    window.press(&[Key::Enter, Key::ArrowDown, Key::Escape]);
    assert_eq!(window.focused(), Some("One continent..."));
    window.press(&[Key::Enter, Key::ArrowUp, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    window.until("679 regions");
    assert_eq!(window.focused(), Some("Europe"));
}

#[test]
fn an_orders_number_works_while_the_panel_has_the_focus() {
    let home = TempDir::new().unwrap();
    // The player is too strong to fall before its turn, which would let Space start a war with another seed.
    let setup = Setup::new(handmade::chain(&[5, 4000, 6, 3]), Rules::fronts()).with_economy();
    let (mut game, realm) = (Game::new(setup, 3), RealmId(RegionId(1)));
    game.player = Some(Player { realm, battles: Settlement::Dice });
    let mut window = Harness::new(campaign(game, true), &home);
    window.repeat_until("Raise troops", |window| window.press(&[Key::Space]));
    window.press(&[Key::Tab, Key::Num1]);
    assert!(window.close(&home)[0].turns().iter().any(|turn| turn.actor == realm && turn.clash().is_some()));
}

#[test]
fn a_duel_has_the_menu_and_the_help_that_other_screens_have() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(commanded(Settlement::Duel), true), &home);
    window.repeat_until("Battle of", |window| {
        window.press(&[Key::Num1, Key::Space]);
        window.wait(20);
    });
    window.press(&[Key::Questionmark]);
    assert!(window.shows("Choose a tactic"));
    window.press(&[Key::Escape, Key::Escape]);
    window.click("Title screen");
    window.until("Watch a war");
}

#[test]
fn after_the_report_the_map_shows_the_winner_and_a_click_brings_the_report_back() {
    let home = TempDir::new().unwrap();
    let mut over = hokkaido();
    over.play_to(u32::MAX);
    let mut window = Harness::new(campaign(over, false), &home);
    window.click("Look back");
    window.until("STANDINGS");
    assert!(window.shows(" wins") && window.shows("It beat") && !window.shows("attacks"));
    window.click("Click here");
    window.until("Changes of leader");
}

#[test]
fn any_click_brings_hidden_panels_back() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::Escape]);
    window.click("Hide the panels");
    assert!(!window.shows("STANDINGS"));
    window.click("bring the panels back");
    assert!(window.shows("STANDINGS") && !window.shows("Rename"));
}

#[test]
fn a_screen_that_is_giving_way_to_a_battle_opens_no_dialog() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(commanded(Settlement::Duel), false), &home);
    window.until("R0 attacks R1");
    window.click("?");
    assert!(window.shows("STANDINGS") && !window.shows("This list"));
}

#[test]
fn a_town_is_commanded_by_typing_its_name_and_enter_twice() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.click("Play a city");
    window.until("179 regions");
    window.send(vec![egui::Event::Text("otaru".into())]);
    window.press(&[Key::Enter, Key::Enter]);
    window.until("Round 1");
    let game = window.close(&home).remove(0);
    assert_eq!(game.setup().map.region(game.player.unwrap().realm.capital()).id, "01203");
}
