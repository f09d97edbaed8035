//! The chance that a player has from the town that is picked.

use std::sync::Arc;

use egui::Ui;

use crate::campaign::{Commander, Rules, Setup};
use crate::language::{percent, say};
use crate::progress::Progress;
use crate::window::shared::Shared;
use crate::window::task::Simulation;
use crate::window::widgets;

/// The wars that are played are this divided by the number of regions, but no more than `MOST_RUNS`. With fewer than
/// `FEWEST_RUNS` nothing is said.
const REGIONS_IN_ALL_RUNS: u64 = 200_000;
const MOST_RUNS: u64 = 400;
const FEWEST_RUNS: u64 = 40;

/// An estimate, which is made again whenever what it is of changes.
pub struct Chance {
    of: (Commander, Rules),
    simulation: Simulation<f64>,
    share: Option<f64>,
}

/// Shows the chance, and starts to work it out if it is not the one that is `known`.
pub fn show(ui: &mut Ui, shared: &Shared, known: &mut Option<Chance>, commander: Commander, setup: Setup) {
    let runs = (REGIONS_IN_ALL_RUNS / setup.map.regions().len() as u64).min(MOST_RUNS);
    if runs < FEWEST_RUNS {
        return;
    }
    let of = (commander, setup.rules.clone());
    known.take_if(|known| known.of != of);
    let chance = known.get_or_insert_with(|| {
        let work = move |progress: &Progress| commander.chance(&Arc::new(setup), 1, runs, || !progress.is_cancelled());
        Chance { of, simulation: Simulation::start(work), share: None }
    });
    chance.share = chance.share.or_else(|| chance.simulation.task.poll());
    match chance.share {
        Some(share) => widgets::warning(ui, say!(shared.language, "player-chance", chance = percent(share.max(1e-9)))),
        None => {
            ui.request_repaint_after(std::time::Duration::from_millis(100));
            widgets::warning(ui, shared.text("player-chance-coming"));
        }
    }
}
