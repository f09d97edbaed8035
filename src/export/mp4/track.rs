//! A film's sound as a temporary file for ffmpeg.

use std::io::{self, BufWriter, Write};

use tempfile::{NamedTempFile, TempPath};

use crate::export::film::Film;
use crate::progress::Progress;
use crate::sound::{Music, RATE, Soundtrack};

/// AAC adds up to two frames of 1024 samples, and frames of video are rounded. The sound is so many seconds
/// short, so that the file is no longer than the pictures.
const PADDING: f64 = 3.0 * 1024.0 / RATE as f64;

/// Writes little-endian 16-bit stereo.
pub fn write(film: &dyn Film, music: Music, progress: &Progress) -> io::Result<TempPath> {
    let soundtrack = Soundtrack {
        seconds: film.end().0 - PADDING,
        music,
        landing: film.closing(),
        cues: film.cues(),
        intensity: &|seconds| film.intensity(seconds),
    };
    let mut out = BufWriter::new(NamedTempFile::new()?);
    for pair in soundtrack.samples(|| !progress.is_cancelled()) {
        out.write_all(pair.map(i16::to_le_bytes).as_flattened())?;
    }
    progress.advance(0)?;
    Ok(out.into_inner()?.into_temp_path())
}
