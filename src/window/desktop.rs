//! The parts of the user's system that the window reaches into. Tests bring their own.

use std::path::{Path, PathBuf};

use crate::export::{self, ExportError, Job};
use crate::game::{Game, save};
use crate::language::Name;
use crate::progress::Progress;

#[derive(Clone)]
pub struct Desktop {
    /// The folder for settings and autosaves.
    pub home: Option<PathBuf>,
    /// Where new saves, pictures and videos are offered a place.
    pub folders: [PathBuf; 3],
    /// Shows the file dialog, given a start, the extensions to list and whether the file is new.
    pub ask: fn(&Path, &[&str], bool) -> Option<PathBuf>,
    /// Writes a picture, a video or a web page.
    pub export: fn(&Game, &Job, &Progress) -> Result<(), ExportError>,
    pub has_speaker: bool,
    /// Whether a file that is dropped on the window reaches the game.
    pub takes_drops: bool,
}

impl Desktop {
    pub fn of_user() -> Self {
        let folders = directories::UserDirs::new().map(|user| {
            [user.document_dir(), user.picture_dir(), user.video_dir()].map(|own| own.unwrap_or(user.home_dir()).into())
        });
        Self {
            home: crate::storage::home(),
            folders: folders.unwrap_or_default(),
            ask,
            export: export::export,
            has_speaker: true,
            takes_drops: false,
        }
    }

    /// An unused name for a file about a game.
    pub fn fresh_name(&self, title: &Name, seed: &str, extension: &str) -> PathBuf {
        let folder = match extension {
            save::EXTENSION | "txt" | "html" => &self.folders[0],
            "mp4" => &self.folders[2],
            _ => &self.folders[1],
        };
        let title: String = title.given.chars().filter(|c| c.is_alphanumeric()).take(40).collect();
        let mut names = (1_u32..).map(|copy| folder.join(format!("{title}-{seed}-{copy}.{extension}")));
        names.find(|path| !path.exists()).unwrap_or_default()
    }
}

fn ask(start: &Path, extensions: &[&str], is_new: bool) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new()
        .set_title("kunitori")
        .add_filter(extensions.join(", "), extensions)
        .add_filter("*", &["*"]);
    let dialog =
        start.parent().filter(|folder| folder.is_dir()).into_iter().fold(dialog, rfd::FileDialog::set_directory);
    if is_new {
        dialog.set_file_name(start.file_name().unwrap_or_default().to_string_lossy()).save_file()
    } else {
        dialog.pick_file()
    }
}
