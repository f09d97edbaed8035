//! Battles on the grid: orders, saves, going back, missions, sharing a screen, and the editor.

use egui::{Key, Pos2, pos2, vec2};
use tempfile::TempDir;

use super::harness::Harness;
use crate::document::Document;
use crate::game::Opening;
use crate::tactics::{Battle, Board, Mission, Tile};

/// A battle on one row of seven tiles, past its briefing.
fn battle(row: &str, rest: &str, home: &TempDir) -> Harness {
    let text = format!("SIZE=7,1\nMAP={row}\nCONTROL=TEAM1,human\n{}", rest.replace(' ', "\n"));
    let battle = Battle::new(Board::parse(&Document::new("skirmish", &text)).unwrap(), 1);
    let mut window = Harness::new(Opening::battle(battle), home);
    window.click("To battle");
    window.rest();
    window
}

/// Two of the user's tanks and an enemy.
pub fn skirmish(home: &TempDir) -> Harness {
    skirmish_on("0,0,5,0,0,3,0", home)
}

fn skirmish_on(row: &str, home: &TempDir) -> Harness {
    battle(row, "UNIT=tank,0,0 UNIT=tank,1,0 UNIT=infantry,6,0,TEAM2", home)
}

fn middle(column: u8) -> Pos2 {
    pos2(640.0 + (f32::from(column) - 3.0) * 128.0, 299.0)
}

fn click_tile(window: &mut Harness, column: u8) {
    window.click_at(middle(column));
    window.rest();
}

fn end_turn(window: &mut Harness) {
    window.press(&[Key::E]);
    if window.shows("End it anyway") {
        window.click("End it anyway");
    }
    window.rest();
}

#[test]
fn a_move_stands_when_the_user_goes_on_to_another_unit_or_ends_the_turn() {
    let home = TempDir::new().unwrap();
    for go_on in [
        |window: &mut Harness| click_tile(window, 0),
        |window: &mut Harness| {
            window.click("End turn");
            window.click("End it anyway");
        },
    ] {
        let mut window = skirmish(&home);
        click_tile(&mut window, 1);
        click_tile(&mut window, 2);
        go_on(&mut window);
        window.rest();
        window.send(vec![egui::Event::PointerMoved(middle(2) + vec2(0.0, 2.0))]);
        window.wait(2);
        assert!(window.shows("City") && window.shows("Tank  100"), "{:?}", window.texts);
    }
}

#[test]
fn enter_does_the_deed_that_is_lit_and_never_pauses_a_persons_own_turn() {
    let home = TempDir::new().unwrap();
    let mut window = skirmish_on("0,0,0,0,0,0,0", &home);
    click_tile(&mut window, 1);
    click_tile(&mut window, 6);
    window.send(vec![egui::Event::PointerMoved(middle(5))]);
    window.wait(2);
    assert!(window.shows("Deals 55–67") && window.shows("Takes "), "{:?}", window.texts);
    window.press(&[Key::Enter, Key::Enter]);
    window.rest();
    assert!(window.shows("Tank → Infantry"), "{:?}", window.texts);
    window.press(&[Key::E]);
    window.click("End it anyway");
    window.until("Infantry → Tank");
}

#[test]
fn a_confirmed_move_is_not_walked_again() {
    let home = TempDir::new().unwrap();
    let mut window = skirmish(&home);
    for column in [1, 4] {
        click_tile(&mut window, column);
    }
    window.click("Wait");
    assert!(!window.app.is_moving());
}

#[test]
fn with_reduced_motion_the_camera_arrives_at_once() {
    for is_reduced in [false, true] {
        let home = TempDir::new().unwrap();
        let mut window = skirmish(&home);
        window.app.shared.settings.reduce_motion = is_reduced;
        let before = window.app.draw().shapes;
        window.press(&[Key::X]);
        assert!(window.app.draw().shapes != before);
        assert_eq!(window.app.is_moving(), !is_reduced);
    }
}

#[test]
fn a_unit_is_built_by_keyboard_and_shipped_by_mouse() {
    let home = TempDir::new().unwrap();
    let mut window =
        battle("10,3,3,3,3,0,0", "FUNDS=TEAM1,450 OWNER=0,0,TEAM1 UNIT=lander,1,0 UNIT=civilian,6,0,TEAM2", &home);
    window.press(&[Key::B, Key::ArrowDown, Key::Enter]);
    assert!(window.shows("Loses to: Bomber") && window.shows("Funds 450"), "{:?}", window.texts);
    window.press(&[Key::ArrowUp, Key::Enter]);
    window.until("Funds 50");
    end_turn(&mut window);
    for column in [0, 1] {
        click_tile(&mut window, column);
    }
    window.click("Get on Lander");
    end_turn(&mut window);
    for column in [1, 4, 4, 5, 5] {
        click_tile(&mut window, column);
    }
    assert_eq!(window.close_battle(&home).state().unit_at(Tile::new(5, 0)).unwrap().kind.name(), "infantry");
}

#[test]
fn a_battle_that_is_left_is_continued_from_the_title_screen() {
    let home = TempDir::new().unwrap();
    let mut window = skirmish(&home);
    end_turn(&mut window);
    window.press(&[Key::Escape]);
    for label in ["Title screen", "Continue", "To battle"] {
        window.click(label);
    }
    assert!(window.shows("Round 2 /"), "{:?}", window.texts);
}

#[test]
fn a_battle_is_rewound_and_played_on_from_an_earlier_turn_and_started_again_only_after_asking() {
    let home = TempDir::new().unwrap();
    let mut window = skirmish(&home);
    for _ in 0..3 {
        end_turn(&mut window);
    }
    window.press(&[Key::R, Key::R]);
    assert!(window.shows("Round 3 / 26 · Blue Army") && window.shows("This is the past"), "{:?}", window.texts);
    window.click("Back to now");
    assert!(window.shows("Round 4 /"));
    window.press(&[Key::R, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::C]);
    for answer in ["Cancel", "Start again"] {
        assert!(window.shows("Round 2 /") && window.shows("Choose a unit"), "{:?}", window.texts);
        window.press(&[Key::Escape]);
        window.click("Start again");
        window.until("goes back to its first turn");
        window.click(answer);
    }
    window.until("To battle");
    window.quit();
    assert_eq!(std::fs::read_dir(home.path().join("autosaves")).unwrap().count(), 3 * 2);
}

#[test]
fn two_people_in_fog_have_a_curtain_between_their_turns_and_never_see_each_others_units() {
    let home = TempDir::new().unwrap();
    let mut window =
        battle("0,0,0,0,0,0,0", "FOG=on UNIT=tank,0,0 UNIT=bazooka,6,0,TEAM2,77 CONTROL=TEAM2,human", &home);
    let shows_red = |window: &mut Harness| {
        window.send(vec![egui::Event::PointerMoved(middle(6))]);
        window.wait(2);
        window.shows("77") || window.shows("Bazooka  ")
    };
    assert!(!shows_red(&mut window));
    end_turn(&mut window);
    window.until("Red Army's turn");
    assert!(!shows_red(&mut window) && window.app.draw().shapes.is_empty());
    window.click("I am ready");
    assert!(shows_red(&mut window));
}

#[test]
fn a_mission_that_is_won_is_graded_and_remembered_and_leads_to_the_next() {
    let home = TempDir::new().unwrap();
    let mut won = Mission::all().next().unwrap().battle(1);
    won.play_out();
    let mut window = Harness::new(Opening::battle(won), &home);
    window.until("★★★");
    window.click("Next mission");
    window.until("The Woods of Onuma");
    window.quit();
    let window = Harness::new(Opening::Boards, &home);
    assert!(window.shows("★★★") && window.shows("round the lake"), "{:?}", window.texts);
}

#[test]
fn the_seed_that_is_shown_after_a_generated_board_gives_that_board_again() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(Opening::Boards, &home);
    for label in ["Boards", "Unknown Fog", "Start", "To battle"] {
        window.click(label);
    }
    end_turn(&mut window);
    let battle = window.close_battle(&home);
    assert_eq!(battle.state().board().terrain, Board::find("generated-fog", battle.seed()).unwrap().terrain);
}

#[test]
fn a_board_is_painted_by_keyboard_checked_tried_and_kept_as_a_draft() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(Opening::Boards, &home);
    for label in ["New", "Rotation", "Tank"] {
        window.click(label);
    }
    window.press(&[Key::ArrowRight, Key::Space, Key::ArrowDown, Key::Space, Key::U]);
    for label in ["Rules", "Let the CPU play"] {
        window.click(label);
    }
    window.until("Red Army wins");
    for label in ["Test game", "To battle"] {
        window.click(label);
    }
    assert!(window.shows("Units 1"));
    window.press(&[Key::Escape]);
    window.click("Back to the editor");
    window.until("Test game");
    window.click("Back");
    window.until("Missions");
    window.click("Boards");
    window.until("My Board");
    let draft = std::fs::read_dir(home.path().join("boards")).unwrap().next().unwrap().unwrap().path();
    assert!(std::fs::read_to_string(draft).unwrap().ends_with("UNIT=tank,1,0,TEAM1\nUNIT=tank,12,9,TEAM2\n"));
}
