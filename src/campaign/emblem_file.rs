//! A user's PNG, JPEG or SVG as an emblem. It is decoded once, and only a small PNG of it is kept.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};
use resvg::usvg::{self, ImageHrefResolver, ImageKind};
use tiny_skia::{Pixmap, Transform};

use super::realm::Emblem;
use crate::language::Problem;
use crate::storage;

/// The endings of the files that can be emblems.
pub const EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "svg"];
const MOST_BYTES: u64 = 32 << 20;
/// The most pixels along a side of a picture, and the most memory that decoding it may take.
const LONGEST_SIDE: u32 = 10_000;
const MOST_MEMORY: u64 = 256 << 20;
/// How deep an SVG's elements may be nested.
const DEEPEST: u32 = 128;

/// An emblem that has been read.
#[derive(Debug)]
pub struct Decoded {
    pub emblem: Emblem,
    /// Whether it is an SVG with text, which is not drawn, since that would depend on the machine's fonts.
    pub has_lettering: bool,
}

/// Whether a name ends as that of an emblem's file does.
pub fn is_named_as_one(name: &str) -> bool {
    EXTENSIONS.contains(&storage::extension(name).as_str())
}

/// Reads a file, whose format is told by its contents.
pub fn read(path: &Path) -> Result<Decoded, Problem> {
    let fault = |cause: String| Problem::About("emblem-unreadable", format!("{}: {cause}", path.display()));
    let bytes = storage::read(path, MOST_BYTES).map_err(|error| fault(error.to_string()))?;
    let (picture, has_lettering) = if image::guess_format(&bytes).is_ok() {
        (raster(&bytes).map_err(fault)?, false)
    } else {
        let text = storage::text::decode(&bytes, None).0;
        (drawing(&text).map_err(fault)?, text.contains("<text"))
    };
    if picture.pixels().all(|pixel| pixel[3] == 0) {
        return Err(Problem::About("emblem-blank", path.display().to_string()));
    }
    Ok(Decoded { emblem: Emblem::Image(png(&picture).into()), has_lettering })
}

fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).expect("memory can be written");
    bytes
}

/// The size that has the same shape and the largest side that an emblem may have.
fn fitted(size: [f32; 2]) -> [u32; 2] {
    let scale = Emblem::LARGEST_SIDE as f32 / size[0].max(size[1]);
    size.map(|side| ((side * scale).round() as u32).clamp(1, Emblem::LARGEST_SIDE))
}

/// A PNG or a JPEG, the right way up and no larger than an emblem.
fn raster(bytes: &[u8]) -> Result<RgbaImage, String> {
    let format = image::guess_format(bytes).map_err(|error| error.to_string())?;
    if !matches!(format, ImageFormat::Png | ImageFormat::Jpeg) {
        return Err(format.to_mime_type().into());
    }
    let decode = || {
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
        limits.max_alloc = Some(MOST_MEMORY);
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.limits(limits.clone());
        let mut decoder = reader.into_decoder()?;
        limits.reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        DynamicImage::from_decoder(decoder).map(|picture| (picture, orientation))
    };
    let (picture, orientation) = decode().map_err(|error| error.to_string())?;
    let mut picture = DynamicImage::from(shrunk(picture.into_rgba8()));
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

fn shrunk(mut picture: RgbaImage) -> RgbaImage {
    if picture.width().max(picture.height()) <= Emblem::LARGEST_SIDE {
        return picture;
    }
    // The colours of transparent pixels must not bleed into the others.
    for pixel in picture.pixels_mut() {
        let colour = tiny_skia::ColorU8::from_rgba(pixel[0], pixel[1], pixel[2], pixel[3]).premultiply();
        pixel.0 = [colour.red(), colour.green(), colour.blue(), colour.alpha()];
    }
    let [width, height] = fitted([picture.width() as f32, picture.height() as f32]);
    demultiplied(imageops::resize(&picture, width, height, FilterType::Triangle))
}

fn demultiplied(mut picture: RgbaImage) -> RgbaImage {
    for pixel in picture.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        let colour =
            tiny_skia::PremultipliedColorU8::from_rgba(red, green, blue, alpha).map(|colour| colour.demultiply());
        pixel.0 = colour.map_or([0; 4], |colour| [colour.red(), colour.green(), colour.blue(), alpha]);
    }
    picture
}

/// An SVG as pixels. Nothing that it links to is opened, and the library runs no scripts.
fn drawing(text: &str) -> Result<RgbaImage, String> {
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, bytes, _, _| Some(ImageKind::PNG(Arc::new(png(&raster(&bytes).ok()?))))),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = usvg::Options { max_depth: DEEPEST, ..usvg::Options::default() };
    let tree =
        usvg::Tree::from_str(text, &options, &usvg::Resolvers { image_href }).map_err(|error| error.to_string())?;
    let size = [tree.size().width(), tree.size().height()];
    let [width, height] = fitted(size);
    let mut pixmap = Pixmap::new(width, height).expect("an emblem's size is in range");
    resvg::render(&tree, Transform::from_scale(width as f32 / size[0], height as f32 / size[1]), &mut pixmap.as_mut());
    Ok(demultiplied(RgbaImage::from_raw(width, height, pixmap.take()).expect("a pixmap has all of its pixels")))
}

#[cfg(test)]
mod tests {
    use base64::Engine;
    use base64::prelude::BASE64_STANDARD;

    use super::*;

    const RED: [u8; 4] = [255, 0, 0, 255];

    fn decoded(bytes: impl AsRef<[u8]>) -> Result<RgbaImage, Problem> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let Emblem::Image(png) = read(file.path())?.emblem else { panic!("no image") };
        Ok(image::load_from_memory(&png).unwrap().into_rgba8())
    }

    fn svg(body: &str) -> String {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'>{body}</svg>")
    }

    #[test]
    fn a_large_picture_is_shrunk_and_its_transparent_pixels_do_not_tint_the_rest() {
        let picture = RgbaImage::from_fn(1000, 500, |x, _| if x < 501 { RED } else { [0, 255, 0, 0] }.into());
        let small = decoded(png(&picture)).unwrap();
        assert_eq!(small.dimensions(), (256, 128));
        assert!(small.pixels().all(|pixel| pixel[3] == 0 || pixel.0[..3] == RED[..3]));

        let mut jpeg = Vec::new();
        DynamicImage::from(picture).into_rgb8().write_to(&mut Cursor::new(&mut jpeg), ImageFormat::Jpeg).unwrap();
        assert!(decoded(jpeg).unwrap()[(9, 9)][0] > 240);
    }

    #[test]
    fn an_svg_shows_the_pictures_inside_it_and_never_one_that_it_links_to() {
        let red = png(&RgbaImage::from_pixel(4, 4, RED.into()));
        let file = tempfile::NamedTempFile::with_suffix(".png").unwrap();
        std::fs::write(&file, &red).unwrap();
        let with = |address: String| {
            decoded(svg(&format!(
                "<rect width='20' height='10' fill='blue'/><image width='20' height='10' href='{address}'/>"
            )))
        };
        assert_eq!(with(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(red))).unwrap()[(128, 64)].0, RED);
        assert_eq!(with(file.path().display().to_string()).unwrap()[(128, 64)].0, [0, 0, 255, 255]);
    }

    #[test]
    fn what_is_no_picture_or_too_large_or_blank_is_refused() {
        let wide = png(&RgbaImage::from_pixel(LONGEST_SIDE + 1, 1, RED.into()));
        let nested = svg(&format!("{}<rect width='9' height='9'/>{}", "<g>".repeat(500), "</g>".repeat(500)));
        for bytes in [b"words".as_slice(), b"GIF89a", &wide[..60], &wide, nested.as_bytes()] {
            assert!(matches!(decoded(bytes), Err(Problem::About("emblem-unreadable", _))));
        }
        assert!(matches!(decoded(svg("<text>A</text>")), Err(Problem::About("emblem-blank", _))));
    }
}
