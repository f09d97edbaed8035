//! The standings' column of chances: when to ask for a forecast, and whether the last one still holds.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::campaign::Odds;
use crate::game::{Forecaster, Game};
use crate::window::shared::Shared;

/// While turns rush by, a forecast is asked for at most this often.
const INTERVAL: Duration = Duration::from_millis(1500);
/// A forecast is dropped once the war has gone on for this many seconds at normal speed.
const STALE: f64 = 15.0;
/// On a larger map, a forecast would take too long to mean anything.
const LARGEST_MAP: usize = 20_000;

#[derive(Default)]
pub struct Chances {
    forecaster: Forecaster,
    /// The turn that was last asked about, and when.
    asked: Option<(u32, Instant)>,
}

fn is_wanted(game: &Game, shared: &Shared) -> bool {
    shared.settings.chances && game.setup().season().is_none() && game.setup().map.regions().len() <= LARGEST_MAP
}

impl Chances {
    /// Has the next refresh ask again, as it must once the game has changed course.
    pub fn forget(&mut self) {
        self.asked = None;
    }

    pub fn refresh(&mut self, game: &Game, is_rushing: bool, shared: &Shared) {
        let turn = game.cursor().turn();
        let is_due = |(asked_for, at): (u32, Instant)| {
            asked_for != turn && (!is_rushing || self.forecaster.has_answered() && at.elapsed() > INTERVAL)
        };
        if is_wanted(game, shared) && self.asked.is_none_or(is_due) {
            game.forecast(&mut self.forecaster);
            self.asked = Some((turn, Instant::now()));
        }
        if self.forecaster.is_working() {
            shared.egui.request_repaint_after(Duration::from_millis(400));
        }
    }

    /// Whether there is a column, and the forecast to fill it with. While playing, a recent one will do.
    pub fn column(&self, game: &Game, is_playing: bool, shared: &Shared) -> Option<Option<Arc<Odds>>> {
        let (shown, timeline) = (game.cursor().turn(), game.timeline());
        let is_fresh = |&(turn, _): &(u32, _)| {
            if is_playing {
                (timeline.time_after(shown) - timeline.time_after(turn)).abs() < STALE
            } else {
                self.forecaster.has_answered() && self.asked.is_some_and(|(asked_for, _)| asked_for == shown)
            }
        };
        let odds = self.forecaster.odds().filter(is_fresh).map(|(_, odds)| odds);
        (is_wanted(game, shared) && game.outcome_at(game.cursor()).is_none()).then_some(odds)
    }
}
