//! One chunk of the map on the GPU. Its meshes are in map units, so a camera that moves changes none of them
//! until it calls for another level of detail.

use std::sync::{Arc, OnceLock};

use ggez::graphics::{GraphicsContext, Mesh, Vertex};
use glam::Vec2;

use super::mesh_data::Vertices;
use super::shaders::linear;
use super::triangles::Triangles;
use crate::game::Colour;
use crate::picture::land::{Border, Land, Level, MapShapes};
use crate::picture::theme;

/// How many levels' triangles a chunk keeps.
const LEVELS_KEPT: usize = 4;
/// Where regions are fewer pixels across than this, their coasts are too small to be worth smoothing.
const SMOOTHED: f32 = 3.0;
/// So many regions' colours are written into a mesh. For more, making it anew is quicker.
const MOST_PATCHES: usize = 6;

#[derive(Default)]
pub struct ChunkMeshes {
    /// The triangles of the levels that were asked for, the latest last. Another thread fills them in.
    levels: Vec<(Level, Arc<OnceLock<Triangles>>)>,
    /// The level that the meshes are of.
    shown: Option<(Level, Arc<OnceLock<Triangles>>)>,
    shallows: Option<Option<Mesh>>,
    /// The regions, and where each one's vertices begin unless it is left out.
    fills: Option<(Option<Mesh>, Vec<Option<usize>>)>,
    /// The places of those whose colours have changed since.
    recoloured: Vec<usize>,
    /// A fine line along the coasts, in the regions' colours, which smooths their edges.
    coasts: Option<Option<Mesh>>,
    borders: Option<[Option<Mesh>; Border::ALL.len()]>,
    has_old_borders: bool,
    has_old_coasts: bool,
    has_old_shallows: bool,
    is_turn_of_borders: bool,
}

impl ChunkMeshes {
    /// Moves to a level if its triangles are ready, and otherwise has them made. A chunk that has nothing to show
    /// meanwhile waits for them.
    pub fn approach(&mut self, shapes: &Arc<MapShapes>, chunk: usize, level: Level) {
        if self.shown.as_ref().is_some_and(|(shown, _)| *shown == level) {
            return;
        }
        let known = self.levels.extract_if(.., |(own, _)| *own == level).next();
        let is_new = known.is_none();
        let (_, triangles) = known.unwrap_or((level, Arc::default()));
        self.levels.drain(..self.levels.len().saturating_sub(LEVELS_KEPT));
        self.levels.push((level, triangles.clone()));
        let make = {
            let (shapes, triangles) = (shapes.clone(), triangles.clone());
            move || _ = triangles.get_or_init(|| Triangles::new(shapes.detail(chunk, level)))
        };
        if self.shown.is_none() {
            make();
        } else if is_new {
            crate::background::spawn(make);
        }
        if triangles.get().is_some() {
            // The last level's lines stray by about a pixel, so they can be replaced one at a time.
            let has_lines = self.shown.replace((level, triangles)).is_some();
            (self.has_old_borders, self.has_old_coasts, self.has_old_shallows) = (has_lines, has_lines, has_lines);
            (self.fills, self.recoloured) = (None, Vec::new());
        }
    }

    /// The level that it is drawn at.
    pub fn level(&self) -> Option<Level> {
        self.shown.as_ref().map(|(level, _)| *level)
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_none()
    }

    /// Notes that the region at a place has another colour. Its coast keeps the old one until the chunk is next
    /// [refined](Self::refine).
    pub fn recolour(&mut self, place: usize) {
        self.has_old_coasts = true;
        self.fills.take_if(|_| self.recoloured.len() == MOST_PATCHES);
        self.recoloured.extend(self.fills.is_some().then_some(place));
    }

    /// Its borders are still drawn as they were, until it is next [refined](Self::refine).
    pub fn outdate_borders(&mut self) {
        self.has_old_borders = true;
    }

    /// Whether it is at a level, with borders that are up to date.
    pub fn is_exact(&self, level: Level) -> bool {
        !(self.has_old_borders || self.has_old_coasts || self.has_old_shallows) && self.level() == Some(level)
    }

    /// Drops one mesh that a better one can replace, and returns whether there was one.
    pub fn refine(&mut self, shapes: &Arc<MapShapes>, chunk: usize, level: Level) -> bool {
        let before = self.level();
        self.approach(shapes, chunk, level);
        if self.level() != before {
            return true;
        }
        // Borders change with every conquest, so they take turns with the rest.
        self.is_turn_of_borders ^= true;
        if self.has_old_borders && (self.is_turn_of_borders || !self.has_old_coasts && !self.has_old_shallows) {
            (self.borders, self.has_old_borders) = (None, false);
        } else if std::mem::take(&mut self.has_old_shallows) {
            self.shallows = None;
        } else if std::mem::take(&mut self.has_old_coasts) {
            self.coasts = None;
        }
        self.borders.is_none() || self.shallows.is_none() || self.coasts.is_none()
    }

    /// Makes whichever meshes are missing, for so many pixels to the point.
    pub fn update(&mut self, gfx: &GraphicsContext, land: &Land, chunk: usize, scale: f32) {
        let Some((level, Some(triangles))) = self.shown.as_ref().map(|(level, triangles)| (*level, triangles.get()))
        else {
            return;
        };
        let detail = land.shapes.detail(chunk, level);
        // What cannot be seen even from as near as this level is used is left out.
        let nearest = land.shapes.largest_scale(level);
        self.shallows.get_or_insert_with(|| {
            let mut shallows = Vertices::default();
            for shore in detail.shores() {
                shallows.add_line(shore, f32::INFINITY, Colour::WHITE);
            }
            shallows.mesh(gfx)
        });
        let painted = || {
            detail
                .places()
                .map(|place| (place, land.style(chunk, place).colour))
                .filter(|&(_, colour)| colour != theme::UNDER_FLAGS)
        };
        let corners = |place: usize| {
            let color = linear(land.style(chunk, place).colour);
            triangles.of(place).0.iter().map(move |&point| Vertex { position: point.into(), uv: [0.0; 2], color })
        };
        for place in self.recoloured.drain(..) {
            match &self.fills {
                Some((Some(mesh), starts))
                    if let Some(start) = starts[place]
                        && land.style(chunk, place).colour != theme::UNDER_FLAGS =>
                {
                    let offset = (start * size_of::<Vertex>()) as u64;
                    gfx.wgpu().queue.write_buffer(
                        mesh.wgpu().0,
                        offset,
                        bytemuck::cast_slice(&corners(place).collect::<Vec<_>>()),
                    );
                }
                _ => self.fills = None,
            }
        }
        self.fills.get_or_insert_with(|| {
            let (mut fills, mut starts) = (Vertices::default(), vec![None; detail.places().len()]);
            for (place, _) in painted() {
                starts[place] = Some(fills.count());
                fills.add(corners(place), triangles.of(place).1);
            }
            (fills.mesh(gfx), starts)
        });
        self.coasts.get_or_insert_with(|| {
            let mut coasts = Vertices::default();
            for (place, colour) in painted().filter(|_| land.shapes.region_width() * nearest > SMOOTHED) {
                for (coast, _) in detail.borders(place).filter(|(_, across)| across.is_none()) {
                    coasts.add_line(coast, f32::INFINITY, colour);
                }
            }
            coasts.mesh(gfx)
        });
        self.borders.get_or_insert_with(|| {
            let mut kinds: [Vertices; Border::ALL.len()] = Default::default();
            let is_seen = Border::ALL.map(|kind| kind.line(land.shapes.region_width() * nearest / scale).is_some());
            for place in detail.places() {
                for (points, kind, realm_width) in land.borders(chunk, place, detail) {
                    let kind = Border::ALL.partition_point(|&other| other < kind);
                    if is_seen[kind] && Border::weight(realm_width * nearest / scale) > 0.0 {
                        kinds[kind].add_line(points, realm_width, Colour::WHITE);
                    }
                }
            }
            kinds.map(|lines| lines.mesh(gfx))
        });
    }

    pub fn shallows(&self) -> Option<&Mesh> {
        self.shallows.as_ref()?.as_ref()
    }

    pub fn fills(&self) -> Option<&Mesh> {
        self.fills.as_ref()?.0.as_ref()
    }

    pub fn coasts(&self) -> Option<&Mesh> {
        self.coasts.as_ref()?.as_ref()
    }

    /// The borders of the kind at a place in [`Border::ALL`].
    pub fn borders(&self, kind: usize) -> Option<&Mesh> {
        self.borders.as_ref()?[kind].as_ref()
    }

    /// The triangles of the region at a place, if the chunk has been in view.
    pub fn triangles(&self, place: usize) -> Option<(&[Vec2], impl Iterator<Item = u32>)> {
        Some(self.shown.as_ref()?.1.get()?.of(place))
    }
}
