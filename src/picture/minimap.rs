//! The whole map in small, with a frame around what the camera shows.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::image::{Image, key};
use super::land::RegionGrid;
use super::recent::Recent;
use super::shape::{Shape, ShapeList};
use super::theme;
use super::view::View;
use crate::game::Cursor;
use crate::map::Bounds;

/// It fades in between these zooms.
const ZOOMS: [f32; 2] = [1.15, 1.45];
const PADDING: f32 = 7.0;
const LINE: f32 = 1.5;

/// How strongly it shows: not at all while the camera has the whole map in view.
pub fn opacity(view: &View) -> f32 {
    ((view.camera().zoom - ZOOMS[0]) / (ZOOMS[1] - ZOOMS[0])).clamp(0.0, 1.0)
}

/// Makes small images of one map.
#[derive(Default)]
pub struct SmallMaps(Recent<Image>);

impl SmallMaps {
    /// The map at a cursor, with a pixel for each cell of its grid.
    pub fn image(&self, grid: &RegionGrid, cursor: &Cursor) -> Arc<Image> {
        let colours: Vec<[u8; 4]> = cursor.owners().iter().map(|&realm| cursor.colours(realm).colour().0).collect();
        self.0.get(key(colours.as_flattened()), || {
            let pixels: Vec<[u8; 4]> =
                grid.cells().map(|cell| cell.map_or(theme::PANEL.0, |region| colours[region.index()])).collect();
            Image { key: key(pixels.as_flattened()), size: grid.size, pixels }
        })
    }
}

/// Draws such an image on a card, and returns the part that it covers.
pub fn on_card(list: &mut ShapeList, image: Arc<Image>, card: Bounds) -> Bounds {
    let size = image.size.as_vec2();
    let bounds = Bounds::centred(card.centre(), size * (card.grown(-PADDING).size() / size).min_element());
    list.fill(card, 8.0, theme::PANEL);
    list.shapes.push(Shape::Image { image, bounds, opacity: 1.0 });
    bounds
}

/// Draws a grid's image on a card, with a frame around what the camera shows.
pub fn draw(list: &mut ShapeList, view: &View, grid: &RegionGrid, image: Arc<Image>, card: Bounds) {
    let bounds = on_card(list, image, card);
    let scale = bounds.size().x / grid.size.x as f32;
    let seen = grid.transform.bounds(view.transform().inverse().bounds(view.layout.sea));
    let inner = card.grown(-3.0);
    let [min, max] = [seen.min, seen.max].map(|corner| (bounds.min + corner * scale).clamp(inner.min, inner.max));
    let size = (max - min).max(Vec2::splat(3.0 * LINE));
    for corner in [Vec2::ZERO, vec2(0.0, size.y - LINE)] {
        list.fill(Bounds::new(min + corner, vec2(size.x, LINE)), 0.0, theme::TEXT);
    }
    for corner in [Vec2::ZERO, vec2(size.x - LINE, 0.0)] {
        list.fill(Bounds::new(min + corner, vec2(LINE, size.y)), 0.0, theme::TEXT);
    }
}
