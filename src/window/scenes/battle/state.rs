//! What the battle screen keeps between frames.

use super::camera::BoardCamera;
use super::selection::Selection;
use crate::show::{BattleCursor, BattleShow};
use crate::tactics::Battle;
use crate::window::playback::Playback;
use crate::window::scene::Exit;
use crate::window::session::Handle;

pub struct Field {
    pub(super) battle: Battle,
    /// The campaign that waits for this battle's outcome.
    pub(super) session: Option<Handle>,
    pub(super) show: BattleShow,
    /// The battle at the playhead, which may be behind the battle itself.
    pub(super) cursor: BattleCursor,
    pub(super) selection: Selection,
    pub(super) camera: BoardCamera,
    pub(super) playback: Playback,
    /// Whether the CPU goes on by itself.
    pub(super) is_playing: bool,
    pub(super) dialog: Option<Dialog>,
    /// Whether the result has been shown.
    pub(super) is_told: bool,
}

#[derive(Clone, Copy)]
pub enum Dialog {
    Briefing,
    Menu,
    Help,
    Settings,
    Result,
    /// Asking whether to give up a board, which is not saved.
    Leave(Exit),
    /// Asking the same before starting it again.
    Again,
    /// Asking whether to end a turn in which some units have not acted.
    EndTurn,
}
