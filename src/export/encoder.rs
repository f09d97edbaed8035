//! Which of ffmpeg's H.264 encoders to use. Builds that leave out GPL code have no libx264.

use std::process::Command;

use glam::IVec2;
use itertools::Itertools;

use super::error::ExportError;
use super::ffmpeg;

/// The encoders that need no hardware, best first.
const SOFTWARE: [&str; 2] = ["libx264", "libopenh264"];
/// The bit rate of encoders that have no setting for quality, for each pixel of each frame.
const BITS_PER_PIXEL: f64 = 0.15;
/// An encoder may run ahead of its greatest bit rate by so many seconds' worth.
pub const BUFFER_SECONDS: f64 = 2.0;
/// Encodes one blank frame to nowhere.
const TRIAL: &str = "-loglevel error -f lavfi -i color=size=640x360 -frames:v 1 -pix_fmt yuv420p -f null -c:v";

/// An encoder that works on this machine, by ffmpeg's name for it.
pub struct Encoder(String);

/// What ffmpeg prints, if it succeeds.
fn ask<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Option<String> {
    ffmpeg::output(Command::new("ffmpeg").args(arguments)).map(|bytes| String::from_utf8_lossy(&bytes).into())
}

impl Encoder {
    /// The best one. ffmpeg lists encoders for hardware that the machine lacks, so those are tried first.
    pub fn find() -> Result<Self, ExportError> {
        let listing = ask(["-hide_banner", "-encoders"]).ok_or(ExportError::NoFfmpeg)?;
        let names = listing.lines().filter_map(|line| line.split_whitespace().nth(1)).collect_vec();
        let works = |name: &&str| name.starts_with("h264_") && ask(TRIAL.split(' ').chain([*name, "-"])).is_some();
        let found = SOFTWARE.into_iter().find(|name| names.contains(name)).or_else(|| names.into_iter().find(works));
        found.map(|name| Self(name.into())).ok_or(ExportError::NoEncoder)
    }

    /// ffmpeg's options for it, given a frame's size, the frames in a second and the most bits in one.
    pub fn arguments(&self, size: IVec2, rate: u32, limit: Option<f64>) -> Vec<String> {
        let bits = f64::from(size.element_product()) * f64::from(rate) * BITS_PER_PIXEL;
        let quality = if self.0 == SOFTWARE[0] {
            "-preset veryfast -crf 20".into()
        } else {
            format!("-b:v {:.0}", limit.map_or(bits, |limit| limit.min(bits)))
        };
        let cap = limit.map(|limit| format!("-maxrate {limit:.0} -bufsize {:.0}", limit * BUFFER_SECONDS));
        format!("-c:v {} {quality} {}", self.0, cap.unwrap_or_default()).split_whitespace().map_into().collect()
    }
}
