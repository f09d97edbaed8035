//! What the editor's screen keeps between frames.

use std::path::PathBuf;
use std::sync::Arc;

use crate::tactics::{Board, Brush, Editor, Symmetry, Tally, Tile};
use crate::teams::TeamId;
use crate::window::dialogs::Destination;
use crate::window::known_file::KnownFile;
use crate::window::scenes::battle::BoardCamera;
use crate::window::task::Simulation;

pub struct BoardEditor {
    pub(super) editor: Editor,
    pub(super) tab: Tab,
    pub(super) brush: Brush,
    pub(super) team: TeamId,
    pub(super) symmetry: Symmetry,
    pub(super) cursor: Tile,
    pub(super) camera: BoardCamera,
    /// The board as it was opened or last saved.
    pub(super) saved: Arc<Board>,
    /// The file that the user last saved it to, and the draft that it was opened from.
    pub(super) file: Option<KnownFile>,
    pub(super) draft: Option<PathBuf>,
    pub(super) saving: Option<Destination>,
    /// The balance check, and the board that it is of.
    pub(super) balance: Option<(Arc<Board>, Balance)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Paint,
    Teams,
    Rules,
}

pub enum Balance {
    Checking(Simulation<Tally>),
    Checked(Tally),
}
