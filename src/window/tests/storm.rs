//! Seeded random keys, clicks and resizes, through every scene.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use tempfile::TempDir;

use super::harness::{Harness, button, key};
use super::{campaign, commanded, hokkaido, title};
use crate::campaign::Scenario;
use crate::game::Opening;
use crate::game::battle::Settlement;
use crate::picture::SpriteCache;
use crate::tactics::{Battle, Board, Control};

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

/// Sends so many random events, starting afresh in each scene in turn.
fn storm(events: u64) {
    const BURST: u64 = 250;
    let openings: [fn() -> Opening; 9] = [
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
            let mut battle = Battle::new(Board::find("mist", 0).unwrap(), 1);
            battle.controls.fill(Control::Human);
            Opening::battle(battle)
        },
        || {
            let mut battle = Battle::new(Board::find("town", 0).unwrap(), 1);
            battle.controls[0] = Control::Human;
            Opening::battle(battle)
        },
    ];
    for burst in 0..events / BURST {
        let home = TempDir::new().unwrap();
        let mut dice = SplitMix64::seed_from_u64(burst);
        let mut window = Harness::new(openings[burst as usize % openings.len()](), &home);
        let mut sprite_cache = SpriteCache::default();
        for _ in 0..BURST {
            if dice.random_ratio(1, 60) {
                window.size = vec2(dice.random_range(1.0..2000.0), dice.random_range(1.0..1200.0)).round();
                let scale = window.app.shared.screen.scale;
                assert!(
                    sprite_cache
                        .sprites(&window.app.draw().shapes, scale)
                        .iter()
                        .all(|sprite| sprite.size.min_element() > 0)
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
