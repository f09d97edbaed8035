//! Votes and orders that wait for their turn.

#[cfg(feature = "window")]
use std::cell::LazyCell;
use std::collections::VecDeque;

use super::ballots::{Ballots, Places};
#[cfg(feature = "window")]
use super::live::Live;
use super::order::Order;
use crate::campaign::{Command, Edit, Phase};
use crate::document::{Document, DocumentError};
use crate::game::Game;
use crate::language::Problem;

/// Why an order was not carried out.
#[derive(Debug)]
pub enum Setback {
    /// It is wrongly written, or names nothing on the map.
    Mistake(DocumentError),
    /// The war does not allow it as things stand.
    Refused(DocumentError),
}

/// Votes and orders that are yet to be part of a game.
#[derive(Default)]
pub struct Audience {
    ballots: Ballots,
    /// Each with its line, in the order of their turns.
    orders: VecDeque<(usize, Order)>,
    /// The name of the file that they are from.
    file: String,
    /// It starts when it is first asked, so lines are left for others to read if no window opens.
    #[cfg(feature = "window")]
    live: Option<LazyCell<Live, Box<dyn FnOnce() -> Live + Send>>>,
}

impl Audience {
    /// Takes the votes among some lines.
    pub fn read_votes(&mut self, game: &Game, lines: impl Iterator<Item = impl AsRef<str>>) {
        let places = Places::new(game.setup(), game.seed());
        for ballot in lines.filter_map(|line| places.ballot(line.as_ref())) {
            self.ballots.add(ballot);
        }
    }

    /// Takes a file of orders, unless one is wrongly written.
    pub fn read_orders(&mut self, Document { name, text }: Document) -> Result<(), DocumentError> {
        self.file = name;
        for (line, text) in (1..).zip(text.lines()) {
            let order = Order::parse(text).map_err(|problem| self.error(line, problem))?;
            self.orders.extend(order.map(|order| (line, order)));
        }
        self.orders.make_contiguous().sort_by_key(|(_, order)| order.turn);
        Ok(())
    }

    /// Takes votes from lines as they come, on another thread.
    #[cfg(feature = "window")]
    pub(crate) fn listen_for_votes(&mut self, game: &Game, lines: impl Iterator<Item = String> + Send + 'static) {
        let places = Places::new(game.setup(), game.seed());
        self.live = Some(LazyCell::new(Box::new(|| Live::votes(places, lines))));
    }

    /// The same for orders.
    #[cfg(feature = "window")]
    pub(crate) fn listen_for_orders(&mut self, name: String, lines: impl Iterator<Item = String> + Send + 'static) {
        self.file = name;
        self.live = Some(LazyCell::new(Box::new(|| Live::orders(lines))));
    }

    /// Takes in what has come live, if it is time to.
    #[cfg(feature = "window")]
    pub(crate) fn collect(&mut self) -> Result<(), Setback> {
        /// Orders for later turns stop the stream once so many wait.
        const MOST_WAITING: usize = 1000;
        let Some(live) = self.live.as_mut().map(LazyCell::force_mut) else { return Ok(()) };
        if self.ballots.is_empty() {
            self.ballots = live.ballots();
        }
        if let Some((line, order)) = (self.orders.len() < MOST_WAITING).then(|| live.order()).flatten() {
            let order = order.map_err(|problem| Setback::Mistake(self.error(line, problem)))?;
            self.orders.insert(self.orders.partition_point(|(_, other)| other.turn <= order.turn), (line, order));
        }
        Ok(())
    }

    fn error(&self, line: usize, problem: Problem) -> DocumentError {
        DocumentError { file: self.file.clone(), line: Some(line), problem }
    }

    /// The turn after which it next has something to do.
    pub(crate) fn next_turn(&self) -> Option<u32> {
        if self.ballots.is_empty() { self.orders.front().map(|(_, order)| order.turn) } else { Some(0) }
    }

    /// Counts the votes or gives the next order, if that is due and the game is between its latest turn and the next.
    /// Returns whether it played a turn.
    pub fn act(&mut self, game: &mut Game) -> Result<bool, Setback> {
        if !game.is_latest(game.cursor()) || game.state().phase() != Phase::Between {
            return Ok(false);
        } else if !self.ballots.is_empty() {
            let votes =
                game.timeline().recorder().voters().countable(std::mem::take(&mut self.ballots).votes(game.state()));
            return Ok(game.command(Command::Meddle(Edit::Votes(votes))).is_ok());
        }
        let Some((line, order)) = self.orders.pop_front_if(|(_, order)| order.turn <= game.cursor().turn()) else {
            return Ok(false);
        };
        let edit = order.edit(game).map_err(|problem| Setback::Mistake(self.error(line, problem)))?;
        let refused =
            |refusal: crate::campaign::Refusal| self.error(line, Problem::About(refusal.key(), String::new()));
        game.command(Command::Meddle(edit)).map(|()| true).map_err(|refusal| Setback::Refused(refused(refusal)))
    }
}
