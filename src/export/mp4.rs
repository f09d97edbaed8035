//! An MP4, by piping frames to ffmpeg. No text of the user's reaches its command line but the path.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};

use super::Progress;
use super::encoder::Encoder;
use super::frames::Frames;
use crate::storage::Draft;

const RATE: u32 = 30;
/// H.264 in the form that every site and phone plays, which needs even sides.
const ENCODING: &str = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -movflags +faststart -f mp4";

pub fn write(frames: &Frames, encoder: &Encoder, draft: Draft, progress: &Progress) -> io::Result<()> {
    let size = frames.job.size;
    let input = format!("-y -loglevel error -f rawvideo -pix_fmt rgba -s {}x{} -r {RATE} -i -", size.x, size.y);
    let output: OsString = ["file:".as_ref(), draft.path().as_os_str()].into_iter().collect();
    let mut log = tempfile::tempfile()?;
    let mut command = Command::new("ffmpeg");
    command.args(input.split(' ')).args(encoder.arguments(size, RATE)).args(ENCODING.split(' ')).arg(output);
    let mut ffmpeg = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log.try_clone()?).spawn()?;

    let mut pipe = ffmpeg.stdin.take().expect("its input is piped");
    let filmed = frames.paint_video(RATE.into(), progress, move |pixels, count| {
        (0..count).try_for_each(|_| pipe.write_all(pixels.as_flattened()))
    });
    if progress.is_cancelled() {
        ffmpeg.kill()?;
    }
    if !ffmpeg.wait()?.success() {
        let mut complaint = String::new();
        log.rewind().and_then(|()| log.take(300).read_to_string(&mut complaint))?;
        return Err(io::Error::other(format!("ffmpeg: {}", complaint.trim())));
    }
    filmed.and_then(|()| draft.publish())
}
