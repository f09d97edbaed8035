//! Pixels as JPEG.

use std::io::{self, Write};

use glam::IVec2;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

const QUALITY: u8 = 90;

pub fn write(pixels: &[[u8; 4]], size: IVec2, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = Encoder::new(out, QUALITY);
    // Borders between flat colours would bleed if colour had fewer samples than brightness.
    encoder.set_sampling_factor(SamplingFactor::F_1_1);
    encoder.encode(pixels.as_flattened(), size.x as u16, size.y as u16, ColorType::Rgba).map_err(io::Error::other)
}
