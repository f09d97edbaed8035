//! A game's autosave. Each game, and each branch of one, has a slot of its own.
//! So has each window that plays on from the same autosave.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::known_file::KnownFile;
use super::saved::Saved;
use super::shared::Shared;
use super::slots::{self, folder};
use super::task::Task;
use crate::game::save::SaveError;
use crate::language::Phrase;

/// Autosaves are at least this far apart.
const INTERVAL: Duration = Duration::from_secs(3);
/// The wait after one is at least this many times as long as it took. After a failure, it is so many intervals.
const WAIT_FACTOR: u32 = 30;

/// The slot that an autosave went to, and how long it took.
type Written = (Result<KnownFile, SaveError>, Duration);

pub struct Autosave<G: Saved> {
    /// The save that the user opened or last chose. It is written only when they say so.
    pub file: Option<KnownFile>,
    slot: Option<KnownFile>,
    /// Whether the slot holds play from this window.
    has_written: bool,
    /// How the game stood when it was last saved or opened, unless that is not to be relied on.
    saved: Option<G::Fingerprint>,
    due: Instant,
    writing: Task<Written>,
}

impl<G: Saved> Autosave<G> {
    pub fn new(game: &G, file: Option<PathBuf>, shared: &Shared) -> Self {
        let is_slot = file.as_ref().is_some_and(|file| file.parent() == folder(shared).as_deref());
        let file = file.map(|path| KnownFile::read_at(path, shared.opened_at));
        let (slot, file) = if is_slot { (file, None) } else { (None, file) };
        let saved = Some(game.fingerprint());
        Self { saved, file, slot, has_written: false, due: Instant::now(), writing: Task::default() }
    }

    /// Whether there is something still to be saved.
    fn is_unsaved(&self, game: &G) -> bool {
        self.writing.is_running() || self.saved != Some(game.fingerprint())
    }

    /// Starts an autosave if one is due, and otherwise asks to be called again when it is.
    pub fn update(&mut self, game: &G, shared: &mut Shared) {
        let finished = self.writing.poll();
        self.record(finished, shared);
        if self.is_unsaved(game) {
            if !self.writing.is_running() && Instant::now() >= self.due {
                self.start_writing(game, shared);
            }
            shared.egui.request_repaint_after(
                self.due.saturating_duration_since(Instant::now()).max(Duration::from_millis(200)),
            );
        }
    }

    /// Autosaves a game that is being left. A failure is bad news that outlasts the scene.
    pub fn close(&mut self, game: &G, shared: &mut Shared) {
        if !self.flush(game, shared) {
            shared.alert = shared.notices.pop().map(|(failure, _)| failure);
        }
    }

    /// Autosaves now, and returns whether the game is safe.
    fn flush(&mut self, game: &G, shared: &mut Shared) -> bool {
        let earlier = self.writing.wait();
        self.record(earlier, shared);
        if self.is_unsaved(game) || self.has_written && self.slot.as_ref().is_some_and(KnownFile::has_changed) {
            self.start_writing(game, shared);
        }
        let last = self.writing.wait();
        self.record(last, shared);
        !self.is_unsaved(game)
    }

    /// Replaces a game with another line of it, in a new slot, once the old one is safe in its own.
    pub fn branch(&mut self, game: &mut G, other: G, shared: &mut Shared) -> bool {
        if self.slot.as_ref().is_none_or(KnownFile::has_changed) {
            self.saved = None;
        }
        let is_safe = self.flush(game, shared);
        if is_safe {
            *game = other;
            *self = Self { saved: None, ..Self::new(game, None, shared) };
        }
        is_safe
    }

    fn start_writing(&mut self, game: &G, shared: &Shared) {
        self.saved = Some(game.fingerprint());
        let Some(folder) = folder(shared) else { return };
        let (slot, snapshot, label) = (self.slot.clone(), game.to_snapshot(), game.label());
        self.writing = Task::start(move || {
            let began = Instant::now();
            (slots::write(&folder, slot, &snapshot, &label), began.elapsed())
        });
    }

    fn record(&mut self, finished: Option<Written>, shared: &mut Shared) {
        match finished {
            Some((Ok(slot), took)) => {
                self.slot = Some(slot);
                self.has_written = true;
                self.due = Instant::now() + INTERVAL.max(took * WAIT_FACTOR);
            }
            Some((Err(error), _)) => {
                self.saved = None;
                self.due = Instant::now() + INTERVAL * WAIT_FACTOR;
                shared.notify(error.phrase(shared.language));
            }
            None => {}
        }
    }
}
