//! Pictures, video and tables as files, with no display and no GPU.
//!
//! Every file appears under its final name only once it is whole.

mod gif;
mod mp4;
mod png;
mod raster;
mod reel;
mod svg;
pub(crate) mod tables;

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use glam::{IVec2, Vec2};
use rayon::prelude::*;

use self::raster::Canvas;
use self::reel::{Shot, Studio};
use crate::game::Game;
use crate::language::{Language, Phrase, error_from_phrase, say};
use crate::map::Map;
use crate::picture::{Picture, Typesetter};
use crate::storage::Draft;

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
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            _ if path.to_string_lossy().ends_with(std::path::is_separator) => Ok(Self::Frames),
            "png" => Ok(Self::Png),
            "svg" => Ok(Self::Svg),
            "gif" => Ok(Self::Gif),
            "mp4" if mp4::is_available() => Ok(Self::Mp4),
            "mp4" => Err(ExportError::NoFfmpeg),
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Shape {
    /// 1920×1080
    #[default]
    Landscape,
    /// 1200×1200
    Square,
    /// 1080×1920
    Portrait,
}

impl Shape {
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

/// How far an export has got, shared between threads.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// The frames done, and the frames in all.
    pub fn frames(&self) -> [u64; 2] {
        [self.done.load(Relaxed), self.total.load(Relaxed)]
    }

    /// Makes the export end soon, with [`ExportError::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    fn advance(&self, frames: u64) -> io::Result<()> {
        self.done.fetch_add(frames, Relaxed);
        if self.cancelled.load(Relaxed) { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }
}

/// Why an export was not written.
#[derive(Debug)]
pub enum ExportError {
    /// The name has none of these endings.
    UnknownFormat(PathBuf, &'static str),
    /// ffmpeg is needed and missing.
    NoFfmpeg,
    /// The system, or ffmpeg, could not write the file.
    Unwritable(PathBuf, io::Error),
    /// The user cancelled it.
    Cancelled,
}

impl ExportError {
    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Unwritable(path.into(), cause)
    }
}

impl Phrase for ExportError {
    fn phrase(&self, language: Language) -> String {
        let in_file = |path: &Path, fault: String| say!(language, "in-file", file = path.display(), fault = fault);
        match self {
            Self::UnknownFormat(path, endings) => {
                in_file(path, say!(language, "export-unknown-format", endings = endings))
            }
            Self::NoFfmpeg => say!(language, "export-no-ffmpeg"),
            Self::Unwritable(path, cause) => in_file(path, say!(language, "fault-unwritable", cause = cause)),
            Self::Cancelled => say!(language, "export-cancelled"),
        }
    }
}

error_from_phrase!(ExportError);

/// Pixels to the point, such that every size of one shape has the same layout.
fn scale(size: IVec2) -> f32 {
    let size = size.as_vec2();
    (size.min_element() / 600.0).min(size.element_product().sqrt() / 880.0)
}

fn points(size: IVec2) -> Vec2 {
    size.as_vec2() / scale(size)
}

/// Writes a job's file.
pub fn export(game: &Game, job: &Job, progress: &Progress) -> Result<(), ExportError> {
    let studio = Studio::new(game, job);
    let written = match job.format {
        Format::Png | Format::Svg => {
            return still(&game.setup().map, &job.path, job.size, |_, typesetter| {
                studio.picture(&mut game.moment().clone(), &Shot::still(*job.turns.end()), typesetter)
            });
        }
        Format::Frames => frames(&studio, progress),
        Format::Gif => Draft::new(&job.path).and_then(|draft| gif::write(&studio, draft, progress)),
        Format::Mp4 => Draft::new(&job.path).and_then(|draft| mp4::write(&studio, draft, progress)),
    };
    written.map_err(|cause| {
        if progress.advance(0).is_err() { ExportError::Cancelled } else { ExportError::at(&job.path)(cause) }
    })
}

/// Writes one picture of a map as PNG or SVG. `lay_out` is given the size in points.
pub(crate) fn still(
    map: &Map,
    path: &Path,
    size: IVec2,
    lay_out: impl FnOnce(Vec2, &mut Typesetter) -> Picture,
) -> Result<(), ExportError> {
    let (format, picture) = (Format::of_still(path)?, lay_out(points(size), &mut Typesetter::default()));
    let written = crate::storage::write(path, |out| match format {
        Format::Svg => svg::write(map, &picture, size, out),
        _ => png::write(Canvas::new(size).paint(map, &picture), size, out),
    });
    written.map_err(ExportError::at(path))
}

fn frames(studio: &Studio, progress: &Progress) -> io::Result<()> {
    let (job, turns): (_, Vec<u32>) = (studio.job, studio.job.turns.clone().collect());
    let digits = job.turns.end().to_string().len().max(5);
    progress.total.store(turns.len() as u64, Relaxed);
    // Each thread takes one unbroken run, in which little changes from frame to frame.
    turns.par_chunks(turns.len().div_ceil(rayon::current_num_threads()).max(1)).try_for_each(|run| {
        studio.film(run.iter().map(|&turn| Shot::still(turn)), progress, |shot, pixels| {
            let draft = Draft::new(&job.path.join(format!("{:0digits$}.png", shot.turn)))?;
            png::write(pixels, job.size, &mut draft.file())?;
            draft.publish()
        })
    })
}
