//! A game with its autosave. Each campaign, and each branch of one, has a slot of its own.
//! So has each window that plays on from the same autosave.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::known_file::KnownFile;
use super::shared::Shared;
use super::slots::{self, Label, folder};
use super::task::Task;
use crate::game::save::SaveError;
use crate::game::{Game, Player};
use crate::language::Phrase;
use crate::map::RegionId;

/// Autosaves are at least this far apart, and take at most this share of the time.
const INTERVAL: Duration = Duration::from_secs(3);
const REST: u32 = 30;

/// The things whose change calls for another autosave.
type Fingerprint = (usize, u32, Option<usize>, Option<RegionId>, Option<Player>);

/// The slot that an autosave went to, and how long it took.
type Written = (Result<KnownFile, SaveError>, Duration);

pub struct Session {
    pub game: Game,
    /// The save that the user opened or last chose. It is written only when they say so.
    pub file: Option<KnownFile>,
    slot: Option<KnownFile>,
    /// Whether the slot holds play from this window.
    has_written: bool,
    saved: Fingerprint,
    due: Instant,
    writing: Task<Written>,
}

/// A session as the campaign's scene shares it with those that cover it.
pub type Handle = Rc<RefCell<Session>>;

fn fingerprint(game: &Game) -> Fingerprint {
    (
        game.turns().len(),
        game.cursor().turn(),
        game.battle().map(|battle| battle.moves().len()),
        game.followed,
        game.player,
    )
}

impl Session {
    pub fn new(game: Game, file: Option<PathBuf>, shared: &Shared) -> Self {
        let is_slot = file.as_ref().is_some_and(|file| file.parent() == folder(shared).as_deref());
        let file = file.map(|path| KnownFile::read_at(path, shared.opened_at));
        let (slot, file) = if is_slot { (file, None) } else { (None, file) };
        Self {
            saved: fingerprint(&game),
            game,
            file,
            slot,
            has_written: false,
            due: Instant::now(),
            writing: Task::default(),
        }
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
        if self.is_unsaved() || self.has_written && self.slot.as_ref().is_some_and(KnownFile::has_changed) {
            self.start_writing(shared);
        }
        let last = self.writing.wait();
        self.note(last, shared);
        !self.is_unsaved()
    }

    /// Goes on with another line of the same game in a new slot, once the old one is safe in its own.
    pub fn branch(&mut self, game: Game, shared: &mut Shared) -> bool {
        if self.slot.as_ref().is_none_or(KnownFile::has_changed) {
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
        let slot = self.slot.clone();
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
            (slots::write(&folder, slot, &snapshot, &label), began.elapsed())
        });
    }

    fn note(&mut self, finished: Option<Written>, shared: &mut Shared) {
        match finished {
            Some((Ok(slot), took)) => {
                self.slot = Some(slot);
                self.has_written = true;
                self.due = Instant::now() + INTERVAL.max(took * REST);
            }
            Some((Err(error), _)) => {
                self.saved = Fingerprint::default();
                self.due = Instant::now() + INTERVAL * REST;
                shared.notify(error.phrase(shared.language));
            }
            None => {}
        }
    }
}
