//! The project's own promises: its layers, its translations and the examples in its manual.

mod program;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use program::Folder;

/// A module uses only the rows below its own.
const LAYERS: [&[&str]; 9] = [
    &["cli"],
    &["window"],
    &["export"],
    &["picture", "sound"],
    &["show"],
    &["game"],
    &["campaign", "tactics"],
    &["map", "teams", "document"],
    &["language", "storage", "background", "progress"],
];

fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn dependencies_run_one_way() {
    let row = |module: &str| LAYERS.iter().position(|row| row.contains(&module));
    for (path, source) in
        files("src", "rs").into_iter().filter(|(path, _)| !path.ends_with("lib.rs") && !path.ends_with("main.rs"))
    {
        let own = Path::new(path.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for used in code.split("crate::").skip(1).map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap())
        {
            assert!(
                used == own || used == "seeded" || row(used) > Some(row(own).unwrap()),
                "{} uses {used}",
                path.display()
            );
        }
        assert!(own == "window" || !code.contains("ggez") && !code.contains("egui"), "{}", path.display());
    }
}

#[test]
fn every_translation_is_used_and_every_key_in_the_code_is_translated() {
    let english: String = files("resources/text/en", "ftl").into_iter().map(|(_, text)| text).collect();
    let keys: BTreeSet<&str> = english.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    let page = std::fs::read_to_string("resources/page/page.html").unwrap().replace(['{', '}'], "\"");
    let code: String = files("src", "rs").into_iter().map(|(_, source)| source).chain([page]).collect();
    let is_made_from_a_name = |key: &str| ["map-", "terrain-", "unit-"].iter().any(|prefix| key.starts_with(prefix));
    for key in keys.iter().filter(|key| !is_made_from_a_name(key)) {
        let is_in_a_sentence = english.contains(&format!("{{ {key} }}"));
        assert!(is_in_a_sentence || code.contains(&format!("\"{key}\"")), "{key} is not used");
    }
    let families: BTreeSet<&str> = keys.iter().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let literals = code.split('"').filter(|piece| piece.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'));
    for literal in
        literals.filter(|literal| literal.split_once('-').is_some_and(|(family, _)| families.contains(family)))
    {
        assert!(keys.contains(literal), "{literal} is not translated");
    }
}

/// A block marked `sh` that calls the program is run. One marked with a file's name is that file.
#[test]
#[ignore = "needs ffmpeg and jq; scripts/test runs it"]
fn the_manuals_examples_run() {
    let pages = ["README.md", "README.ja.md", "docs"].into_iter().flat_map(|path| files(path, "md"));
    let search = std::env::join_paths(
        [Path::new(program::BINARY).parent().unwrap().into()]
            .into_iter()
            .chain(std::env::split_paths(&std::env::var_os("PATH").unwrap())),
    )
    .unwrap();
    let mut scripts = 0;
    for (path, page) in pages {
        let folder = Folder::new();
        std::fs::copy("data/maps/japan.zip", folder.path("towns.zip")).unwrap();
        for (mark, block) in page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
            if let Some((_, name)) = mark.split_once(' ') {
                folder.write(name, block);
            } else if mark == "sh" && block.contains("kunitori ") {
                let output =
                    folder.tool("bash").env("PATH", &search).args(["-eo", "pipefail", "-c", block]).output().unwrap();
                assert!(
                    output.status.success(),
                    "{}:\n{block}{}",
                    path.display(),
                    String::from_utf8_lossy(&output.stderr)
                );
                scripts += 1;
            }
        }
    }
    assert!(scripts >= 8, "{scripts}");
}
