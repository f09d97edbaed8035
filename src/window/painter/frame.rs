//! One frame, from a picture and egui's controls.

use egui::epaint::ClippedShape;
use ggez::GameResult;
use ggez::graphics::{BlendMode, Canvas, DrawParam, GraphicsContext, Mesh, Sampler};

use super::atlas::Atlas;
use super::controls::ControlsPainter;
use super::land::LandPainter;
use super::shaders::{Shaders, srgb};
use crate::picture::{Picture, Shape, SpriteCache, theme};

pub struct Painter {
    shaders: Shaders,
    land: LandPainter,
    sprites: SpriteCache,
    atlas: Atlas,
    /// The last frame's shapes, and the meshes of those that glide and of the rest.
    shapes: (Vec<Shape>, [Option<Mesh>; 2]),
    controls: ControlsPainter,
    /// The last frame's controls and its pixels to the point, unless that frame cannot be shown again.
    last: Option<(Vec<ClippedShape>, f32)>,
}

impl Painter {
    pub fn new(gfx: &GraphicsContext) -> GameResult<Self> {
        Ok(Self {
            shaders: Shaders::new(gfx)?,
            land: LandPainter::default(),
            sprites: SpriteCache::default(),
            atlas: Atlas::new(gfx),
            shapes: Default::default(),
            controls: ControlsPainter::default(),
            last: None,
        })
    }

    /// Has the next frame drawn afresh, as it must be once ggez has made a new image to draw on.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Whether the same picture would look better in a later frame.
    pub fn is_catching_up(&self) -> bool {
        self.land.is_catching_up()
    }

    /// Keeps egui's textures up to date, which must happen even for a frame that is not shown.
    pub fn update_textures(&mut self, gfx: &GraphicsContext, changes: egui::TexturesDelta) {
        if !changes.is_empty() {
            self.forget();
        }
        self.controls.update_textures(gfx, changes);
    }

    /// Lists the frame's draws, unless it would be the same as the last. Nothing has reached the GPU yet but meshes.
    pub fn build(
        &mut self,
        gfx: &GraphicsContext,
        picture: Picture,
        egui: &egui::Context,
        controls: Vec<ClippedShape>,
    ) -> Option<Canvas> {
        let scale = egui.pixels_per_point();
        let last = self.last.take().filter(|&(_, last_scale)| last_scale == scale);
        let has_same_shapes = last.is_some() && self.shapes.0 == picture.shapes;
        let has_same_controls = last.is_some_and(|(last, _)| last == controls);
        let (controls, _) = self.last.insert((controls, scale));
        if has_same_shapes && has_same_controls && self.land.has_prepared(picture.land.as_ref()) {
            return None;
        }

        let mut canvas = Canvas::from_frame(gfx, srgb(theme::SEA));
        if !has_same_shapes {
            let meshes = self.atlas.meshes(gfx, &self.sprites.of_picture(&picture, scale));
            self.shapes = (picture.shapes, meshes);
        }
        self.land.prepare(gfx, picture.land, scale);
        self.land.draw(gfx, &mut canvas, &self.shaders);
        canvas.set_shader(&self.shaders.image);
        canvas.set_blend_mode(BlendMode::ALPHA);
        for (mesh, sampler) in self.shapes.1.iter().zip([Sampler::linear_clamp(), Sampler::nearest_clamp()]) {
            if let Some(mesh) = mesh {
                canvas.set_sampler(sampler);
                canvas.draw_textured_mesh(mesh.clone(), self.atlas.image.clone(), DrawParam::new());
            }
        }
        canvas.set_default_shader();
        self.controls.draw(gfx, &mut canvas, &egui.tessellate(controls.clone(), scale), scale);
        Some(canvas)
    }
}
