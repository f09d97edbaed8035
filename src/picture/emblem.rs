//! A realm's emblem, wherever the realm is named.

use glam::Vec2;

use super::crest::Crest;
use super::emblem_images;
use super::shape::{Shape, ShapeList};
use crate::campaign::RealmId;
use crate::game::Cursor;
use crate::map::Bounds;

/// Draws it within a square around `centre`. A realm whose image cannot be read has a crest.
pub fn draw(list: &mut ShapeList, cursor: &Cursor, realm: RealmId, centre: Vec2, radius: f32) {
    let setup = cursor.setup();
    match emblem_images::of(setup.emblem(realm)) {
        Some(image) => {
            let size = image.size.as_vec2() * 2.0 * radius / image.size.max_element() as f32;
            list.shapes.push(Shape::Image { image, bounds: Bounds::centred(centre, size), opacity: 1.0 });
        }
        None => list.crest(Crest::of(setup.realm_id(realm)), centre, radius, cursor.colours(realm).hue()),
    }
}
