//! `run`, `inspect`, `odds` and `tactics`, and what all commands share.

mod program;

use std::collections::BTreeMap;
use std::process::Stdio;

use program::{Folder, Image};
use serde_json::json;

#[test]
fn every_bundled_map_has_its_regions_borders_and_people() {
    let maps = [
        ("hokkaido", 179, 445, 5_224_614),
        ("japan", 1741, 4402, 126_146_099),
        ("prefectures", 47, 87, 126_146_099),
        ("us-states", 51, 107, 331_449_281),
        ("us-counties", 3141, 8756, 328_239_523),
        ("world", 2978, 7132, 7_676_957_742),
        ("world --id-column country", 242, 327, 7_676_957_742),
    ];
    for (name, count, borders, people) in maps {
        let read = Folder::new().json(&format!("inspect {name}"));
        let regions = read["regions"].as_array().unwrap();
        let total: u64 = regions.iter().map(|region| region["population"].as_u64().unwrap()).sum();
        assert_eq!((regions.len(), &read["land_borders"], total), (count, &json!(borders), people), "{name}");
    }
}

#[test]
fn prefectures_are_found_by_name_in_either_language_alone_or_together() {
    let count =
        |arguments: &str| Folder::new().json(&format!("inspect {arguments}"))["regions"].as_array().unwrap().len();
    assert_eq!(
        ["kanagawa", "神奈川県", "神奈川", "Kyoto", "japan --where prefecture=tokyo,神奈川県"].map(count),
        [33, 33, 33, 26, 95]
    );
}

#[test]
fn a_shapefile_opens_by_any_of_its_files_or_its_folder() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("地図")).unwrap();
    for kind in ["shp", "dbf", "prj"] {
        std::fs::copy(format!("data/maps/hokkaido.{kind}"), folder.path(&format!("地図/H.{}", kind.to_uppercase())))
            .unwrap();
    }
    for path in ["地図", "地図/H.SHP", "地図/H.DBF", "地図/H.PRJ"] {
        assert_eq!(folder.json(&format!("inspect {path}"))["regions"], folder.json("inspect")["regions"], "{path}");
    }
}

#[test]
fn the_lines_of_a_run_account_for_every_region() {
    for rules in ["classic", "fronts"] {
        let mut lines = Folder::new().lines(&format!("run --seed 7 --rules {rules}"));
        let result = lines.pop().unwrap();
        let owners: BTreeMap<_, _> = lines.iter().flat_map(|line| line["changes"].as_object().unwrap()).collect();
        assert!(owners.len() >= 178 && owners.values().all(|owner| **owner == result["winner"]));
        assert!(lines.iter().zip(1..).all(|(line, turn)| line["turn"] == turn));
        assert_eq!(
            [&result["reason"], &result["turns"], &result["seed"]],
            [&json!("united"), &json!(lines.len()), &json!(7)]
        );
    }
}

/// These figures may never change: people share seeds, and bots publish them.
#[test]
fn a_seed_is_a_promise() {
    let folder = Folder::new();
    folder.write(
        "teams.toml",
        "map = 'japan'\nrules = 'fronts'\n\
         [[teams]]\nname = 'East'\nwhere = 'prefecture_code=1,2,3,4,5,6,7,8,9,10,11,12,13,14'\n\
         [[teams]]\nname = 'West'\nrest = true",
    );
    let ending = |arguments| {
        let result = folder.json(arguments);
        format!("{} {} {}", result["winner"], result["team"], result["turns"])
    };
    assert_eq!(
        [
            "run --seed 7 --rules classic",
            "run --seed 7 --rules fronts",
            "run world --id-column country --seed 7 --rules fronts",
            "run teams.toml --seed 7",
            "run --seed 7",
        ]
        .map(ending),
        [
            r#""01100" null 631"#,
            r#""01228" null 1412"#,
            r#""USA" null 2201"#,
            r#"null "East" 41370"#,
            r#""01211" null 1226"#
        ]
    );
}

#[test]
fn with_no_display_the_plain_command_says_so_in_one_line_and_runs_as_text() {
    let output = Folder::new().run("--seed 7");
    assert_eq!(String::from_utf8_lossy(&output.stderr).lines().count(), 1);
    assert_eq!(program::succeeded(output), Folder::new().text("run --seed 7"));
}

#[test]
fn the_language_follows_the_system_unless_it_is_given() {
    let japanese = program::succeeded(Folder::new().command("run --seed 7").env("LANGUAGE", "ja_JP").output().unwrap());
    assert!(japanese.contains("天下統一") && japanese == Folder::new().text("run --seed 7 --lang ja"));
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let cases = [
        ("run hokaido", 1, "Did you mean “hokkaido”?"),
        ("run --rules clasic", 1, "Did you mean “classic”?"),
        ("inspect --name-column nome", 1, "Did you mean “name”?"),
        ("render -o a.png --follow Saporo", 1, "Did you mean “Sapporo”?"),
        ("render -o a.bmp", 1, ".png, .svg"),
        ("tactics --headless --cpu TEAM3=greedy", 1, "TEAM3"),
        ("step missing.kunitori", 1, "missing.kunitori"),
        ("run --turns many", 2, "--turns"),
        ("render -o a.png --size 99999x1", 2, "from 64 to 8192"),
        ("render -o a.png --turns 1..5", 2, "--turn"),
    ];
    for (arguments, code, cause) in cases {
        Folder::new().assert_fails(arguments, code, cause);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["run japan", "inspect japan --json", "odds --runs 50 --json", "completions zsh"] {
        let folder = Folder::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let output = Folder::new().command("run").stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
}

#[test]
fn odds_give_a_seed_that_each_winner_wins_with() {
    let folder = Folder::new();
    let odds = folder.json("odds kanagawa --runs 12 --seed 40");
    assert_eq!(odds["wins"].as_object().unwrap().values().map(|wins| wins.as_u64().unwrap()).sum::<u64>(), 12);
    for (winner, seed) in odds["seeds"].as_object().unwrap() {
        assert_eq!(folder.json(&format!("run kanagawa --seed {seed}"))["winner"], *winner);
    }
}

#[test]
fn a_scenario_names_its_winning_team() {
    let folder = Folder::new();
    let result = folder.json("run three-powers --seed 1");
    let odds = folder.json("odds three-powers --seed 1 --runs 1");
    assert_eq!(odds["team_wins"][result["team"].as_str().unwrap()], 1);
}

#[test]
fn every_attack_can_be_fought_out() {
    for battles in ["duel", "field"] {
        assert_eq!(Folder::new().json(&format!("run toyama --seed 1 --battles {battles}"))["reason"], "united");
    }
}

#[test]
fn the_graph_is_written_for_gis_programs() {
    let folder = Folder::new();
    folder.write_map("map.json", &["=1+1", "Bb", "Cc"]);
    for name in ["a.gal", "a.csv"] {
        folder.text(&format!("inspect map.json --graph {name}"));
    }
    assert_eq!(folder.read("a.gal"), b"0 3 map code\n1 1\n2\n2 2\n1 3\n3 1\n2\n");
    assert_eq!(folder.read("a.csv"), b"from,to,kind,from_name,to_name\n1,2,land,'=1+1,Bb\n2,3,land,Bb,Cc\n");
}

#[test]
fn a_gal_header_names_a_column_that_holds_its_ids_or_else_only_counts_the_rows() {
    let folder = Folder::new();
    folder.write_map("map.json", &["Aa", "B b", "Cc"]);
    let map = String::from_utf8(folder.read("map.json")).unwrap();
    folder.write("my towns.json", map.replace("code", "town code"));
    let gal = |file: &str, options: &str| {
        program::succeeded(folder.command(&format!("inspect --graph a.gal {options}")).arg(file).output().unwrap());
        String::from_utf8(folder.read("a.gal")).unwrap()
    };
    assert!(gal("my towns.json", "").starts_with("0 3 \"my_towns\" town code\n"));
    assert_eq!(gal("map.json", "--id-column name"), "3\n1 1\n2\n2 2\n1 3\n3 1\n2\n");
}

#[test]
fn a_csv_with_japanese_begins_with_the_mark_that_excel_needs() {
    let folder = Folder::new();
    folder.text("inspect toyama --lang ja --graph a.csv");
    assert!(folder.read("a.csv").starts_with("\u{feff}from,".as_bytes()));
    assert!(folder.text("odds toyama --lang ja --runs 5 --csv").starts_with("\u{feff}kind,"));
}

#[test]
fn hostile_names_stay_text_in_every_output() {
    let folder = Folder::new();
    folder.write_map("map.json", &["<b>&", "=cmd()", "a\u{1b}[2J\u{7}\nb"]);
    for arguments in ["run map.json", "inspect map.json", "odds map.json --runs 99", "odds map.json --runs 99 --csv"] {
        let text = folder.text(arguments);
        assert!(!text.contains(['\u{1b}', '\u{7}']) && !text.contains(",=cmd"), "{arguments}");
    }
    folder.text("render map.json -o a.svg");
    let svg = String::from_utf8(folder.read("a.svg")).unwrap();
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>") && !svg.contains('\u{1b}'));
}

#[test]
fn a_battle_on_a_map_is_saved_continued_and_pictured() {
    let folder = Folder::new();
    folder.write_map("map.json", &["Aa", "Bb", "Cc"]);
    let result = folder.json("tactics --from map.json --headquarters Cc,Aa --headless --seed 3 --save battle");
    assert_eq!(folder.json("tactics battle"), result);
    assert!(folder.text("tactics battle --headless").contains("TEAM1  Cc"));
    folder.text("render battle -o end.png --closing-card --size 640x360");
    assert!(Image::decode(&folder.read("end.png")).find([0x93, 0xbb, 0x6b]).len() > 5000);
    folder.text("render battle -o all.gif --duration 2 --size 320x180 --subtitles all.srt");
    assert!(String::from_utf8(folder.read("all.srt")).unwrap().contains("Round 1: Cc"));
    for (arguments, code, cause) in [
        ("tactics duel --headless --save battle", 1, "exists"),
        ("tactics battle --games 2", 2, "--games"),
        ("tactics --from map.json --headquarters Aa,Dd --headless", 1, "Dd"),
        ("render battle -o end.svg", 1, ".png"),
        ("render battle -o end.png --follow Aa", 2, "--follow"),
        ("step battle", 1, "kunitori tactics"),
    ] {
        folder.assert_fails(arguments, code, cause);
    }
}

#[test]
fn a_board_saved_by_notepad_is_played_headless() {
    let folder = Folder::new();
    let board = "\u{feff}size=4,2\r\nMAP=0,0,1,2\r\nMAP=0,3,3,0\r\nUNIT=2,0,0\r\nUNIT=7,3,1,team2\r\n";
    folder.write("board.txt", board.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let result = folder.json("tactics board.txt --headless --games 5 --cpu team1=greedy");
    assert_eq!(
        [&result["games"], &result["wins"], &result["draws"]],
        [&json!(5), &json!({"TEAM1": 5, "TEAM2": 0}), &json!(0)]
    );
}
