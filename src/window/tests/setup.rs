//! That the set-up screen keeps what the user made, and takes what they type.

use egui::Key;
use tempfile::TempDir;

use super::harness::Harness;
use super::title;
use crate::campaign::{RealmId, Scenario};
use crate::game::{Game, Opening};
use crate::map::handmade::rectangle;

/// The Data tab on four towns in a row. The codes in one column are those of the other, backwards.
fn four_towns(home: &TempDir) -> Harness {
    let towns = [("Ash", "upper"), ("Birch", "upper"), ("Cedar", "lower"), ("Damson", "lower")];
    let features = (1..).zip(towns).map(|(code, (name, valley))| {
        serde_json::json!({
            "type": "Feature",
            "properties": {"code": code, "ref": 5 - code, "name": name, "valley": valley, "population": 100},
            "geometry": {"type": "Polygon", "coordinates": rectangle(f64::from(code), 0.0, 1.0, 1.0)},
        })
    });
    let path = home.path().join("towns.geojson");
    let map = serde_json::json!({"type": "FeatureCollection", "features": features.collect::<Vec<_>>()});
    std::fs::write(&path, map.to_string()).unwrap();
    let mut window = Harness::new(Opening::SetUp(Box::new(Scenario::find(path).unwrap()), Some(3)), home);
    window.until("4 regions");
    window
}

fn click_all(window: &mut Harness, labels: &[&str]) {
    for label in labels {
        window.click(label);
        window.rest();
    }
}

fn start(mut window: Harness, button: &str, home: &TempDir) -> Game {
    window.click(button);
    window.until("Round 1");
    window.close(home).remove(0)
}

#[test]
fn teams_stay_with_their_regions_through_the_data_tab_and_a_trip_to_the_title() {
    let home = TempDir::new().unwrap();
    let mut window = four_towns(&home);
    click_all(
        &mut window,
        &["Teams", "Add a team", "Ash", "Cedar", "Data", "Every record", "valley", "lower", "Teams"],
    );
    assert!(window.shows("Members (1): Cedar"), "{:?}", window.texts);
    click_all(&mut window, &["Data", "lower", "code (auto)", "ref ·", "Teams"]);
    assert!(window.shows("Members (2)"), "{:?}", window.texts);
    click_all(&mut window, &["Back", "Maps and rules"]);
    let setup = start(window, "Start", &home).setup().clone();
    let members = setup.map.ids().filter(|&id| setup.sides.named_team(RealmId(id)).is_some());
    let mut members: Vec<_> =
        members.map(|id| setup.map.region(id)).map(|town| (&*town.name.given, &*town.id)).collect();
    members.sort();
    assert_eq!(members, [("Ash", "4"), ("Cedar", "2")]);
}

#[test]
fn another_map_starts_with_no_teams() {
    let home = TempDir::new().unwrap();
    let mut window = four_towns(&home);
    click_all(&mut window, &["Teams", "Add a team", "Ash", "Map", "Hokkaido"]);
    assert!(start(window, "Start", &home).setup().sides.names().is_empty());
}

#[test]
fn the_economy_goes_with_the_town_unless_the_user_had_it_on() {
    let ways: [(&[&str], bool); 4] = [
        (&["Play", "Ash", "click to change"], false),
        (&["Play", "Ash", "Data", "Flip top"], false),
        (&["Play", "Ash", "Back", "Maps and rules"], false),
        (&["Rules", "Land pays", "Play", "Ash", "click to change"], true),
    ];
    for (labels, has_economy) in ways {
        let home = TempDir::new().unwrap();
        let mut window = four_towns(&home);
        window.size.y = 1400.0;
        click_all(&mut window, labels);
        assert_eq!(start(window, "Start", &home).setup().rules.economy, has_economy, "{labels:?}");
    }
}

#[test]
fn number_fields_take_full_width_digits_and_a_wrong_seed_starts_no_war() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.size.y = 1400.0;
    click_all(&mut window, &["Maps and rules", "Rules", "Fronts", "3"]);
    window.retype("12x");
    window.click("Start");
    window.click("Close");
    window.click("12x");
    window.retype("１８４４６７４４０７３７０９５５１６１５");
    for (shown, typed) in [("0", "４２"), ("0.08", "０。２７")] {
        window.click(shown);
        window.retype(typed);
        window.press(&[Key::Enter]);
    }
    let game = start(window, "Start", &home);
    assert_eq!((game.seed(), game.setup().rules.round_limit, game.setup().rules.revolt), (u64::MAX, 42, 0.27));
}

#[test]
fn a_dropped_csv_with_shapes_is_a_map_and_a_scenario_shows_its_notes() {
    let home = TempDir::new().unwrap();
    let mut window = four_towns(&home);
    window.drop_file("tests/formats/m.csv".as_ref());
    window.until("6 regions");
    std::fs::write(home.path().join("war.toml"), "map = 'towns.geojson'\nmusic = 'drum'").unwrap();
    window.drop_file(&home.path().join("war.toml"));
    window.until("“drum”");
}
