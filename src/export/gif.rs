//! An animated GIF, as good as fits a size.

mod palette;
mod quality;
mod screen;

use std::fs::File;
use std::io::{self, BufWriter, Seek};

use itertools::Itertools;

use self::palette::Palette;
use self::quality::{MOST_FRAMES, Quality};
use self::screen::Screen;
use super::film::{self, Film};
use super::resize::{Painter, resized};
use crate::progress::Progress;
use crate::show::Playhead;

/// Unless another limit is asked for, it has at most so many bytes for each [`MOST_FRAMES`] frames.
const USUAL_LIMIT: u64 = 10 << 20;
/// The longest delay that is taken for the sake of a limit that was not asked for.
const USUAL_LONGEST_DELAY: u32 = 25;
/// The number of times in the video from which its colours and its bytes are judged.
const SAMPLES: u32 = 20;
/// One pixel in so many of those goes toward the palette.
const PIXEL_STEP: usize = 7;

/// Writes a job's GIF, and returns whether it is within the size that was asked for.
pub fn write(film: &dyn Film, mut file: &File, progress: &Progress) -> io::Result<bool> {
    let job = film.job();
    let mut quality = Quality::best(length(film));
    let usual_limit = USUAL_LIMIT * u64::from(count(film, quality).max(MOST_FRAMES)) / u64::from(MOST_FRAMES);
    let limit = job.max_size.unwrap_or(usual_limit) as f32;
    let least_scale = if job.is_size_fixed { 1.0 } else { Quality::least_scale(job.size) };
    let mut palette = palette(film, progress)?;
    // What estimates are multiplied by, once one has proved too low.
    let mut correction = 1.0;
    loop {
        let estimate = estimate(film, quality, &mut palette, progress)? * correction;
        let lowered = |bytes: f32| {
            let lower = quality.lowered(limit / bytes, least_scale);
            lower.filter(|lower| job.max_size.is_some() || lower.delay <= USUAL_LONGEST_DELAY)
        };
        if let Some(lower) = lowered(estimate).filter(|_| estimate > limit) {
            quality = lower;
            continue;
        }
        file.set_len(0).and_then(|()| file.rewind())?;
        resized(film, quality.size(job.size), |film| encode(film, quality, &mut palette, file, progress))?;
        let bytes = file.metadata()?.len();
        match lowered(bytes as f32).filter(|_| bytes > job.max_size.unwrap_or(usual_limit)) {
            Some(lower) => (quality, correction) = (lower, correction * bytes as f32 / estimate),
            None => return Ok(job.max_size.is_none_or(|limit| bytes <= limit)),
        }
    }
}

/// Its length in hundredths of a second.
fn length(film: &dyn Film) -> u32 {
    (film.end().0 * 100.0).round() as u32
}

fn count(film: &dyn Film, quality: Quality) -> u32 {
    length(film).div_ceil(quality.delay).max(2)
}

fn sample_times(film: &dyn Film) -> impl Iterator<Item = Playhead> {
    let end = film.end().0;
    (0..SAMPLES).map(move |sample| Playhead(end * (f64::from(sample) + 0.5) / f64::from(SAMPLES)))
}

fn palette(film: &dyn Film, progress: &Progress) -> io::Result<Palette> {
    let (mut painter, mut pixels) = (Painter::new(film, film.job().size), Vec::new());
    for playhead in sample_times(film) {
        pixels.extend(painter.paint(playhead).iter().step_by(PIXEL_STEP));
        progress.advance(0)?;
    }
    Ok(Palette::of(pixels))
}

/// About how many bytes it has at a quality: one whole frame, and then the changes from frame to frame.
fn estimate(film: &dyn Film, quality: Quality, palette: &mut Palette, progress: &Progress) -> io::Result<f32> {
    let size = quality.size(film.job().size);
    let (mut painter, mut totals) = (Painter::new(film, size), [0; 2]);
    for playhead in sample_times(film) {
        let mut screen = Screen::new(size.x as usize, quality.tolerance);
        let next = (playhead + f64::from(quality.delay) / 100.0).min(film.end());
        for (total, playhead) in totals.iter_mut().zip([playhead, next]) {
            *total += screen.frame(painter.paint(playhead), palette).buffer.len();
        }
        progress.advance(0)?;
    }
    let [whole, changes] = totals.map(|total| total as f32 / SAMPLES as f32);
    Ok(whole + changes * count(film, quality) as f32)
}

fn encode(
    film: &dyn Film,
    quality: Quality,
    palette: &mut Palette,
    file: &File,
    progress: &Progress,
) -> io::Result<()> {
    let size = film.job().size.as_u16vec2();
    let channels = palette.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect_vec();
    let mut encoder = gif::Encoder::new(BufWriter::new(file), size.x, size.y, &channels).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

    let [length, count] = [length(film), count(film, quality)].map(u64::from);
    let mut delays = (0..count).map(|frame| (frame + 1) * length / count - frame * length / count);
    let mut screen = Screen::new(size.x.into(), quality.tolerance);
    film::paint(film, count as f64 / film.end().0, progress, <[_]>::to_vec, |pixels, repeats| {
        // A picture that stays is not one long frame, since converters drop the last frame's delay.
        let mut frame = screen.frame(&pixels, palette);
        for delay in delays.by_ref().take(repeats as usize) {
            frame.delay = delay as u16;
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(io::Error::other)?;
            frame = screen::unchanged();
        }
        Ok(())
    })?;
    encoder.into_inner().map_err(io::Error::other)?.into_inner()?;
    Ok(())
}
