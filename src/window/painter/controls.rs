//! Draws egui's textured, clipped meshes through ggez.

use egui::epaint::{ClippedPrimitive, ImageData, Primitive};
use egui::{TextureId, TexturesDelta};
use foldhash::HashMap;
use ggez::graphics::{BlendMode, Canvas, DrawParam, GraphicsContext, Image, Mesh, MeshData, Rect, Sampler, Vertex};
use glam::IVec2;

use super::shaders::linear;
use super::texture::{self, upload};
use crate::game::Colour;

#[derive(Default)]
pub struct ControlsPainter {
    textures: HashMap<TextureId, Image>,
}

impl ControlsPainter {
    /// Keeps egui's textures up to date, which must happen even for a frame that is not shown.
    pub fn update_textures(&mut self, gfx: &GraphicsContext, mut changes: TexturesDelta) {
        for (id, patches) in changes.set.drain() {
            for patch in patches {
                let ImageData::Color(source) = &patch.image;
                let (pixels, _) = source.as_raw().as_chunks();
                let size = IVec2::from(source.resolution().map(|side| side as i32));
                if let (Some(at), Some(image)) = (patch.pos, self.textures.get(&id)) {
                    let at = IVec2::from(at.map(|side| side as i32));
                    upload(gfx, image, [at, at + size], pixels, size.x);
                } else {
                    self.textures.insert(id, texture::new(gfx, pixels, size));
                }
            }
        }
        for id in changes.free.drain() {
            self.textures.remove(&id);
        }
    }

    /// Draws the controls, at `scale` pixels to a point.
    pub fn draw(&self, gfx: &GraphicsContext, canvas: &mut Canvas, controls: &[ClippedPrimitive], scale: f32) {
        canvas.set_sampler(Sampler::linear_clamp());
        canvas.set_blend_mode(BlendMode::PREMULTIPLIED);
        for ClippedPrimitive { clip_rect, primitive } in controls {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id).filter(|_| !mesh.is_empty()) else { continue };
            let [min, max] =
                [clip_rect.min, clip_rect.max].map(|corner| (corner * scale).round().max(egui::Pos2::ZERO));
            // ggez refuses a clip that is empty or off the screen, and then there is nothing to draw.
            if canvas.set_scissor_rect(Rect::new(min.x, min.y, max.x - min.x, max.y - min.y)).is_err() {
                continue;
            }
            let vertices = mesh.vertices.iter().map(|vertex| Vertex {
                position: (vertex.pos * scale).into(),
                uv: vertex.uv.into(),
                color: linear(Colour(vertex.color.to_array())),
            });
            let mesh =
                Mesh::from_data(gfx, MeshData { vertices: &vertices.collect::<Vec<_>>(), indices: &mesh.indices });
            canvas.draw_textured_mesh(mesh, texture.clone(), DrawParam::new());
        }
        canvas.set_default_scissor_rect();
    }
}
