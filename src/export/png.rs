//! Pixels as PNG.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;

use glam::IVec2;

/// The keyword of the text chunk that holds a label.
const LABEL: &str = "kunitori";

/// Writes a picture, and a label that [`label`] reads back.
pub fn write(pixels: &[[u8; 4]], size: IVec2, label: Option<String>, out: &mut dyn Write) -> io::Result<()> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x as u32, size.y as u32);
    encoder.set_color(png::ColorType::Rgba);
    // Flat colour repeats from row to row, which this filter turns into the zeros that pack fastest.
    encoder.set_compression(png::Compression::Fastest);
    encoder.set_filter(png::Filter::Up);
    if let Some(label) = label {
        encoder.add_text_chunk(LABEL.into(), label)?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    out.write_all(&bytes)
}

/// The label that a file was written with.
pub fn label(path: &Path) -> Option<String> {
    let reader = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().ok()?;
    reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == LABEL).map(|chunk| chunk.text.clone())
}
