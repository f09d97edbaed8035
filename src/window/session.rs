//! A campaign with its autosave.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::autosave::Autosave;
use super::shared::Shared;
use crate::game::Game;

pub struct Session {
    pub game: Game,
    pub saves: Autosave<Game>,
}

/// A session as the campaign's scene shares it with those that cover it.
pub type Handle = Rc<RefCell<Session>>;

impl Session {
    pub fn new(game: Game, file: Option<PathBuf>, shared: &Shared) -> Self {
        Self { saves: Autosave::new(&game, file, shared), game }
    }

    /// Starts an autosave if one is due.
    pub fn autosave(&mut self, shared: &mut Shared) {
        self.saves.update(&self.game, shared);
    }

    /// Goes on with another line of the same game in a new slot, once the old one is safe in its own.
    pub fn branch(&mut self, game: Game, shared: &mut Shared) -> bool {
        self.saves.branch(&mut self.game, game, shared)
    }
}
