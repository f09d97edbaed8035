//! One frame, from a picture and egui's controls.

use std::time::Instant;

use egui::epaint::ClippedShape;
use ggez::GameResult;
use ggez::graphics::{Canvas, GraphicsContext};

use super::controls::ControlsPainter;
use super::land::LandPainter;
use super::pace::Pace;
use super::shaders::{Shaders, srgb};
use super::shapes::ShapePainter;
use crate::picture::{Picture, theme};

pub struct Painter {
    shaders: Shaders,
    land: LandPainter,
    shapes: ShapePainter,
    controls: ControlsPainter,
    /// Before the shapes, and before the land.
    paces: [Pace; 2],
    /// The last frame's controls and its pixels to the point, unless that frame cannot be shown again.
    last: Option<(Vec<ClippedShape>, f32)>,
}

impl Painter {
    pub fn new(gfx: &GraphicsContext) -> GameResult<Self> {
        Ok(Self {
            shaders: Shaders::new(gfx)?,
            land: LandPainter::default(),
            shapes: ShapePainter::new(gfx),
            controls: ControlsPainter::default(),
            paces: Default::default(),
            last: None,
        })
    }

    /// Has the next frame drawn afresh, as it must be once ggez has made a new image to draw on.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Whether the same picture would look better in a later frame.
    pub fn is_catching_up(&self) -> bool {
        self.land.is_catching_up() || self.shapes.is_catching_up()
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
        began: Instant,
    ) -> Option<Canvas> {
        let scale = egui.pixels_per_point();
        let last = self.last.take().filter(|&(_, last_scale)| last_scale == scale);
        let has_same_shapes = last.is_some() && self.shapes.has_prepared(&picture.shapes);
        let has_same_controls = last.is_some_and(|(last, _)| last == controls);
        let (controls, _) = self.last.insert((controls, scale));
        if has_same_shapes && has_same_controls && self.land.has_prepared(picture.land.as_ref()) {
            return None;
        }

        let mut canvas = Canvas::from_frame(gfx, srgb(theme::SEA));
        if !has_same_shapes {
            self.shapes.prepare(gfx, picture.shapes, picture.gliding, scale, self.paces[0].has_time(began));
        }
        self.land.prepare(gfx, picture.land, scale, self.paces[1].has_time(began));
        self.land.draw(gfx, &mut canvas, &self.shaders);
        canvas.set_shader(&self.shaders.image);
        self.shapes.draw(&mut canvas);
        canvas.set_default_shader();
        self.controls.draw(gfx, &mut canvas, &egui.tessellate(controls.clone(), scale), scale);
        Some(canvas)
    }
}
