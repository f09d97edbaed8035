//! The whole app with made-up input in place of a window.

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use tempfile::TempDir;

use crate::game::{Game, Opening, save};
use crate::language::Language;
use crate::picture::Shape;
use crate::tactics::Battle;
use crate::window::app::App;
use crate::window::desktop::Desktop;
use crate::window::shared::Shared;
use crate::window::slots::Slot;

/// The most frames that a test waits for anything.
const LONGEST_WAIT: u32 = 20_000;

pub struct Harness {
    pub app: App,
    pub size: egui::Vec2,
    frames: u32,
    /// Each piece of text on the screen, with where it is if it is a control's.
    pub texts: Vec<(String, Option<Pos2>)>,
}

pub fn key(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

pub fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

/// What a window shares, on a desktop that keeps every file in `home`.
fn shared(home: &TempDir) -> Shared {
    let desktop = Desktop {
        home: Some(home.path().into()),
        folders: [(); 3].map(|()| home.path().into()),
        ask: |_, _, _| None,
        export: crate::export::export,
        has_speaker: false,
        takes_drops: true,
    };
    Shared::new(egui::Context::default(), desktop, Some(Language::English))
}

impl Harness {
    pub fn new(opening: Opening, home: &TempDir) -> Self {
        let app = App::new(opening, shared(home));
        let mut harness = Self { app, size: vec2(1280.0, 720.0), frames: 0, texts: Vec::new() };
        harness.wait(12);
        harness
    }

    pub fn frame(&mut self, input: RawInput, updates: u32) {
        self.frames += updates;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size / self.app.shared.egui.zoom_factor()));
        let mut output = self.app.input(RawInput { screen_rect, time: Some(f64::from(self.frames) / 50.0), ..input });
        output.textures_delta.clear();
        for _ in 0..updates {
            self.app.update(1.0 / 50.0);
        }
        let controls = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some((text.galley.text().into(), Some(text.visual_bounding_rect().center()))),
            _ => None,
        });
        let shapes = self.app.draw().shapes;
        let lines = shapes.iter().filter_map(|shape| {
            if let Shape::Text { run, .. } = shape { Some((run.text.clone(), None)) } else { None }
        });
        self.texts = controls.chain(lines).collect();
    }

    pub fn send(&mut self, events: Vec<Event>) {
        self.frame(RawInput { events, ..RawInput::default() }, 1);
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.send(Vec::new());
        }
    }

    /// Plays frames until something holds, with time for other threads between them, and fails if it never does.
    fn wait_until(&mut self, wanted: &str, holds: impl Fn(&Self) -> bool) {
        for _ in 0..LONGEST_WAIT {
            if holds(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_micros(500));
            self.wait(1);
        }
        panic!("waited in vain for {wanted} among {:?}", self.texts);
    }

    /// Plays frames for only as long as the real window would.
    pub fn rest(&mut self) {
        self.wait_until("the window to rest", |window| !window.app.is_moving());
    }

    /// The text on the control that has the keyboard's focus, if it is in view.
    pub fn focused(&self) -> Option<&str> {
        let egui = &self.app.shared.egui;
        let control = egui.read_response(egui.memory(|memory| memory.focused())?)?.interact_rect;
        self.texts
            .iter()
            .rev()
            .filter(|(_, at)| at.is_some_and(|at| control.contains(at)))
            .min_by_key(|(_, at)| at.map(|at| at.x as i32))
            .map(|(text, _)| text.as_str())
    }

    pub fn click_at(&mut self, at: Pos2) {
        for event in [
            Event::PointerMoved(at),
            button(at, PointerButton::Primary, true),
            button(at, PointerButton::Primary, false),
        ] {
            self.send(vec![event]);
        }
        self.wait(3);
    }

    pub fn press(&mut self, keys: &[Key]) {
        for &pressed in keys {
            self.send(vec![key(pressed, true, Modifiers::NONE), key(pressed, false, Modifiers::NONE)]);
            self.wait(3);
        }
    }

    /// Does something again and again for as long as something holds, but not for ever.
    pub fn repeat_while(&mut self, holds: impl Fn(&Self) -> bool, step: impl Fn(&mut Self)) {
        for _ in 0..2000 {
            if !holds(self) {
                return;
            }
            step(self);
        }
        panic!("it still holds among {:?}", self.texts);
    }

    /// The same until some text is on the screen.
    pub fn repeat_until(&mut self, part: &str, step: impl Fn(&mut Self)) {
        self.repeat_while(|window| !window.shows(part), step);
    }

    /// Types over whatever the field with the focus holds.
    pub fn retype(&mut self, text: &str) {
        self.send(vec![key(Key::A, true, Modifiers::COMMAND), key(Key::A, false, Modifiers::COMMAND)]);
        self.send(vec![Event::Text(text.into())]);
        self.wait(3);
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts.iter().any(|(text, _)| text.contains(part))
    }

    /// Plays frames until some text is on the screen.
    pub fn wait_for(&mut self, part: &str) {
        self.wait_until(&format!("{part:?}"), |window| window.shows(part));
    }

    /// The same, and then until any fade is over.
    pub fn until(&mut self, part: &str) {
        self.wait_for(part);
        self.wait(20);
    }

    pub fn click(&mut self, label: &str) {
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
        self.click_at(at);
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.frame(
            RawInput { dropped_files: vec![std::sync::Arc::new(Dropped(path.into()))], ..RawInput::default() },
            1,
        );
    }

    pub fn quit(self) {
        assert_eq!(self.app.shut_down(), None);
    }

    fn autosaves(home: &TempDir) -> Vec<Slot> {
        Slot::list(&shared(home), 99)
    }

    /// Closes the window, and returns the autosaves of campaigns, latest first.
    pub fn close(self, home: &TempDir) -> Vec<Game> {
        self.quit();
        let (battles, wars): (Vec<_>, Vec<_>) =
            Self::autosaves(home).into_iter().partition(|slot| save::is_battle(&slot.path));
        assert!(battles.iter().all(|slot| save::open_battle(&slot.path).is_ok()));
        wars.iter().map(|slot| Game::open(&slot.path).unwrap()).collect()
    }

    /// Closes the window, and returns the battle that was last autosaved.
    pub fn close_battle(self, home: &TempDir) -> Battle {
        self.quit();
        save::open_battle(&Self::autosaves(home)[0].path).unwrap()
    }
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}
