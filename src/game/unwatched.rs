//! A game that the CPU plays on with nobody watching. It keeps no turns, colours or chart.

use super::save::Snapshot;
use super::{Figures, Game, Player, Step, Turn};
use crate::campaign::State;

/// The turns of a game from its latest on. Only their events are kept, so that it can still be saved.
pub struct Unwatched {
    /// Its history and its moment stay as they were when it was left.
    game: Game,
    /// The player whose seat the CPU has taken.
    player: Option<Player>,
}

impl Unwatched {
    pub fn new(mut game: Game) -> Self {
        game.seek(u32::MAX);
        Self { player: game.player.take(), game }
    }

    pub fn state(&self) -> &State {
        self.game.state()
    }

    pub fn figures(&self) -> Figures {
        self.game.figures()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.game.snapshot_with(self.figures().turns, self.player)
    }
}

impl Iterator for Unwatched {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let game = &mut self.game;
        let mut played = None;
        while played.is_none() {
            match game.next_command() {
                Ok(command) => {
                    let done = game.record.command(&mut game.campaign, command, |turn, _| played = Some(turn));
                    done.expect("the CPU's commands are in order");
                    game.battle = None;
                }
                Err(Step::AwaitsBattle) => game.fight_out(),
                Err(_) => break,
            }
        }
        played
    }
}
