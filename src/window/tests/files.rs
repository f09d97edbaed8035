//! That the window loses no file and no war, whoever else is writing.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use tempfile::TempDir;

use super::harness::Harness;
use super::{campaign, hokkaido, title};
use crate::game::{Game, Opening};

fn turns(path: &Path) -> usize {
    Game::open(path).unwrap().turns().len()
}

fn autosaved_turns(window: Harness, home: &TempDir) -> Vec<usize> {
    let mut turns: Vec<_> = window.close(home).iter().map(|game| game.turns().len()).collect();
    turns.sort();
    turns
}

fn continued(home: &TempDir) -> Harness {
    let mut window = Harness::new(title(), home);
    window.click("Continue");
    window.until("STANDINGS");
    window
}

/// A window on a new save of the user's own.
fn opened(home: &TempDir) -> (Harness, PathBuf) {
    let path = home.path().join("mine.kunitori");
    hokkaido().save(&path).unwrap();
    let opening = Opening::campaign(hokkaido(), Some(path.clone()), true);
    (Harness::new(opening, home), path)
}

fn save_after(turns: u32, path: &Path) {
    let mut game = hokkaido();
    game.play_to(turns);
    game.save(path).unwrap();
}

#[test]
fn two_windows_that_continue_one_autosave_each_keep_their_war() {
    let home = TempDir::new().unwrap();
    let mut first = Harness::new(campaign(hokkaido(), true), &home);
    first.press(&[Key::Space]);
    first.close(&home);
    let [mut one, mut other] = [(); 2].map(|()| continued(&home));
    one.press(&[Key::Space; 4]);
    other.press(&[Key::Space; 2]);
    one.close(&home);
    assert_eq!(autosaved_turns(other, &home), [3, 5]);
    assert_eq!(autosaved_turns(continued(&home), &home), [3, 5]);
}

#[test]
fn a_paused_window_keeps_its_war_when_another_plays_on_from_its_autosave() {
    let home = TempDir::new().unwrap();
    let mut paused = Harness::new(campaign(hokkaido(), true), &home);
    paused.press(&[Key::Space]);
    paused.repeat_while(
        |window| crate::window::slots::Slot::list(&window.app.shared, 1).is_empty(),
        |window| window.wait(10),
    );
    let mut other = continued(&home);
    other.press(&[Key::Space; 2]);
    other.close(&home);
    assert_eq!(autosaved_turns(paused, &home), [1, 3]);
}

#[test]
fn a_save_that_has_changed_since_it_was_opened_is_replaced_only_after_a_question() {
    let home = TempDir::new().unwrap();
    let (mut window, path) = opened(&home);
    save_after(9, &path);
    window.press(&[Key::Space, Key::Escape]);
    window.click("Save...");
    window.click("Replace");
    assert!(window.shows("has changed that save") && turns(&path) == 9);
    save_after(20, &path);
    window.click("Replace");
    assert!(window.shows("has changed that save") && turns(&path) == 20);
    window.click("Replace");
    assert_eq!(turns(&path), 1);
}

#[test]
fn no_number_of_enters_replaces_another_wars_save() {
    let home = TempDir::new().unwrap();
    let (mut window, _) = opened(&home);
    let other = home.path().join("other.kunitori");
    save_after(9, &other);
    window.press(&[Key::Escape]);
    window.click("Save...");
    window.retype("other");
    window.press(&[Key::Enter; 3]);
    assert!(window.shows("another save") && turns(&other) == 9);
}

#[test]
fn an_export_over_an_opened_map_says_that_it_is_one() {
    let home = TempDir::new().unwrap();
    let map = home.path().join("towns.svg");
    fs::write(&map, "<svg/>").unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.app.shared.settings.remember(&map);
    window.press(&[Key::P]);
    window.click("SVG");
    window.click("Hokkaido-3-1.svg");
    window.retype("towns.svg");
    window.press(&[Key::Enter; 2]);
    assert!(window.shows("a map that you have opened"));
    window.click("Cancel");
    window.rest();
    assert_eq!(fs::read_to_string(map).unwrap(), "<svg/>");
}

#[test]
#[cfg(unix)]
fn a_path_with_backslashes_is_explained_and_makes_no_file() {
    let home = TempDir::new().unwrap();
    for dialog in ["Save...", "Load..."] {
        let mut window = Harness::new(campaign(hokkaido(), true), &home);
        window.press(&[Key::Escape]);
        window.click(dialog);
        window.retype(r"wars\mine.kunitori");
        window.press(&[Key::Enter]);
        assert!(window.shows("has backslashes"), "{:?}", window.texts);
    }
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn settings_with_a_mistake_are_reported_and_left_alone() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("settings.toml");
    let mut window = Harness::new(title(), &home);
    fs::write(&path, "volume = loud").unwrap();
    window.press(&[Key::M]);
    assert!(window.shows("settings.toml, line 1"));
    window.close(&home);
    assert_eq!(fs::read_to_string(path).unwrap(), "volume = loud");
}

#[test]
fn a_closed_window_leaves_no_hidden_file() {
    let home = TempDir::new().unwrap();
    let (mut window, path) = opened(&home);
    window.press(&[Key::Space, Key::M, Key::Escape]);
    window.click("Save...");
    window.click("Replace");
    window.press(&[Key::P]);
    window.click("GIF");
    window.click("Save");
    assert!(window.close(&home).len() == 1 && turns(&path) == 1);
    let names = walkdir::WalkDir::new(&home).min_depth(1).into_iter().map(|file| file.unwrap().file_name().to_owned());
    let hidden: Vec<_> = names.filter(|name| name.to_string_lossy().starts_with('.')).collect();
    assert!(hidden.is_empty(), "{hidden:?}");
}
