//! A chunk's regions as triangles.

use std::ops::Range;

use glam::Vec2;
use lyon_tessellation::math::point;
use lyon_tessellation::path::Polygon;
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};

use crate::picture::land::Detail;

pub struct Triangles {
    buffers: VertexBuffers<Vec2, u32>,
    /// Each region's points and indices.
    regions: Vec<[Range<usize>; 2]>,
}

impl Triangles {
    /// Simplified outlines may cross themselves, which lyon allows.
    pub fn new(detail: &Detail) -> Self {
        let mut tessellator = FillTessellator::new();
        let mut buffers = VertexBuffers::<Vec2, u32>::new();
        let options = FillOptions::non_zero().with_tolerance(f32::EPSILON);
        let regions = detail.places().map(|place| {
            let starts = [buffers.vertices.len(), buffers.indices.len()];
            let mut output =
                BuffersBuilder::new(&mut buffers, |vertex: FillVertex| Vec2::from(vertex.position().to_array()));
            let mut builder = tessellator.builder(&options, &mut output);
            crate::background::give_way();
            for ring in detail.rings(place) {
                let points: Vec<_> = ring[1..].iter().map(|corner| point(corner.x, corner.y)).collect();
                builder.add_polygon(Polygon { points: &points, closed: true });
            }
            // lyon takes back what it has added for a shape that it cannot fill, and the region is left unfilled.
            _ = builder.build();
            [starts[0]..buffers.vertices.len(), starts[1]..buffers.indices.len()]
        });
        Self { regions: regions.collect(), buffers }
    }

    /// The corners of a region's triangles, and three places among them for each triangle.
    pub fn of(&self, place: usize) -> (&[Vec2], impl Iterator<Item = u32>) {
        let [points, indices] = self.regions[place].clone();
        let first = points.start as u32;
        (&self.buffers.vertices[points], self.buffers.indices[indices].iter().map(move |index| index - first))
    }
}
