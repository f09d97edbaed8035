//! What the battle screen keeps between frames.

use super::camera::BoardCamera;
use super::selection::Selection;
use crate::show::{BattleCursor, BattleShow};
use crate::tactics::{Battle, Command};
use crate::teams::TeamId;
use crate::window::autosave::Autosave;
use crate::window::dialogs::SaveAs;
use crate::window::playback::Playback;
use crate::window::session::Handle;
use crate::window::task::Task;

pub struct BattleScene {
    pub(super) battle: Battle,
    pub(super) origin: Origin,
    pub(super) show: BattleShow,
    /// The battle at the playhead, which may be behind the battle itself.
    pub(super) cursor: BattleCursor,
    pub(super) selection: Selection,
    pub(super) camera: BoardCamera,
    pub(super) playback: Playback,
    /// Whether the CPU goes on by itself, or the past plays on.
    pub(super) is_playing: bool,
    /// Whether the user has gone back to an earlier turn.
    pub(super) is_rewound: bool,
    /// The person who is at the screen, and whose team's eyes the board is seen with in fog.
    pub(super) seated: Option<TeamId>,
    /// The `expert` CPU's next command, with how many came before it.
    pub(super) thinking: Task<(usize, Option<Command>)>,
    pub(super) dialog: Option<Dialog>,
    pub(super) has_shown_result: bool,
}

/// What a battle is part of, and so what keeps it.
pub enum Origin {
    /// Nothing: it has its own autosave. If `is_kept`, the user's own file is written too when it is left.
    Own { saves: Box<Autosave<Battle>>, is_kept: bool },
    /// A campaign, which waits for its outcome.
    Campaign(Handle),
    /// The editor, which is trying a board out. Nothing keeps it.
    Editor,
}

pub enum Dialog {
    Briefing,
    Menu,
    Help,
    Settings,
    Result,
    Save(Box<SaveAs>),
    /// Asking whether to start again.
    Again,
    /// Asking whether to end a turn in which some units have not acted.
    EndTurn,
}
