//! The painter that needs no GPU: the land's pixels, with the shapes' bitmaps copied over them.

use glam::IVec2;

use super::blend;
use super::land::MapImage;
use crate::game::Colour;
use crate::picture::{Picture, Sprite, SpriteCache, theme};

pub struct Canvas {
    size: IVec2,
    pixels: Vec<[u8; 4]>,
    /// One row of a bitmap that lies between pixels.
    shifted: Vec<[u8; 4]>,
    land: MapImage,
    sprite_cache: SpriteCache,
}

impl Canvas {
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            pixels: vec![theme::SEA.0; size.element_product() as usize],
            shifted: vec![[0; 4]; size.x as usize],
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
        let (gliding, fixed) = picture.shapes.split_at(picture.gliding.unwrap_or(0));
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
        let (tint, alpha) = (sprite.tint.0, u32::from(sprite.tint.0[3]));
        for y in (min.y..max.y).filter(|_| min.x < max.x) {
            let row = &mut self.pixels[(y * self.size.x + min.x) as usize..(y * self.size.x + max.x) as usize];
            let Some(bitmap) = &sprite.bitmap else {
                let opaque = Colour([tint[0], tint[1], tint[2], u8::MAX]);
                match alpha {
                    255 => row.fill(tint),
                    _ => row.iter_mut().for_each(|pixel| *pixel = Colour(*pixel).blend(opaque, alpha + (alpha >> 7)).0),
                }
                continue;
            };
            let start = ((y - sprite.at.y) * bitmap.size.x + min.x - sprite.at.x) as usize;
            let source = match sprite.shift {
                Some(shift) => {
                    let rows = [start - 1, start - 1 - bitmap.size.x as usize].map(|start| &bitmap.pixels[start..]);
                    blend::shift(&mut self.shifted[..row.len()], rows, (shift * 256.0).as_u16vec2().into());
                    &self.shifted
                }
                None => &bitmap.pixels[start..],
            };
            blend::pixels(row, &source[..row.len()], tint);
        }
    }
}
