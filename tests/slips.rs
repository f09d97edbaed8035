//! Options, keys and paths that cannot do what they seem to.

mod program;

use program::Folder;

#[test]
fn an_option_that_can_have_no_effect_is_an_error() {
    let folder = Folder::new();
    folder.text("run toyama --seed 1 --turns 0 --save war");
    let cases = [
        ("step war --rules classic", "--rules"),
        ("--seed 1 step war", "--seed"),
        ("step war --layout landscape", "--image"),
        ("step war --map-only", "--image"),
        ("step war --follow Himi", "--image"),
        ("run war --seed 1", "--seed"),
        ("run war --merge-wards", "reading a map"),
        ("run --force", "--save"),
        ("render war --rules classic -o a.png", "--rules"),
        ("odds war --rules classic", "--rules"),
        ("odds --size 99x99", "--image"),
        ("--json odds --csv", "--json"),
        ("inspect --seed 1", "--seed"),
        ("inspect --rules classic", "--rules"),
        ("watch --json", "--json"),
        ("watch war --set-up", "--set-up"),
        ("tactics --rules classic", "--rules"),
        ("tactics --games 2 --cpu team1=human", "window"),
        ("tactics --cpu team1=greedy --cpu TEAM1=random", "twice"),
        ("completions bash --json", "--json"),
    ];
    for (arguments, cause) in cases {
        folder.assert_fails(arguments, 2, cause);
    }
    assert_eq!(folder.json("step war")["turn"], 1);
}

#[test]
fn a_rule_that_has_no_effect_gets_a_note_and_changes_nothing() {
    let folder = Folder::new();
    let cases = [
        ("base = 'fronts'", "die-faces = 6", "contest = \"dice\""),
        ("base = 'classic'", "power = 2", "contest = \"power\""),
        ("base = 'classic'", "rout = 0.9", "conquest = \"region\""),
        ("base = 'classic'", "capital-falls = false", "conquest = \"region\""),
        ("base = 'classic'", "pockets-fall = true", "conquest = \"region\""),
        ("revolt = 0", "revolt-half-life = 2", "revolt > 0"),
        ("economy = true", "power = 2", "economy = false"),
        ("economy = false", "garrison = 9", "economy = true"),
    ];
    for (rules, unused, need) in cases {
        folder.write("plain.toml", rules);
        folder.write("wild.toml", format!("{rules}\n{unused}"));
        let [plain, wild] = ["plain", "wild"].map(|file| format!("run toyama --seed 1 --rules {file}.toml"));
        let key = unused.split(' ').next().unwrap();
        assert_eq!(folder.notes(&wild), format!("wild.toml, line 2: {key} has no effect without {need}.\n"));
        assert!(folder.notes(&plain).is_empty() && folder.text(&plain) == folder.text(&wild), "{unused}");
    }
}

#[test]
fn a_scenarios_notes_are_about_the_rules_that_are_played() {
    let folder = Folder::new();
    folder.write("war.toml", "map = 'toyama'\nmusic = 'Koto'\n[rules]\nincome = 5");
    for command in ["run", "inspect", "odds --runs 1"] {
        assert!(folder.notes(&format!("{command} war.toml")).contains("war.toml, line 4: income"), "{command}");
    }
    assert_eq!(folder.notes("run war.toml --rules classic"), "");
    assert!(!folder.notes("watch war.toml --play Himi").contains("income"));
    for bundled in ["against-sapporo", "continents", "three-powers"] {
        let notes = folder.notes(&format!("run {bundled} --turns 0"));
        assert!(notes.lines().all(|note| note.contains("populations are estimates")), "{notes}");
    }
}

#[test]
fn an_unknown_tune_gets_a_note_with_a_suggestion() {
    let folder = Folder::new();
    folder.write("war.toml", "map = 'toyama'\nmusic = 'drum'");
    folder.write("board.txt", "SIZE=1,1\nMUSIC=drum\nMAP=0");
    for arguments in ["run war.toml", "tactics board.txt --headless"] {
        assert!(folder.notes(arguments).contains("line 2: “drum” is not known here. Did you mean “drums”?"));
    }
}

#[test]
fn a_backslash_that_toml_takes_for_an_escape_is_named() {
    let folder = Folder::new();
    for line in [
        r#"map = "C:\maps\x.zip""#,
        r#"map = "C:\Users\me.zip""#,
        r#"map = "maps\new.zip""#,
        r#"map = "maps\""#,
        r#"rules = "my\rules.toml""#,
        r#"read.population = "data\towns.csv""#,
        r#"rules.base = "my\rules.toml""#,
    ] {
        folder.write("war.toml", format!("title = \"a\\tb\"\n{line}\n"));
        let (code, complaint) = folder.failure("run war.toml");
        assert!(code == 1 && complaint.contains("line 2") && complaint.contains("backslash"), "{line}: {complaint}");
    }
}

#[cfg(unix)]
#[test]
fn a_path_written_for_windows_is_named() {
    let folder = Folder::new();
    folder.write("war.toml", r"rules = 'my\rules.toml'");
    for arguments in [
        r"step saves\war",
        r"run saves\war.kunitori",
        r"run --save saves\war.kunitori",
        r"run --rules my\rules.toml",
        r"run --population data\towns.csv",
        r"run my\war.toml",
        r"run war.toml",
        r"render -o frames\",
        r"tactics boards\mine.txt",
    ] {
        folder.assert_fails(arguments, 1, "backslash");
    }
}
