//! What a video is made from, and painting its frames.

use std::io;
use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;

use super::job::Job;
use super::raster::Canvas;
use super::size::scale;
use crate::picture::Picture;
use crate::progress::Progress;
use crate::show::Playhead;

/// The threads that paint a video have at most so many pixels between them, and each paints so many frames in a row.
const MOST_PIXELS: i32 = 16 << 20;
const RUN: usize = 4;

/// A war or a battle, laid out for one job. Its times are in seconds.
pub trait Film: Sync {
    fn job(&self) -> &Job;

    /// The same for a job of another size.
    fn for_job<'a>(&'a self, job: &'a Job) -> Box<dyn Film + 'a>;

    fn end(&self) -> Playhead;

    /// What gives the picture at any time. It has caches of its own.
    fn pictures(&self) -> Box<dyn FnMut(Playhead) -> Picture + '_>;

    /// The name of its usual tune.
    fn tune(&self) -> Option<&str>;

    /// When its closing card begins.
    fn closing(&self) -> f64;

    /// Its sound effects, in order.
    fn cues(&self) -> Vec<(f64, &'static str)>;

    /// How many of the tune's parts play at a time, from 0 to 1.
    fn intensity(&self, seconds: f64) -> f32;

    fn captions(&self) -> Vec<(Range<f64>, String)>;
}

/// Paints a film at so many frames a second. Each different picture's pixels go through `convert`, and then in
/// order to `take`, with how many frames it lasts. Memory does not grow with the film's length.
pub fn paint<T: Send>(
    film: &dyn Film,
    rate: f64,
    progress: &Progress,
    convert: impl Fn(&[[u8; 4]]) -> T + Sync,
    mut take: impl FnMut(T, u64) -> io::Result<()>,
) -> io::Result<()> {
    let count = (film.end().0 * rate).round().max(2.0) as u64;
    progress.expect(count);
    // However short the video, its last frame is of the closing.
    let playhead = |frame: u64| if frame + 1 == count { film.end() } else { Playhead(frame as f64 / rate) };
    let pictures = (0..count).map(playhead).map(film.pictures()).dedup_with_count();
    let size = film.job().size;
    let painters = rayon::current_num_threads().min((MOST_PIXELS / size.element_product()).max(1) as usize);
    let mut canvases = (0..painters).map(|_| Canvas::for_video(size)).collect_vec();
    for batch in &pictures.chunks(painters * RUN) {
        let batch = batch.collect_vec();
        let painted = batch.par_chunks(RUN).zip(&mut canvases).flat_map_iter(|(run, canvas)| {
            run.iter().map(|(frames, picture)| (convert(canvas.paint(picture, scale(size))), *frames as u64))
        });
        for (converted, frames) in painted.collect::<Vec<_>>() {
            take(converted, frames)?;
            progress.advance(frames)?;
        }
    }
    Ok(())
}
