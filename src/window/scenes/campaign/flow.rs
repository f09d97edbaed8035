//! Time passing on the campaign screen: playing, skipping ahead, and stopping for the player.

use std::time::{Duration, Instant};

use super::super::battle::Field;
use super::super::duel::Duelling;
use super::super::result::Report;
use super::Campaign;
use super::mode::{Mode, StopReason};
use crate::game::battle::{Fight, Settlement};
use crate::game::{Game, Step, Turn};
use crate::show::{Show, Subject};
use crate::window::scene::Transition;
use crate::window::shared::Shared;

/// While playing, the screen waits this many seconds before it gives way to a battle or to the report.
const BEFORE_LEAVING: f32 = 1.2;
/// One update plays turns for no longer than this. Past it, the game runs slower than was asked.
const BUDGET: Duration = Duration::from_millis(12);

/// What came of asking for the next turn.
enum Next {
    Shown,
    /// It is shown, and the viewer wants to stop on it.
    Stop(StopReason),
    Orders,
    Battle(Transition),
    Over,
}

/// A game's show. Its camera is on the followed town, or else on the living player's.
pub fn show(game: &Game) -> Show<'_> {
    let player = game.player.filter(|player| game.cursor().holding(player.realm).regions > 0);
    let town = game.followed.or(player.map(|player| game.cursor().capital(player.realm)));
    Show::live(game, town.map_or(Subject::Map, Subject::Town))
}

impl Campaign {
    /// Puts the playhead at the start of the turn that the game shows, unless it is within that turn already.
    pub(super) fn align_playhead(&mut self, game: &Game) {
        if show(game).beat_at(self.playback.playhead).turn != game.cursor().turn() {
            self.rewind_beat(game);
        }
    }

    /// Puts the playhead at the start of the turn that the game shows.
    pub(super) fn rewind_beat(&mut self, game: &Game) {
        self.playback.playhead = show(game).beat_of(game.cursor().turn()).span.start;
    }

    /// Moves the playhead on by some seconds, and plays the turns that it comes to.
    pub(super) fn play(&mut self, seconds: f32, game: &mut Game, shared: &mut Shared) -> Option<Transition> {
        let began = Instant::now();
        self.align_playhead(game);
        self.playback.advance(seconds);
        while self.playback.playhead >= show(game).beat_of(game.cursor().turn()).span.end || game.open_turn().is_some()
        {
            // While the game waited for an order or a battle, the show did too.
            let has_waited = game.open_turn().is_some();
            match self.next_turn(game, shared) {
                Next::Shown if has_waited || began.elapsed() > BUDGET => self.rewind_beat(game),
                Next::Shown => continue,
                Next::Stop(reason) => self.stop(game, reason),
                Next::Orders => self.mode = Mode::AwaitingOrders,
                // It plays on as soon as the battle's scene gives way to this one again.
                Next::Battle(transition) => return Some(transition.after(BEFORE_LEAVING)),
                Next::Over => return Some(self.conclude(game, shared).after(BEFORE_LEAVING)),
            }
            break;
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
        self.mode = Mode::Paused;
        let start = game.cursor().turn();
        let transition = loop {
            match self.next_turn(game, shared) {
                Next::Shown if !game.turn_before(game.cursor()).is_some_and(&enough) => {}
                Next::Stop(reason) => {
                    self.stop(game, reason);
                    break None;
                }
                Next::Battle(transition) => {
                    self.mode = Mode::Settling;
                    break Some(transition);
                }
                // The last turn is looked at before the report is.
                Next::Over if game.cursor().turn() == start => return Some(self.conclude(game, shared)),
                Next::Shown | Next::Orders | Next::Over => break None,
            }
        };
        self.rewind_beat(game);
        transition
    }

    fn stop(&mut self, game: &Game, reason: StopReason) {
        self.mode = Mode::Stopped { turn: game.cursor().turn(), reason };
        self.rewind_beat(game);
    }

    /// Pauses on the show's closing, and returns the way to the report.
    fn conclude(&mut self, game: &Game, shared: &mut Shared) -> Transition {
        let show = show(game);
        self.mode = Mode::Paused;
        if let Some(closing) = show.closing() {
            self.playback.playhead = closing.span.start;
            show.sound(closing, 0.0).into_iter().for_each(|sound| shared.play(sound));
        }
        Transition::push(Report::new(self.session.clone(), game))
    }

    /// Shows the next turn if there can be one now, and sounds it.
    fn next_turn(&self, game: &mut Game, shared: &mut Shared) -> Next {
        let was_seen = game.open_turn().is_some();
        match game.step() {
            Step::Played => {
                let show = show(game);
                if let Some(sound) = show.sound(show.beat_of(game.cursor().turn()), self.speed().into()) {
                    shared.play(sound);
                }
                stop_reason(game, shared, was_seen).map_or(Next::Shown, Next::Stop)
            }
            Step::AwaitsOrders => {
                shared.play("turn");
                Next::Orders
            }
            Step::Over => Next::Over,
            Step::AwaitsBattle => match self.battle(game, shared) {
                Some(transition) => Next::Battle(transition),
                None => {
                    game.fight_out();
                    self.next_turn(game, shared)
                }
            },
        }
    }

    /// How many times faster than normal turns are passing: none while they rest, and without limit while they are
    /// dragged or a key is held.
    pub(super) fn speed(&self) -> f32 {
        match self.mode {
            Mode::Playing => self.playback.speed(),
            Mode::Scrubbing => f32::INFINITY,
            _ if self.playback.is_held => f32::INFINITY,
            _ => 0.0,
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
}

/// Why the viewer wants to stop on the turn that has just been played, if they do.
fn stop_reason(game: &Game, shared: &Shared, was_seen: bool) -> Option<StopReason> {
    let (turn, settings) = (game.turn_before(game.cursor())?, &shared.settings);
    let is_attacked = turn.clash().is_some_and(|clash| game.commands(clash.attack.defender));
    if turn.fall.is_some_and(|(fallen, _)| game.commands(fallen)) {
        Some(StopReason::PlayerFell)
    } else if settings.pause_when_attacked && is_attacked && !was_seen {
        Some(StopReason::PlayerAttacked)
    } else {
        let is_involved = game.followed.is_some_and(|town| turn.involves(town));
        (settings.pause_for_town && is_involved).then_some(StopReason::FollowedTown)
    }
}
