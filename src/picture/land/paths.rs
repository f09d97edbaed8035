//! The land as paths to fill and stroke, for the painters that have no GPU.

use std::collections::BTreeMap;

use glam::Vec2;
use indexmap::IndexMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::chunks::Level;
use super::layer::{Land, SHALLOWS_WIDTH};
use super::overlay::Overlay;
use super::style::{Border, Line};
use crate::game::Colour;
use crate::map::Bounds;
use crate::picture::theme;

/// One step in drawing the land. Points are in map units.
pub enum Path<'a> {
    /// The coasts, roughly, beside which the sea is lighter.
    Shallows(Vec<&'a [Vec2]>),
    /// Rings of one colour. They are filled as one, so that no seam shows between them.
    Fill(Vec<&'a [Vec2]>, Colour),
    /// The rings that an overlay is clipped to.
    Overlay(Vec<&'a [Vec2]>, &'a Overlay),
    /// Lines of one kind.
    Stroke(Vec<&'a [Vec2]>, Line),
}

impl Path<'_> {
    fn lines(&self) -> &[&[Vec2]] {
        let (Self::Shallows(lines) | Self::Fill(lines, _) | Self::Overlay(lines, _) | Self::Stroke(lines, _)) = self;
        lines
    }
}

impl Land {
    /// What shows in a part of the picture, from the bottom up.
    pub fn paths(&self, part: Bounds, level: Level) -> Vec<Path<'_>> {
        let shapes = &*self.shapes;
        let chunks = self.chunks_in(part).collect_vec();
        let details: Vec<_> = chunks.par_iter().map(|&chunk| shapes.detail(chunk, level)).collect();
        let [near, view] =
            [SHALLOWS_WIDTH, Border::WIDEST + 1.0].map(|margin| self.transform.inverse().bounds(part.grown(margin)));

        let shores = details.iter().flat_map(|detail| detail.shores());
        let shores = shores.filter(|shore| Bounds::around(shore.iter().copied()).meets(near)).collect_vec();

        // Chunks share a batch of fills unless one may lie on the other.
        let mut fills: IndexMap<(usize, Colour), Vec<&[Vec2]>, foldhash::fast::RandomState> = IndexMap::default();
        let mut borders: BTreeMap<(Border, u32), Vec<&[Vec2]>> = BTreeMap::new();
        for (&chunk, detail) in chunks.iter().zip(details) {
            let own = &shapes.chunks()[chunk];
            for place in
                detail.places().filter(|&place| own.regions.get(place).is_none_or(|&id| shapes.bounds(id).meets(view)))
            {
                let style = self.style(chunk, place);
                if style.colour != theme::UNDER_FLAGS {
                    fills.entry((own.layer, style.colour)).or_default().extend(detail.rings(place));
                }
                for (points, border, size) in self.borders(chunk, place, detail) {
                    let weight = Border::weight(size * self.transform.scale);
                    if weight > 0.0 {
                        borders.entry((border, weight.to_bits())).or_default().push(points);
                    }
                }
            }
        }
        // The order does not depend on which part is drawn, so parts join up exactly.
        fills.sort_unstable_by_key(|&(layer, colour), _| (layer, colour.0));
        let fills = fills.into_iter().map(|((_, colour), rings)| Path::Fill(rings, colour));

        let overlays = self.overlays.iter().map(|overlay| {
            let regions = overlay.regions.iter().filter(|&&region| shapes.bounds(region).meets(view));
            let rings = regions
                .map(|&region| shapes.locate(region))
                .flat_map(|(chunk, place)| shapes.detail(chunk, level).rings(place));
            Path::Overlay(rings.collect(), overlay)
        });
        let strokes = borders.iter().flat_map(|(&(border, weight), lines)| {
            self.lines(border).enumerate().map(move |(layer, line)| {
                let line = Line { half_width: line.half_width * f32::from_bits(weight), ..line };
                ((border, layer), Path::Stroke(lines.clone(), line))
            })
        });
        let borders = strokes.sorted_by_key(|&(order, _)| order).map(|(_, stroke)| stroke);
        let paths = [Path::Shallows(shores)].into_iter().chain(fills).chain(overlays).chain(borders);
        paths.filter(|path| !path.lines().is_empty()).collect()
    }
}
