//! What a screen of the game is, and how one gives way to another.

use std::path::Path;

use super::shared::Shared;
use crate::campaign::Scenario;
use crate::game::{Game, Opening};
use crate::map::Bundled;
use crate::picture::Picture;

/// One screen of the game. It holds input and layout, and never rules.
pub trait Scene {
    /// Lays out the controls and answers keys and the pointer, once a frame.
    fn input(&mut self, ui: &mut egui::Ui, shared: &mut Shared) -> Option<Transition>;

    /// Moves on by some seconds.
    fn update(&mut self, _: f32, _: &mut Shared) -> Option<Transition> {
        None
    }

    /// What lies under the controls.
    fn draw(&mut self, shared: &mut Shared) -> Picture;

    /// Whether it needs updates. While nothing does, the window sleeps.
    fn is_moving(&self) -> bool {
        false
    }

    /// The name of its music.
    fn music(&self) -> Option<String> {
        None
    }

    /// Offers it a dropped file. One that it declines is opened as a game.
    fn accept(&mut self, _: &Path, _: &mut Shared) -> bool {
        false
    }

    /// Called once, when it is left for good or the window closes.
    fn shutdown(&mut self, _: &mut Shared) {}
}

/// A way out of a game.
#[derive(Clone, Copy)]
pub enum Exit {
    Title,
    Boards,
    Quit,
}

/// A change of scene, with a fade.
pub struct Transition {
    pub change: Change,
    /// The seconds to wait first.
    pub delay: f32,
}

pub enum Change {
    /// Every scene gives way to this one.
    To(Box<dyn Scene>),
    /// The same, for a scene that the present one does not name. [`scenes::open`](super::scenes::open) makes it.
    Open(Opening),
    /// This one covers the present one, which waits.
    Push(Box<dyn Scene>),
    /// This one takes the present one's place, over any that are underneath.
    Swap(Box<dyn Scene>),
    /// Back to the scene underneath.
    Pop,
    Quit,
}

impl Transition {
    pub const POP: Self = Self { change: Change::Pop, delay: 0.0 };
    pub const QUIT: Self = Self { change: Change::Quit, delay: 0.0 };

    pub fn to(scene: impl Scene + 'static) -> Self {
        Self { change: Change::To(Box::new(scene)), delay: 0.0 }
    }

    pub fn open(opening: Opening) -> Self {
        Self { change: Change::Open(opening), delay: 0.0 }
    }

    /// To a new campaign, which plays at once.
    pub fn start(game: Game) -> Self {
        Self::open(Opening::campaign(game, None, false))
    }

    pub fn push(scene: impl Scene + 'static) -> Self {
        Self { change: Change::Push(Box::new(scene)), delay: 0.0 }
    }

    pub fn swap(scene: impl Scene + 'static) -> Self {
        Self { change: Change::Swap(Box::new(scene)), delay: 0.0 }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }
}

impl From<Exit> for Transition {
    fn from(exit: Exit) -> Self {
        match exit {
            Exit::Title => {
                let scenario = Scenario::find(Bundled::DEFAULT).expect("the default map is bundled");
                Self::open(Opening::Title { scenario: Box::new(scenario), seed: None })
            }
            Exit::Boards => Self::open(Opening::Boards),
            Exit::Quit => Self::QUIT,
        }
    }
}
