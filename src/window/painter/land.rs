//! Draws the land as meshes under the camera's transform.

use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use ggez::graphics::{
    BlendComponent, BlendFactor, BlendMode, BlendOperation, Canvas, DrawParam, GraphicsContext, Image, Mesh, Rect,
    Sampler, Vertex,
};
use glam::Vec2;
use itertools::Itertools;
use rayon::prelude::*;

use super::chunk_meshes::ChunkMeshes;
use super::glows::Glows;
use super::mesh_data::Vertices;
use super::shaders::{Shaders, linear, packed, srgb};
use super::texture;
use crate::game::Colour;
use crate::map::RegionId;
use crate::picture::land::{
    Border, FRONT_EDGE, FULL_WEIGHT, Land, Level, Line, Overlay, Paint, RegionStyle, SHALLOWS_WIDTH, STRIPE_LIGHTNESS,
    stripe_period,
};
use crate::picture::theme;

/// A frame that has time refines one in so many of the chunks in view, and more for this long.
const CATCHING_UP: usize = 16;
const ALLOWANCE: Duration = Duration::from_micros(150);
/// Half the width of the line that smooths a coast, in pixels.
const COAST: f32 = 0.25;
/// The images of overlays are forgotten when this many more are on the GPU than a picture has.
const SPARE_TEXTURES: usize = 100;
const KEEP_LIGHTER: BlendComponent =
    BlendComponent { src_factor: BlendFactor::One, dst_factor: BlendFactor::One, operation: BlendOperation::Max };

/// Regions, each with the level of detail that it is drawn at.
type RegionLevels = Vec<(RegionId, Option<Level>)>;

#[derive(Default)]
pub struct LandPainter {
    /// What the meshes were made from: the land, and the pixels to the point.
    last: Option<(Land, f32)>,
    chunks: Vec<ChunkMeshes>,
    /// The places of those that are in view.
    visible: Vec<usize>,
    last_refined: usize,
    is_exact: bool,
    glows: Glows,
    textures: HashMap<u64, Image>,
    /// The meshes of the regions under each image, and whether this frame has used them.
    outlines: HashMap<RegionLevels, (Option<Mesh>, bool)>,
}

impl LandPainter {
    /// Whether the last frame had to make do with old borders or another level of detail.
    pub fn is_catching_up(&self) -> bool {
        self.last.is_some() && !self.is_exact
    }

    /// Whether this is the land that was last prepared.
    pub fn has_prepared(&self, land: Option<&Land>) -> bool {
        self.last.as_ref().map(|(last, _)| last) == land && !self.is_catching_up()
    }

    /// Brings the meshes up to date with the land that is to be drawn.
    pub fn prepare(&mut self, gfx: &GraphicsContext, land: Option<Land>, scale: f32, has_time: bool) {
        let Some(land) = land else { return *self = Self::default() };
        match self.last.take().filter(|(last, old)| Arc::ptr_eq(&last.shapes, &land.shapes) && *old == scale) {
            Some((last, _)) => self.forget_changed(&land, &last.styles),
            None => {
                *self = Self {
                    chunks: land.shapes.chunks().iter().map(|_| Default::default()).collect(),
                    ..Self::default()
                }
            }
        }
        let level = land.level(scale);
        self.visible = land.chunks_in(land.area).collect();
        let blank = self
            .chunks
            .iter_mut()
            .enumerate()
            .filter(|(chunk, meshes)| meshes.is_empty() && self.visible.contains(chunk));
        let blank = blank.collect_vec();
        if !blank.is_empty() {
            blank.into_par_iter().for_each(|(chunk, meshes)| meshes.approach(&land.shapes, chunk, level));
        }
        // Colours are right in every frame. Borders and levels take turns, so that no one frame pays for them all.
        let (earlier, later) = self.visible.split_at(self.visible.partition_point(|&chunk| chunk <= self.last_refined));
        let (began, mut owed) = (Instant::now(), self.visible.len().div_ceil(CATCHING_UP));
        for &chunk in later.iter().chain(earlier).filter(|_| has_time) {
            if owed == 0 && began.elapsed() > ALLOWANCE {
                break;
            } else if self.chunks[chunk].refine(&land.shapes, chunk, level) {
                self.chunks[chunk].update(gfx, &land, chunk, scale);
                (self.last_refined, owed) = (chunk, owed.saturating_sub(1));
            }
        }
        for &chunk in &self.visible {
            self.chunks[chunk].update(gfx, &land, chunk, scale);
        }
        self.glows.prepare(&land);
        self.is_exact = self.glows.are_ready() && self.visible.iter().all(|&chunk| self.chunks[chunk].is_exact(level));
        self.last = Some((land, scale));
    }

    fn forget_changed(&mut self, land: &Land, before: &[RegionStyle]) {
        let (map, shapes) = (land.shapes.map(), &land.shapes);
        for ((region, new), old) in map.ids().zip(&land.styles).zip(before).filter(|((_, new), old)| new != old) {
            if new.colour != old.colour {
                let (chunk, place) = shapes.locate(region);
                self.chunks[chunk].recolour(place);
            }
            if *new != (RegionStyle { colour: new.colour, ..*old }) {
                for &region in map.neighbours(region).iter().chain([&region]) {
                    self.chunks[shapes.chunk_of(region)].outdate_borders();
                }
            }
        }
    }

    /// Draws the land that was prepared.
    pub fn draw(&mut self, gfx: &GraphicsContext, canvas: &mut Canvas, shaders: &Shaders) {
        let Some((land, scale)) = self.last.take() else { return };
        let transform = land.transform.times(scale);
        let camera = DrawParam::new().dest(transform.offset.to_array()).scale([transform.scale; 2]);
        let half_frame = Vec2::new(gfx.frame().width() as f32, gfx.frame().height() as f32) / 2.0;
        let stroked = |line: Line| {
            let numbers = Rect::new(half_frame.x, half_frame.y, line.half_width * scale, FULL_WEIGHT * scale);
            camera.color(srgb(line.colour)).src(numbers)
        };
        let area = (land.area.size() * scale).ceil().max(Vec2::ONE);
        // A window that is narrower than a pixel has nothing to clip.
        _ = canvas.set_scissor_rect(Rect::new(0.0, 0.0, area.x, area.y));

        canvas.set_shader(&shaders.shallows);
        canvas.set_blend_mode(BlendMode { color: KEEP_LIGHTER, alpha: KEEP_LIGHTER });
        self.draw_each(
            canvas,
            ChunkMeshes::shallows,
            stroked(Line { colour: theme::SHALLOWS, half_width: SHALLOWS_WIDTH }),
        );
        canvas.set_shader(&shaders.line);
        canvas.set_blend_mode(BlendMode::ALPHA);
        self.draw_each(canvas, ChunkMeshes::coasts, stroked(Line { colour: Colour::WHITE, half_width: COAST / scale }));
        canvas.set_shader(&shaders.fill);
        canvas.set_blend_mode(BlendMode::REPLACE);
        self.draw_each(canvas, ChunkMeshes::fills, camera);
        canvas.set_blend_mode(BlendMode::ALPHA);
        let is_front = |overlay: &Overlay| matches!(overlay.paint, Paint::Front { .. });
        for overlays in land.overlays.chunk_by(|one, next| is_front(one) && is_front(next)) {
            self.draw_overlays(gfx, canvas, shaders, (&land, scale), overlays, camera);
        }
        self.outlines.retain(|_, (_, is_used)| std::mem::take(is_used));
        if self.textures.len() > land.overlays.len() + SPARE_TEXTURES {
            self.textures.clear();
        }
        canvas.set_shader(&shaders.line);
        for (kind, border) in Border::ALL.into_iter().enumerate() {
            for line in land.lines(border) {
                self.draw_each(canvas, |chunk| chunk.borders(kind), stroked(line));
            }
        }
        canvas.set_default_scissor_rect();
        self.last = Some((land, scale));
    }

    fn draw_each(&self, canvas: &mut Canvas, mesh: impl Fn(&ChunkMeshes) -> Option<&Mesh>, placement: DrawParam) {
        for mesh in self.visible.iter().filter_map(|&chunk| mesh(&self.chunks[chunk])) {
            canvas.draw(mesh, placement);
        }
    }

    /// An overlay's regions that are in view.
    fn regions_in_view(&self, land: &Land, overlay: &Overlay) -> impl Iterator<Item = RegionId> {
        overlay
            .regions
            .iter()
            .copied()
            .filter(|&region| self.visible.binary_search(&land.shapes.chunk_of(region)).is_ok())
    }

    /// Adds the triangles of those regions.
    fn cover(
        &self,
        vertices: &mut Vertices,
        land: &Land,
        overlay: &Overlay,
        uv: impl Fn(Vec2) -> Vec2,
        color: [f32; 4],
    ) {
        let places = self.regions_in_view(land, overlay).map(|region| land.shapes.locate(region));
        for (points, indices) in places.filter_map(|(chunk, place)| self.chunks[chunk].triangles(place)) {
            vertices.add(
                points.iter().map(|&point| Vertex { position: point.into(), uv: uv(point).into(), color }),
                indices,
            );
        }
    }

    /// Draws the regions of one overlay once more with its paint, or those of several fronts.
    fn draw_overlays(
        &mut self,
        gfx: &GraphicsContext,
        canvas: &mut Canvas,
        shaders: &Shaders,
        (land, scale): (&Land, f32),
        overlays: &[Overlay],
        camera: DrawParam,
    ) {
        let overlay = &overlays[0];
        let mesh = |painter: &Self, uv: &dyn Fn(Vec2) -> Vec2, colour: Colour| {
            let mut vertices = Vertices::default();
            painter.cover(&mut vertices, land, overlay, uv, linear(colour.faded(overlay.opacity)));
            vertices.mesh(gfx)
        };
        match overlay.paint {
            Paint::Stripes => {
                let Some(mesh) = mesh(self, &|point| point, Colour::WHITE.faded(STRIPE_LIGHTNESS)) else { return };
                canvas.set_shader(&shaders.stripes);
                canvas.draw(&mesh, camera.src(Rect::new(stripe_period(scale) as f32, 0.0, 0.0, 0.0)));
            }
            Paint::Front { .. } => {
                let (mut vertices, pixels_per_unit) = (Vertices::default(), land.transform.scale * scale);
                for overlay in overlays {
                    let Paint::Front { from, radius, colour, edge } = overlay.paint else { continue };
                    let opacity = f32::from(colour.0[3]) / 255.0 * overlay.opacity;
                    let front = [packed(colour), opacity, packed(edge), radius * pixels_per_unit];
                    self.cover(&mut vertices, land, overlay, |point| (point - from) * pixels_per_unit, front);
                }
                let Some(mesh) = vertices.mesh(gfx) else { return };
                canvas.set_shader(&shaders.front);
                canvas.draw(&mesh, camera.src(Rect::new(FRONT_EDGE * scale, 0.0, 0.0, 0.0)));
            }
            Paint::Glow { .. } | Paint::Image { .. } => {
                let Some((image, bounds)) = self.glows.image(overlay) else { return };
                let mesh = if let Paint::Image { within: Some((from, radius)), .. } = overlay.paint {
                    mesh(self, &|point| (point - from) / radius.max(f32::EPSILON), Colour::WHITE)
                } else {
                    let level = |region| (region, self.chunks[land.shapes.chunk_of(region)].level());
                    let levels: RegionLevels = self.regions_in_view(land, overlay).map(level).collect();
                    let known = self.outlines.get(&levels).map(|(mesh, _)| mesh.clone());
                    let mesh = known.unwrap_or_else(|| mesh(self, &|_| Vec2::ZERO, Colour::WHITE));
                    self.outlines.insert(levels, (mesh.clone(), true));
                    mesh
                };
                let Some(mesh) = mesh else { return };
                let stretch = Rect::new(bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y);
                let texture =
                    self.textures.entry(image.key).or_insert_with(|| texture::new(gfx, &image.pixels, image.size));
                canvas.set_shader(&shaders.stretched);
                canvas.set_sampler(Sampler::linear_clamp());
                canvas.draw_textured_mesh(
                    mesh,
                    texture.clone(),
                    camera.src(stretch).color(srgb(Colour::WHITE.faded(overlay.opacity))),
                );
            }
        }
    }
}
