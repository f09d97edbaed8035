//! Whole scenes driven by made-up input, with no GPU.

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use tempfile::TempDir;

use super::app::App;
use super::files::Desktop;
use super::session::Slot;
use super::shared::Shared;
use crate::campaign::{RealmId, Rules, Scenario, Setup};
use crate::game::battle::Settlement;
use crate::game::{Game, Opening, Player};
use crate::language::Language;
use crate::map::{RegionId, handmade};
use crate::picture::{Mark, Stamper};
use crate::tactics::{Battle, Board, Control};

struct Harness {
    app: App,
    size: egui::Vec2,
    frames: u32,
    /// Each piece of text on the screen, with where it is if it is a control's.
    texts: Vec<(String, Option<Pos2>)>,
}

fn key(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

impl Harness {
    fn new(opening: Opening, home: &TempDir) -> Self {
        let desktop = Desktop {
            home: Some(home.path().into()),
            folders: [(); 3].map(|()| home.path().into()),
            ask: |_, _, _| None,
        };
        let app = App::new(opening, Shared::new(egui::Context::default(), desktop, Some(Language::English)));
        let mut harness = Self { app, size: vec2(1280.0, 720.0), frames: 0, texts: Vec::new() };
        harness.wait(12);
        harness
    }

    fn frame(&mut self, input: RawInput, updates: u32) {
        self.frames += updates;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.app.shared.egui.zoom_factor()));
        let output = self.app.input(RawInput { screen_rect, time: Some(f64::from(self.frames) / 50.0), ..input });
        (0..updates).for_each(|_| self.app.update());
        let controls = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some((text.galley.text().into(), Some(text.visual_bounding_rect().center()))),
            _ => None,
        });
        let marks = self.app.draw().marks;
        let lines = marks
            .iter()
            .filter_map(|mark| if let Mark::Text { run, .. } = mark { Some((run.text.clone(), None)) } else { None });
        self.texts = controls.chain(lines).collect();
    }

    fn send(&mut self, events: Vec<Event>) {
        self.frame(RawInput { events, ..RawInput::default() }, 1);
    }

    fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.send(Vec::new()));
    }

    fn press(&mut self, keys: &[Key]) {
        for &pressed in keys {
            self.send(vec![key(pressed, true, Modifiers::NONE), key(pressed, false, Modifiers::NONE)]);
            self.wait(3);
        }
    }

    fn shows(&self, part: &str) -> bool {
        self.texts.iter().any(|(text, _)| text.contains(part))
    }

    /// Plays frames until some text is on the screen and any fade is over.
    fn until(&mut self, part: &str) {
        for _ in 0..20_000 {
            if self.shows(part) {
                return self.wait(20);
            }
            std::thread::sleep(std::time::Duration::from_micros(500));
            self.wait(1);
        }
        panic!("no {part:?} among {:?}", self.texts);
    }

    fn click(&mut self, label: &str) {
        self.until(label);
        let at = self
            .texts
            .iter()
            .filter(|(text, at)| text.contains(label) && at.is_some())
            .rev()
            .min_by_key(|(text, _)| text.len())
            .unwrap()
            .1
            .unwrap();
        [Event::PointerMoved(at), button(at, PointerButton::Primary, true), button(at, PointerButton::Primary, false)]
            .into_iter()
            .for_each(|event| self.send(vec![event]));
        self.wait(3);
    }

    fn drop_file(&mut self, path: &Path) {
        self.frame(
            RawInput {
                dropped_files: vec![egui::DroppedFile { path: Some(path.into()), ..Default::default() }],
                ..RawInput::default()
            },
            1,
        );
    }

    /// Closes the window, and returns the autosaves, latest first.
    fn close(self, home: &TempDir) -> Vec<Game> {
        assert_eq!(self.app.shut_down(), None);
        Slot::list(&Self::new(Opening::Boards, home).app.shared, 99)
            .iter()
            .map(|slot| Game::open(&slot.path).unwrap())
            .collect()
    }
}

fn title() -> Opening {
    Opening::Title { scenario: Box::new(Scenario::find("hokkaido").unwrap()), seed: Some(3) }
}

fn campaign(game: Game, paused: bool) -> Opening {
    Opening::Campaign { game: Box::new(game), file: None, paused }
}

fn hokkaido() -> Game {
    Game::new(Setup::new(handmade::hokkaido(), Rules::fronts()), 3)
}

fn commanded(battles: Settlement) -> Game {
    let mut game = Game::new(Setup::new(handmade::chain(&[50, 40, 60, 30]), Rules::fronts()).with_economy(), 3);
    game.player = Some(Player { realm: RealmId(RegionId(1)), battles });
    game
}

#[test]
fn the_game_runs_at_one_speed_whatever_the_frame_rate() {
    let turns = [1, 10].map(|updates| {
        let home = TempDir::new().unwrap();
        let mut window = Harness::new(campaign(hokkaido(), false), &home);
        (0..300 / updates).for_each(|_| window.frame(RawInput::default(), updates));
        window.close(&home)[0].turns().len()
    });
    assert!(turns[0] > 50 && turns[0] == turns[1], "{turns:?}");
}

#[test]
fn space_pauses_and_steps_left_rewinds_and_a_paused_window_rests() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), false), &home);
    window.press(&[Key::Space, Key::Space, Key::Space, Key::ArrowLeft]);
    while window.app.is_moving() {
        window.wait(1);
    }
    assert!(window.shows("move 2 / 179"));
    let game = window.close(&home).remove(0);
    assert_eq!((game.turns().len(), game.moment().turn()), (3, 2));
}

#[test]
fn a_war_goes_from_the_title_to_its_report_and_can_be_continued() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    window.press(&[Key::Enter]);
    window.until("STANDINGS");
    window.press(&[Key::M]);
    window.press(&[Key::Plus; 6]);
    window.until("Changes of leader");
    window.click("Title screen");
    window.click("Continue");
    window.until("1 of 179 left");
    assert_eq!(window.close(&home).len(), 1);
    assert!(Harness::new(title(), &home).app.shared.settings.muted);
}

#[test]
fn a_town_typed_through_an_input_method_is_followed() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::F]);
    window.send(vec![Event::Ime(egui::ImeEvent::Commit("音威".into()))]);
    window.press(&[Key::Enter]);
    let game = window.close(&home).remove(0);
    assert_eq!(game.setup().map.region(game.followed.unwrap()).id, "01470");
}

#[test]
fn meddling_in_the_past_asks_and_keeps_the_old_branch() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::Space, Key::Space, Key::Space, Key::Home, Key::E, Key::Enter]);
    ["Give Sapporo", "Hakodate", "Start a new branch"].into_iter().for_each(|label| window.click(label));
    assert!(window.shows("Sapporo is given to Hakodate"));
    let mut turns: Vec<_> = window.close(&home).iter().map(|game| game.turns().len()).collect();
    turns.sort();
    assert_eq!(turns, [1, 3]);
}

#[test]
fn an_opened_save_is_written_only_when_the_user_says_so() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("mine.kunitori");
    hokkaido().snapshot().write(&path).unwrap();
    let mut window = Harness::new(title(), &home);
    window.drop_file(&path);
    window.until("about to begin");
    window.press(&[Key::Space, Key::Escape]);
    window.click("Save...");
    assert_eq!(Game::open(&path).unwrap().turns().len(), 0);
    window.click("Replace");
    assert_eq!(Game::open(&path).unwrap().turns().len(), 1);
}

#[test]
fn a_bad_file_gets_its_cause_and_a_good_one_starts_a_war() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("lines.geojson");
    std::fs::write(&path, r#"{"type": "LineString", "coordinates": [[0, 0], [1, 1]]}"#).unwrap();
    let mut window = Harness::new(title(), &home);
    window.drop_file(&path);
    window.until("no polygons");
    window.press(&[Key::Escape]);
    window.drop_file(Path::new("data/maps/hokkaido.dbf"));
    window.until("of 179 left");
}

#[test]
fn the_set_up_screen_filters_a_map_and_starts_it_with_other_rules() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(title(), &home);
    [
        "Maps and rules",
        "The World",
        "242 regions",
        "Data",
        "Every record",
        "continent",
        "Oceania",
        "25 regions",
        "Rules",
        "Classic",
        "Start",
    ]
    .into_iter()
    .for_each(|label| window.click(label));
    window.until("Round 1");
    let setup = window.close(&home)[0].setup().clone();
    assert_eq!((setup.map.regions().len(), &setup.rules), (25, &Rules::classic()));
}

#[test]
fn with_nowhere_to_autosave_the_game_says_so_and_plays_on() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("autosaves"), "a file in the folder's place").unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::Space]);
    window.until("cannot be written");
    window.press(&[Key::Space]);
    assert!(window.shows("move 2 / 179") && window.app.shut_down().unwrap().contains("cannot be written"));
}

#[test]
fn a_picture_is_exported_in_the_background() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(hokkaido(), true), &home);
    window.press(&[Key::P]);
    window.click("Save");
    window.until("Saved to");
    assert!(std::fs::read(home.path().join("Hokkaido-3-1.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn quitting_in_a_field_battle_loses_nothing() {
    let home = TempDir::new().unwrap();
    let mut window = Harness::new(campaign(commanded(Settlement::Field), true), &home);
    while !window.shows("To battle") {
        window.press(&[Key::Num1, Key::Space]);
    }
    window.click("To battle");
    window.click("End turn");
    window.wait(30);
    let game = window.close(&home).remove(0);
    let moves = game.battle().unwrap().moves().len();
    let mut window = Harness::new(campaign(game, false), &home);
    window.click("To battle");
    window.press(&[Key::Escape]);
    window.click("Let the CPU finish");
    window.click("Back to the war");
    window.until("STANDINGS");
    assert!(moves > 0 && window.close(&home)[0].turns().iter().any(|turn| turn.clash().is_some()));
}

fn random_event(dice: &mut SplitMix64, window: &Harness) -> Vec<Event> {
    const KEYS: &str = "Space Space Enter Enter Enter Escape Tab Tab Left Right Up Down Home End Backspace + - ? 0 1 2 3 4 A B C D E F H I L M N P R S T U W X Z";
    let anywhere =
        Pos2::new(dice.random_range(-20.0..window.size.x + 20.0), dice.random_range(-20.0..window.size.y + 20.0));
    let at = window
        .texts
        .choose(dice)
        .and_then(|(_, at)| *at)
        .filter(|at| at.is_finite() && dice.random())
        .unwrap_or(anywhere);
    let (which, modifiers) = (
        *[PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary].choose(dice).unwrap(),
        if dice.random_ratio(1, 12) { Modifiers::COMMAND } else { Modifiers::NONE },
    );
    let pressed = Key::from_name(KEYS.split(' ').collect::<Vec<_>>().choose(dice).unwrap()).unwrap();
    match dice.random_range(0..20) {
        0..8 => vec![key(pressed, true, modifiers), key(pressed, dice.random_ratio(1, 20), modifiers)],
        8..14 => vec![Event::PointerMoved(at), button(at, which, true), button(at, which, false)],
        14 => vec![button(at, which, dice.random())],
        15 => vec![Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: vec2(0.0, dice.random_range(-9.0..9.0)),
            phase: egui::TouchPhase::Move,
            modifiers,
        }],
        16 => vec![Event::Text((*["a", "7", "札", "=", "\u{202e}"].choose(dice).unwrap()).into())],
        _ => vec![Event::PointerMoved(at)],
    }
}

/// Sends so many random events, starting afresh in each scene in turn.
fn storm(events: u64) {
    const BURST: u64 = 250;
    let openings: [fn() -> Opening; 8] = [
        title,
        || Opening::SetUp(Box::new(Scenario::find("three-powers").unwrap()), None),
        || campaign(hokkaido(), false),
        || campaign(commanded(Settlement::Duel), false),
        || campaign(commanded(Settlement::Field), false),
        || {
            let mut over = commanded(Settlement::Dice);
            over.play_to(u32::MAX);
            campaign(over, false)
        },
        || Opening::Boards,
        || {
            let mut battle = Battle::new(Board::find("town".as_ref(), 0).unwrap(), 1);
            battle.controls[0] = Control::Human;
            Opening::Battle(Box::new(battle))
        },
    ];
    for burst in 0..events / BURST {
        let (home, mut dice) = (TempDir::new().unwrap(), SplitMix64::seed_from_u64(burst));
        let (mut window, mut stamper) =
            (Harness::new(openings[burst as usize % openings.len()](), &home), Stamper::default());
        for _ in 0..BURST {
            if dice.random_ratio(1, 60) {
                window.size = vec2(dice.random_range(1.0..2000.0), dice.random_range(1.0..1200.0)).round();
                let scale = window.app.shared.screen.scale;
                assert!(
                    stamper.stamp(&window.app.draw().marks, scale).iter().all(|stamp| stamp.size.min_element() > 0)
                );
            }
            let events = random_event(&mut dice, &window);
            window.frame(RawInput { events, ..RawInput::default() }, dice.random_range(0..12));
        }
        // Every autosave that it left opens.
        window.close(&home);
    }
}

#[test]
fn random_input_breaks_no_scene() {
    storm(2000);
}

#[test]
#[ignore = "takes minutes; scripts/test runs it"]
fn a_hundred_thousand_random_events_break_no_scene() {
    storm(100_000);
}
