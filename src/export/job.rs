//! What to export: the format, the shape, the turns and the framing.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use glam::IVec2;

use super::ExportError;
use super::encoder::Encoder;
use super::music::MusicChoice;
use crate::game::Game;
use crate::language::{Language, plain};

/// The shortest and the longest side of a picture, in pixels.
pub const SIDES: RangeInclusive<i32> = 64..=8192;
/// Unasked, a video is no shorter than this, and no longer than sites allow for a portrait and for any other, or than
/// a GIF can be and still be smooth.
const SHORTEST: f64 = 8.0;
const LONGEST_PORTRAIT: f64 = 58.0;
const LONGEST: f64 = 135.0;
const LONGEST_GIF: f64 = 28.0;

/// What kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One turn, in pixels.
    Png,
    /// One turn, in pixels, for sites that take no PNG.
    Jpeg,
    /// One turn, in vectors.
    Svg,
    /// A folder with a numbered PNG for each turn.
    Frames,
    /// An animation.
    Gif,
    /// A video, made by ffmpeg.
    Mp4,
    /// A web page that replays the war.
    Page,
}

impl Format {
    /// Those that are one file.
    pub const FILES: [Self; 6] = [Self::Png, Self::Jpeg, Self::Svg, Self::Gif, Self::Mp4, Self::Page];

    /// The format that a name asks for, if this machine can write it.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Ok(Self::Frames);
        }
        let extension = crate::storage::extension(path);
        match Self::FILES.into_iter().find(|format| format.extensions().contains(&extension.as_str())) {
            Some(Self::Mp4) => Encoder::find().map(|_| Self::Mp4),
            found => {
                found.ok_or_else(|| ExportError::UnknownFormat(path.into(), ".png, .svg, .jpg, .gif, .mp4, .html, …/"))
            }
        }
    }

    /// The endings of its files' names, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Png | Self::Frames => &["png"],
            Self::Jpeg => &["jpg", "jpeg"],
            Self::Svg => &["svg"],
            Self::Gif => &["gif"],
            Self::Mp4 => &["mp4"],
            Self::Page => &["html", "htm"],
        }
    }

    /// The format of one picture that a name asks for.
    pub fn of_still(path: &Path) -> Result<Self, ExportError> {
        Self::of(path)
            .ok()
            .filter(|format| format.is_still())
            .ok_or_else(|| ExportError::UnknownFormat(path.into(), ".png, .svg, .jpg"))
    }

    /// Whether it holds just one turn.
    pub fn is_still(self) -> bool {
        matches!(self, Self::Png | Self::Jpeg | Self::Svg)
    }

    /// Whether it plays the show.
    pub fn is_show(self) -> bool {
        self.is_video() || self == Self::Page
    }

    /// Whether it is a film of the show.
    pub fn is_video(self) -> bool {
        matches!(self, Self::Gif | Self::Mp4)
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
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    /// The file, or the folder of frames.
    pub path: PathBuf,
    /// Its format.
    pub format: Format,
    /// The size in pixels.
    pub size: IVec2,
    /// Whether a video keeps that size, even to fit a limit.
    pub is_size_fixed: bool,
    /// The most bytes that a video may have, if not the usual for its format.
    pub max_size: Option<u64>,
    /// An MP4's music.
    pub music: MusicChoice,
    /// Where a video's captions are written too.
    pub subtitles: Option<PathBuf>,
    /// Whether a still shows the card that a video of the turns ends on.
    pub closing_card: bool,
    /// The turns, all of which have been played. A still shows the last.
    pub turns: RangeInclusive<u32>,
    /// A video's length in seconds, if not that of the window at normal speed.
    pub duration: Option<f64>,
    /// The question that is asked, if not the usual one.
    pub title: Option<String>,
    /// Whether to leave out the panels.
    pub map_only: bool,
    /// Whether the land has plain colours in place of flags.
    pub plain_colours: bool,
    /// What the camera looks at.
    pub framing: Framing,
    /// The language.
    pub language: Language,
}

impl Job {
    /// A landscape picture of the turn that is shown, or a video of every turn played.
    pub fn new(game: &Game, path: &Path, format: Format, language: Language) -> Self {
        let shown = game.cursor().turn();
        let turns = if format.is_still() { shown..=shown } else { 0..=game.turns().len() as u32 };
        Self { turns, ..Self::usual(path, format, language) }
    }

    /// A landscape picture or video of no turns, as that of a battle on the grid is.
    pub fn usual(path: &Path, format: Format, language: Language) -> Self {
        Self {
            path: path.into(),
            format,
            size: Aspect::default().size(format),
            is_size_fixed: false,
            max_size: None,
            music: MusicChoice::Usual,
            subtitles: None,
            closing_card: false,
            turns: 0..=0,
            duration: None,
            title: None,
            map_only: false,
            plain_colours: false,
            framing: Framing::Story,
            language,
        }
    }

    /// A video's length: what was asked for, or else as near to `natural` as sites allow.
    pub(super) fn seconds(&self, natural: f64) -> f64 {
        let longest = match self.format {
            Format::Gif => LONGEST_GIF,
            _ if self.size.y > self.size.x => LONGEST_PORTRAIT,
            _ => LONGEST,
        };
        self.duration.unwrap_or(natural.round().clamp(SHORTEST, longest))
    }

    /// The same still, but of the card that a video of every turn played ends on.
    pub fn of_closing_card(self, game: &Game) -> Self {
        Self { closing_card: true, turns: 0..=game.turns().len() as u32, ..self }
    }

    /// A title as it was typed, on one line, unless it is blank.
    pub fn title_of(typed: &str) -> Option<String> {
        Some(plain(typed).trim().to_owned()).filter(|title| !title.is_empty())
    }
}
