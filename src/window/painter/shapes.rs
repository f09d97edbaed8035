//! Draws a picture's shapes as a few meshes: one for those that glide, and others for the rest.

use std::time::{Duration, Instant};

use ggez::graphics::{BlendMode, Canvas, DrawParam, GraphicsContext, Mesh, Sampler};

use super::atlas::Atlas;
use crate::picture::{Shape, Sprite, SpriteCache};

/// While a show plays, a frame spends about this long on new glyphs and crests.
const ALLOWANCE: Duration = Duration::from_micros(500);
/// The panels stay as they were for at most this many frames while their new glyphs are drawn. Every third
/// frame of waiting adds another allowance.
const LONGEST_WAIT: u8 = 12;

pub struct ShapePainter {
    sprites: SpriteCache,
    atlas: Atlas,
    /// What the meshes were made from, and whether they show exactly that.
    shapes: Vec<Shape>,
    is_exact: bool,
    gliding: Vec<(Mesh, Sampler)>,
    fixed: Vec<(Mesh, Sampler)>,
    /// For how many frames `fixed` has been out of date.
    waited: u8,
}

impl ShapePainter {
    pub fn new(gfx: &GraphicsContext) -> Self {
        let (sprites, atlas) = (SpriteCache::stretching(), Atlas::new(gfx));
        Self { sprites, atlas, shapes: Vec::new(), is_exact: true, gliding: Vec::new(), fixed: Vec::new(), waited: 0 }
    }

    /// Whether the last frame had to do without some glyphs or crests.
    pub fn is_catching_up(&self) -> bool {
        !self.is_exact
    }

    /// Whether these are the shapes that were last prepared.
    pub fn has_prepared(&self, shapes: &[Shape]) -> bool {
        self.is_exact && self.shapes == shapes
    }

    /// Brings the meshes up to date with some shapes, of which the first few glide.
    pub fn prepare(
        &mut self,
        gfx: &GraphicsContext,
        shapes: Vec<Shape>,
        gliding: Option<usize>,
        scale: f32,
        has_time: bool,
    ) {
        let allowance = if has_time { ALLOWANCE * u32::from(1 + self.waited / 3) } else { Duration::ZERO };
        let deadline = Instant::now() + allowance;
        let (moving, rest) = shapes.split_at(gliding.unwrap_or(0));
        // The panels come first, since what glides has stand-ins.
        let may_wait = gliding.is_some() && !self.fixed.is_empty() && self.waited < LONGEST_WAIT;
        let (rest, is_rest_exact) = self.sprites.by_deadline(rest, false, scale, may_wait.then_some(deadline));
        let (moving, is_moving_exact) = self.sprites.by_deadline(moving, true, scale, Some(deadline));
        let waits = self.atlas.add(gfx, [&moving, &rest]) && !is_rest_exact;
        self.gliding = Vec::from_iter(self.atlas.mesh(gfx, &moving).zip(Some(Sampler::linear_clamp())));
        if !waits {
            // What lies exactly on pixels is not blended, which is quicker where the CPU does the drawing.
            let sampler = |sprite: &Sprite| {
                if sprite.shift.is_some() { Sampler::linear_clamp() } else { Sampler::nearest_clamp() }
            };
            let runs = rest.chunk_by(|one, next| one.shift.is_some() == next.shift.is_some());
            self.fixed = runs.filter_map(|run| Some((self.atlas.mesh(gfx, run)?, sampler(&run[0])))).collect();
        }
        self.waited = if is_rest_exact { 0 } else { self.waited + 1 };
        (self.shapes, self.is_exact) = (shapes, is_moving_exact && is_rest_exact);
    }

    /// Draws what was prepared, with the shader that the canvas has.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.set_blend_mode(BlendMode::ALPHA);
        for (mesh, sampler) in self.gliding.iter().chain(&self.fixed) {
            canvas.set_sampler(*sampler);
            canvas.draw_textured_mesh(mesh.clone(), self.atlas.image.clone(), DrawParam::new());
        }
    }
}
