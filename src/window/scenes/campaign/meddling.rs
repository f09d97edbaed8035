//! Carrying out a viewer's change to a game. A change to the past starts a branch.

use super::Campaign;
use super::dialog::Dialog;
use super::flow::subject;
use super::mode::Mode;
use super::region_form::Interference;
use crate::campaign::{Command, Edit, Phase};
use crate::language::Phrase;
use crate::show::Director;
use crate::window::scene::Transition;
use crate::window::session::Session;
use crate::window::shared::Shared;

impl Campaign {
    /// Interferes at once if the latest turn is shown, and otherwise asks first.
    pub(super) fn interfere(
        &mut self,
        interference: Interference,
        shared: &mut Shared,
        session: &mut Session,
    ) -> Option<Transition> {
        let game = &session.game;
        self.mode = Mode::Paused;
        if matches!(interference, Interference::TakeOver(..)) && game.setup().season().is_some() {
            shared.notify(shared.text("season-no-player"));
        } else if matches!(interference, Interference::Refight)
            && game.turn_before(game.cursor()).is_none_or(|turn| turn.odds().is_none())
        {
            shared.notify(shared.text("refight-nothing"));
        } else if game.is_latest(game.cursor()) {
            return self.carry_out(interference, shared, session);
        } else {
            self.dialog = Some(Dialog::Branch(interference));
        }
        None
    }

    pub(super) fn carry_out(
        &mut self,
        interference: Interference,
        shared: &mut Shared,
        session: &mut Session,
    ) -> Option<Transition> {
        let mut game = match interference {
            Interference::Refight => session.game.refought()?,
            _ if session.game.is_latest(session.game.cursor()) && session.game.state().phase() == Phase::Between => {
                session.game.clone()
            }
            _ => session.game.branch(),
        };
        match interference {
            Interference::Edit(edit) => {
                if let Edit::Rename(_, name) = &edit {
                    shared.check_fonts([name.as_str()].into_iter());
                }
                if let Err(refusal) = game.command(Command::Meddle(edit)) {
                    shared.notify(refusal.phrase(shared.language));
                    return None;
                }
            }
            Interference::TakeOver(player, difficulty) => {
                (game.player, game.difficulty) = (Some(player), difficulty);
                self.mode = Mode::Playing;
            }
            Interference::Refight => {}
        }
        // Whatever would be thrown away, a later turn or an ending, is kept in the old slot.
        if session.game.is_latest(session.game.cursor()) && session.game.outcome().is_none() {
            session.game = game;
        } else if !session.branch(game, shared) {
            return None;
        }
        self.chances.forget();
        self.director = Director::live(&session.game, subject(&session.game));
        self.go_to_end_of_turn(&session.game);
        if session.game.battle().is_some() {
            self.mode = Mode::Settling;
        }
        self.battle(&session.game, shared)
    }
}
