//! A job's pictures at another size of the same shape, to fit a limit or a preview.

use glam::IVec2;

use super::frames::{Caches, Frames};
use super::job::Job;
use super::raster::Canvas;
use super::size::scale;
use crate::show::Playhead;

/// Does some work with the same frames at a size.
pub fn resized<T>(frames: &Frames, size: IVec2, work: impl FnOnce(&Frames) -> T) -> T {
    if size == frames.job.size {
        return work(frames);
    }
    let show = frames.show();
    work(&Frames::of_script(show.game, &Job { size, ..frames.job.clone() }, show.script.clone()))
}

/// Paints single frames of a video at a size.
pub struct Painter<'a> {
    frames: &'a Frames<'a>,
    caches: Caches,
    canvas: Canvas,
    scale: f32,
}

impl<'a> Painter<'a> {
    pub fn new(frames: &'a Frames<'a>, size: IVec2) -> Self {
        Self { frames, caches: frames.caches(), canvas: Canvas::new(size), scale: scale(size) }
    }

    pub fn paint(&mut self, playhead: Playhead) -> &[[u8; 4]] {
        self.canvas.paint(&self.frames.at(playhead, &mut self.caches), self.scale)
    }
}
