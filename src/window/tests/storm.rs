//! Seeded random keys, clicks and resizes, through every scene.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use tempfile::TempDir;

use super::harness::{Harness, button, key};
use super::playing::defeated;
use super::{campaign, commanded, hokkaido, title};
use crate::campaign::Scenario;
use crate::export::{self, ExportError};
use crate::game::Opening;
use crate::game::battle::Settlement;
use crate::picture::SpriteCache;
use crate::tactics::{Battle, Board, Control};
use crate::teams::TeamId;

fn random_event(dice: &mut SplitMix64, window: &Harness) -> Vec<Event> {
    const KEYS: &str = "Space Space Enter Enter Enter Escape Tab Tab Left Right Up Down Home End Backspace + - ? 0 1 2 3 4 A B C D E F G H I L M N P Q R S T U W X Z";
    let anywhere =
        Pos2::new(dice.random_range(-20.0..window.size.x + 20.0), dice.random_range(-20.0..window.size.y + 20.0));
    let at = window
        .texts
        .choose(dice)
        .and_then(|(_, at)| *at)
        .filter(|at| at.is_finite() && dice.random())
        .unwrap_or(anywhere);
    let which = *[PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary].choose(dice).unwrap();
    let modifiers = if dice.random_ratio(1, 12) { Modifiers::COMMAND } else { Modifiers::NONE };
    let pressed = Key::from_name(KEYS.split(' ').collect::<Vec<_>>().choose(dice).unwrap()).unwrap();
    match dice.random_range(0..20) {
        0..8 => vec![key(pressed, true, modifiers), key(pressed, dice.random_ratio(1, 20), modifiers)],
        8..14 => vec![Event::PointerMoved(at), button(at, which, true), button(at, which, false)],
        14 => vec![button(at, which, dice.random())],
        15 => vec![Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: vec2(0.0, dice.random_range(-9.0..9.0)),
            source: egui::MouseWheelSource::Wheel,
            phase: egui::TouchPhase::Move,
            modifiers,
        }],
        16 => vec![Event::Text((*["a", "7", "札", "=", "\u{202e}"].choose(dice).unwrap()).into())],
        _ => vec![Event::PointerMoved(at)],
    }
}

/// Some text that only a scene shows, and the way to a window on that scene.
type Start = (&'static str, fn(&TempDir) -> Harness);

const STARTS: [Start; 13] = [
    ("Watch a war", |home| Harness::new(title(), home)),
    ("Sides", |home| Harness::new(Opening::SetUp(Box::new(Scenario::find("three-powers").unwrap()), None), home)),
    ("Make the video", |home| after_click(title(), "Make a video", home)),
    ("STANDINGS", |home| Harness::new(campaign(hokkaido(), false), home)),
    ("Let the CPU finish", |home| first_battle(Settlement::Duel, "Let the CPU finish", home)),
    ("End turn", |home| {
        let mut window = first_battle(Settlement::Field, "To battle", home);
        window.click("To battle");
        window
    }),
    ("Defeat", defeated),
    ("Look back", report),
    ("☆☆☆", |home| Harness::new(Opening::Boards, home)),
    ("Unknown Fog", |home| after_click(Opening::Boards, "Boards", home)),
    ("Test game", |home| after_click(Opening::Boards, "New", home)),
    // This board has funds and fog.
    ("Funds 800", |home| battle("mist", 2, home)),
    ("End turn", |home| battle("town", 1, home)),
];

fn after_click(opening: Opening, label: &str, home: &TempDir) -> Harness {
    let mut window = Harness::new(opening, home);
    window.click(label);
    window
}

/// Plays a commanded campaign until its first battle shows some text.
fn first_battle(battles: Settlement, text: &str, home: &TempDir) -> Harness {
    let mut window = Harness::new(campaign(commanded(battles), true), home);
    window.repeat_until(text, |window| window.press(&[Key::Num1, Key::Space]));
    window
}

fn report(home: &TempDir) -> Harness {
    let mut over = commanded(Settlement::Dice);
    over.player = None;
    over.play_to(u32::MAX);
    let mut window = Harness::new(campaign(over, true), home);
    window.press(&[Key::Space]);
    window
}

/// A battle on a bundled board, past its briefing, in which people command the first few teams.
fn battle(board: &str, people: u32, home: &TempDir) -> Harness {
    let mut battle = Battle::new(Board::find(board, 0).unwrap(), 1);
    for team in 0..people {
        battle.set_control(TeamId(team), Control::Human);
    }
    after_click(Opening::battle(battle), "To battle", home)
}

/// Shares so many random events out among the starts, each of which is used so many times.
fn storm(events: usize, visits: usize) {
    let bursts = visits * STARTS.len();
    for (seed, (text, start)) in (0..).zip(STARTS.iter().cycle().take(bursts)) {
        let home = TempDir::new().unwrap();
        let mut window = start(&home);
        window.wait_for(text);
        // Whatever is clicked, only pictures are written. A video would take longer than the whole test.
        window.app.shared.desktop.export = |game, job, progress| {
            if job.format.is_still() { export::export(game, job, progress) } else { Err(ExportError::Cancelled) }
        };
        burst(&mut window, events.div_ceil(bursts), &mut SplitMix64::seed_from_u64(seed));
        // Every autosave that it left opens.
        window.close(&home);
    }
}

/// Sends so many random events, and resizes the window now and then.
fn burst(window: &mut Harness, events: usize, dice: &mut SplitMix64) {
    let mut sprite_cache = SpriteCache::default();
    for _ in 0..events {
        if dice.random_ratio(1, 60) {
            window.size = vec2(dice.random_range(1.0..2000.0), dice.random_range(1.0..1200.0)).round();
            let sprites = sprite_cache.sprites(&window.app.draw().shapes, window.app.shared.screen.scale);
            assert!(sprites.iter().all(|sprite| sprite.size.min_element() > 0));
        }
        let events = random_event(dice, window);
        window.frame(RawInput { events, ..RawInput::default() }, dice.random_range(0..12));
    }
}

#[test]
fn random_input_breaks_no_scene() {
    storm(1300, 1);
}

#[test]
#[ignore = "takes minutes; scripts/test runs it"]
fn a_hundred_thousand_random_events_break_no_scene() {
    storm(100_000, 14);
}
