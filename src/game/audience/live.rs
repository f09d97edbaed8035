//! Lines that keep coming while a war is watched. However many come, they take a bounded memory and none of the
//! window's time.

use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::ballots::{Ballots, Places};
use super::order::Order;
use crate::background;
use crate::language::Problem;

/// Votes are counted at most this often, since counting takes a turn, and orders are given at most this often.
const VOTE_INTERVAL: Duration = Duration::from_secs(5);
const ORDER_INTERVAL: Duration = Duration::from_millis(250);
/// So many orders are read ahead. Whatever writes more has to wait.
const READ_AHEAD: usize = 64;

/// An order with its line's number.
type Numbered = (usize, Result<Order, Problem>);

/// A thread that reads lines. It ends with them.
pub struct Live {
    ballots: Arc<Mutex<Ballots>>,
    orders: Option<Receiver<Numbered>>,
    /// When something may next be taken.
    due: Instant,
}

fn in_background(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(|| {
        background::lower_priority();
        work();
    });
}

impl Live {
    pub fn votes(places: Places, lines: impl Iterator<Item = String> + Send + 'static) -> Self {
        let ballots = Arc::<Mutex<Ballots>>::default();
        let shared = Arc::downgrade(&ballots);
        in_background(move || {
            for (line, ballots) in lines.map_while(|line| Some((line, shared.upgrade()?))) {
                if let Some(ballot) = places.ballot(&line) {
                    ballots.lock().unwrap_or_else(PoisonError::into_inner).add(ballot);
                }
            }
        });
        Self { ballots, orders: None, due: Instant::now() }
    }

    pub fn orders(lines: impl Iterator<Item = String> + Send + 'static) -> Self {
        let (sender, orders) = sync_channel(READ_AHEAD);
        in_background(move || {
            let mut orders =
                (1..).zip(lines).filter_map(|(number, line)| Some((number, Order::parse(&line).transpose()?)));
            _ = orders.try_for_each(|order| sender.send(order));
        });
        Self { ballots: Arc::default(), orders: Some(orders), due: Instant::now() }
    }

    /// The ballots since they were last taken, if that was long enough ago.
    pub fn ballots(&mut self) -> Ballots {
        match self.ballots.try_lock() {
            Ok(mut ballots) if !ballots.is_empty() && Instant::now() >= self.due => {
                self.due = Instant::now() + VOTE_INTERVAL;
                std::mem::take(&mut ballots)
            }
            _ => Ballots::default(),
        }
    }

    /// The next order, if the last was long enough ago.
    pub fn order(&mut self) -> Option<Numbered> {
        let order = self.orders.as_ref().filter(|_| Instant::now() >= self.due)?.try_recv().ok()?;
        self.due = Instant::now() + ORDER_INTERVAL;
        Some(order)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{Rules, Setup};
    use crate::map::handmade::chain;

    #[test]
    fn a_vote_that_comes_live_is_handed_over() {
        let places = Places::new(&Setup::new(chain(&[1, 1]), Rules::fronts()), 1);
        let mut live = Live::votes(places, ["ann: R1".to_owned()].into_iter());
        let has_come = |_| {
            std::thread::sleep(Duration::from_millis(2));
            !live.ballots().is_empty()
        };
        assert!((0..10_000).any(has_come));
    }
}
