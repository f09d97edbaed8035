//! `--votes` and `--orders`: reading them, and playing them into a game that nobody watches.

use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use super::arguments::AudienceFiles;
use super::{Failure, files, season, terminal};
use crate::document::Document;
use crate::game::{Audience, Game, Setback};
use crate::language::{Language, Phrase, Problem, say};

/// A line of standard input is cut off after this many bytes.
const LONGEST_LINE: u64 = 2048;
/// The most lines of orders that standard input may have, unless it is read live.
const MOST_ORDERS: usize = 100_000;
const STANDARD_INPUT: &str = "stdin";

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The lines of standard input, each cut off at [`LONGEST_LINE`].
fn standard_input() -> impl Iterator<Item = String> + Send {
    std::iter::from_fn(|| {
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
        }
        Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim_end().into())
    })
}

impl AudienceFiles {
    /// The files that are read.
    pub(super) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.votes.iter().chain(&self.orders).cloned()
    }

    /// Reads the files, and leaves standard input alone.
    fn read_files(&self, game: &Game, language: Language) -> Result<Audience, Failure> {
        season::refuse(game.setup(), "--votes", self.votes.is_some(), language)?;
        season::refuse(game.setup(), "--orders", self.orders.is_some(), language)?;
        if self.paths().filter(|path| is_standard_input(path)).count() > 1 {
            return Err(Failure::Usage(say!(language, "cli-one-standard-input")));
        }
        let open = |path: &Option<PathBuf>| {
            let path = path.as_deref().filter(|path| !is_standard_input(path));
            path.map(|path| files::check_spelling(path).and_then(|()| Ok(Document::open(path)?))).transpose()
        };
        let mut audience = Audience::default();
        if let Some(votes) = open(&self.votes)? {
            audience.read_votes(game, votes.text.lines());
        }
        if let Some(orders) = open(&self.orders)? {
            audience.read_orders(orders)?;
        }
        Ok(audience)
    }

    /// Reads everything, to the end of standard input.
    pub(super) fn read(&self, game: &Game, language: Language) -> Result<Audience, Failure> {
        let mut audience = self.read_files(game, language)?;
        if self.votes.as_deref().is_some_and(is_standard_input) {
            audience.read_votes(game, standard_input());
        } else if self.orders.as_deref().is_some_and(is_standard_input) {
            let lines: Vec<String> = standard_input().take(MOST_ORDERS + 1).collect();
            if lines.len() > MOST_ORDERS {
                return Err(files::fault(
                    STANDARD_INPUT.as_ref(),
                    Problem::About("cli-too-many-orders", MOST_ORDERS.to_string()),
                ));
            }
            audience.read_orders(Document::new(STANDARD_INPUT, &lines.join("\n")))?;
        }
        Ok(audience)
    }

    /// Reads the files now. Standard input is read live, once the window first asks for votes or orders.
    pub(super) fn listen(&self, game: &Game, language: Language) -> Result<Audience, Failure> {
        #[cfg_attr(not(feature = "window"), expect(unused_mut, reason = "only the window listens"))]
        let mut audience = self.read_files(game, language)?;
        #[cfg(feature = "window")]
        if self.votes.as_deref().is_some_and(is_standard_input) {
            audience.listen_for_votes(game, standard_input());
        } else if self.orders.as_deref().is_some_and(is_standard_input) {
            audience.listen_for_orders(STANDARD_INPUT.into(), standard_input());
        }
        Ok(audience)
    }
}

/// Carries out the votes and orders that are due now or within the next `turns` turns, playing on as far as each.
/// Returns the turn to stop after. Those that are due now take turns of their own, which are added to `turns`.
pub fn play(audience: &mut Audience, game: &mut Game, turns: u32, language: Language) -> Result<u32, Failure> {
    let start = game.timeline().latest();
    let mut end = start.saturating_add(turns);
    while let Some(due) = audience.next_turn().filter(|&due| (due <= start || due < end) && game.outcome().is_none()) {
        // A save may have been left in the middle of a turn.
        game.play_to(due.max(game.state().turn()));
        match audience.act(game) {
            Ok(has_played) => end = end.saturating_add(u32::from(has_played && due <= start)),
            Err(Setback::Refused(refusal)) => terminal::note(&refusal.phrase(language)),
            Err(Setback::Mistake(mistake)) => return Err(mistake.into()),
        }
    }
    Ok(end)
}
