//! The painter that uses the GPU: the map as one texture, the marks as one mesh, then egui.

use std::rc::Rc;

use egui::epaint::ClippedShape;
use ggez::GameResult;
use ggez::graphics::{BlendMode, Canvas, Color, DrawParam, GraphicsContext, Image, ImageFormat, Mesh, Sampler};
use glam::IVec2;

use super::atlas::Atlas;
use super::controls_painter::ControlsPainter;
use super::scene::{Drawing, MapLayer};
use super::texture::upload;
use crate::game::Colour;
use crate::picture::{Lens, Mark, Stamper, theme};

pub struct Painter {
    /// The print that is on the GPU, by its id.
    map: Option<(u64, Image)>,
    /// The marks that the mesh was made from, and at what scale.
    marks: (Rc<[Mark]>, f32),
    mesh: Option<Mesh>,
    stamper: Stamper,
    atlas: Atlas,
    controls: ControlsPainter,
    /// What else the last frame was made of. While nothing differs, that frame is shown again.
    last: Option<Ingredients>,
}

#[derive(PartialEq)]
struct Ingredients {
    map: Option<(u64, Lens)>,
    controls: Vec<ClippedShape>,
}

pub fn colour(colour: Colour) -> Color {
    <(u8, u8, u8, u8)>::from(colour.0).into()
}

impl Painter {
    pub fn new(gfx: &GraphicsContext) -> Self {
        Self {
            map: None,
            marks: (Rc::default(), 0.0),
            mesh: None,
            stamper: Stamper::default(),
            atlas: Atlas::new(gfx),
            controls: ControlsPainter::default(),
            last: None,
        }
    }

    /// Has the next frame drawn afresh, as it must be once ggez has made a new image to draw on.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Presents an empty frame.
    pub fn clear(&self, gfx: &mut GraphicsContext) -> GameResult {
        gfx.begin_frame()?;
        Canvas::from_frame(gfx, colour(theme::SEA)).finish(gfx)?;
        gfx.end_frame()
    }

    /// Keeps egui's textures up to date, which must happen even for a frame that is not shown.
    pub fn update_textures(&mut self, gfx: &GraphicsContext, changes: egui::TexturesDelta) {
        if !changes.is_empty() {
            self.forget();
        }
        self.controls.update_textures(gfx, changes);
    }

    pub fn present(
        &mut self,
        gfx: &mut GraphicsContext,
        drawing: Drawing,
        egui: &egui::Context,
        controls: Vec<ClippedShape>,
    ) -> GameResult {
        let scale = egui.pixels_per_point();
        if !Rc::ptr_eq(&self.marks.0, &drawing.marks) && self.marks.0 != drawing.marks || self.marks.1 != scale {
            self.mesh = self.atlas.mesh(gfx, &self.stamper.stamp(&drawing.marks, scale));
            self.marks = (drawing.marks, scale);
            self.last = None;
        }
        let ingredients = Ingredients { map: drawing.map.as_ref().map(|layer| (layer.id, layer.stretch)), controls };
        gfx.begin_frame()?;
        if self.last.as_ref() == Some(&ingredients) && drawing.map.as_ref().is_none_or(|layer| layer.changed.is_none())
        {
            return gfx.end_frame();
        }
        let controls = &egui.tessellate(self.last.insert(ingredients).controls.clone(), scale);
        let mut canvas = Canvas::from_frame(gfx, colour(theme::SEA));
        if let Some(layer) = &drawing.map {
            self.draw_map(gfx, &mut canvas, layer);
        }
        if let Some(mesh) = &self.mesh {
            canvas.set_sampler(Sampler::nearest_clamp());
            canvas.set_blend_mode(BlendMode::ALPHA);
            canvas.draw_textured_mesh(mesh.clone(), self.atlas.image.clone(), DrawParam::new());
        }
        self.controls.draw(gfx, &mut canvas, controls, scale);
        canvas.finish(gfx)?;
        gfx.end_frame()
    }

    fn draw_map(&mut self, gfx: &GraphicsContext, canvas: &mut Canvas, layer: &MapLayer) {
        let size = layer.print.plate().size;
        let pixels = layer.print.pixels();
        let kept = self.map.take().filter(|(_, image)| [image.width(), image.height()] == size.as_uvec2().to_array());
        let stale = if kept.as_ref().is_some_and(|(id, _)| *id == layer.id) {
            layer.changed
        } else {
            kept.as_ref().map(|_| [IVec2::ZERO, size])
        };
        let image = kept.map_or_else(
            || {
                Image::from_pixels(
                    gfx,
                    pixels.as_flattened(),
                    ImageFormat::Rgba8UnormSrgb,
                    size.x as u32,
                    size.y as u32,
                )
            },
            |(_, image)| image,
        );
        if let Some([min, max]) = stale {
            upload(gfx, &image, [min, max], &pixels[(min.y * size.x + min.x) as usize..], size.x);
        }

        canvas.set_sampler(if layer.stretch.scale == 1.0 { Sampler::nearest_clamp() } else { Sampler::linear_clamp() });
        canvas.set_blend_mode(BlendMode::REPLACE);
        // The open sea is the colour that the frame was cleared to.
        let [min, max] = layer.print.plate().used;
        let part = image.uv_rect(min.x as u32, min.y as u32, (max.x - min.x) as u32, (max.y - min.y) as u32);
        canvas.draw(
            &image,
            DrawParam::new()
                .src(part)
                .dest(layer.stretch.apply(min.as_vec2()).to_array())
                .scale([layer.stretch.scale; 2]),
        );
        self.map = Some((layer.id, image));
    }
}
