//! What the Sides tab remembers between frames.

use crate::campaign::{ContestantTable, RealmId, Setup, Tables};
use crate::window::path_field::PathField;

/// What a click on the map does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Select,
    Add,
    Move,
}

#[derive(Default)]
pub struct SidesTab {
    pub contestants_path: PathField,
    pub results_path: PathField,
    /// The table of contestants as it was last read. It is kept when a choice of column fails, so that it can be undone.
    pub last_table: Option<ContestantTable>,
    pub emblem_path: PathField,
    pub tool: Tool,
    /// The id of the realm that is being changed.
    pub selected: Option<String>,
    pub name: String,
}

impl SidesTab {
    /// The tab for a scenario's tables.
    pub fn new(tables: &Tables) -> Self {
        let [contestants_path, results_path] = [&tables.contestants, &tables.results]
            .map(|source| source.as_ref().and_then(|source| source.own_file()).map_or_default(PathField::new));
        Self { contestants_path, results_path, ..Self::default() }
    }

    pub fn selected(&self, setup: &Setup) -> Option<RealmId> {
        let id = self.selected.as_ref()?;
        setup.starting_realms().find(|&realm| setup.realm_id(realm) == id)
    }
}
