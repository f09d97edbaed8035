//! The painter that needs no GPU: the land's pixels, with the shapes' bitmaps copied over them.

use glam::IVec2;
use itertools::Itertools;

use super::land::MapImage;
use crate::game::Colour;
use crate::picture::{Picture, Sprite, SpriteCache, theme};

pub struct Canvas {
    size: IVec2,
    pixels: Vec<[u8; 4]>,
    land: MapImage,
    sprite_cache: SpriteCache,
}

impl Canvas {
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            pixels: vec![theme::SEA.0; size.element_product() as usize],
            land: MapImage::default(),
            sprite_cache: SpriteCache::default(),
        }
    }

    /// A canvas for the frames of a video. Their outlines are rougher than a still's, by less than the encoder blurs them.
    pub fn for_video(size: IVec2) -> Self {
        Self { land: MapImage::rough(), ..Self::new(size) }
    }

    /// Paints a picture at so many pixels to the point, and returns the rows from the top.
    pub fn paint(&mut self, picture: &Picture, scale: f32) -> &[[u8; 4]] {
        let land = picture.land.as_ref().map(|land| self.land.draw(land, scale, self.size));
        let is_copied = land.is_none() || !self.land.give_away(&mut self.pixels);
        let mut rows = self.land.pixels.chunks(self.land.size.x.max(1) as usize).filter(|_| land.is_some());
        for row in self.pixels.chunks_mut(self.size.x as usize).filter(|_| is_copied) {
            let drawn = rows.next().unwrap_or_default();
            row[..drawn.len()].copy_from_slice(drawn);
            row[drawn.len()..].fill(theme::SEA.0);
        }
        let (gliding, fixed) = picture.shapes.split_at(picture.gliding);
        for (shapes, is_gliding) in [(gliding, true), (fixed, false)] {
            for sprite in &self.sprite_cache.by_deadline(shapes, is_gliding, scale, None).0 {
                self.copy(sprite);
            }
        }
        &self.pixels
    }

    fn copy(&mut self, sprite: &Sprite) {
        // A shifted pixel is a blend of four, so the first row and column have none.
        let [min, max] = [sprite.at + i32::from(sprite.shift.is_some()), sprite.at + sprite.size]
            .map(|corner| corner.clamp(IVec2::ZERO, self.size));
        let tint = sprite.tint.0;
        let times = |own: u8, tint: u8| ((u16::from(own) * u16::from(tint) + 255) >> 8) as u8;
        let tinted = |[red, green, blue, alpha]: [u8; 4]| {
            [times(red, tint[0]), times(green, tint[1]), times(blue, tint[2]), times(alpha, tint[3])]
        };
        let over = |pixel: &mut [u8; 4], [red, green, blue, alpha]: [u8; 4]| {
            *pixel = Colour(*pixel).blend(Colour([red, green, blue, 255]), u32::from(alpha) + u32::from(alpha >> 7)).0;
        };
        for y in (min.y..max.y).filter(|_| min.x < max.x) {
            let row = &mut self.pixels[(y * self.size.x + min.x) as usize..(y * self.size.x + max.x) as usize];
            match &sprite.bitmap {
                None if sprite.tint.0[3] == 255 => row.fill(sprite.tint.0),
                None => row.iter_mut().for_each(|pixel| over(pixel, sprite.tint.0)),
                Some(bitmap) => {
                    let start = ((y - sprite.at.y) * bitmap.size.x + min.x - sprite.at.x) as usize;
                    let Some(shift) = sprite.shift else {
                        row.iter_mut()
                            .zip(&bitmap.pixels[start..])
                            .filter(|(_, source)| source[3] > 0)
                            .for_each(|(pixel, &source)| over(pixel, tinted(source)));
                        continue;
                    };
                    let [right, down] = (shift * 256.0).as_uvec2().into();
                    let own =
                        bitmap.pixels[start - 1..].iter().zip(&bitmap.pixels[start - 1 - bitmap.size.x as usize..]);
                    let blended = own.map(|(&own, &above)| Colour(own).blend(Colour(above), down)).tuple_windows();
                    for (pixel, (left, own)) in
                        row.iter_mut().zip(blended).filter(|(_, (left, own))| left.0[3] | own.0[3] > 0)
                    {
                        over(pixel, tinted(own.blend(left, right).0));
                    }
                }
            }
        }
    }
}
