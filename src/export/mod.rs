//! Pictures, video, a web page and tables as files, with no display and no GPU.
//!
//! Every file appears under its final name only once it is whole.

mod battle;
mod blend;
mod destination;
mod encoder;
mod error;
mod ffmpeg;
mod film;
mod frame_folder;
mod frames;
mod gif;
mod job;
mod jpeg;
mod land;
mod mp4;
mod music;
mod outer_edges;
mod page;
mod patches;
mod png;
mod raster;
mod resize;
mod shallows;
mod size;
mod subtitles;
mod svg;
pub(crate) mod tables;
mod thin_line;
mod video;

use std::io;
use std::path::Path;

use glam::{IVec2, Vec2};
use rayon::prelude::*;

pub(crate) use destination::check_destination;
pub use error::ExportError;
pub use job::{Aspect, Format, Framing, Job, SIDES};
pub use music::MusicChoice;

use self::battle::BattleFilm;
use self::film::Film;
use self::frame_folder::FrameFolder;
use self::frames::Frames;
use self::raster::Canvas;
use self::size::{points, scale};
use crate::game::Game;
use crate::language::Language;
use crate::picture::{Picture, Typesetter};
use crate::progress::Progress;
use crate::show::{BattleShow, Playhead};
use crate::tactics::Battle;

/// How far through a video its preview is.
const PREVIEW: f64 = 0.6;

/// Draws the turn that is shown to a `.png`, a `.jpg` or an `.svg`, or every turn played to a `.gif`, an `.mp4`, an
/// `.html` page or a folder of frames: a name that ends in `/`.
pub fn render(game: &Game, path: impl AsRef<Path>, language: Language) -> Result<(), ExportError> {
    let job = Job::new(game, path.as_ref(), Format::of(path.as_ref())?, language);
    export(game, &job, &Progress::default())
}

/// Writes a job's file.
pub fn export(game: &Game, job: &Job, progress: &Progress) -> Result<(), ExportError> {
    job.check_files()?;
    job.check_size(game)?;
    let written = match job.format {
        Format::Png | Format::Jpeg | Format::Svg => still(&job.path, job.size, |_, _| one_picture(game, job)),
        Format::Frames => each_turn(&Frames::new(game, job), &FrameFolder::prepare(game, job)?, progress)
            .map_err(ExportError::at(&job.path)),
        Format::Gif | Format::Mp4 => video::write(&Frames::new(game, job), progress),
        Format::Page => crate::storage::write(&job.path, |out| page::write(&Frames::new(game, job), progress, out))
            .map_err(ExportError::at(&job.path)),
    };
    written.map_err(|error| error.unless_cancelled(progress))
}

/// Writes a battle on the grid as a video, or as a picture of how it stands.
pub fn export_battle(battle: &Battle, job: &Job, progress: &Progress) -> Result<(), ExportError> {
    job.check_files()?;
    let show = BattleShow::of(battle, &[]);
    let film = BattleFilm::new(battle, &show, job);
    let instant = if job.closing_card { film.end() } else { Playhead(film.closing()) };
    let written = match job.format {
        Format::Png | Format::Jpeg => still(&job.path, job.size, |_, _| film.pictures()(instant)),
        Format::Gif | Format::Mp4 => video::write(&film, progress),
        Format::Svg | Format::Frames | Format::Page => {
            Err(ExportError::UnknownFormat(job.path.clone(), ".png, .jpg, .gif, .mp4"))
        }
    };
    written.map_err(|error| error.unless_cancelled(progress))
}

/// The pixels of a job's picture, or of one frame of its video.
#[cfg(feature = "window")]
pub fn preview(game: &Game, job: &Job) -> Vec<[u8; 4]> {
    Canvas::new(job.size).paint(&one_picture(game, job), scale(job.size)).to_vec()
}

/// The picture that stands for a job.
fn one_picture(game: &Game, job: &Job) -> Picture {
    let job = &Job { format: if job.closing_card { Format::Mp4 } else { job.format }, ..job.clone() };
    let frames = Frames::new(game, job);
    let (end, caches) = (frames.show().end(), &mut frames.caches());
    if job.closing_card {
        frames.at(end, caches)
    } else if job.format.is_show() {
        frames.at(Playhead(end.0 * PREVIEW), caches)
    } else {
        frames.still(*job.turns.end(), caches)
    }
}

/// Writes one picture of a map as PNG, JPEG or SVG. `lay_out` is given the size in points.
pub(crate) fn still(
    path: &Path,
    size: IVec2,
    lay_out: impl FnOnce(Vec2, &mut Typesetter) -> Picture,
) -> Result<(), ExportError> {
    let format = Format::of_still(path)?;
    let picture = lay_out(points(size), &mut Typesetter::default());
    let written = crate::storage::write(path, |out| match format {
        Format::Svg => svg::write(&picture, size, out),
        Format::Jpeg => jpeg::write(Canvas::new(size).paint(&picture, scale(size)), size, out),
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
