//! Choosing files, opening whatever was chosen or dropped, and naming new ones.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::shared::Shared;
use super::task::Task;
use super::widgets;
use crate::campaign::{Scenario, random_seed};
use crate::game::{Game, Opening, save};
use crate::language::{Language, Phrase};
use crate::map::Progress;
use crate::tactics::{Battle, Board};

/// Nobody cancels a dialog this fast, so the system has none to show.
const NO_DIALOG: Duration = Duration::from_millis(400);
pub const MAPS: &[&str] = &["zip", "shp", "geojson", "topojson", "json", "toml"];
pub const TABLES: &[&str] = &["csv", "tsv", "xlsx"];
pub const BOARDS: &[&str] = &["txt", "csv", "map"];
pub const SAVES: &[&str] = &[save::EXTENSION];

pub struct Opened {
    pub opening: Opening,
    pub notes: Vec<String>,
    pub map_file: Option<PathBuf>,
}

pub fn is_one_of(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// Opens a save, a board, a scenario or a map, ready to play.
pub fn open(path: PathBuf, language: Language, progress: &Progress) -> Result<Opened, String> {
    let (seed, plain) = (random_seed(), |opening| Opened { opening, notes: Vec::new(), map_file: None });
    if save::is_save(&path) {
        let game = Game::open(&path).map_err(|error| error.phrase(language))?;
        return Ok(plain(Opening::Campaign { game: Box::new(game), file: Some(path), paused: true }));
    } else if is_one_of(&path, BOARDS) {
        let board = Board::find(&path, seed).map_err(|error| error.phrase(language))?;
        return Ok(plain(Opening::Battle(Box::new(Battle::new(board, seed)))));
    }
    let scenario = Scenario::find(&path).map_err(|error| error.phrase(language))?;
    let (setup, report) = scenario.load(progress).map_err(|error| error.phrase(language))?;
    let notes = report.notes.iter().filter(|note| note.is_notable()).map(|note| note.phrase(language)).collect();
    Ok(Opened {
        opening: Opening::Campaign { game: Box::new(Game::new(setup, seed)), file: None, paused: false },
        notes,
        map_file: Some(path),
    })
}

/// The parts of the user's system that the window reaches into. Tests bring their own.
#[derive(Clone)]
pub struct Desktop {
    /// The folder for settings and autosaves.
    pub home: Option<PathBuf>,
    /// Where new saves, pictures and videos are offered a place.
    pub folders: [PathBuf; 3],
    /// Shows the file dialog, given a start, the extensions to list and whether the file is new.
    pub ask: fn(&Path, &[&str], bool) -> Option<PathBuf>,
}

impl Desktop {
    pub fn of_user() -> Self {
        let folders = directories::UserDirs::new().map(|user| {
            [user.document_dir(), user.picture_dir(), user.video_dir()].map(|own| own.unwrap_or(user.home_dir()).into())
        });
        Self { home: crate::storage::home(), folders: folders.unwrap_or_default(), ask }
    }

    /// An unused name for a file about a game.
    pub fn fresh_name(&self, game: &Game, extension: &str) -> PathBuf {
        let folder = match extension {
            save::EXTENSION => &self.folders[0],
            "mp4" => &self.folders[2],
            _ => &self.folders[1],
        };
        let title: String = game.setup().map.title().given.chars().filter(|c| c.is_alphanumeric()).take(40).collect();
        let mut names = (1_u32..).map(|copy| folder.join(format!("{title}-{}-{copy}.{extension}", game.seed())));
        names.find(|path| !path.exists()).unwrap_or_default()
    }
}

fn ask(start: &Path, extensions: &[&str], is_new: bool) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().add_filter(extensions.join(", "), extensions).add_filter("*", &["*"]);
    let dialog =
        start.parent().filter(|folder| folder.is_dir()).into_iter().fold(dialog, rfd::FileDialog::set_directory);
    if is_new {
        dialog.set_file_name(start.file_name().unwrap_or_default().to_string_lossy()).save_file()
    } else {
        dialog.pick_file()
    }
}

/// A path that can be typed, or chosen in the system's own dialog.
#[derive(Default)]
pub struct PathField {
    /// The folder that a bare name is in.
    pub folder: PathBuf,
    pub text: String,
    dialog: Task<(Option<PathBuf>, Duration)>,
}

impl PathField {
    pub fn new(path: &Path) -> Self {
        let text = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { folder: path.parent().unwrap_or(path).into(), text, dialog: Task::default() }
    }

    pub fn path(&self) -> PathBuf {
        // Windows puts quotes around a copied path.
        self.folder.join(self.text.trim().trim_matches('"'))
    }

    /// Returns the path once it is entered or chosen.
    pub fn show(
        &mut self,
        ui: &mut egui::Ui,
        shared: &mut Shared,
        extensions: &'static [&str],
        is_new: bool,
    ) -> Option<PathBuf> {
        let is_entered = ui.horizontal(|ui| {
            let field = egui::TextEdit::singleline(&mut self.text).hint_text(shared.text("path-hint")).margin(6);
            // Enter leaves the focus here, so that retyping a wrong path sets off no shortcuts.
            let field = widgets::followed(ui.add(field.return_key(None).desired_width(ui.available_width() - 112.0)));
            if widgets::button(ui, shared.text("browse")) && !self.dialog.is_running() {
                let (start, ask, began) = (self.path(), shared.desktop.ask, Instant::now());
                self.dialog = Task::start(move || (ask(&start, extensions, is_new), began.elapsed()));
            }
            field.has_focus() && widgets::pressed(ui, egui::Key::Enter)
        });
        if self.dialog.is_running() {
            ui.request_repaint_after(Duration::from_millis(100));
        }
        match self.dialog.poll() {
            Some((Some(path), _)) => {
                *self = Self::new(&path);
                return Some(path);
            }
            Some((None, took)) if took < NO_DIALOG => shared.notify(shared.text("no-file-dialog")),
            _ => {}
        }
        (is_entered.inner && !self.text.trim().is_empty()).then(|| self.path())
    }
}
