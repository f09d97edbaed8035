//! Every bitmap in one texture, so that all of a picture's shapes are one mesh.

use etagere::{AtlasAllocator, size2};
use foldhash::HashMap;
use ggez::graphics::{GraphicsContext, Image, Mesh, Vertex};
use glam::{IVec2, Vec2};

use super::mesh_data::Vertices;
use super::shaders::linear;
use super::texture::{self, upload};
use crate::picture::{Bitmap, Sprite};

const SIDE: i32 = 2048;
/// The key of the white pixel that plain boxes are drawn with.
const WHITE: u64 = 0;

pub struct Atlas {
    pub image: Image,
    shelves: AtlasAllocator,
    places: HashMap<u64, IVec2>,
}

impl Atlas {
    pub fn new(gfx: &GraphicsContext) -> Self {
        let image = texture::new(gfx, &vec![[0; 4]; (SIDE * SIDE) as usize], IVec2::splat(SIDE));
        Self { image, shelves: AtlasAllocator::new(size2(SIDE, SIDE)), places: HashMap::default() }
    }

    /// Makes room for some lists of sprites. When the texture fills up, it starts again and returns false, since no
    /// earlier mesh can be drawn any more.
    pub fn add(&mut self, gfx: &GraphicsContext, lists: [&[Sprite]; 2]) -> bool {
        let fits = lists.into_iter().flatten().all(|sprite| self.place(gfx, sprite.bitmap.as_deref()).is_some());
        if !fits {
            self.shelves.clear();
            self.places.clear();
        }
        fits
    }

    /// Some sprites as one mesh.
    pub fn mesh(&mut self, gfx: &GraphicsContext, sprites: &[Sprite]) -> Option<Mesh> {
        let mut vertices = Vertices::default();
        for sprite in sprites {
            if let Some(place) = self.place(gfx, sprite.bitmap.as_deref()) {
                vertices.add_quad(quad(sprite, place));
            }
        }
        vertices.mesh(gfx)
    }

    fn place(&mut self, gfx: &GraphicsContext, bitmap: Option<&Bitmap>) -> Option<IVec2> {
        let (key, size, pixels) = bitmap
            .map_or((WHITE, IVec2::ONE, [[255; 4]].as_slice()), |bitmap| (bitmap.key, bitmap.size, &bitmap.pixels));
        if let Some(&place) = self.places.get(&key) {
            return Some(place);
        }
        let place = IVec2::from(self.shelves.allocate(size2(size.x, size.y))?.rectangle.min.to_array());
        upload(gfx, &self.image, [place, place + size], pixels, size.x);
        self.places.insert(key, place);
        Some(place)
    }
}

/// The corners of a sprite whose bitmap is at a place in the texture.
fn quad(sprite: &Sprite, place: IVec2) -> [Vertex; 4] {
    // A shifted sprite stops halfway through its clear rim, or its neighbours in the texture would be blended in.
    let (shift, inset) = sprite.shift.map_or((Vec2::ZERO, 0.0), |shift| (shift, 0.5));
    let color = linear(sprite.tint);
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
        let within = inset + corner * (sprite.size.as_vec2() - 2.0 * inset);
        let uv = place.as_vec2() + if sprite.bitmap.is_some() { within } else { Vec2::splat(0.5) };
        Vertex {
            position: (sprite.at.as_vec2() + shift + within * sprite.stretch).into(),
            uv: (uv / SIDE as f32).into(),
            color,
        }
    })
}
