//! Saves and `step`, with runs that overlap and runs that are killed.

mod program;

use std::process::Stdio;
use std::time::Duration;

use program::Folder;
use serde_json::Value;

fn started(map: &str) -> (Folder, Vec<Value>) {
    let folder = Folder::new();
    folder.text(&format!("run {map} --seed 5 --turns 0 --save war"));
    let whole = folder.lines(&format!("run {map} --seed 5"));
    (folder, whole)
}

/// Lines without the words, which `step` gives as a bot would post them.
fn facts(lines: &[Value]) -> Vec<Value> {
    let mut lines = lines.to_vec();
    for line in &mut lines {
        line.as_object_mut().unwrap().retain(|field, _| !field.ends_with("text"));
    }
    lines
}

#[test]
fn a_bots_posts_give_the_stakes_describe_their_picture_and_never_repeat() {
    let (folder, whole) = started("toyama");
    let lines = folder.lines("step war --turns 9999");
    let texts: Vec<&str> = lines.iter().filter_map(|line| line["text"].as_str()).collect();
    assert_eq!(texts.iter().collect::<std::collections::BTreeSet<_>>().len(), whole.len());
    assert!(
        texts[0].contains(whole[0]["text"].as_str().unwrap()) && texts[0].contains(" of 15 remain"),
        "{}",
        texts[0]
    );
    let deciding = &lines[lines.len() - 2];
    assert!(deciding["text"].as_str().unwrap().ends_with("unites the land."));
    assert!(deciding["alt_text"].as_str().unwrap().starts_with("A map of Toyama, with "), "{deciding}");
}

#[test]
fn stepping_plays_the_same_war_as_running_and_then_says_that_it_is_over() {
    let (folder, whole) = started("toyama");
    let mut lines =
        [folder.lines("step war"), folder.lines("step war --conquest"), folder.lines("step war --turns 3")].concat();
    assert_eq!(folder.lines("step war --turns 0"), lines[lines.len() - 1..]);
    lines.extend(folder.lines("step war --turns 9999"));
    assert_eq!(facts(&lines), facts(&whole));
    assert_eq!(folder.run("step war").status.code(), Some(3));
}

#[test]
fn overlapping_steps_each_play_a_turn_of_their_own() {
    let (folder, whole) = started("hokkaido");
    let runs: Vec<_> =
        (0..12).map(|_| folder.command("step war --json").stdout(Stdio::piped()).spawn().unwrap()).collect();
    let mut lines: Vec<Value> =
        runs.into_iter().map(|run| serde_json::from_slice(&run.wait_with_output().unwrap().stdout).unwrap()).collect();
    lines.sort_by_key(|line| line["turn"].as_u64());
    assert_eq!(facts(&lines), facts(&whole[..12]));
    assert_eq!(folder.hidden("."), [""; 0]);
}

#[test]
fn a_step_killed_at_any_moment_has_played_its_turn_or_has_not() {
    let (folder, whole) = started("japan");
    let began = std::time::Instant::now();
    let mut played = folder.json("step war")["turn"].as_u64().unwrap();
    let length: Duration = began.elapsed();
    for attempt in 0..40 {
        let mut run = folder.command("step war").stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(length * attempt / 30);
        run.kill().and_then(|()| run.wait()).unwrap();
        let last = folder.json("step war --turns 0");
        let turn = last["turn"].as_u64().unwrap();
        assert!((played..=played + 1).contains(&turn) && facts(&[last]) == facts(&whole[turn as usize - 1..][..1]));
        played = turn;
    }
}

#[test]
fn a_picture_that_cannot_be_written_costs_no_turn() {
    let (folder, whole) = started("toyama");
    assert_eq!(folder.failure("step war --image war/post.png").0, 1);
    assert_eq!(facts(&folder.lines("step war")), facts(&whole[..1]));
}

#[cfg(unix)]
#[test]
fn a_save_that_does_not_fit_on_the_disk_leaves_the_old_one() {
    let (folder, _) = started("hokkaido");
    let before = folder.read("war");
    let output = folder
        .tool("sh")
        .args(["-c", r#"trap "" XFSZ; ulimit -f 8; exec "$0" step war"#, program::BINARY])
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(folder.read("war") == before && folder.list(".") == ["war"]);
}

#[test]
fn a_damaged_or_newer_save_is_refused_and_left_untouched() {
    let (folder, _) = started("toyama");
    let whole = folder.read("war");
    let newer = [&whole[..8], &[9], &whole[9..]].concat();
    for (bytes, cause) in
        [(&whole[..whole.len() - 3], "damaged"), (&newer, "newer"), (b"notes".as_slice(), "not a kunitori save")]
    {
        folder.write("war", bytes);
        let (code, complaint) = folder.failure("step war");
        assert!(code == 1 && complaint.contains(cause) && folder.read("war") == bytes, "{complaint}");
    }
}

#[test]
fn a_save_needs_no_map_file_and_never_replaces_one() {
    let folder = Folder::new();
    folder.write_map("map.json", &["Aa", "Bb", "Cc"]);
    assert_eq!(folder.run("run map.json --turns 0 --save map.json").status.code(), Some(1));
    let whole = folder.lines("run map.json --seed 1");
    folder.text("run map.json --seed 1 --turns 0 --save war");
    std::fs::remove_file(folder.path("map.json")).unwrap();
    assert_eq!(folder.lines("run war"), whole);
}

#[test]
fn odds_count_from_where_a_save_stands() {
    let (folder, whole) = started("toyama");
    assert_eq!(folder.json("odds war --runs 30 --seed 1"), folder.json("odds toyama --runs 30 --seed 1"));
    let played = whole.len() - 2;
    folder.text(&format!("step war --turns {played}"));
    let odds = folder.json("odds war --runs 1 --seed 5");
    assert!(odds["from_turn"] == played && odds["turns"]["max"] == played + 1);
    assert!(folder.text("odds war --runs 1").contains(&format!("from turn {played}")));
    folder.text("step war");
    assert_eq!(folder.json("odds war --runs 30")["wins"][whole[played + 1]["winner"].as_str().unwrap()], 30);
    folder.text("odds war --runs 1 --size 400x400 -o odds.png");
    let picture = program::Image::decode(&folder.read("odds.png"));
    let [sure, hopeless] = [[0xfd, 0xee, 0x73], [0x2c, 0x35, 0x60]].map(|colour| picture.find(colour).len());
    assert!(sure > 50 * hopeless.max(100), "all the land is the winner's: {sure} to {hopeless}");
}

#[test]
fn inspect_says_how_a_save_stands() {
    let folder = Folder::new();
    folder.write("wild.toml", "rout = 0.25");
    let mut lines = folder.lines("run toyama --rules wild.toml --seed 4321 --turns 20 --save war");
    let (result, read) = (lines.pop().unwrap(), folder.json("inspect war"));
    for field in ["seed", "turns", "rounds", "survivors", "reason"] {
        assert_eq!(read[field], result[field], "{field}");
    }
    let (region, realm) = lines.iter().rev().find_map(|line| line["changes"].as_object()?.iter().next()).unwrap();
    assert!(read["owners"][region] == *realm && read["rules"]["rout"] == 0.25);
    let text = folder.text("inspect war");
    assert!(["4321", "20 turns", "fronts, rout = 0.25"].iter().all(|fact| text.contains(fact)), "{text}");
}

/// The expected lines were printed by the first release, which also wrote the saves of format 1. `duel-1`
/// is one of those, cut off at an attack and given three exchanges of a duel.
#[test]
fn a_save_of_each_format_plays_on_as_it_first_did_by_run_and_by_step() {
    for (sample, format) in [("version", 1), ("version", 2), ("long", 1), ("long", 2), ("duel", 1)] {
        let folder = Folder::new();
        folder.write("war", std::fs::read(format!("tests/saves/{sample}-{format}.kunitori")).unwrap());
        let expected = std::fs::read_to_string(format!("tests/saves/{sample}-continued.jsonl")).unwrap();
        let expected: Vec<Value> = expected.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(folder.lines("run war --turns 40"), expected);
        let stepped = [folder.lines("step war --turns 2"), folder.lines("step war --turns 38")].concat();
        assert!(
            stepped.len() >= expected.len() - 1 && facts(&expected).starts_with(&facts(&stepped)),
            "{sample}-{format}"
        );
    }
}

#[test]
fn a_step_draws_the_same_picture_from_a_checkpoint_as_from_the_whole_history() {
    let folder = Folder::new();
    folder.write("whole", std::fs::read("tests/saves/long-1.kunitori").unwrap());
    folder.text("run whole --turns 0 --save checkpointed");
    for save in ["whole", "checkpointed"] {
        folder.text(&format!("step {save} --image {save}.svg"));
    }
    assert!(folder.read("whole.svg") == folder.read("checkpointed.svg"));
}

/// North has 14 regions and a fixed colour, South has 21, the Exiles have none, and 14 regions stand alone.
#[test]
fn every_command_knows_realms_by_their_own_ids_and_names() {
    let folder = Folder::new();
    folder.write("war", std::fs::read("tests/saves/realms-2.kunitori").unwrap());
    let start = folder.json("inspect war");
    assert!(start["owners"]["T00013"] == "NORTH" && start["survivors"].as_array().unwrap().len() == 16);
    assert!(folder.json("odds war --runs 50 --seed 1 --image odds.svg")["wins"]["SOUTH"].is_u64());
    let lines = folder.lines("run war");
    assert!(lines.iter().any(|line| line["actor"] == "SOUTH" && line["text"].as_str().unwrap().contains("South")));
    assert!(lines.iter().all(|line| line["actor"] != "EXILES"));
    assert_eq!(facts(&folder.lines("step war --turns 2 --follow T00013 --image turn.svg")), facts(&lines[..2]));
    assert!(String::from_utf8(folder.read("turn.svg")).unwrap().contains("#ffd700"));
    folder.text("render war --turns 0..20 --size 320x180 -o war.gif");
}
