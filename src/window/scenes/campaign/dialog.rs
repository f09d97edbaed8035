//! Which dialog is open on the campaign screen.

use super::action::ScreenAction;
use super::region_form::{Interference, RegionForm};
use crate::map::RegionId;
use crate::window::dialogs::{ExportAs, GreatWar, SaveAs, SaveList};
use crate::window::search::Search;

pub enum Dialog {
    Menu,
    Help,
    Settings,
    /// Finding a town to follow, to command or to meddle with.
    Search(ScreenAction, Search),
    Region(RegionForm),
    /// Asking whether to start a branch.
    Branch(Interference),
    Save(SaveAs),
    Load(SaveList),
    Export(Box<ExportAs>),
    GreatWar(Box<GreatWar>),
}

impl Dialog {
    pub fn region(region: RegionId) -> Self {
        Self::Region(RegionForm::new(region))
    }
}
