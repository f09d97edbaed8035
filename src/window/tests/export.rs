//! The export dialog.

use super::*;

#[test]
fn a_video_is_exported_with_subtitles_that_replace_nothing() {
    let home = TempDir::new().unwrap();
    let theirs = home.path().join("Hokkaido-3-1.srt");
    std::fs::write(&theirs, "edited by hand").unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::P]);
    for label in ["GIF", "Subtitles", "Save"] {
        window.click(label);
    }
    window.until("Saved to");
    assert!(["gif", "2.srt"].iter().all(|ending| theirs.with_extension(ending).is_file()));
    assert_eq!(std::fs::read_to_string(theirs).unwrap(), "edited by hand");
}

#[test]
fn the_closing_card_is_exported_as_a_jpeg() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::P]);
    for label in ["JPG", "Closing card", "Save"] {
        window.click(label);
    }
    window.until("Saved to");
    assert!(std::fs::read(home.path().join("Hokkaido-3-1.jpg")).unwrap().starts_with(b"\xff\xd8"));
}
