//! Which music a video has, and reading a user's own through ffmpeg.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::error::ExportError;
use super::ffmpeg;
use crate::sound::{Music, RATE, Recording, Tune};

/// The word for no music.
const NONE: &str = "none";

/// The music that was asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum MusicChoice {
    /// The map's tune, or the board's.
    #[default]
    Usual,
    /// A bundled tune.
    Tune(&'static str),
    /// A file in any format that ffmpeg reads.
    File(PathBuf),
    /// Effects only.
    None,
}

impl MusicChoice {
    /// The words that are not taken for a file's name.
    pub(super) fn words() -> impl Iterator<Item = &'static str> {
        Tune::names().chain([NONE])
    }

    /// A tune's name or `none`, in any letter case, or else a file's.
    pub fn named(typed: &Path) -> Self {
        match Self::words().find(|word| word.eq_ignore_ascii_case(typed.to_string_lossy().trim())) {
            Some(NONE) => Self::None,
            Some(name) => Self::Tune(name),
            None => Self::File(typed.into()),
        }
    }

    /// Its file, if it is one.
    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The music for a video whose usual tune has a name. Of a file, no more than so many seconds are read.
    pub(super) fn load(&self, usual: Option<&str>, seconds: f64) -> Result<Music, ExportError> {
        Ok(match self {
            Self::Usual => Music::Tune(Tune::named(usual)),
            Self::Tune(name) => Music::Tune(Tune::named(Some(name))),
            Self::File(path) => Music::Recording(decode(path, seconds).ok_or(ExportError::NotMusic(path.clone()))?),
            Self::None => Music::None,
        })
    }
}

fn decode(path: &Path, seconds: f64) -> Option<Recording> {
    let mut command = Command::new("ffmpeg");
    // A playlist may name addresses, which are not to be fetched.
    command.args(["-nostdin", "-protocol_whitelist", "file", "-i"]).arg(ffmpeg::file(path));
    command.args(format!("-vn -t {seconds} -ac 2 -ar {RATE} -f s16le -").split(' '));
    Recording::new(ffmpeg::output(&mut command)?)
}
