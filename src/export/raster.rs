//! The painter that needs no GPU: it copies a picture's print and stamps into memory.

use std::sync::Arc;

use glam::IVec2;

use crate::game::Colour;
use crate::map::Map;
use crate::picture::{Picture, Plate, Print, Stamp, Stamper, theme};

pub struct Canvas {
    size: IVec2,
    pixels: Vec<[u8; 4]>,
    print: Option<Print>,
    stamper: Stamper,
}

impl Canvas {
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            pixels: vec![theme::SEA.0; size.element_product() as usize],
            print: None,
            stamper: Stamper::default(),
        }
    }

    /// Paints a picture over the last one, and returns the rows from the top.
    pub fn paint(&mut self, map: &Map, picture: &Picture) -> &[[u8; 4]] {
        let scale = super::scale(self.size);
        let lens = picture.lens.times(scale);
        let sea = (picture.sea.size() * scale).ceil().as_ivec2().min(self.size);
        let kept = self.print.take().filter(|print| print.plate().lens == lens);
        let print = self.print.insert(kept.unwrap_or_else(|| Print::new(Arc::new(Plate::new(map, lens, sea, scale)))));
        print.ink(&picture.inks);
        for (row, printed) in
            self.pixels.chunks_mut(self.size.x as usize).zip(print.pixels().chunks(print.plate().size.x as usize))
        {
            row[..printed.len()].copy_from_slice(printed);
        }
        for stamp in &self.stamper.stamp(&picture.marks, scale) {
            self.press(stamp);
        }
        &self.pixels
    }

    fn press(&mut self, stamp: &Stamp) {
        let [min, max] = [stamp.at, stamp.at + stamp.size].map(|corner| corner.clamp(IVec2::ZERO, self.size));
        let tinted = |source: [u8; 4]| {
            [0, 1, 2, 3]
                .map(|channel| ((u32::from(source[channel]) * u32::from(stamp.tint.0[channel]) + 255) >> 8) as u8)
        };
        let over = |pixel: &mut [u8; 4], [red, green, blue, alpha]: [u8; 4]| {
            *pixel = Colour(*pixel).blend(Colour([red, green, blue, 255]), u32::from(alpha) + u32::from(alpha >> 7)).0;
        };
        for y in (min.y..max.y).filter(|_| min.x < max.x) {
            let row = &mut self.pixels[(y * self.size.x + min.x) as usize..(y * self.size.x + max.x) as usize];
            match &stamp.sprite {
                None if stamp.tint.0[3] == 255 => row.fill(stamp.tint.0),
                None => row.iter_mut().for_each(|pixel| over(pixel, stamp.tint.0)),
                Some(sprite) => {
                    let source = &sprite.pixels[((y - stamp.at.y) * sprite.size.x + min.x - stamp.at.x) as usize..];
                    for (pixel, &source) in row.iter_mut().zip(source) {
                        over(pixel, tinted(source));
                    }
                }
            }
        }
    }
}
