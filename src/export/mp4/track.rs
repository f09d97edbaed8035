//! A show's sound as a temporary file for ffmpeg.

use std::io::{self, BufWriter, Write};

use tempfile::{NamedTempFile, TempPath};

use crate::export::progress::Progress;
use crate::show::{Playhead, Show};
use crate::sound::{Music, RATE, Soundtrack};

/// AAC adds up to two frames of 1024 samples, and frames of video are rounded. The sound is so many seconds
/// short, so that the file is no longer than the pictures.
const PADDING: f64 = 3.0 * 1024.0 / RATE as f64;

/// Writes little-endian 16-bit stereo.
pub fn write(show: &Show, music: Music, progress: &Progress) -> io::Result<TempPath> {
    let soundtrack = Soundtrack {
        seconds: show.end().0 - PADDING,
        music,
        landing: show.closing().map_or(show.end(), |closing| closing.span.start).0,
        cues: show.cues().map(|(playhead, effect)| (playhead.0, effect)).collect(),
        intensity: &|seconds| show.intensity(Playhead(seconds)),
    };
    let mut out = BufWriter::new(NamedTempFile::new()?);
    for pair in soundtrack.samples(|| !progress.is_cancelled()) {
        out.write_all(pair.map(i16::to_le_bytes).as_flattened())?;
    }
    progress.advance(0)?;
    Ok(out.into_inner()?.into_temp_path())
}
