//! Pictures, video and tables as files, with no display and no GPU.
//!
//! Every file appears under its final name only once it is whole.

mod destination;
mod encoder;
mod error;
mod frame_folder;
mod frames;
mod gif;
mod job;
mod land;
mod mp4;
mod png;
mod progress;
mod raster;
mod size;
mod svg;
pub(crate) mod tables;

use std::io;
use std::path::Path;

use glam::{IVec2, Vec2};
use rayon::prelude::*;

pub(crate) use destination::check_destination;
pub use error::ExportError;
pub use job::{Aspect, Format, Framing, Job, SIDES};
pub use progress::Progress;

use self::encoder::Encoder;
use self::frame_folder::FrameFolder;
use self::frames::Frames;
use self::raster::Canvas;
use self::size::{points, scale};
use crate::game::Game;
use crate::language::Language;
use crate::picture::{Picture, Typesetter};
use crate::storage::Draft;

/// Draws the turn that is shown to a `.png` or an `.svg`, or every turn played to a `.gif`, an `.mp4` or a
/// folder of frames: a name that ends in `/`.
pub fn render(game: &Game, path: impl AsRef<Path>, language: Language) -> Result<(), ExportError> {
    let job = Job::new(game, path.as_ref(), Format::of(path.as_ref())?, language);
    export(game, &job, &Progress::default())
}

/// Writes a job's file.
pub fn export(game: &Game, job: &Job, progress: &Progress) -> Result<(), ExportError> {
    check_destination(&job.path)?;
    let frames = Frames::new(game, job);
    let written = match job.format {
        Format::Png | Format::Svg => {
            return still(&job.path, job.size, |_, _| frames.still(*job.turns.end(), &mut frames.caches()));
        }
        Format::Frames => each_turn(&frames, &FrameFolder::prepare(game, job)?, progress),
        Format::Gif => Draft::new(&job.path).and_then(|draft| gif::write(&frames, draft, progress)),
        Format::Mp4 => {
            let encoder = Encoder::find()?;
            Draft::new(&job.path).and_then(|draft| mp4::write(&frames, &encoder, draft, progress))
        }
    };
    written.map_err(
        |cause| {
            if progress.is_cancelled() { ExportError::Cancelled } else { ExportError::at(&job.path)(cause) }
        },
    )
}

/// Writes one picture of a map as PNG or SVG. `lay_out` is given the size in points.
pub(crate) fn still(
    path: &Path,
    size: IVec2,
    lay_out: impl FnOnce(Vec2, &mut Typesetter) -> Picture,
) -> Result<(), ExportError> {
    let format = Format::of_still(path)?;
    let picture = lay_out(points(size), &mut Typesetter::default());
    let written = crate::storage::write(path, |out| match format {
        Format::Svg => svg::write(&picture, size, out),
        _ => png::write(Canvas::new(size).paint(&picture, scale(size)), size, None, out),
    });
    written.map_err(ExportError::at(path))
}

fn each_turn(frames: &Frames, folder: &FrameFolder, progress: &Progress) -> io::Result<()> {
    let (size, turns): (_, Vec<u32>) = (frames.job.size, frames.job.turns.clone().collect());
    progress.expect(turns.len() as u64);
    // Each thread takes one unbroken run, in which little changes from frame to frame.
    turns.par_chunks(turns.len().div_ceil(rayon::current_num_threads()).max(1)).try_for_each(|run| {
        let (mut caches, mut canvas) = (frames.caches(), Canvas::new(size));
        run.iter().try_for_each(|&turn| {
            folder.write(turn, canvas.paint(&frames.still(turn, &mut caches), scale(size)))?;
            progress.advance(1)
        })
    })
}
