//! Seasons of invented games, replayed through the real binary.

mod program;

use std::collections::BTreeMap;

use itertools::Itertools;
use program::{Folder, Image};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde_json::{Value, json};

/// Each club's name, its second name and the town that it is from, of 24 in a row.
const CLUBS: [(&str, &str, usize); 8] = [
    ("Ashby Rovers", "Ashby", 1),
    ("Brook United", "Brook Utd", 4),
    ("Carr City", "Carr", 7),
    ("Dale Athletic", "Dale", 10),
    ("Elm Wanderers", "Elm", 13),
    ("Fen Albion", "Fen", 16),
    ("Glen Town", "Glen", 19),
    ("Holt Rangers", "Holt", 22),
];
const SEASON: &str = "row.geojson --contestants clubs.csv --results games.csv";

struct Game {
    week: usize,
    sides: [usize; 2],
    score: [u32; 2],
}

/// Everyone plays everyone so many times, four games a week.
fn season(rounds: usize) -> Vec<Game> {
    let mut dice = SplitMix64::seed_from_u64(4);
    let game = |place: usize| {
        let (week, seat) = (place / 4, place % 4);
        let sides = [(week + seat) % 7, if seat == 0 { 7 } else { (week + 7 - seat) % 7 }];
        Game { week: week + 1, sides, score: [0; 2].map(|_| dice.random_range(0..3)) }
    };
    (0..rounds * 28).map(game).collect()
}

/// Each town's club after some games, by the rule as it is stated.
fn worked_out<'a>(games: impl IntoIterator<Item = &'a Game>) -> Value {
    let mut owners: Vec<usize> = (0..24).map(|town| town / 3).collect();
    for Game { sides: [home, away], score: [scored, conceded], .. } in games {
        let (winner, loser) = if scored > conceded { (home, away) } else { (away, home) };
        for owner in owners.iter_mut().filter(|owner| scored != conceded && *owner == loser) {
            *owner = *winner;
        }
    }
    json!((1..).zip(owners).map(|(code, club): (u32, _)| (code.to_string(), CLUBS[club].0)).collect::<BTreeMap<_, _>>())
}

/// The club with most towns, or null if there is a tie.
fn leader(owners: &Value) -> Value {
    let counts = owners.as_object().unwrap().values().filter_map(Value::as_str).counts();
    json!(counts.into_iter().max_set_by_key(|&(_, towns)| towns).into_iter().exactly_one().ok().map(|(club, _)| club))
}

/// A folder with the map, the clubs and the games, which are listed by home side and not by date.
fn league(games: &[Game]) -> Folder {
    let folder = Folder::new();
    let towns: Vec<String> = (0..24).map(|town| format!("Town {town}")).collect();
    folder.write_map("row.geojson", &towns.iter().map(String::as_str).collect::<Vec<_>>());
    let clubs = CLUBS.map(|(name, short, town)| format!("{name},{short},Town {town}\n"));
    folder.write("clubs.csv", format!("Club,Alias,Town\n{}", clubs.concat()));
    let row = |Game { week, sides: [home, away], score: [scored, conceded] }: &Game| {
        let saturday = jiff::civil::date(2023, 8, 5).checked_add(jiff::SignedDuration::from_hours(*week as i64 * 168));
        format!(
            "{},{},{},{scored},{conceded}\n",
            CLUBS[*home].1,
            CLUBS[*away].0.to_uppercase(),
            saturday.unwrap().strftime("%d/%m/%y")
        )
    };
    let mut rows: Vec<String> = games.iter().map(row).collect();
    rows.sort();
    folder.write("games.csv", format!("HomeTeam,AwayTeam,Date,FTHG,FTAG\n{}", rows.concat()));
    folder
}

#[test]
fn a_seasons_final_map_is_the_one_worked_out_from_the_rule() {
    let games = season(1);
    let folder = league(&games);
    let lines = folder.lines(&format!("run {SEASON} --save season.kunitori"));
    let expected = worked_out(&games);
    assert_eq!(folder.json("inspect season.kunitori")["owners"], expected);

    let (result, turns) = lines.split_last().unwrap();
    let mut owners = worked_out([]);
    let (mut comebacks, mut draws) = (0, 0);
    for turn in turns {
        let changes = turn["changes"].as_object().unwrap();
        let was_landless = owners.as_object().unwrap().values().all(|owner| *owner != turn["actor"]);
        comebacks += usize::from(was_landless && !changes.is_empty());
        draws += usize::from(turn["score"][0] == turn["score"][1] && changes.is_empty() && turn["won"] == false);
        owners.as_object_mut().unwrap().extend(changes.clone());
    }
    assert_eq!(owners, expected);
    assert!(comebacks > 0 && draws == games.iter().filter(|game| game.score[0] == game.score[1]).count());
    assert_eq!(
        [&turns[0]["action"], &turns[0]["date"], &turns[27]["round"]],
        [&json!("game"), &json!("2023-08-12"), &json!(7)]
    );
    assert_eq!([&result["winner"], &result["reason"]], [&leader(&expected), &json!("season_over")]);
}

#[test]
fn a_bot_steps_through_a_long_season_from_its_save_alone() {
    let games = season(30);
    let folder = league(&games);
    let whole = folder.lines(&format!("run {SEASON} --seed 1"));
    folder.text(&format!("run {SEASON} --seed 1 --turns 800 --save season.kunitori"));
    std::fs::remove_file(folder.path("games.csv")).unwrap();
    let next = folder.json("step season.kunitori --image post.png --size 320x180");
    assert_eq!([&next["home"], &next["changes"]], [&whole[800]["home"], &whole[800]["changes"]]);
    let score = format!("{} {}-{}", next["home"].as_str().unwrap(), next["score"][0], next["score"][1]);
    assert!(next["text"].as_str().unwrap().starts_with(&format!("Week 201 · 12 June 2027: {score}")), "{next}");
    assert_eq!(folder.json("step season.kunitori --turns 99"), *whole.last().unwrap());
    assert_eq!(folder.json("inspect season.kunitori")["owners"], worked_out(&games));
    assert!(whole.last().unwrap()["winner"].is_string());
    assert_eq!(whole.last().unwrap()["winner"], leader(&worked_out(&games)));
    assert_eq!(folder.run("step season.kunitori").status.code(), Some(3));
}

#[test]
fn one_command_draws_the_map_after_a_week_or_a_day() {
    let games = season(1);
    let folder = league(&games);
    let colour = |club: usize| [20 + 30 * club as u8, 200, 99];
    let clubs = CLUBS
        .iter()
        .enumerate()
        .map(|(club, (name, short, town))| format!("{name};{short};Town {town};rgb({},200,99)\n", colour(club)[0]));
    folder.write("clubs.csv", format!("Club;Alias;Town;Colour\n{}", clubs.collect::<String>()));
    let drawn = folder.json(&format!("render {SEASON} --week 2 --map-only --size 960x200 -o week.png"));
    assert_eq!(drawn["turns"][1], 8);
    let (picture, expected) =
        (Image::decode(&folder.read("week.png")), worked_out(games.iter().filter(|game| game.week <= 2)));
    for (club, (name, ..)) in CLUBS.iter().enumerate() {
        let has_land = expected.as_object().unwrap().values().any(|owner| owner == name);
        assert_eq!(picture.find(colour(club)).len() > 200, has_land, "{name}");
    }
    assert_eq!(folder.json(&format!("render {SEASON} --date 2023-08-26 -o day.svg"))["turns"][1], 12);
    assert!(String::from_utf8(folder.read("day.svg")).unwrap().contains("26 August 2023"));
    folder.assert_fails(&format!("render {SEASON} --week 8 -o late.png"), 1, "the results end in week 7");
}

#[test]
fn the_show_gives_the_scores_in_both_languages() {
    let folder = league(&season(1));
    for (language, opening) in [("en", "8 sides, 28 games"), ("ja", "8チーム、28試合")] {
        folder.text(&format!(
            "render {SEASON} --lang {language} --size 96x64 --duration 16 -o war.gif --subtitles war.srt"
        ));
        let subtitles = String::from_utf8(folder.read("war.srt")).unwrap();
        let scores: Vec<String> = (folder.lines(&format!("run {SEASON}")).iter().take(28))
            .map(|turn| {
                format!("{} {}-{} {}", turn["home"], turn["score"][0], turn["score"][1], turn["away"]).replace('"', "")
            })
            .collect();
        assert!(subtitles.contains(opening) && scores.iter().any(|score| subtitles.contains(score)), "{subtitles}");
    }
}

#[test]
fn an_unknown_name_is_an_error_with_a_suggestion_and_a_part_of_a_name_is_no_match() {
    let folder = league(&[]);
    folder.write("games.csv", "home,away,score\nAshby,Dale,1-0\nBrook Untied,Dale,1-0\n");
    folder.assert_fails(
        &format!("run {SEASON}"),
        1,
        "games.csv, line 3: “Brook Untied” is not known here. Did you mean “Brook United”?",
    );
    folder.write("clubs.csv", "name\nLeeds City\nLeeds United\n");
    folder.write("games.csv", "home,away,score\nLeeds,Leeds United,1-0\n");
    folder.assert_fails(&format!("run {SEASON}"), 1, "“Leeds” is not known here");
}

#[test]
fn a_club_that_plays_no_game_keeps_its_land_but_cannot_win_unless_it_is_left_out() {
    let folder = league(&[]);
    folder.write("clubs.csv", "name,town\nA,Town 0\nB,Town 1\nIdle,Town 4\nAbroad,Paris\n");
    folder.write("games.csv", "winner,loser\nB,A\nAbroad,B\n");
    let notes = folder.notes(&format!("run {SEASON} --save all.kunitori"));
    assert!(notes.contains("(1): Idle") && notes.contains("are left out (1): Abroad"), "{notes}");
    let all = folder.json("inspect all.kunitori");
    assert_eq!([&all["winner"], &all["survivors"], &all["turns"]], [&json!("B"), &json!(["B", "Idle"]), &json!(1)]);
    assert_eq!(folder.json(&format!("run {SEASON} --only-playing"))["survivors"], json!(["B"]));
}

#[test]
fn odds_play_the_games_to_come_by_dice_and_know_nothing_of_their_results() {
    let folder = league(&[]);
    folder.write("games.csv", "winner,loser\nAshby,Brook Utd\nAshby,Carr\nDale,Ashby\n");
    folder.text(&format!("run {SEASON} --turns 2 --save season.kunitori"));
    let odds = folder.json("odds season.kunitori --runs 1000 --seed 1");
    let wins = ["Ashby Rovers", "Dale Athletic"].map(|club| odds["wins"][club].as_u64().unwrap());
    assert!(wins[0] + wins[1] == 1000 && (440..=560).contains(&wins[0]), "{odds}");
}

#[test]
fn results_can_be_those_of_a_maps_own_countries() {
    let lines = Folder::new().lines("run copa-america");
    assert_eq!([&lines[0]["home"], &lines[0]["away"], &lines[28]["winner"]], ["BRA", "VEN", "ARG"]);
}

#[test]
fn a_winner_whose_code_is_na_has_won_and_na_in_any_other_game_is_no_result() {
    let folder = Folder::new();
    folder.write("sides.csv", "name\nEU\nNA\nKR\n");
    folder.write("games.csv", "home,away,winner\nEU,NA,NA\nEU,KR,NA\n");
    let lines = folder.lines("run toyama --contestants sides.csv --results games.csv");
    assert_eq!(lines.iter().filter(|line| line["home"].is_string()).count(), 1, "{lines:?}");
    assert_eq!([&lines[0]["fallen"], &lines[1]["winner"]], ["EU", "NA"]);
}

#[test]
fn options_for_the_dice_have_no_place_in_a_season() {
    let folder = league(&season(1));
    for (command, option) in [("run", "--rules classic"), ("run", "--battles duel"), ("watch", "--play Ashby")] {
        folder.assert_fails(&format!("{command} {SEASON} {option}"), 2, "has no effect on real results");
    }
    folder.assert_fails(&format!("odds {SEASON} --winner Ashby"), 2, "--winner");
}
