//! Play, pause, step and speed: the same keys and buttons in a campaign and on a board.

use egui::{Event, Key, RichText, Ui};

use super::icons::{self, Icon};
use super::keyboard::{pressed, presses};
use super::shared::Shared;
use crate::show::Playhead;

/// How many times normal speed can be halved, and doubled.
const SPEEDS: [i8; 2] = [-2, 6];

/// The keys that move through time for as long as they are held.
const STEPPING: [Key; 5] = [Key::Space, Key::ArrowLeft, Key::ArrowRight, Key::R, Key::N];

/// The keys for speed and the camera, each with the key of its description.
pub const KEYS: [(&str, &str); 3] = [("+  −", "key-speed"), ("Z  X  0", "key-zoom"), ("W A S D", "key-pan")];

/// The window's clock: a place in a show, and how fast it moves while the show plays.
#[derive(Default)]
pub struct Playback {
    pub playhead: Playhead,
    /// Whether a key is being held down to repeat.
    pub is_held: bool,
    doublings: i8,
}

/// What the user asked for in one frame.
#[derive(Default)]
pub struct Requests {
    pub steps: usize,
    /// Whether to play from now on, if that was asked.
    pub plays: Option<bool>,
    pub wants_help: bool,
    pub wants_menu: bool,
}

impl Requests {
    /// Help and the menu, by their keys.
    pub fn of_keys(ui: &Ui) -> Self {
        let wants_help = [Key::Questionmark, Key::Slash, Key::F1].into_iter().any(|key| pressed(ui, key));
        Self { steps: 0, plays: None, wants_help, wants_menu: pressed(ui, Key::Escape) }
    }

    /// Help and the menu, by their buttons.
    pub fn buttons(&mut self, ui: &mut Ui, shared: &Shared) {
        self.wants_help |= icons::button(ui, Icon::Letter("?"), &shared.text("tip-help"));
        self.wants_menu |= icons::button(ui, Icon::Menu, &shared.text("tip-menu"));
    }

    /// Whichever of a scene's two dialogs was asked for.
    pub fn dialog<D>(&self, help: D, menu: D) -> Option<D> {
        self.wants_help.then_some(help).or(self.wants_menu.then_some(menu))
    }
}

impl Playback {
    /// Moves the playhead on by some seconds of wall time.
    pub fn advance(&mut self, seconds: f32) {
        self.playhead += f64::from(seconds * self.speed());
    }

    /// The multiple of normal speed.
    pub fn speed(&self) -> f32 {
        2.0_f32.powi(self.doublings.into())
    }

    fn change_speed(&mut self, by: i8) {
        self.doublings = (self.doublings + by).clamp(SPEEDS[0], SPEEDS[1]);
    }

    pub fn keys(&mut self, ui: &Ui, is_playing: bool) -> Requests {
        let is_repeating = |wanted: Key| {
            ui.input(|input| {
                input.events.iter().any(|event| matches!(event, Event::Key { key, repeat: true, .. } if *key == wanted))
            })
        };
        self.is_held = STEPPING
            .into_iter()
            .any(|key| (self.is_held || is_repeating(key)) && ui.input(|input| input.key_down(key)));
        let is_toggled = !is_repeating(Key::Enter) && pressed(ui, Key::Enter);
        let steps = presses(ui, Key::Space);
        let plays = if steps > 0 { Some(false) } else { is_toggled.then_some(!is_playing) };
        let count = |keys: &[Key]| keys.iter().map(|&key| presses(ui, key).min(9) as i8).sum::<i8>();
        self.change_speed(count(&[Key::Plus, Key::Equals, Key::Semicolon]) - count(&[Key::Minus]));
        Requests { steps, plays, ..Requests::of_keys(ui) }
    }

    /// The buttons. `own` adds a scene's: it is called with `true` after Step, and with `false` before Help.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        shared: &Shared,
        is_playing: bool,
        requests: &mut Requests,
        mut own: impl FnMut(&mut Ui, &Shared, bool),
    ) {
        let (icon, tip) = if is_playing { (Icon::Pause, "tip-pause") } else { (Icon::Play, "tip-play") };
        if icons::button(ui, icon, &shared.text(tip)) {
            requests.plays = Some(!is_playing);
        }
        if icons::button(ui, Icon::Step, &shared.text("tip-step")) {
            requests.plays = Some(false);
            requests.steps += 1;
        }
        own(ui, shared, true);
        ui.add_space(8.0);
        let slower = icons::button(ui, Icon::Letter("−"), &shared.text("tip-slower"));
        ui.add_sized([44.0, 32.0], egui::Label::new(RichText::new(format!("×{}", self.speed())).size(13.0)).extend());
        let faster = icons::button(ui, Icon::Letter("+"), &shared.text("tip-faster"));
        self.change_speed(i8::from(faster) - i8::from(slower));
        ui.add_space(8.0);
        own(ui, shared, false);
        requests.buttons(ui, shared);
    }
}
