//! Contestants from a table, emblems and gifts of land, through the real binary.

mod program;

use std::collections::BTreeMap;

use program::{Folder, Image};
use serde_json::{Value, json};

const CLUBS: &str = "\
Club,Short name,Latitude,Longitude
North Rovers,Rovers,68.3,1.1
Harbour Town,Harbour,61.2,16.9
West End,West,60.4,2.3
East End,East,66.6,13.4
Far Away,Far,-30,140
";

/// Writes ten rows of ten cells from 60° north, where a degree east is half as long as a degree north.
fn write_grid(folder: &Folder) {
    let cell = |place: u32| {
        let (x, y) = (place % 10 * 2, 60 + place / 10);
        let ring = [[x, y], [x + 2, y], [x + 2, y + 1], [x, y + 1], [x, y]];
        json!({"properties": {"code": format!("C{place}"), "name": format!("Cell {place}")}, "geometry": {"type": "Polygon", "coordinates": [ring]}})
    };
    folder.write("grid.geojson", json!({"features": (0..100).map(cell).collect::<Vec<_>>()}).to_string());
}

fn with_clubs(table: &str) -> Folder {
    let folder = Folder::new();
    write_grid(&folder);
    folder.write("clubs.csv", table);
    folder
}

const MAP: &str = "grid.geojson --contestants clubs.csv";

/// Each region's realm, by id.
fn owners(inspected: &Value) -> BTreeMap<String, String> {
    let text = |region: &Value, key: &str| region[key].as_str().unwrap().to_owned();
    inspected["regions"].as_array().unwrap().iter().map(|region| (text(region, "id"), text(region, "realm"))).collect()
}

fn realm<'a>(inspected: &'a Value, id: &str) -> &'a Value {
    inspected["realms"].as_array().unwrap().iter().find(|realm| realm["id"] == id).unwrap()
}

fn size(inspected: &Value, id: &str) -> usize {
    owners(inspected).values().filter(|owner| *owner == id).count()
}

#[test]
fn each_region_goes_to_the_nearest_contestant_by_great_circle_and_those_off_the_map_are_listed() {
    let folder = with_clubs(CLUBS);
    let inspected = folder.json(&format!("inspect {MAP}"));
    let clubs: Vec<(&str, [f64; 2])> = (CLUBS.lines().skip(1).take(4))
        .map(|line| line.split(',').collect::<Vec<_>>())
        .map(|cells| (cells[0], [cells[2], cells[3]].map(|cell| cell.parse().unwrap())))
        .collect();
    let haversine = |from: [f64; 2], to: [f64; 2]| {
        let [[a, x], [b, y]] = [from, to].map(|place| place.map(f64::to_radians));
        ((b - a) / 2.0).sin().powi(2) + a.cos() * b.cos() * ((y - x) / 2.0).sin().powi(2)
    };
    let in_degrees = |from: [f64; 2], to: [f64; 2]| (to[0] - from[0]).hypot(to[1] - from[1]);
    let nearest = |distance: &dyn Fn([f64; 2], [f64; 2]) -> f64| -> BTreeMap<String, String> {
        let owner = |place: u32| {
            let centre = [60.5 + f64::from(place / 10), f64::from(place % 10 * 2 + 1)];
            let club = clubs.iter().min_by(|a, b| distance(centre, a.1).total_cmp(&distance(centre, b.1))).unwrap();
            (format!("C{place}"), club.0.to_owned())
        };
        (0..100).map(owner).collect()
    };
    assert_eq!(owners(&inspected), nearest(&haversine));
    assert_ne!(owners(&inspected), nearest(&in_degrees));
    assert_eq!(inspected["realms"].as_array().unwrap().len(), 4);
    assert_eq!(realm(&inspected, "West End")["capital"], "C1");
    assert!(folder.notes(&format!("run {MAP} --turns 0")).contains("left out (1): Far Away"));
    assert!(folder.text(&format!("inspect {MAP}")).contains("Harbour Town"));
}

#[test]
fn clubs_that_share_a_ground_or_a_region_all_get_land() {
    let folder = with_clubs("name,lat,lon\nA,65.1,9.3\nB,65.1,9.3\nC,65.11,9.31\nD,65.105,9.305\nE,65.09,9.29\n");
    let inspected = folder.json(&format!("inspect {MAP}"));
    for id in ["A", "B", "C", "D", "E"] {
        assert_eq!(owners(&inspected)[realm(&inspected, id)["capital"].as_str().unwrap()], id);
    }
    folder.write_map("two.geojson", &["One", "Two"]);
    folder.write("three.csv", "Ann\nBo\nCy\n");
    folder.assert_fails("run two.geojson --contestants three.csv", 1, "more contestants on the map than its 2 regions");
}

/// The strengths' ratio in the first attack between two untouched realms is given by its odds.
fn first_odds(folder: &Folder, options: &str) -> (String, f64) {
    let turns = folder.lines(&format!("run {MAP} --seed 1 {options}"));
    let attack = turns.iter().find(|turn| turn["action"] == "attack").unwrap();
    (attack["actor"].as_str().unwrap().into(), attack["odds"].as_f64().unwrap())
}

#[test]
fn contestants_start_equal_unless_the_table_gives_strengths_in_its_own_unit() {
    let folder = with_clubs("name,lat,lon,Capacity\nSmall,60.1,0.1,1.5\nLarge,62.5,5.5,4.5\n");
    folder.write("linear.toml", "power = 1.0");
    assert_eq!(first_odds(&folder, "--rules linear.toml").1, 0.5);
    let (actor, odds) = first_odds(&folder, "--rules linear.toml --column strength=capacity");
    assert!((odds - if actor == "Small" { 0.25 } else { 0.75 }).abs() < 1e-9, "{actor} {odds}");

    folder.text(&format!("run {MAP} --column strength=Capacity --turns 0 --save war.kunitori"));
    let inspected = folder.json("inspect war.kunitori");
    assert_eq!(
        (&inspected["strength_unit"], &realm(&inspected, "Large")["strength"]),
        (&json!("Capacity"), &json!(4.5))
    );
    folder.text("render war.kunitori -o map.svg");
    let picture = String::from_utf8(folder.read("map.svg")).unwrap();
    assert!(picture.contains("Capacity") && !picture.contains("people"));
}

#[test]
fn only_contestants_ever_hold_land_and_a_saved_war_goes_on_as_an_unbroken_one() {
    let folder = with_clubs(CLUBS);
    folder.write("restless.toml", "revolt = 0.5\nrout = 0.02");
    let whole = folder.lines(&format!("run {MAP} --rules restless.toml --seed 5"));
    let names = ["North Rovers", "Harbour Town", "West End", "East End"];
    assert!(whole.iter().filter_map(|turn| turn["actor"].as_str()).all(|actor| names.contains(&actor)));
    folder.text(&format!("run {MAP} --rules restless.toml --seed 5 --turns 9 --save war.kunitori"));
    std::fs::remove_file(folder.path("clubs.csv")).unwrap();
    assert_eq!(folder.lines("run war.kunitori"), whole[9..]);
    folder.text("step war.kunitori --image post.png --size 320x180 --follow Rovers");
}

#[test]
fn names_alone_are_spread_by_the_seed_and_a_seed_that_odds_gives_replays_its_winner() {
    let folder = with_clubs("Ann\nBo\nCy\nDi\nEd\n");
    let start = |seed: u64| folder.json(&format!("inspect {MAP} --seed {seed}"));
    assert!(owners(&start(1)) == owners(&start(1)) && owners(&start(1)) != owners(&start(2)));
    assert!(["Ann", "Bo", "Cy", "Di", "Ed"].iter().all(|id| (12..=28).contains(&size(&start(1), id))));
    folder.text(&format!("run {MAP} --seed 2 --turns 0 --save war.kunitori"));
    assert_eq!(owners(&folder.json("inspect war.kunitori")), owners(&start(2)));

    let odds = folder.json(&format!("odds {MAP} --runs 500 --seed 3"));
    assert_eq!(odds["seeds"].as_object().unwrap().len(), 5);
    for (name, seed) in odds["seeds"].as_object().unwrap() {
        assert_eq!(folder.json(&format!("run {MAP} --seed {seed}"))["winner"], **name);
        assert!((60..=140).contains(&odds["wins"][name].as_u64().unwrap()), "{odds}");
    }
}

#[test]
fn a_tables_teams_fight_as_teams() {
    let folder = with_clubs("name,place,side\nA,Cell 0,Reds\nB,Cell 9,reds\nC,Cell 90,Blues\nD,Cell 99,Blues\n");
    let turns = folder.lines(&format!("run {MAP} --seed 1"));
    let is_red = |id: &Value| id == "A" || id == "B";
    let mut attacks = turns.iter().filter(|turn| turn["action"] == "attack").peekable();
    assert!(attacks.peek().is_some() && attacks.all(|turn| is_red(&turn["actor"]) != is_red(&turn["defender"])));
    assert!(["Reds", "Blues"].contains(&turns.last().unwrap()["team"].as_str().unwrap()));
}

#[test]
fn colours_and_emblems_travel_in_the_save_and_no_output_replaces_an_emblem() {
    let folder = with_clubs("name,place,colour,logo\nA,Cell 0,#123456,\nB,Cell 99,,art\\b.svg\n");
    std::fs::create_dir(folder.path("art")).unwrap();
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9000' height='9000'><rect width='9000' height='9000' fill='#fe01dc'/></svg>";
    folder.write("art/b.svg", svg);
    folder.assert_fails(&format!("render {MAP} -o art/b.svg"), 1, "this command reads that file");
    folder.assert_fails(&format!("inspect {MAP} --graph clubs.csv"), 1, "this command reads that file");
    folder.text(&format!("run {MAP} --turns 0 --save war.kunitori"));
    std::fs::remove_dir_all(folder.path("art")).unwrap();
    folder.text("render war.kunitori --size 640x360 -o map.png");
    let picture = Image::decode(&folder.read("map.png"));
    assert!(picture.find([0x12, 0x34, 0x56]).len() > 2000 && picture.find([0xfe, 0x01, 0xdc]).len() > 30);
    assert!(folder.read("war.kunitori").len() < 20_000);
}

#[test]
fn a_scenario_gives_regions_to_other_realms_and_founds_new_ones() {
    let folder = Folder::new();
    let entries = "\
[[realms]]\nname = 'Poland'\nregions = ['Berlin', 'Denmark']\ncolour = 'navy'
[[realms]]\nname = 'Free Bavaria'\ncapital = 'Bavaria'\nregions = ['Saxony']
[[teams]]\nname = 'Axis'\nrealms = ['Poland', 'Free Bavaria']\ncolour = 'teal'";
    folder.write("war.toml", format!("map = 'europe'\n{entries}"));
    let (before, after) = (folder.json("inspect europe"), folder.json("inspect war.toml"));
    assert_eq!(size(&after, "POL"), size(&before, "POL") + 1 + size(&before, "DNK"));
    assert_eq!([size(&after, "DEU") + 3, size(&after, "Free Bavaria")], [size(&before, "DEU"), 2]);
    assert_eq!(owners(&after)[realm(&after, "DEU")["capital"].as_str().unwrap()], "DEU");
    assert!(after["realms"].as_array().unwrap().iter().all(|realm| realm["id"] != "DNK"));
    assert_eq!([&realm(&after, "POL")["colour"], &realm(&after, "Free Bavaria")["team"]], ["#000080", "Axis"]);

    folder.write("slip.toml", "map = 'europe'\n[[realms]]\nname = 'Polend'\nregions = ['Berlin']");
    folder.assert_fails("run slip.toml", 1, "line 3: “Polend” is not known here. Did you mean “Poland”?");
}

#[test]
fn a_table_within_a_scenario_has_its_faults_at_the_scenarios_lines() {
    let folder = with_clubs(CLUBS);
    let scenario = |row: &str| {
        format!("map = 'grid.geojson'\ncontestants = \"\"\"\nname,place,colour\nA,Cell 0,red\n{row}\n\"\"\"")
    };
    folder.write("war.toml", scenario("B,Cell 99,blue"));
    assert_eq!(size(&folder.json("inspect war.toml"), "A") + size(&folder.json("inspect war.toml"), "B"), 100);
    folder.write("war.toml", scenario("B,Cell 99,bleu"));
    folder.assert_fails("run war.toml", 1, "war.toml, line 5: “bleu” is not a colour");
}

#[test]
fn with_no_map_named_the_one_that_the_contestants_are_on_is_taken() {
    let folder = with_clubs("name,lat,lon\nMiami,25.76,-80.19\nSeattle,47.61,-122.33\n");
    assert_eq!(realm(&folder.json("inspect --contestants clubs.csv"), "Seattle")["capital"], "53033");
}

#[test]
fn an_option_with_no_table_to_act_on_is_an_error() {
    let folder = with_clubs(CLUBS);
    folder.text(&format!("run {MAP} --turns 0 --save war.kunitori"));
    for (arguments, cause) in [
        ("run --column strength=Fans".into(), "--column strength has no effect without --contestants"),
        (format!("run {MAP} --only-playing"), "--only-playing has no effect without --results"),
        (format!("render {MAP} --week 3 -o a.png"), "--week has no effect without --results"),
        ("run war.kunitori --contestants clubs.csv".into(), "a save keeps its own"),
    ] {
        folder.assert_fails(&arguments, 2, cause);
    }
    folder.assert_fails(&format!("run {MAP} --column team=Shortname2"), 1, "Did you mean “Short name”?");
}

#[test]
fn verbs_agree_with_clubs_whose_names_are_plurals() {
    let folder = Folder::new();
    for (names, verbs) in [("Owls\nRams\nJets", [" attack ", " unite "]), ("Ann\nBo\nJames", [" attacks ", " unites "])]
    {
        folder.write("names.csv", names);
        let told = folder.text("run nara --contestants names.csv --seed 1");
        assert!(verbs.iter().all(|verb| told.contains(verb)), "{told}");
    }
}

#[test]
fn every_country_starts_whole_with_its_capital_and_its_people() {
    let world = Folder::new().json("inspect world");
    let whole = Folder::new().json("inspect world --id-column country");
    let regions = |read: &Value, key: &str, id: &Value| -> Vec<Value> {
        read["regions"].as_array().unwrap().iter().filter(|region| region[key] == *id).cloned().collect()
    };
    let people = |regions: Vec<Value>| regions.iter().map(|region| region["population"].as_u64().unwrap()).sum::<u64>();
    for country in whole["regions"].as_array().unwrap() {
        assert_eq!(people(regions(&world, "realm", &country["id"])), country["population"], "{}", country["id"]);
    }
    for (id, capital) in [("DEU", "DE-BE"), ("POL", "PL-MZ"), ("BRA", "BR-DF"), ("AUS", "AU-ACT"), ("USA", "US-DC")] {
        assert!(size(&world, id) >= 8 && realm(&world, id)["capital"] == capital, "{}", realm(&world, id));
    }
    assert_eq!([size(&world, "DEU"), size(&world, "POL")], [16, 16]);
}
