//! That names are found and drawn, whoever gave them and in whatever script.

use egui::{Color32, FontId, Key};
use tempfile::TempDir;

use super::harness::Harness;
use super::{campaign, hokkaido, title};
use crate::campaign::{Command, Edit, RealmId, Rules, Setup};
use crate::game::Game;
use crate::map::{RegionId, handmade};
use crate::picture::Typesetter;

#[test]
fn a_renamed_realm_is_found_by_its_present_name() {
    let home = TempDir::new().unwrap();
    let mut game = hokkaido();
    for name in ["Duchy", "Empire"] {
        game.command(Command::Meddle(Edit::Rename(RealmId(RegionId(0)), name.into()))).unwrap();
    }
    let mut window = Harness::new(campaign(game, true), &home);
    window.press(&[Key::F]);
    window.retype("duchy");
    assert!(window.shows("No town has that name"));
    window.retype("empi");
    window.click("Empire (Sapporo)");
    assert_eq!(window.close(&home)[0].followed, Some(RegionId(0)));
}

#[test]
fn a_renamed_realm_that_has_lost_its_capital_is_found_where_it_still_rules() {
    let home = TempDir::new().unwrap();
    let mut game =
        Game::new(Setup::new(handmade::chain(&[5; 4]), Rules { capital_falls: false, ..Rules::fronts() }), 3);
    let [realm, other] = [0, 3].map(|id| RealmId(RegionId(id)));
    for edit in [Edit::Rename(realm, "★".into()), Edit::Give(RegionId(1), realm), Edit::Give(RegionId(0), other)] {
        game.command(Command::Meddle(edit)).unwrap();
    }
    let mut window = Harness::new(campaign(game, true), &home);
    window.press(&[Key::F]);
    window.retype("★");
    assert!(window.shows("★ (R1)"), "{:?}", window.texts);
}

#[test]
fn controls_set_cyrillic_and_greek_as_wide_as_pictures_do_and_as_tall_as_japanese() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    let egui = window.app.shared.egui.clone();
    let size = |text: &str| {
        egui.fonts_mut(|fonts| fonts.layout_no_wrap(text.into(), FontId::proportional(100.0), Color32::WHITE).size())
    };
    for name in ["Москва", "Αθήνα", "Huế"] {
        let width = window.app.shared.typesetter.shape(name, false).width * 100.0;
        assert!((size(name).x - width).abs() < 3.0 && width < 75.0 * name.chars().count() as f32, "{name}");
        assert_eq!(size(name).y, size("札幌").y);
    }
}

#[test]
fn a_map_that_no_font_can_draw_says_what_to_install_in_set_up_and_in_play() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("thai.geojson");
    let features = [(0.0, "ภูเก็ต"), (1.0, "น่าน")].map(|(x, name)| {
        let geometry = serde_json::json!({"type": "Polygon", "coordinates": handmade::rectangle(x, 0.0, 1.0, 1.0)});
        serde_json::json!({"type": "Feature", "properties": {"name": name}, "geometry": geometry})
    });
    std::fs::write(&path, serde_json::json!({"type": "FeatureCollection", "features": features}).to_string()).unwrap();
    let mut window = Harness::new(title(), &home);
    window.app.shared.typesetter = Typesetter::without_system_fonts();
    window.click("Maps and rules");
    window.until("179 regions");
    assert!(!window.shows("Install"));
    window.drop_file(&path);
    window.until("Install Noto Sans Thai");
    window.click("Start");
    window.until("STANDINGS");
    assert!(window.shows("Install Noto Sans Thai"));
}
