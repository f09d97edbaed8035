//! An MP4 with sound, by piping frames to ffmpeg.

mod bit_rates;
mod track;

use std::io;
use std::process::Command;

use glam::IVec2;
use yuv::{BufferStoreMut, YuvConversionMode, YuvPlanarImageMut, YuvRange, YuvStandardMatrix};

use self::bit_rates::{BitRates, FRAME_RATE};
use super::encoder::Encoder;
use super::ffmpeg::{self, SpareBuffers};
use super::film::{self, Film};
use super::resize::resized;
use crate::progress::Progress;
use crate::sound::{Music, RATE};
use crate::storage::Draft;

/// The colours of the frames. They are said of the input too, so that ffmpeg converts nothing.
const COLOURS: &str = "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709";
/// The form that every site takes: the index first, and no edit list.
const CONTAINER: &str = "-use_editlist 0 -movflags +faststart+negative_cts_offsets -f mp4";
/// An encoder that overshoots a limit is given a lower rate, up to this many times in all.
const ATTEMPTS: usize = 4;
/// The share of the rate that would seem to fit at which it is tried again.
const MARGIN: f64 = 0.92;

/// Writes a job's MP4, and returns whether it is within the size that was asked for.
pub fn write(film: &dyn Film, encoder: &Encoder, music: Music, draft: &Draft, progress: &Progress) -> io::Result<bool> {
    let (job, seconds) = (film.job(), film.end().0);
    let mut budget = job.max_size.map(|bytes| bytes as f64);
    if BitRates::within(budget, seconds).is_none() {
        return Ok(false);
    }
    let sound = track::write(film, music, progress)?;
    for _ in 0..ATTEMPTS {
        let Some(rates) = BitRates::within(budget, seconds) else { break };
        // H.264 in the form that every phone plays needs even sides.
        let size = (if job.is_size_fixed { job.size } else { rates.size(job.size) } + 1) & !1;
        let video = format!("-f rawvideo -pix_fmt yuv420p {COLOURS} -s {}x{} -r {FRAME_RATE} -i -", size.x, size.y);
        let mut command = Command::new("ffmpeg");
        command.args(format!("-y -loglevel error {video} -f s16le -ac 2 -ar {RATE} -i").split(' '));
        command.arg(ffmpeg::file(&sound)).args(encoder.arguments(size, FRAME_RATE, rates.video));
        command.args(format!("{COLOURS} -c:a aac -aac_coder fast -b:a {:.0} {CONTAINER}", rates.audio).split(' '));
        resized(film, size, |film| encode(film, command.arg(ffmpeg::file(draft.path())), progress))?;
        let bytes = draft.path().metadata()?.len();
        match job.max_size.filter(|&limit| bytes > limit) {
            Some(limit) => budget = budget.map(|budget| budget * MARGIN * limit as f64 / bytes as f64),
            None => return Ok(true),
        }
    }
    Ok(false)
}

fn encode(film: &dyn Film, command: &mut Command, progress: &Progress) -> io::Result<()> {
    let spare = &SpareBuffers::default();
    ffmpeg::feed(command, spare, |queue| {
        let convert = |pixels: &[[u8; 4]]| planes(pixels, film.job().size, spare);
        film::paint(film, FRAME_RATE.into(), progress, convert, |planes, count| {
            queue.send((planes?, count)).map_err(io::Error::other)
        })
    })
}

/// A picture with even sides as the three planes of YUV 4:2:0.
fn planes(pixels: &[[u8; 4]], size: IVec2, spare: &SpareBuffers) -> io::Result<Vec<u8>> {
    let [width, height] = size.as_uvec2().to_array();
    let mut bytes = spare.take(pixels.len() * 3 / 2);
    let (y, chroma) = bytes.split_at_mut(pixels.len());
    let (u, v) = chroma.split_at_mut(pixels.len() / 4);
    let [y_plane, u_plane, v_plane] = [y, u, v].map(BufferStoreMut::Borrowed);
    let (y_stride, u_stride, v_stride) = (width, width / 2, width / 2);
    let mut image = YuvPlanarImageMut { y_plane, y_stride, u_plane, u_stride, v_plane, v_stride, width, height };
    let (range, matrix, mode) = (YuvRange::Limited, YuvStandardMatrix::Bt709, YuvConversionMode::Balanced);
    yuv::rgba_to_yuv420(&mut image, pixels.as_flattened(), width * 4, range, matrix, mode).map_err(io::Error::other)?;
    Ok(bytes)
}
