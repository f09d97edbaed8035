//! Each side's chance of winning from here, simulated on another thread with dice of its own.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::campaign::{Campaign, Odds};

/// Fewer runs than this say too little to show.
const FEWEST_RUNS: u64 = 150;
const MOST_RUNS: u64 = 1000;
/// The thread rests this many times as long as it works, to leave the machine to the window.
const REST: u32 = 9;
/// It works this long at a time, so that a frame which shares its core is not held up.
const TIME_SLICE: Duration = Duration::from_millis(1);

/// Makes the campaign to start from. Replaying up to an earlier turn is slow, so the thread does it.
pub type Start = Box<dyn FnOnce() -> Campaign + Send>;

#[derive(Default)]
struct Shared {
    /// The latest forecast, and the turn that it is from.
    odds: Option<(u32, Arc<Odds>)>,
    /// How many requests have been answered with enough runs, and how many with all of them.
    answered: u64,
    finished: u64,
}

/// A thread that keeps a forecast up to date. It ends when this is dropped.
pub struct Forecaster {
    requests: Sender<Start>,
    asked: u64,
    shared: Arc<Mutex<Shared>>,
}

impl Default for Forecaster {
    fn default() -> Self {
        let (requests, inbox) = channel();
        let shared = Arc::<Mutex<Shared>>::default();
        let outbox = shared.clone();
        std::thread::spawn(move || work(&inbox, &outbox));
        Self { requests, asked: 0, shared }
    }
}

impl Forecaster {
    /// Drops whatever is being simulated for this.
    pub fn ask(&mut self, start: Start) {
        self.asked += u64::from(self.requests.send(start).is_ok());
    }

    /// The latest forecast, and the turn that it is from.
    pub fn odds(&self) -> Option<(u32, Arc<Odds>)> {
        self.shared.lock().ok()?.odds.clone()
    }

    /// Whether the last request has a forecast.
    pub fn has_answered(&self) -> bool {
        self.shared.lock().is_ok_and(|shared| shared.answered == self.asked)
    }

    /// Whether the forecast may still change.
    pub fn is_working(&self) -> bool {
        self.shared.lock().is_ok_and(|shared| shared.finished < self.asked)
    }
}

fn work(inbox: &Receiver<Start>, shared: &Mutex<Shared>) {
    crate::background::lower_priority();
    let mut request = 0;
    let mut next = inbox.recv().ok();
    while let Some(start) = next.take() {
        request += 1;
        if let Ok(newer) = inbox.try_recv() {
            next = Some(newer);
            continue;
        }
        let start = start();
        let seed = start.forecast_seed();
        let mut scratch = start.clone();
        let mut odds = Odds::default();
        while odds.runs < MOST_RUNS && next.is_none() {
            let began = Instant::now();
            while odds.runs < MOST_RUNS && began.elapsed() < TIME_SLICE {
                odds.play_watched(&mut scratch, &start, seed, odds.runs, crate::background::give_way);
            }
            if let Ok(mut shared) = shared.lock()
                && (odds.runs >= MOST_RUNS || odds.runs >= FEWEST_RUNS && shared.answered < request)
            {
                *shared = Shared {
                    odds: Some((start.state().turn(), Arc::new(odds.clone()))),
                    answered: request,
                    finished: request - u64::from(odds.runs < MOST_RUNS),
                };
            }
            match inbox.recv_timeout(began.elapsed() * REST) {
                Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => return,
                newer => next = newer.ok(),
            }
        }
        next = next.or_else(|| inbox.recv().ok());
    }
}
