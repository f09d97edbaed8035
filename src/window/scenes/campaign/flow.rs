//! Time passing on the campaign screen: playing, skipping ahead, and stopping for the player.

use std::time::{Duration, Instant};

use super::super::battle::{BattleScene, Origin};
use super::super::duel::DuelScene;
use super::super::report::Report;
use super::super::verdict::Verdict;
use super::Campaign;
use super::mode::{Mode, StopReason};
use crate::game::battle::{Fight, Settlement};
use crate::game::{Game, Setback, Step, Turn};
use crate::language::Phrase;
use crate::show::{Deed, Show, Subject};
use crate::window::scene::Transition;
use crate::window::shared::Shared;

/// While playing, the screen waits this many seconds before it gives way to a battle.
const BEFORE_LEAVING: f32 = 1.2;
/// A show that is played faster than this makes no sound, since it would be only noise.
const LOUDEST_SPEED: f32 = 4.0;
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

/// What the camera is kept on: the followed town, or else the living player's, or else the story.
pub fn subject(game: &Game) -> Subject {
    let player = game.player.filter(|player| game.cursor().holding(player.realm).regions > 0);
    let town = game.followed.or(player.map(|player| game.setup().capital(player.realm)));
    town.map_or(Subject::Action, Subject::Town)
}

impl Campaign {
    pub(super) fn show<'a>(&'a self, game: &'a Game) -> Show<'a> {
        Show { game, script: self.director.script(), title: None }
    }

    /// Has the director catch up with the game, and the playhead with the turn that the game shows.
    pub(super) fn align_playhead(&mut self, game: &Game) {
        self.director.catch_up(game, subject(game));
        if self.director.script().turn_at(self.playback.playhead) != game.cursor().turn() {
            self.go_to_end_of_turn(game);
        }
    }

    /// Puts the playhead where the turn that the game shows has all been told, so that play goes on with the next.
    pub(super) fn go_to_end_of_turn(&mut self, game: &Game) {
        self.director.catch_up(game, subject(game));
        let span = self.director.script().span_of(game.cursor().turn());
        self.playback.playhead =
            if game.cursor().turn() == 0 { span.start } else { span.start + span.seconds() * (1.0 - 1e-6) };
    }

    /// Puts the playhead at the start of the turn that the game shows.
    pub(super) fn go_to_start_of_turn(&mut self, game: &Game) {
        self.director.catch_up(game, subject(game));
        self.playback.playhead = self.director.script().span_of(game.cursor().turn()).start;
    }

    /// Moves the playhead on by some seconds, and plays the turns that it comes to.
    pub(super) fn play(&mut self, seconds: f32, game: &mut Game, shared: &mut Shared) -> Option<Transition> {
        let began = Instant::now();
        self.align_playhead(game);
        let from = self.playback.playhead;
        self.playback.advance(seconds);
        let transition = self.play_due_turns(game, shared, began);
        if self.playback.speed() <= LOUDEST_SPEED {
            self.show(game).cues_between(from, self.playback.playhead).for_each(|(_, sound)| shared.play(sound));
        }
        transition
    }

    fn play_due_turns(&mut self, game: &mut Game, shared: &mut Shared, began: Instant) -> Option<Transition> {
        while self.playback.playhead >= self.director.script().span_of(game.cursor().turn()).end
            || game.open_turn().is_some()
        {
            // While the game waited for an order or a battle, the show did too.
            let has_waited = game.open_turn().is_some();
            match self.next_turn(game, shared) {
                Next::Shown if has_waited || began.elapsed() > BUDGET => self.go_to_start_of_turn(game),
                Next::Shown => continue,
                Next::Stop(reason) => return self.stop(game, reason),
                Next::Orders => self.mode = Mode::AwaitingOrders,
                // It plays on as soon as the battle's scene gives way to this one again.
                Next::Battle(transition) => return Some(transition.after(BEFORE_LEAVING)),
                Next::Over if self.playback.playhead >= self.director.script().end() => {
                    return Some(self.conclude(game));
                }
                Next::Over => {}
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
                Next::Stop(reason) => break self.stop(game, reason),
                Next::Battle(transition) => {
                    self.mode = Mode::Settling;
                    break Some(transition);
                }
                // The last turn is looked at before the report is.
                Next::Over if game.cursor().turn() == start => {
                    shared.play("victory");
                    return Some(self.conclude(game));
                }
                Next::Shown | Next::Orders | Next::Over => break None,
            }
        };
        self.go_to_end_of_turn(game);
        let turn = game.turn_before(game.cursor()).filter(|turn| turn.number != start && !self.playback.is_held);
        turn.and_then(|turn| Deed::of(turn, game.cursor())).into_iter().for_each(|deed| shared.play(deed.sound()));
        transition
    }

    /// Stops on the turn that is shown. If the player has fallen in it, returns the way to the defeat.
    fn stop(&mut self, game: &Game, reason: StopReason) -> Option<Transition> {
        self.mode = Mode::Stopped { turn: game.cursor().turn(), reason };
        self.go_to_end_of_turn(game);
        let realm = game.player.filter(|_| reason == StopReason::PlayerFell && game.is_latest(game.cursor()))?.realm;
        let report = game.outcome().map(|_| self.report(game));
        Some(
            Transition::push(Verdict::new(self.session.clone(), game, realm, &self.builder, report))
                .after(BEFORE_LEAVING),
        )
    }

    fn report(&self, game: &Game) -> Report {
        Report::new(self.session.clone(), self.show(game), &self.builder)
    }

    /// Pauses on the show's closing, and returns the way to the report. A player who has lasted gets a verdict first.
    fn conclude(&mut self, game: &Game) -> Transition {
        self.mode = Mode::Paused;
        self.playback.playhead = self.director.script().end();
        match game.player.filter(|player| game.state().is_alive(player.realm)) {
            Some(player) => Transition::push(Verdict::new(
                self.session.clone(),
                game,
                player.realm,
                &self.builder,
                Some(self.report(game)),
            )),
            None => Transition::push(self.report(game)),
        }
    }

    /// Plays the audience's turn, if it has one now, and returns whether it did.
    fn hear_audience(&mut self, game: &mut Game, shared: &mut Shared) -> bool {
        self.audience.collect().and_then(|()| self.audience.act(game)).unwrap_or_else(|setback| {
            let (Setback::Mistake(fault) | Setback::Refused(fault)) = setback;
            shared.notify(fault.phrase(shared.language));
            false
        })
    }

    /// Shows the next turn if there can be one now.
    fn next_turn(&mut self, game: &mut Game, shared: &mut Shared) -> Next {
        let was_seen = game.open_turn().is_some();
        let step = if self.hear_audience(game, shared) { Step::Played } else { game.step() };
        self.director.catch_up(game, subject(game));
        match step {
            Step::Played => stop_reason(game, shared, was_seen).map_or(Next::Shown, Next::Stop),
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

    /// Whether turns are passing quickly without the show: by a drag or by a key that is held.
    pub(super) fn is_rushing(&self) -> bool {
        self.mode == Mode::Scrubbing || self.mode != Mode::Playing && self.playback.is_held
    }

    /// The scene for the battle under way, unless it is one of many that the CPU fights unseen.
    pub(super) fn battle(&self, game: &Game, shared: &mut Shared) -> Option<Transition> {
        let clash = *game.open_turn()?.clash()?;
        let is_players = game.commands(clash.attack.actor) || game.commands(clash.attack.defender);
        match game.battle()?.fight() {
            Fight::Duel(duel) if is_players => {
                Some(Transition::push(DuelScene::new(self.session.clone(), duel.clone(), clash, game)))
            }
            Fight::Field(field) if is_players || game.battles == Settlement::Dice => Some(Transition::push(
                BattleScene::new((**field).clone(), Origin::Campaign(self.session.clone()), shared),
            )),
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
