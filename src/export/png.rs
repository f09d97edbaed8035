//! Pixels as PNG.

use std::io::{self, Write};

use glam::IVec2;

pub fn write(pixels: &[[u8; 4]], size: IVec2, out: &mut dyn Write) -> io::Result<()> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgba);
    // Flat colour repeats from row to row, which this filter turns into the zeros that pack fastest.
    encoder.set_compression(png::Compression::Fastest);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    out.write_all(&bytes)
}
