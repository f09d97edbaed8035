//! The kinds of file that the window takes, and opening one that was chosen or dropped.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::campaign::{Scenario, TableKind, TableSource, random_seed};
use crate::game::{Game, Opening, save};
use crate::language::{Language, Phrase, fold};
use crate::map::{Bundled, EXTENSIONS, Progress, mentions_polygon};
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

/// The text that a file begins with, or none if it cannot be read.
fn head(path: &Path) -> String {
    const LENGTH: u64 = 1 << 20;
    let mut head = Vec::new();
    let is_read = path.is_file() && File::open(path).and_then(|file| file.take(LENGTH).read_to_end(&mut head)).is_ok();
    if is_read { crate::storage::text::decode(&head, None).0.into() } else { String::new() }
}

/// Whether a file is of one of these kinds, and not a map that shares its extension, as a CSV with WKT does.
pub fn is_other_than_map(path: &Path, extensions: &[&str]) -> bool {
    is_one_of(path, extensions) && !mentions_polygon(&head(path))
}

/// Whether a file is a table, and neither a map nor a board. Any board has lines with these keys.
pub fn is_table(path: &Path) -> bool {
    let is_of_board = |line: &str| {
        ["size", "map"].contains(&fold(line.split(['=', '＝', ',', ';', '\t']).next().unwrap_or(line)).as_str())
    };
    is_other_than_map(path, TABLES) && !(is_one_of(path, BOARDS) && head(path).lines().any(is_of_board))
}

/// Opens a save, a board, a scenario or a map, ready to play, or a table on the set-up screen.
pub fn open(path: PathBuf, language: Language, progress: &Progress) -> Result<Opened, String> {
    let seed = random_seed();
    let plain = |opening| Opened { opening, notes: Vec::new(), map_file: None };
    if save::is_battle(&path) {
        let battle = save::open_battle(&path).map_err(|error| error.phrase(language))?.into();
        return Ok(plain(Opening::Battle { battle, file: Some(path), is_kept: false }));
    } else if save::is_save(&path) {
        let game = Game::open(&path).map_err(|error| error.phrase(language))?;
        return Ok(plain(Opening::campaign(game, Some(path), true)));
    } else if is_table(&path) {
        let mut scenario = Scenario::find(Bundled::DEFAULT).map_err(|error| error.phrase(language))?;
        match TableKind::of(&path) {
            TableKind::Results => scenario.tables.results = Some(TableSource::file(path)),
            TableKind::Figures { mentions_people: true } => scenario.options.population = Some(path),
            _ => scenario.tables.contestants = Some(TableSource::file(path)),
        }
        scenario.choose_map_for_contestants();
        return Ok(plain(Opening::SetUp(Box::new(scenario), None)));
    } else if is_other_than_map(&path, BOARDS) {
        let board = Board::find(&path, seed).map_err(|error| error.phrase(language))?;
        let notes = board.notes.iter().map(|note| note.phrase(language)).collect();
        return Ok(Opened { notes, ..plain(Opening::battle(Battle::new(board, seed))) });
    }
    let scenario = Scenario::find(&path).map_err(|error| error.phrase(language))?;
    let sources = scenario.read(progress).map_err(|error| error.phrase(language))?;
    let (setup, notes) = scenario.setup(&sources).map_err(|error| error.phrase(language))?;
    let notes = scenario.notes().map(|note| note.phrase(language)).chain(sources.notable(&notes, language)).collect();
    Ok(Opened { opening: Opening::campaign(Game::new(setup, seed), None, false), notes, map_file: Some(path) })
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
