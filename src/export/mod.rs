//! Pictures, video and tables as files, with no display and no GPU.
//!
//! Every file appears under its final name only once it is whole.

mod destination;
mod encoder;
mod error;
mod frame_folder;
mod gif;
mod job;
mod land;
mod mp4;
mod png;
mod progress;
mod raster;
mod reel;
mod svg;
pub(crate) mod tables;

use std::io;
use std::path::Path;

use glam::{IVec2, Vec2};
use rayon::prelude::*;

pub(crate) use destination::check_destination;
pub use error::ExportError;
pub use job::{Format, Framing, Job, SIDES, Shape};
pub use progress::Progress;

use self::encoder::Encoder;
use self::frame_folder::FrameFolder;
use self::raster::Canvas;
use self::reel::{Shot, Studio};
use crate::game::Game;
use crate::language::Language;
use crate::picture::{Picture, Typesetter};
use crate::storage::Draft;

/// Pixels to the point, such that every size of one shape has the same layout.
fn scale(size: IVec2) -> f32 {
    let size = size.as_vec2();
    (size.min_element() / 600.0).min(size.element_product().sqrt() / 880.0)
}

fn points(size: IVec2) -> Vec2 {
    size.as_vec2() / scale(size)
}

/// Draws the turn that is shown to a `.png` or an `.svg`, or every turn played to a `.gif`, an `.mp4` or a
/// folder of frames: a name that ends in `/`.
pub fn render(game: &Game, path: impl AsRef<Path>, language: Language) -> Result<(), ExportError> {
    let job = Job::new(game, path.as_ref(), Format::of(path.as_ref())?, language);
    export(game, &job, &Progress::default())
}

/// Writes a job's file.
pub fn export(game: &Game, job: &Job, progress: &Progress) -> Result<(), ExportError> {
    check_destination(&job.path)?;
    let studio = Studio::new(game, job);
    let written = match job.format {
        Format::Png | Format::Svg => {
            return still(&job.path, job.size, |_, typesetter| {
                studio.picture(&mut game.cursor().clone(), &Shot::still(*job.turns.end()), typesetter)
            });
        }
        Format::Frames => frames(&studio, &FrameFolder::prepare(game, job)?, progress),
        Format::Gif => Draft::new(&job.path).and_then(|draft| gif::write(&studio, draft, progress)),
        Format::Mp4 => {
            let encoder = Encoder::find()?;
            Draft::new(&job.path).and_then(|draft| mp4::write(&studio, &encoder, draft, progress))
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

fn frames(studio: &Studio, folder: &FrameFolder, progress: &Progress) -> io::Result<()> {
    let turns: Vec<u32> = studio.job.turns.clone().collect();
    progress.expect(turns.len() as u64);
    // Each thread takes one unbroken run, in which little changes from frame to frame.
    turns.par_chunks(turns.len().div_ceil(rayon::current_num_threads()).max(1)).try_for_each(|run| {
        studio.film(run.iter().map(|&turn| Shot::still(turn)), progress, |shot, pixels| folder.write(shot.turn, pixels))
    })
}
