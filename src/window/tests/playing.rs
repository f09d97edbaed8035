//! Commanding a realm, an audience, and the search for a great war.

use egui::Key;
use tempfile::TempDir;

use super::harness::Harness;
use super::{campaign, title};
use crate::campaign::{Command, Difficulty, Edit, RealmId, Rules, Setup};
use crate::game::battle::Settlement;
use crate::game::{Action, Audience, Game, Opening, Player};
use crate::map::handmade;

fn commanded(people: &[u64], difficulty: Difficulty) -> Game {
    let mut game = Game::new(Setup::new(handmade::chain(people), Rules::empires()).with_economy(), 3);
    (game.player, game.difficulty) = (Some(Player { realm: RealmId::at(1), battles: Settlement::Dice }), difficulty);
    game
}

/// Steps, with a key for each of the player's turns, until some text is on the screen.
fn play_until(window: &mut Harness, order: Key, text: &str) {
    window.repeat_until(text, |window| window.press(&[if window.shows("Your turn") { order } else { Key::Space }]));
    window.wait(20);
}

/// The verdict on a player who has waited between two giants until it fell.
pub fn defeated(home: &TempDir) -> Harness {
    let mut window = Harness::new(campaign(commanded(&[9000, 1, 9000], Difficulty::Normal), true), home);
    play_until(&mut window, Key::I, "Defeat");
    window
}

#[test]
fn a_picked_town_gets_its_chance_and_its_game_keeps_the_difficulty() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.click("Play a city");
    window.until("179 regions");
    for label in ["Hakodate", "Easy"] {
        window.click(label);
        window.until("Played sensibly");
    }
    window.click("Take command");
    window.until("Truce for");
    assert_eq!(window.close(&home)[0].difficulty, Difficulty::Easy);
}

#[test]
fn a_player_fortifies_and_makes_a_pact_with_the_standings_in_view() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(commanded(&[50; 12], Difficulty::Normal), true), &home);
    for order in ["Pact with", "→"] {
        play_until(&mut window, Key::I, "Your turn");
        assert!(window.shows("troops") && window.shows("money"));
        window.click(order);
    }
    let own: Vec<_> =
        window.close(&home)[0].turns().iter().filter(|turn| turn.actor == RealmId::at(1)).cloned().collect();
    assert!(matches!([&own[0].action, &own[1].action], [Action::Pact(_), Action::Fortify(_)]), "{own:?}");
}

#[test]
fn a_defeat_tells_its_story_and_offers_an_earlier_turn_and_a_victory_leads_to_the_report() {
    let home = TempDir::new().unwrap();
    let mut window = defeated(&home);
    assert!(window.shows("R1: No. ") && window.shows("annexes R1"));
    window.click("Round 1");
    window.until("Your turn");
    assert!(window.shows("Truce for 5 more turns"));

    let mut window = Harness::new(campaign(commanded(&[1, 9000, 1], Difficulty::Easy), true), &home);
    play_until(&mut window, Key::G, "Victory");
    window.click("The whole war");
    window.until("You win");
}

#[test]
fn a_war_that_a_town_wins_is_found_from_the_menu() {
    let home = TempDir::new().unwrap();
    let mut game = Game::new(crate::campaign::Scenario::find("toyama").unwrap().load().unwrap(), 1);
    game.play_to(1);
    let mut window = Harness::new(campaign(game, true), &home);
    window.press(&[Key::Escape]);
    window.click("Find a great war");
    window.until("MY TOWN");
    window.click("Takaoka");
    window.until("Who will take");
    window.press(&[Key::Space]);
    let mut found = window.close(&home).into_iter().find(|game| game.followed.is_some()).unwrap();
    found.play_to(u32::MAX);
    assert_eq!(found.outcome().unwrap().winner().map(RealmId::capital), found.followed);
}

#[test]
fn endless_lines_from_an_audience_take_few_turns_and_their_votes_are_shown() {
    let home = TempDir::new().unwrap();
    let game = Game::new(Setup::new(handmade::hokkaido(), Rules::empires()), 3);
    let mut audience = Audience::default();
    audience.listen_for_votes(&game, (0..).map(|line: u64| format!("viewer {}: Sapporo", line % 7)));
    let opening = Opening::Campaign { game: game.into(), file: None, paused: false, audience: audience.into() };
    let mut window = Harness::new(opening, &home);
    window.until("Sapporo · 7 votes · ×2.6");
    let game = window.close(&home).remove(0);
    assert!(game.turns().iter().filter(|turn| matches!(turn.action, Action::Edit(Edit::Votes(_)))).count() <= 7);
}

#[test]
fn live_orders_are_given_and_a_bad_one_gets_a_notice() {
    let home = TempDir::new().unwrap();
    let mut audience = Audience::default();
    audience.listen_for_orders("stdin".into(), ["dance", "Sapporo: wait"].map(String::from).into_iter());
    let game = Game::new(Setup::new(handmade::hokkaido(), Rules::empires()), 3).into();
    let mut window =
        Harness::new(Opening::Campaign { game, file: None, paused: false, audience: audience.into() }, &home);
    window.until("stdin, line 1");
    window.until("Sapporo has orders");
    let order = Action::Edit(Edit::Order(RealmId::at(0), Command::Idle.into()));
    assert!(window.close(&home)[0].turns().iter().any(|turn| turn.action == order));
}
