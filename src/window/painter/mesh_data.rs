//! Vertices being gathered for a mesh.

use ggez::graphics::{GraphicsContext, Mesh, MeshData, Vertex};
use glam::Vec2;

use super::shaders::packed;
use crate::game::Colour;

#[derive(Default)]
pub struct Vertices {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Vertices {
    /// Adds triangles, given their corners and three places among them for each.
    pub fn add(&mut self, vertices: impl IntoIterator<Item = Vertex>, indices: impl IntoIterator<Item = u32>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        self.indices.extend(indices.into_iter().map(|index| first + index));
    }

    /// How many vertices it has.
    pub fn count(&self) -> usize {
        self.vertices.len()
    }

    /// Adds four corners that go round a quadrilateral.
    pub fn add_quad(&mut self, corners: [Vertex; 4]) {
        self.add(corners, [0, 1, 2, 0, 2, 3]);
    }

    /// Adds a line as `shaders/segment.wgsl` takes it. `realm_width` is what its width depends on.
    pub fn add_line(&mut self, points: &[Vec2], realm_width: f32, colour: Colour) {
        // No map is this wide, and unlike infinity it can be multiplied on any GPU.
        let realm_width = realm_width.min(1e12);
        let colour = packed(colour);
        for &[start, end] in points.array_windows() {
            self.add_quad([[0.0, -1.0], [1.0, -1.0], [1.0, 1.0], [0.0, 1.0]].map(|[which_end, side]| Vertex {
                position: start.into(),
                uv: end.into(),
                color: [which_end, side, realm_width, colour],
            }));
        }
    }

    /// The mesh, unless it would be empty.
    pub fn mesh(&self, gfx: &GraphicsContext) -> Option<Mesh> {
        let data = MeshData { vertices: &self.vertices, indices: &self.indices };
        (!self.indices.is_empty()).then(|| Mesh::from_data(gfx, data))
    }
}
