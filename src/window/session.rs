//! A game with its autosave. Each campaign, and each branch of one, has a slot of its own.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use super::shared::Shared;
use super::slots::{Label, folder};
use super::task::Task;
use crate::game::save::{EXTENSION, SaveError};
use crate::game::{Game, Player};
use crate::language::Phrase;
use crate::map::RegionId;
use crate::storage;

/// Autosaves are at least this far apart, and take at most this share of the time.
const INTERVAL: Duration = Duration::from_secs(3);
const REST: u32 = 30;

/// The things whose change calls for another autosave.
type Fingerprint = (usize, u32, Option<usize>, Option<RegionId>, Option<Player>);

pub struct Session {
    pub game: Game,
    /// The save that the user opened or last chose. It is written only when they say so.
    pub file: Option<PathBuf>,
    slot: Option<PathBuf>,
    saved: Fingerprint,
    due: Instant,
    writing: Task<(Result<(), SaveError>, Duration)>,
}

/// A session as the campaign's scene shares it with those that cover it.
pub type Handle = Rc<RefCell<Session>>;

fn fingerprint(game: &Game) -> Fingerprint {
    (
        game.turns().len(),
        game.moment().turn(),
        game.battle().map(|battle| battle.moves().len()),
        game.followed,
        game.player,
    )
}

impl Session {
    pub fn new(game: Game, file: Option<PathBuf>, shared: &Shared) -> Self {
        let is_slot = file.as_ref().is_some_and(|file| file.parent() == folder(shared).as_deref());
        let (slot, file) = if is_slot { (file, None) } else { (None, file) };
        Self { saved: fingerprint(&game), game, file, slot, due: Instant::now(), writing: Task::default() }
    }

    /// Whether there is something still to be saved.
    pub fn is_unsaved(&self) -> bool {
        self.writing.is_running() || self.saved != fingerprint(&self.game)
    }

    /// Starts an autosave if one is due, and otherwise asks to be called again when it is.
    pub fn autosave(&mut self, shared: &mut Shared) {
        let finished = self.writing.poll();
        self.note(finished, shared);
        if self.is_unsaved() {
            if !self.writing.is_running() && Instant::now() >= self.due {
                self.start_writing(shared);
            }
            shared.egui.request_repaint_after(
                self.due.saturating_duration_since(Instant::now()).max(Duration::from_millis(200)),
            );
        }
    }

    /// Autosaves now, and returns whether the game is safe.
    pub fn flush(&mut self, shared: &mut Shared) -> bool {
        let earlier = self.writing.wait();
        self.note(earlier, shared);
        if self.is_unsaved() {
            self.start_writing(shared);
        }
        let last = self.writing.wait();
        self.note(last, shared);
        !self.is_unsaved()
    }

    /// Goes on with another line of the same game in a new slot, once the old one is safe in its own.
    pub fn branch(&mut self, game: Game, shared: &mut Shared) -> bool {
        if self.slot.is_none() {
            self.saved = Fingerprint::default();
        }
        let is_safe = self.flush(shared);
        if is_safe {
            *self = Self { saved: Fingerprint::default(), ..Self::new(game, None, shared) };
        }
        is_safe
    }

    fn start_writing(&mut self, shared: &Shared) {
        self.saved = fingerprint(&self.game);
        let Some(folder) = folder(shared) else { return };
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let path = self.slot.get_or_insert_with(|| folder.join(format!("{now}.{EXTENSION}"))).clone();
        let game = &self.game;
        let snapshot = self.game.snapshot();
        let label = Label {
            title: game.setup().map.title().clone(),
            turn: game.turns().len() as u32,
            seed: game.seed().to_string(),
            is_over: game.outcome().is_some(),
        };
        self.writing = Task::start(move || {
            let began = Instant::now();
            let written = snapshot.write(&path);
            // The label is a convenience: a slot without one still opens.
            if let (Ok(()), Ok(label)) = (&written, toml::to_string(&label)) {
                _ = storage::write(&path.with_extension("toml"), |out| out.write_all(label.as_bytes()));
            }
            (written, began.elapsed())
        });
    }

    fn note(&mut self, finished: Option<(Result<(), SaveError>, Duration)>, shared: &mut Shared) {
        match finished {
            Some((Ok(()), took)) => self.due = Instant::now() + INTERVAL.max(took * REST),
            Some((Err(error), _)) => {
                self.saved = Fingerprint::default();
                self.due = Instant::now() + INTERVAL * REST;
                shared.notify(error.phrase(shared.language));
            }
            None => {}
        }
    }
}
