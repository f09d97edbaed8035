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

#[test]
fn the_title_screen_leads_to_a_page_of_a_whole_war() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.click("Make a video");
    window.until("179");
    window.click("Make the video");
    window.until("HTML");
    window.click("HTML");
    assert!(!window.shows("Portrait"));
    window.click("Save");
    window.until("Saved to");
    let page = std::fs::read_to_string(home.path().join("Hokkaido-3-1.html")).unwrap();
    assert!(page.contains("<h1>Who will take Hokkaido?</h1>") && page.len() > 200_000);
}

#[test]
fn nothing_says_to_drop_a_file_where_that_cannot_be_done() {
    for takes_drops in [true, false] {
        let home = TempDir::new().unwrap();
        let mut window = Harness::new(title(), &home);
        window.app.shared.desktop.takes_drops = takes_drops;
        window.press(&[Key::Tab]);
        assert_eq!(window.shows("Drop a map"), takes_drops);
        window.click("Maps and rules");
        window.until("GeoPackage");
        assert_eq!(window.shows("Dropping it"), takes_drops);
    }
}
