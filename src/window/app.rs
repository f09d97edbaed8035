//! The stack of scenes, the fades between them, and what goes on above them all.

use egui::{Event, FullOutput, Key, RawInput};

use super::keyboard::is_press;
use super::scene::{Change, Scene, Transition};
use super::shared::Shared;
use super::{dialogs, keyboard, scenes, style};
use crate::game::Opening;
use crate::picture::Picture;
use crate::picture::theme;

const SMALLEST: [f32; 2] = [480.0, 480.0];
/// The seconds that a fade takes, each way.
const FADE_SECONDS: f32 = 0.16;

pub struct App {
    /// The present scene is last. There is none only once the user has quit.
    scenes: Vec<Box<dyn Scene>>,
    leaving: Option<Transition>,
    /// How far the screen has faded, from 0 to 1.
    fade: f32,
    /// Whether something has moved since the controls were laid out.
    is_stale: bool,
    pub(super) shared: Shared,
}

/// The text that an event puts in a field.
fn typed(event: &Event) -> Option<&str> {
    match event {
        Event::Text(text) | Event::Paste(text) | Event::Ime(egui::ImeEvent::Commit(text)) => Some(text),
        _ => None,
    }
}

impl App {
    pub fn new(opening: Opening, mut shared: Shared) -> Self {
        style::apply(&shared.egui);
        Self { scenes: vec![scenes::open(opening, &mut shared)], leaving: None, fade: 1.0, is_stale: false, shared }
    }

    /// Takes one frame's input, and returns the controls to draw.
    pub fn input(&mut self, mut input: RawInput) -> FullOutput {
        // A window manager may ignore the smallest size. The layout then keeps it, and is cut off.
        if let Some(screen) = &mut input.screen_rect {
            screen.max = screen.max.max(SMALLEST.into());
        }
        let dropped = input.dropped_files.first().map(|file| file.path().to_owned());
        if let (Some(path), Some(scene)) = (dropped, self.scenes.last_mut())
            && !scene.accept(&path, &mut self.shared)
        {
            self.shared.open_file(path);
        }
        if self.leaving.is_some() {
            // A scene that is on its way out takes no orders.
            input.events.retain(|event| !is_press(event) && !matches!(event, Event::Text(_)));
        }
        if let Some(last) = input.events.iter().rfind(|event| is_press(event)) {
            style::show_focus(&self.shared.egui, matches!(last, Event::Key { .. }));
        }
        for event in &input.events {
            match event {
                Event::Key { pressed: true, .. } => self.shared.is_using_keys = true,
                Event::PointerMoved(_) | Event::PointerButton { .. } => self.shared.is_using_keys = false,
                _ => {}
            }
        }
        self.shared.prepare_fonts(input.events.iter().filter_map(typed));
        keyboard::step_through_forms(&self.shared.egui, &mut input);
        self.is_stale = false;
        self.shared.egui.clone().run_ui(input, |ui| {
            self.shared.measure(ui);
            if !ui.text_edit_focused() {
                if keyboard::pressed(ui, Key::L) {
                    self.shared.language = self.shared.language.other();
                }
                self.shared.settings.muted ^= keyboard::pressed(ui, Key::M);
            }
            dialogs::above_all(ui, &mut self.shared);
            let transition = self.scenes.last_mut().and_then(|scene| scene.input(ui, &mut self.shared));
            self.leaving = self.leaving.take().or(transition);
            let painter = ui.layer_painter(egui::LayerId::new(egui::Order::Debug, egui::Id::unique("fade")));
            if self.fade > 0.0 {
                painter.rect_filled(ui.content_rect(), 0.0, style::colour(theme::SEA.faded(self.fade)));
            }
        })
    }

    /// Moves on by some seconds.
    pub fn update(&mut self, seconds: f32) {
        self.is_stale = self.is_moving();
        let opened = self
            .shared
            .update(seconds)
            .map(|opening| Transition { change: Change::To(scenes::open(opening, &mut self.shared)), delay: 0.0 });
        self.leaving = opened.or(self.leaving.take());
        match &mut self.leaving {
            Some(transition) if transition.delay > 0.0 => transition.delay -= seconds,
            Some(_) if self.fade < 1.0 => self.fade = (self.fade + seconds / FADE_SECONDS).min(1.0),
            Some(_) => self.change_scene(),
            None => {
                self.fade = (self.fade - seconds / FADE_SECONDS).max(0.0);
                self.leaving = self.scenes.last_mut().and_then(|scene| scene.update(seconds, &mut self.shared));
            }
        }
        self.shared.play_music(self.scenes.iter().rev().find_map(|scene| scene.music()));
    }

    fn change_scene(&mut self) {
        let (kept, next) = match self.leaving.take().map(|transition| transition.change) {
            Some(Change::To(scene)) => (0, Some(scene)),
            Some(Change::Open(opening)) => {
                // The new scene may list what the old ones write as they are left.
                self.leave(0);
                (0, Some(scenes::open(opening, &mut self.shared)))
            }
            Some(Change::Push(scene)) => (self.scenes.len(), Some(scene)),
            Some(Change::Swap(scene)) => (self.scenes.len().saturating_sub(1), Some(scene)),
            Some(Change::Pop) => (self.scenes.len().saturating_sub(1), None),
            Some(Change::Quit) | None => (0, None),
        };
        self.leave(kept);
        self.scenes.extend(next);
        keyboard::drop_focus(&self.shared.egui);
    }

    fn leave(&mut self, kept: usize) {
        for mut scene in self.scenes.drain(kept..).rev() {
            scene.shutdown(&mut self.shared);
        }
    }

    pub fn draw(&mut self) -> Picture {
        self.scenes.last_mut().map(|scene| scene.draw(&mut self.shared)).unwrap_or_default()
    }

    /// Whether another frame is needed.
    pub fn is_moving(&self) -> bool {
        self.is_stale
            || self.fade > 0.0
            || self.leaving.is_some()
            || self.shared.is_busy()
            || self.scenes.last().is_some_and(|scene| scene.is_moving())
    }

    pub fn has_quit(&self) -> bool {
        self.scenes.is_empty()
    }

    /// Returns any bad news that there is no longer a window to show.
    pub fn shut_down(mut self) -> Option<String> {
        self.shared.alert = None;
        self.leave(0);
        self.shared.shut_down();
        self.shared.alert
    }
}
