//! That contestants can be dropped on the window, and added, moved and restyled by clicking.

use egui::{Key, pos2};
use tempfile::TempDir;

use super::harness::Harness;
use super::title;
use crate::campaign::{Emblem, Setup};
use crate::game::{Colour, Game};

/// Two points on Hokkaido in the preview.
const WEST: egui::Pos2 = pos2(760.0, 300.0);
const EAST: egui::Pos2 = pos2(930.0, 270.0);

fn start(mut window: Harness, shown: &str, home: &TempDir) -> Game {
    window.click("Start");
    window.until(shown);
    window.close(home).remove(0)
}

fn names(setup: &Setup) -> Vec<&str> {
    setup.starting_realms().map(|realm| setup.realm_name(realm).given.as_str()).collect()
}

fn on_sides_tab(home: &TempDir) -> Harness {
    let mut window = Harness::new(title(), home);
    window.click("Clubs and friends");
    window.until("179 regions");
    window
}

#[test]
fn contestants_are_added_moved_renamed_recoloured_and_removed_by_clicking() {
    let home = TempDir::new().unwrap();
    let mut window = on_sides_tab(&home);
    window.click("Add");
    for at in [WEST, WEST, WEST] {
        window.click_at(at);
    }
    window.click("Remove this contestant");
    window.click("Contestant 2");
    window.click("Move");
    window.click_at(EAST);
    let label = window.texts.iter().find(|(text, _)| text == "Name").unwrap().1.unwrap();
    window.click_at(label + egui::vec2(220.0, 0.0));
    window.retype("Owls");
    window.press(&[Key::Enter]);
    window.click_at(pos2(26.0, label.y + 34.0));
    let emblem = home.path().join("owl.svg");
    std::fs::write(&emblem, "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>")
        .unwrap();
    window.drop_file(&emblem);
    window.click("Back");
    window.click("Clubs and friends");
    window.until("Realms (2)");

    let setup = start(window, "Round 1", &home).setup().clone();
    assert_eq!(names(&setup), ["Contestant 1", "Owls"]);
    let [first, owls] = ["Contestant 1", "Owls"].map(|name| setup.realm_named(name).unwrap());
    let east = |realm| setup.map.region(setup.capital(realm)).centre.x;
    assert!(east(owls) > east(first) + 100.0);
    assert!(setup.fixed_colour(owls).is_some() && matches!(setup.emblem(owls), Emblem::Image(_)));
}

#[test]
fn tables_dropped_on_the_title_and_the_set_up_screen_make_a_season() {
    let home = TempDir::new().unwrap();
    let [clubs, games] = ["clubs.csv", "games.csv"].map(|name| home.path().join(name));
    std::fs::write(&clubs, "Team,lat,lon\nOwls,35.68,139.77\nRams,34.69,135.50\nFar,0,-30").unwrap();
    std::fs::write(&games, "home,away,score\nOwls,Rams,0-2\nOwls,Rams,1-1").unwrap();
    let mut window = Harness::new(title(), &home);
    window.drop_file(&clubs);
    window.until("left out (1): Far");
    window.drop_file(&games);
    window.until("Use the dice");
    window.rest();
    let game = start(window, "Owls 0-2 Rams", &home);
    assert_eq!((names(game.setup()), game.setup().map.title().given.as_str()), (vec!["Owls", "Rams"], "Japan"));
}

#[test]
fn a_war_starts_with_the_drawn_homes_that_were_shown() {
    let home = TempDir::new().unwrap();
    let mut window = on_sides_tab(&home);
    std::fs::write(home.path().join("class.csv"), "Ann\nBo\nCy\nDi").unwrap();
    window.drop_file(&home.path().join("class.csv"));
    window.click("Draw other homes");
    let after_name = |name: &str| {
        let place = window.texts.iter().position(|(text, at)| text == name && at.is_some()).unwrap();
        window.texts[place + 1].0.parse::<usize>().unwrap()
    };
    let shown = ["Ann", "Bo", "Cy", "Di"].map(after_name);
    let game = start(window, "Round 1", &home);
    assert!(game.setup().listed_realms().map(|(_, listed)| listed.regions.len()).eq(shown));
}

#[test]
fn a_team_of_countries_gets_a_name_and_a_colour() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.click("Countries and flags");
    window.until("land borders");
    for label in ["Teams", "Add a team"] {
        window.click(label);
    }
    let label = window.texts.iter().find(|(text, _)| text == "Name").unwrap().1.unwrap();
    window.click_at(label + egui::vec2(220.0, 0.0));
    window.retype("Union");
    window.click_at(pos2(26.0, label.y + 34.0));
    window.click_at(pos2(830.0, 350.0));
    window.until("Members (1)");
    let game = start(window, "Round 1", &home);
    let setup = game.setup();
    let (member, listed) = setup.listed_realms().find(|&(realm, _)| setup.sides.named_team(realm).is_some()).unwrap();
    assert!(listed.regions.len() > 1 && setup.sides.names()[0].given == "Union");
    assert_eq!(Some(game.cursor().colours(member).hue()), setup.sides.team_colour(member).map(Colour::opaque));
}
