//! A film at another size of the same shape, to fit a limit or a preview.

use glam::IVec2;

use super::film::Film;
use super::job::Job;
use super::raster::Canvas;
use super::size::scale;
use crate::picture::Picture;
use crate::show::Playhead;

/// Does some work with the same film at a size.
pub fn resized<T>(film: &dyn Film, size: IVec2, work: impl FnOnce(&dyn Film) -> T) -> T {
    if size == film.job().size { work(film) } else { work(&*film.for_job(&Job { size, ..film.job().clone() })) }
}

/// Paints single frames of a film at a size.
pub struct Painter<'a> {
    pictures: Box<dyn FnMut(Playhead) -> Picture + 'a>,
    canvas: Canvas,
    scale: f32,
}

impl<'a> Painter<'a> {
    pub fn new(film: &'a dyn Film, size: IVec2) -> Self {
        Self { pictures: film.pictures(), canvas: Canvas::new(size), scale: scale(size) }
    }

    pub fn paint(&mut self, playhead: Playhead) -> &[[u8; 4]] {
        self.canvas.paint(&(self.pictures)(playhead), self.scale)
    }
}
