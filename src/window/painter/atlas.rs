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

    /// The sprites as one mesh. When the texture fills up, it starts again with just these.
    pub fn mesh(&mut self, gfx: &GraphicsContext, sprites: &[Sprite]) -> Option<Mesh> {
        if !sprites.iter().all(|sprite| self.place(gfx, sprite.bitmap.as_deref()).is_some()) {
            self.shelves.clear();
            self.places.clear();
        }
        let quads = sprites.iter().filter_map(|sprite| {
            let place = self.place(gfx, sprite.bitmap.as_deref())?.as_vec2();
            let color = linear(sprite.tint);
            Some([IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|corner| {
                let within = if sprite.bitmap.is_some() { (corner * sprite.size).as_vec2() } else { Vec2::splat(0.5) };
                Vertex {
                    position: (sprite.at + corner * sprite.size).as_vec2().into(),
                    uv: ((place + within) / SIDE as f32).into(),
                    color,
                }
            }))
        });
        let mut vertices = Vertices::default();
        for quad in quads {
            vertices.add_quad(quad);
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
