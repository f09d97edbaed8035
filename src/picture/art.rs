//! The drawings in `resources/art`. Each is an SVG in which `currentColor` is the team's colour.

use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

use crate::game::Colour;
use crate::storage::embedded;

static DRAWINGS: &[(&str, &str)] = &embedded!(
    "resources/art",
    "svg",
    [
        "plain",
        "forest",
        "mountain",
        "sea",
        "city",
        "headquarters",
        "port",
        "infantry",
        "tank",
        "helicopter",
        "fighter",
        "battleship",
        "submarine",
        "artillery",
        "civilian",
        "factory",
        "airport",
        "flag",
        "scout",
        "anti-air",
        "bazooka",
        "bomber",
        "destroyer",
        "truck",
        "lander",
        "airlifter"
    ]
);

/// Draws one to fill a pixmap.
pub fn draw(name: &str, team: Colour, is_mirrored: bool, pixmap: &mut Pixmap) {
    let (_, drawing) = DRAWINGS.iter().find(|(key, _)| *key == name).unwrap_or_else(|| panic!("{name} is not drawn"));
    let tree = usvg::Tree::from_str(
        &drawing.replace("currentColor", &team.css()),
        &usvg::Options::default(),
        &Default::default(),
    )
    .expect("the bundled art is valid");
    let scale = Transform::from_scale(
        pixmap.width() as f32 / tree.size().width(),
        pixmap.height() as f32 / tree.size().height(),
    );
    let mirror = Transform::from_row(-1.0, 0.0, 0.0, 1.0, pixmap.width() as f32, 0.0);
    resvg::render(&tree, if is_mirrored { scale.post_concat(mirror) } else { scale }, &mut pixmap.as_mut());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tactics::Kind;

    #[test]
    fn every_unit_is_drawn_in_its_teams_colour() {
        for kind in Kind::all() {
            let mut pixmap = Pixmap::new(32, 32).unwrap();
            draw(kind.name(), Colour::hex(0x123456), false, &mut pixmap);
            assert!(
                pixmap.data().chunks(4).filter(|pixel| *pixel == [0x12, 0x34, 0x56, 0xff]).count() > 25,
                "{}",
                kind.name()
            );
        }
    }
}
