//! What a command may replace, and what it leaves behind.

mod program;

use std::fs;

use program::Folder;

/// Checks that a command is refused before it prints anything, and leaves a file as it was.
fn assert_spares(folder: &Folder, file: &str, arguments: &str, cause: &str) {
    let before = folder.read(file);
    folder.assert_fails(arguments, 1, cause);
    assert!(folder.read(file) == before && folder.hidden(".").is_empty(), "{arguments}");
}

fn make_read_only(folder: &Folder, file: &str) {
    let mut permissions = folder.path(file).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path(file), permissions).unwrap();
}

fn with_save() -> Folder {
    let folder = Folder::new();
    folder.text("run toyama --seed 1 --turns 3 --save war");
    folder
}

#[test]
fn run_saves_over_the_war_that_it_continues_and_over_anything_else_only_by_force() {
    let folder = with_save();
    assert_eq!(folder.json("run war --turns 2 --save ./war")["turns"], 5);
    let save = folder.read("war");
    let newer = [&save[..8], &[99], &save[9..]].concat();
    for (name, bytes) in [("other", &*save), ("newer", &newer), ("notes", b"notes"), ("notes.kunitori", b"notes")] {
        folder.write(name, bytes);
        for source in ["toyama --seed 1", "war"] {
            assert_spares(&folder, name, &format!("run {source} --save {name}"), "--force");
        }
        folder.text(&format!("run nara --seed 2 --turns 0 --save {name} --force"));
        assert_eq!(folder.json(&format!("inspect {name}"))["seed"], 2);
    }
    folder.assert_fails("run toyama --save saves/", 1, "ordinary file");
}

#[test]
fn a_read_only_file_is_replaced_only_by_force() {
    let folder = with_save();
    folder.write("post.png", "old");
    make_read_only(&folder, "post.png");
    assert_spares(&folder, "war", "step war --image post.png", "read-only");
    make_read_only(&folder, "war");
    for arguments in ["step war", "run war --save war", "run toyama --save war"] {
        assert_spares(&folder, "war", arguments, "read-only");
    }
    assert!(kunitori::Game::open(folder.path("war")).unwrap().save(folder.path("war")).is_err());
    folder.text("run war --turns 1 --save war --force");
    assert_eq!(folder.json("step war --turns 0")["turn"], 4);
}

#[test]
fn no_output_is_one_of_the_inputs() {
    let folder = Folder::new();
    fs::create_dir(folder.path("maps")).unwrap();
    for kind in ["shp", "dbf"] {
        fs::copy(format!("data/maps/hokkaido.{kind}"), folder.path(&format!("maps/h.{kind}"))).unwrap();
    }
    folder.write_map("map.json", &["Aa", "Bb"]);
    folder.write("people.csv", "name,population\nAa,5\nBb,6\n");
    folder.write("wild.toml", "rout = 0.5");
    folder.write("war.toml", "map = 'map.json'\nrules = 'wild.toml'\n[read]\npopulation = 'people.csv'");
    fs::hard_link(folder.path("map.json"), folder.path("linked.png")).unwrap();
    let cases = [
        ("people.csv", "inspect map.json --population people.csv --graph maps/../people.csv"),
        ("people.csv", "inspect war.toml --graph people.csv"),
        ("linked.png", "render map.json -o linked.png"),
        ("linked.png", "odds war.toml --image linked.png"),
        ("war.toml", "run war.toml --force --save war.toml"),
        ("wild.toml", "run war.toml --force --save wild.toml"),
        ("wild.toml", "run --rules wild.toml --force --save wild.toml"),
        ("maps/h.dbf", "run maps/h.shp --force --save maps/h.dbf"),
        ("maps/h.dbf", "run maps --force --save maps/h.dbf"),
    ];
    for (file, arguments) in cases {
        assert_spares(&folder, file, arguments, "this command reads");
    }
    for arguments in ["inspect maps/h.shp --graph maps/h.csv", "render maps --size 64x64 -o maps/h.png"] {
        folder.text(arguments);
        folder.text(arguments);
    }
}

#[cfg(unix)]
#[test]
fn an_input_is_known_through_a_symbolic_link() {
    let folder = with_save();
    std::os::unix::fs::symlink("war", folder.path("post.png")).unwrap();
    assert_spares(&folder, "war", "step war --image post.png", "this command reads");
}

#[test]
fn standard_output_and_a_named_output_are_not_one_file() {
    let folder = Folder::new();
    let file = fs::File::create(folder.path("a.csv")).unwrap();
    let output = folder.command("inspect toyama --graph a.csv").stdout(file).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("standard output"));
}

#[test]
fn a_picture_or_a_graph_never_replaces_a_save() {
    let folder = with_save();
    for (file, command) in
        [("a.png", "step war --image"), ("a.gif", "render -o"), ("a.svg", "odds -o"), ("a.csv", "inspect --graph")]
    {
        folder.write(file, folder.read("war"));
        assert_spares(&folder, file, &format!("{command} {file}"), "it is a save");
    }
}

/// Starts a command, and sends it a signal once it has a hidden file. Nothing reads its output, so it cannot finish.
#[cfg(unix)]
fn interrupt(folder: &Folder, arguments: &str, signal: &str) {
    let mut child = folder.command(arguments).stdout(std::process::Stdio::piped()).spawn().unwrap();
    while folder.hidden(".").is_empty() {
        assert!(child.try_wait().unwrap().is_none(), "{arguments}");
        std::thread::yield_now();
    }
    folder.tool("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
    assert!(!child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn no_hidden_file_outlives_an_interruption_and_the_next_run_clears_up_after_a_kill() {
    for (endless, next) in [
        ("run japan --save war", "run toyama --turns 0 --save war"),
        ("render toyama --duration 9000 -o war.gif", "render toyama --size 64x64 -o a.png"),
    ] {
        let folder = Folder::new();
        for signal in ["INT", "TERM"] {
            interrupt(&folder, endless, signal);
            assert!(folder.hidden(".").is_empty() && folder.list(".").is_empty(), "{endless}: {signal}");
        }
        interrupt(&folder, endless, "KILL");
        folder.text(next);
        assert_eq!(folder.hidden("."), [""; 0]);
    }
}

#[test]
fn a_draft_that_another_run_is_writing_is_left_alone() {
    let folder = Folder::new();
    let mut render = folder.command("render toyama --duration 9000 -o war.gif").spawn().unwrap();
    let is_begun = |name: &String| folder.path(name).metadata().is_ok_and(|draft| draft.len() > 0);
    while !folder.hidden(".").iter().any(is_begun) && render.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    let other = folder.run("run toyama --turns 0 --save war");
    render.kill().and_then(|()| render.wait()).unwrap();
    assert!(other.status.success() && folder.hidden(".").len() == 1);
}
