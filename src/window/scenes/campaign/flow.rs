//! Time passing on the campaign screen: playing, skipping ahead, stopping for the player, forecasting.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::super::battle::Field;
use super::super::duel::Duelling;
use super::super::result::Report;
use super::Campaign;
use crate::campaign::Odds;
use crate::game::battle::{Fight, Settlement};
use crate::game::{Action, Game, Step, Turn};
use crate::window::scene::Transition;
use crate::window::shared::Shared;

/// How long the start is shown before the first turn, and the last turn before the report.
const OVERTURE: f32 = 1.2;
const CURTAIN: f32 = 1.2;
/// One update plays turns for no longer than this. Past it, the game runs slower than was asked.
const BUDGET: Duration = Duration::from_millis(12);
/// While playing, a forecast is asked for at most this often.
const FORECAST_INTERVAL: Duration = Duration::from_millis(1500);
/// A forecast is dropped once the war has gone on for this many seconds at normal speed.
const STALE: f64 = 15.0;
/// On a larger map, a forecast would take too long to mean anything.
const LARGEST_FORECAST: usize = 20_000;

/// Why no further turn can be shown just now.
enum Halt {
    Stay,
    Leave(Transition),
}

impl Campaign {
    /// Stops play until the viewer starts it again.
    pub(super) fn pause(&mut self) {
        self.playback.is_playing = false;
        self.resumes = false;
        self.clock = 0.0;
    }

    /// Plays for one step of time.
    pub(super) fn play(&mut self, game: &mut Game, shared: &mut Shared) -> Option<Transition> {
        let began = Instant::now();
        self.clock += seconds * self.playback.speed();
        while self.playback.is_playing {
            let due = game.turn_before(game.cursor()).map_or(OVERTURE, |turn| turn.seconds);
            if self.clock < due && game.open_turn().is_none() {
                break;
            }
            self.clock = if began.elapsed() < BUDGET { (self.clock - due).max(0.0) } else { 0.0 };
            if let Err(halt) = self.advance(game, shared) {
                let is_over = game.outcome_at(game.cursor()).is_some();
                self.resumes = !is_over;
                self.playback.is_playing = false;
                self.clock = 0.0;
                return match halt {
                    Halt::Leave(transition) if is_over => Some(transition.after(CURTAIN)),
                    Halt::Leave(transition) => {
                        // It plays on as soon as the battle's scene gives way to this one again.
                        self.playback.is_playing = true;
                        Some(transition.after(CURTAIN))
                    }
                    Halt::Stay => None,
                };
            }
        }
        None
    }

    /// Pauses, and shows turns until one is `enough`.
    pub(super) fn skip(
        &mut self,
        game: &mut Game,
        shared: &mut Shared,
        enough: impl Fn(&Turn) -> bool,
    ) -> Option<Transition> {
        self.pause();
        let start = game.cursor().turn();
        loop {
            match self.advance(game, shared) {
                Ok(is_stop) if is_stop || game.turn_before(game.cursor()).is_some_and(&enough) => return None,
                Ok(_) => {}
                // The last turn is looked at before the report is.
                Err(Halt::Leave(transition)) if game.cursor().turn() == start || game.battle().is_some() => {
                    self.owes_a_step = game.battle().is_some();
                    return Some(transition);
                }
                Err(_) => {
                    self.is_concluded = false;
                    return None;
                }
            }
        }
    }

    /// Shows the next turn, and returns whether the viewer wants to stop on it.
    fn advance(&mut self, game: &mut Game, shared: &mut Shared) -> Result<bool, Halt> {
        let was_waiting = game.open_turn().is_some();
        match game.step() {
            Step::Played => Ok(self.announce(game, shared, was_waiting)),
            Step::AwaitsOrders => {
                shared.play("turn");
                Err(Halt::Stay)
            }
            Step::Over => {
                shared.play("victory");
                self.is_concluded = true;
                Err(Halt::Leave(Transition::push(Report::new(self.session.clone(), game))))
            }
            Step::AwaitsBattle => match self.battle(game, shared) {
                Some(transition) => Err(Halt::Leave(transition)),
                None => {
                    game.fight_out();
                    self.advance(game, shared)
                }
            },
        }
    }

    /// The scene for the battle under way, unless it is one of many that the CPU fights unseen.
    pub(super) fn battle(&self, game: &Game, shared: &mut Shared) -> Option<Transition> {
        let clash = *game.open_turn()?.clash()?;
        let is_players = game.commands(clash.attack.actor) || game.commands(clash.attack.defender);
        match game.battle()?.fight() {
            Fight::Duel(duel) if is_players => {
                Some(Transition::push(Duelling::new(self.session.clone(), duel.clone(), clash, game)))
            }
            Fight::Field(field) if is_players || game.battles == Settlement::Dice => {
                Some(Transition::push(Field::new((**field).clone(), Some(self.session.clone()), shared)))
            }
            _ => None,
        }
    }

    /// Sounds the turn that has just been played, and pauses for it if the viewer cares to.
    fn announce(&mut self, game: &Game, shared: &mut Shared, was_seen: bool) -> bool {
        let Some(turn) = game.turn_before(game.cursor()) else { return false };
        let effect = match turn.action {
            Action::Revolt(_) => Some("revolt"),
            _ if turn.is_upset() => Some("upset"),
            _ if turn.is_big => Some("fall"),
            _ => turn.clash().map(|clash| if clash.won == Some(true) { "take" } else { "repel" }),
        };
        if let Some(effect) = effect.filter(|_| turn.is_big || self.seconds(game) > 0.1) {
            shared.play(effect);
        }

        let news = if turn.fall.is_some_and(|(fallen, _)| game.commands(fallen)) {
            "pause-fallen"
        } else if shared.settings.pause_when_attacked
            && !was_seen
            && turn.clash().is_some_and(|clash| game.commands(clash.attack.defender))
        {
            "pause-attacked"
        } else if shared.settings.pause_for_town && game.followed.is_some_and(|town| turn.involves(town)) {
            "pause-town"
        } else {
            return false;
        };
        self.playback.is_playing = false;
        self.stopped = Some((turn.number, news));
        true
    }

    fn forecasts(game: &Game, shared: &Shared) -> bool {
        shared.settings.chances && game.setup().map.regions().len() <= LARGEST_FORECAST
    }

    pub(super) fn refresh_forecast(&mut self, game: &Game, shared: &Shared) {
        let turn = game.cursor().turn();
        let is_rushing = self.playback.is_playing || self.playback.is_held || self.is_scrubbing;
        let is_due = |(asked_for, at): (u32, Instant)| {
            asked_for != turn && (!is_rushing || self.forecaster.has_answered() && at.elapsed() > FORECAST_INTERVAL)
        };
        if Self::forecasts(game, shared) && self.forecast.is_none_or(is_due) {
            game.forecast(&mut self.forecaster);
            self.forecast = Some((turn, Instant::now()));
        }
        if self.forecaster.is_working() {
            shared.egui.request_repaint_after(Duration::from_millis(400));
        }
    }

    /// The column of chances, and the forecast to fill it with. While playing, a recent one will do.
    pub(super) fn chances(&self, game: &Game, shared: &Shared) -> Option<Option<Arc<Odds>>> {
        let shown = game.cursor().turn();
        let is_fresh = |&(turn, _): &(u32, _)| {
            if self.playback.is_playing {
                (game.timeline().time_after(shown) - game.timeline().time_after(turn)).abs() < STALE
            } else {
                self.forecaster.has_answered() && self.forecast.is_some_and(|(asked_for, _)| asked_for == shown)
            }
        };
        let odds = self.forecaster.odds().filter(is_fresh).map(|(_, odds)| odds);
        (Self::forecasts(game, shared) && game.outcome_at(game.cursor()).is_none()).then_some(odds)
    }
}
