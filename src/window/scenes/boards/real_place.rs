//! The form that makes a board from a map.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;
use itertools::Itertools;

use crate::campaign::Scenario;
use crate::game::battle::of_map;
use crate::language::{Language, Phrase};
use crate::map::{Bundled, Map, Progress};
use crate::tactics::Board;
use crate::window::path_field::PathField;
use crate::window::scenes::map_choice;
use crate::window::shared::Shared;
use crate::window::task::Loading;
use crate::window::{files, widgets};

/// So many of a map's largest towns are offered as headquarters.
const TOWNS: usize = 200;

/// What a board is made from: a map, and the ids of the towns that have been chosen as headquarters.
#[derive(Clone, PartialEq)]
struct Choice {
    map: PathBuf,
    headquarters: [Option<String>; 2],
}

pub struct RealPlace {
    choice: Choice,
    /// The choice that was last worked on.
    asked: Option<Choice>,
    making: Option<Loading<(Arc<Map>, Board)>>,
    map: Option<Arc<Map>>,
    board: Option<Board>,
    path: PathField,
}

impl Default for RealPlace {
    fn default() -> Self {
        let choice = Choice { map: Bundled::DEFAULT.into(), headquarters: [None, None] };
        Self { choice, asked: None, making: None, map: None, board: None, path: PathField::default() }
    }
}

fn make(
    choice: Choice,
    known: Option<Arc<Map>>,
    seed: u64,
    language: Language,
    progress: &Progress,
) -> Result<(Arc<Map>, Board), String> {
    let load = || {
        let scenario = Scenario::find(&choice.map).map_err(|error| error.phrase(language))?;
        let sources = scenario.read(progress).map_err(|error| error.phrase(language))?;
        scenario.setup(&sources).map(|(setup, _)| setup.map).map_err(|error| error.phrase(language))
    };
    let map = known.map_or_else(load, Ok)?;
    let headquarters = choice.headquarters.into_iter().flatten().collect_vec();
    let board = of_map(&map, &headquarters, seed).map_err(|problem| problem.phrase(language))?;
    Ok((map, board))
}

impl RealPlace {
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.making.is_some() || self.asked.is_none()
    }

    /// Shows the form, and returns whether the board has changed.
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, seed: u64) -> bool {
        let mut source = self.choice.map.clone();
        map_choice::bundled(ui, shared, &mut source);
        source = self.path.show(ui, shared, files::MAPS, false).unwrap_or(source);
        if source != self.choice.map {
            (self.choice, self.map) = (Choice { map: source, headquarters: [None, None] }, None);
        }
        self.headquarters(ui, shared);

        if self.asked.as_ref() != Some(&self.choice) {
            let (choice, map, language) = (self.choice.clone(), self.map.clone(), shared.language);
            (self.asked, self.board) = (Some(choice.clone()), None);
            self.making = Some(Loading::start(move |progress| make(choice, map, seed, language, progress)));
            return true;
        }
        let Some(made) = self.making.as_mut().and_then(|making| making.task.poll()) else { return false };
        self.making = None;
        match made {
            Ok((map, board)) => {
                shared.prepare_fonts(
                    board.forces.iter().map(|force| force.name.get(shared.language)).collect_vec().into_iter(),
                );
                (self.map, self.board) = (Some(map), Some(board));
            }
            Err(fault) => shared.alert = Some(fault),
        }
        true
    }

    fn headquarters(&mut self, ui: &mut Ui, shared: &Shared) {
        let Some(map) = &self.map else { return };
        widgets::heading(ui, shared.text("boards-headquarters"));
        let towns = map.regions().iter().k_largest_by_key(TOWNS, |region| region.population).collect_vec();
        for side in 0..2 {
            // The second is chosen only once the first has been, and is never the same.
            let other = self.choice.headquarters[1 - side].clone();
            let towns = towns.iter().filter(|town| Some(&town.id) != other.as_ref());
            let towns = towns.map(|town| (Some(town.id.clone()), town.name.get(shared.language).to_owned()));
            let choices = [(None, shared.text("boards-any-town"))].into_iter().chain(towns);
            ui.add_enabled_ui(side == 0 || other.is_some(), |ui| {
                widgets::choice(ui, ("headquarters", side), &mut self.choice.headquarters[side], choices)
            });
        }
    }
}
