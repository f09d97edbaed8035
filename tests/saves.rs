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

#[test]
fn stepping_plays_the_same_war_as_running_and_then_says_that_it_is_over() {
    let (folder, whole) = started("toyama");
    let mut lines =
        [folder.lines("step war"), folder.lines("step war --conquest"), folder.lines("step war --turns 3")].concat();
    assert_eq!(folder.lines("step war --turns 0"), lines[lines.len() - 1..]);
    lines.extend(folder.lines("step war --turns 9999"));
    assert_eq!(lines, whole);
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
    assert_eq!(lines, whole[..12]);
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
        assert!((played..=played + 1).contains(&turn) && last == whole[turn as usize - 1]);
        played = turn;
    }
}

#[test]
fn a_picture_that_cannot_be_written_costs_no_turn() {
    let (folder, whole) = started("toyama");
    assert_eq!(folder.failure("step war --image war/post.png").0, 1);
    assert_eq!(folder.json("step war"), whole[0]);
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
