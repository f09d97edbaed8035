//! Votes, orders and the search for great wars, through the real binary.

mod program;

use std::io::Write;
use std::process::Stdio;

use program::{Folder, succeeded};
use serde_json::{Value, json};

fn actions(lines: &[Value]) -> Vec<&str> {
    lines.iter().filter_map(|line| line["action"].as_str()).collect()
}

/// The output of a command that is given something on standard input.
fn piped(folder: &Folder, arguments: &str, input: &[u8]) -> String {
    let mut command = folder.command(arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    succeeded(child.wait_with_output().unwrap())
}

#[test]
fn the_default_rules_have_every_new_action_and_fronts_has_none() {
    let folder = Folder::new();
    let new = ["pact", "betrayal", "league", "civil_war", "surrender"];
    let lines: Vec<Value> = (1..=4).flat_map(|seed| folder.lines(&format!("run --seed {seed}"))).collect();
    assert!(new.iter().all(|action| actions(&lines).contains(action)));
    let league = lines.iter().find(|line| line["league"] == "formed").unwrap();
    assert!(league["members"][0] == league["actor"] && league["other"].is_string() && league["changes"] == json!({}));
    assert!(!actions(&folder.lines("run --seed 1 --rules fronts")).iter().any(|action| new.contains(action)));
}

#[test]
fn votes_are_the_same_from_a_file_in_any_encoding_and_from_a_flooded_pipe() {
    let folder = Folder::new();
    let votes = "ann: Furano\r\n\r\nbo: 富良野市\r\nwhat a war!\r\nANN: Biei\r\n\u{1b}[2Jcy: biei\r\n";
    let run = "run --seed 3 --turns 5 --json --votes";
    folder.write("utf-8.txt", votes);
    folder.write("sjis.txt", encoding_rs::SHIFT_JIS.encode(votes).0);
    folder.write(
        "utf-16.txt",
        "\u{feff}".encode_utf16().chain(votes.encode_utf16()).flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let clean = folder.text(&format!("{run} utf-8.txt"));
    let first: Value = serde_json::from_str(clean.lines().next().unwrap()).unwrap();
    assert_eq!(
        (&first["action"], &first["votes"], clean.lines().count()),
        (&json!("votes"), &json!({"01229": 2, "01459": 1}), 7)
    );
    assert!(!clean.contains("2J"));
    for file in ["sjis.txt", "utf-16.txt"] {
        assert_eq!(folder.text(&format!("{run} {file}")), clean, "{file}");
    }
    let flood = ["x".repeat(3_000_000), "\n".into(), votes.repeat(5000)].concat();
    assert_eq!(piped(&folder, &format!("{run} -"), flood.as_bytes()), clean);
}

#[test]
fn a_bots_voter_counts_once_however_many_posts_it_answers() {
    let folder = Folder::new();
    folder.write("first.txt", "ann: Sapporo");
    folder.write("second.txt", "ann: Sapporo\nbo: Sapporo");
    folder.text("run --seed 3 --turns 0 --save war.kunitori");
    assert_eq!(actions(&folder.lines("step war.kunitori --votes first.txt"))[0], "votes");
    assert_eq!(folder.lines("step war.kunitori --votes second.txt")[0]["votes"], json!({"01100": 2}));
    assert!(!actions(&folder.lines("step war.kunitori --votes second.txt")).contains(&"votes"));
}

#[test]
fn orders_come_at_their_turns_and_a_save_replays_them() {
    let folder = Folder::new();
    folder.write_map("map.json", &["Aston", "Brill", "Cray", "Dent", "Eske", "Fyfe"]);
    folder.write(
        "orders.txt",
        "# a plan\nturn 5: rename Aston to The North\ngive Brill to aston\nAston: fortify Cray\nFyfe: attack Aston\n",
    );
    let run = "run map.json --seed 2 --orders orders.txt";
    let lines = folder.lines(run);
    assert_eq!([&lines[0], &lines[1], &lines[5]].map(|line| &line["action"]), ["give", "order", "rename"]);
    assert!(actions(&lines).contains(&"fortify"));
    assert!(folder.notes(run).contains("orders.txt, line 5: That region does not border"));
    folder.text(&format!("{run} --turns 4 --save war.kunitori"));
    assert_eq!(folder.lines("run war.kunitori"), lines[6..]);
    folder.text("render map.json --seed 2 --orders orders.txt --size 320x200 -o war.png");
}

#[test]
fn a_mistake_in_the_orders_names_its_line_and_changes_no_save() {
    let folder = Folder::new();
    folder.text("run --seed 3 --turns 0 --save war.kunitori");
    let before = folder.read("war.kunitori");
    for (orders, cause) in
        [("wait", "line 1: write this as “REALM: wait”"), ("\ngive Biei to Furana", "line 2: “Furana” is not known")]
    {
        folder.write("orders.txt", orders);
        folder.assert_fails("step war.kunitori --orders orders.txt", 1, cause);
    }
    folder.assert_fails("run --votes - --orders -", 2, "Only one");
    folder.assert_fails("run --votes orders.txt --save orders.txt --force", 1, "orders.txt");
    assert!(folder.read("war.kunitori") == before);
}

#[test]
fn the_best_wars_are_listed_with_their_reasons_and_can_be_watched() {
    let folder = Folder::new();
    let odds = folder.json("odds kanagawa --seed 1 --runs 300 --best 3 --winner Odawara");
    let best = odds["best"].as_array().unwrap();
    assert!(best.len() == 3 && best[0]["score"].as_f64() >= best[2]["score"].as_f64() && odds["runs"] == 300);
    for war in best {
        assert_eq!(
            (&folder.json(&format!("run kanagawa --seed {}", war["seed"]))["winner"], &war["winner"]),
            (&json!("14206"), &json!("14206"))
        );
    }
    assert!(
        folder
            .text("odds kanagawa --seed 1 --runs 300 --best 3 --winner Odawara")
            .contains(best[0]["reason"].as_str().unwrap())
    );
    folder.assert_fails("odds --winner Furana", 1, "Furano");
}
