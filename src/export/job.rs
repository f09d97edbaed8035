//! What to export: the format, the shape, the turns and the framing.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use glam::IVec2;

use super::ExportError;
use super::encoder::Encoder;
use crate::game::Game;
use crate::language::Language;

/// The shortest and the longest side of a picture, in pixels.
pub const SIDES: RangeInclusive<i32> = 64..=8192;

/// What kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One turn, in pixels.
    Png,
    /// One turn, in vectors.
    Svg,
    /// A folder with a numbered PNG for each turn.
    Frames,
    /// An animation.
    Gif,
    /// A video, made by ffmpeg.
    Mp4,
}

impl Format {
    /// The format that a name asks for, if this machine can write it.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        match crate::storage::extension(path).as_str() {
            _ if path.to_string_lossy().ends_with(std::path::is_separator) => Ok(Self::Frames),
            "png" => Ok(Self::Png),
            "svg" => Ok(Self::Svg),
            "gif" => Ok(Self::Gif),
            "mp4" => Encoder::find().map(|_| Self::Mp4),
            _ => Err(ExportError::UnknownFormat(path.into(), ".png, .svg, .gif, .mp4, …/")),
        }
    }

    /// The format of one picture that a name asks for.
    pub fn of_still(path: &Path) -> Result<Self, ExportError> {
        Self::of(path)
            .ok()
            .filter(|format| format.is_still())
            .ok_or_else(|| ExportError::UnknownFormat(path.into(), ".png, .svg"))
    }

    /// Whether it holds just one turn.
    pub fn is_still(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }
}

/// The shape of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aspect {
    /// 1920×1080
    #[default]
    Landscape,
    /// 1200×1200
    Square,
    /// 1080×1920
    Portrait,
}

impl Aspect {
    /// Its usual size in pixels. A GIF has half of each side, to keep it small enough to post.
    pub fn size(self, format: Format) -> IVec2 {
        let full = match self {
            Self::Landscape => IVec2::new(1920, 1080),
            Self::Square => IVec2::new(1200, 1200),
            Self::Portrait => IVec2::new(1080, 1920),
        };
        if format == Format::Gif { full / 2 } else { full }
    }
}

/// What the camera looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// The whole map, or the game's followed town if it has one.
    Story,
    /// The turn's action, or the followed town if there is one.
    Action,
}

/// What to export of a game.
#[derive(Clone, Debug)]
pub struct Job {
    /// The file, or the folder of frames.
    pub path: PathBuf,
    /// Its format.
    pub format: Format,
    /// The size in pixels.
    pub size: IVec2,
    /// The turns, all of which have been played. A still shows the last.
    pub turns: RangeInclusive<u32>,
    /// A video's length in seconds, if not that of the window at normal speed.
    pub duration: Option<f64>,
    /// Whether to leave out the panels.
    pub map_only: bool,
    /// What the camera looks at.
    pub framing: Framing,
    /// The language.
    pub language: Language,
}

impl Job {
    /// A landscape picture of the turn that is shown, or a video of every turn played.
    pub fn new(game: &Game, path: &Path, format: Format, language: Language) -> Self {
        let shown = game.cursor().turn();
        Self {
            path: path.into(),
            format,
            size: Aspect::default().size(format),
            turns: if format.is_still() { shown..=shown } else { 0..=game.turns().len() as u32 },
            duration: None,
            map_only: false,
            framing: Framing::Story,
            language,
        }
    }
}
