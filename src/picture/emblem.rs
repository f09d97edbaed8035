//! A realm's emblem, wherever the realm is named.

use glam::Vec2;

use super::crest::Crest;
use super::shape::ShapeList;
use crate::campaign::{Emblem, RealmId};
use crate::game::Cursor;

pub fn draw(list: &mut ShapeList, cursor: &Cursor, realm: RealmId, centre: Vec2, radius: f32) {
    let setup = cursor.setup();
    match setup.emblem(realm) {
        Emblem::Crest | Emblem::Flag(_) | Emblem::Image(_) => {
            list.crest(Crest::of(setup.realm_id(realm)), centre, radius, cursor.colours(realm).hue())
        }
    }
}
