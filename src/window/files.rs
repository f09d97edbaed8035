//! The kinds of file that the window takes, and opening one that was chosen or dropped.

use std::path::{Path, PathBuf};

use crate::campaign::{Scenario, random_seed};
use crate::game::{Game, Opening, save};
use crate::language::{Language, Phrase};
use crate::map::Progress;
use crate::tactics::{Battle, Board};

pub const MAPS: &[&str] = crate::map::EXTENSIONS;
pub const TABLES: &[&str] = &["csv", "tsv", "xlsx"];
pub const BOARDS: &[&str] = &["txt", "csv", "map"];
pub const SAVES: &[&str] = &[save::EXTENSION];

pub struct Opened {
    pub opening: Opening,
    pub notes: Vec<String>,
    pub map_file: Option<PathBuf>,
}

pub fn is_one_of(path: &Path, extensions: &[&str]) -> bool {
    extensions.contains(&crate::storage::extension(path).as_str())
}

/// Whether a file is of one of these kinds, and not a map that shares its extension, as a CSV with WKT does.
pub fn is_other_than_map(path: &Path, extensions: &[&str]) -> bool {
    is_one_of(path, extensions) && !crate::map::has_shapes(path)
}

/// Opens a save, a board, a scenario or a map, ready to play.
pub fn open(path: PathBuf, language: Language, progress: &Progress) -> Result<Opened, String> {
    let seed = random_seed();
    let plain = |opening| Opened { opening, notes: Vec::new(), map_file: None };
    if save::is_save(&path) {
        let game = Game::open(&path).map_err(|error| error.phrase(language))?;
        return Ok(plain(Opening::Campaign { game: Box::new(game), file: Some(path), paused: true }));
    } else if is_other_than_map(&path, BOARDS) {
        let board = Board::find(&path, seed).map_err(|error| error.phrase(language))?;
        return Ok(plain(Opening::Battle(Box::new(Battle::new(board, seed)))));
    }
    let scenario = Scenario::find(&path).map_err(|error| error.phrase(language))?;
    let (setup, report) = scenario.load_with(progress).map_err(|error| error.phrase(language))?;
    let notes = report.notes.iter().filter(|note| note.is_notable()).map(|note| note.phrase(language)).collect();
    Ok(Opened {
        opening: Opening::Campaign { game: Box::new(Game::new(setup, seed)), file: None, paused: false },
        notes,
        map_file: Some(path),
    })
}
