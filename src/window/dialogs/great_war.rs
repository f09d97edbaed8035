//! Finding a war that is worth watching, or one that a town wins.

use std::sync::Arc;

use egui::Ui;

use super::modal::show;
use super::status::bar;
use crate::campaign::{DramaSearch, Setup, random_seed};
use crate::game::{Cursor, Game};
use crate::language::say;
use crate::map::RegionId;
use crate::window::search::Search;
use crate::window::shared::Shared;
use crate::window::task::Simulation;
use crate::window::widgets;

/// The wars that are tried are this divided by the number of regions, within some bounds.
const REGIONS_IN_ALL_RUNS: u64 = 400_000;
const RUNS: [u64; 2] = [8, 2000];
/// So many times as many are tried for a town, which wins few.
const FOR_A_TOWN: u64 = 6;

struct Searching {
    town: Option<RegionId>,
    runs: u64,
    /// It gives the best seed.
    simulation: Simulation<Option<u64>>,
}

#[derive(Default)]
pub struct GreatWar {
    towns: Search,
    searching: Option<Searching>,
    /// The town for which the last search found nothing.
    failure: Option<Option<RegionId>>,
}

impl GreatWar {
    /// Returns a new game once one is found, and whether the dialog is closed. Towns are looked up at the cursor.
    pub fn show(&mut self, ui: &Ui, shared: &Shared, setup: &Arc<Setup>, cursor: &Cursor) -> (Option<Game>, bool) {
        let ((), is_dismissed) = show(ui, shared.text("great-war"), |ui| match &self.searching {
            Some(Searching { runs, simulation, .. }) => {
                ui.request_repaint();
                let done = simulation.progress.steps()[0] as f32 / *runs as f32;
                if bar(ui, shared.text("great-war-searching"), done, shared) {
                    self.searching = None;
                }
            }
            None => self.choices(ui, shared, setup, cursor),
        });
        let finished = self.searching.as_mut().and_then(|search| Some((search.simulation.task.poll()?, search.town)));
        let Some((seed, town)) = finished else { return (None, is_dismissed) };
        (self.searching, self.failure) = (None, Some(town));
        let mut found = seed.map(|seed| Game::new(setup.clone(), seed));
        if let Some(found) = &mut found {
            found.followed = town;
        }
        (found, is_dismissed || seed.is_some())
    }

    fn choices(&mut self, ui: &mut Ui, shared: &Shared, setup: &Arc<Setup>, cursor: &Cursor) {
        let is_any = widgets::row(ui, shared.text("great-war-any"), "", false).clicked();
        widgets::note(ui, shared.text("great-war-note"));
        widgets::heading(ui, shared.text("great-war-town"));
        match self.failure {
            Some(Some(town)) => {
                widgets::warning(
                    ui,
                    say!(shared.language, "great-war-lost", town = cursor.place(town, shared.language)),
                );
            }
            Some(None) => widgets::warning(ui, shared.text("great-war-none")),
            None => {}
        }
        let town = self.towns.show(ui, shared, cursor);
        if is_any || town.is_some() {
            let setup = setup.clone();
            let runs = (REGIONS_IN_ALL_RUNS / setup.map.regions().len() as u64).clamp(RUNS[0], RUNS[1]);
            let runs = runs * if town.is_some() { FOR_A_TOWN } else { 1 };
            let search =
                DramaSearch { seed: random_seed(), runs, most: 1, winner: town.map(|town| setup.first_owner(town)) };
            let simulation = Simulation::start(move |progress| {
                search.run(&setup, || progress.advance(1).is_ok()).0.first().map(|war| war.seed)
            });
            self.searching = Some(Searching { town, runs, simulation });
        }
    }
}
