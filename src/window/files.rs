//! The kinds of file that the window takes, and opening one that was chosen or dropped.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::campaign::{Scenario, random_seed};
use crate::game::{Game, Opening, save};
use crate::language::{Language, Phrase};
use crate::map::{EXTENSIONS, Progress, mentions_polygon};
use crate::tactics::{Battle, Board};

pub const MAPS: &[&str] = EXTENSIONS;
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
    /// How much of the file is searched for a polygon.
    const HEAD: u64 = 1 << 20;
    let has_polygon = || {
        let mut head = Vec::new();
        path.is_file()
            && File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head)).is_ok()
            && mentions_polygon(&crate::storage::text::decode(&head, None).0)
    };
    is_one_of(path, extensions) && !has_polygon()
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
        let notes = board.notes.iter().map(|note| note.phrase(language)).collect();
        return Ok(Opened { notes, ..plain(Opening::Battle(Box::new(Battle::new(board, seed)))) });
    }
    let scenario = Scenario::find(&path).map_err(|error| error.phrase(language))?;
    let (setup, report) = scenario.load_with(progress).map_err(|error| error.phrase(language))?;
    let of_map = report.notes.iter().filter(|note| note.is_notable()).map(|note| note.phrase(language));
    let notes = scenario.notes().map(|note| note.phrase(language)).chain(of_map).collect();
    Ok(Opened {
        opening: Opening::Campaign { game: Box::new(Game::new(setup, seed)), file: None, paused: false },
        notes,
        map_file: Some(path),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_map_of_any_format_opens_as_a_war_and_a_csv_without_shapes_is_no_map() {
        for name in ["m.csv", "m.kmz", "m.svg", "m.fgb", "layers.gpkg.gz", "wrapped.js"] {
            let path = Path::new("tests/formats").join(name);
            assert!(is_one_of(&path, MAPS) && !is_other_than_map(&path, TABLES), "{name}");
            let opened = open(path, Language::English, &Progress::default()).unwrap();
            assert!(matches!(opened.opening, Opening::Campaign { .. }), "{name}");
        }
        let table = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
        std::fs::write(&table, "name,people\nPolygon,5\n").unwrap();
        assert!(is_other_than_map(table.path(), TABLES));
    }

    #[test]
    fn a_dropped_scenario_or_board_gives_its_notes() {
        for (suffix, text) in [(".toml", "music = 'drum'"), (".txt", "SIZE=1,1\nMAP=0\nMUSIC=drum")] {
            let file = tempfile::NamedTempFile::with_suffix(suffix).unwrap();
            std::fs::write(&file, text).unwrap();
            let opened = open(file.path().into(), Language::English, &Progress::default()).unwrap();
            assert!(opened.notes.concat().contains("“drum”"), "{suffix}");
        }
    }
}
