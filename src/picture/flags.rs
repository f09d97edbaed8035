//! The bundled flags, drawn at any size.

use std::io::{Cursor, Read};
use std::sync::LazyLock;

use glam::IVec2;
use resvg::usvg;
use tiny_skia::{Pixmap, Transform};
use zip::ZipArchive;

/// An SVG for each flag, named by its code.
static FLAGS: LazyLock<ZipArchive<Cursor<&[u8]>>> = LazyLock::new(|| {
    let bytes = &include_bytes!("../../resources/flags/flags.zip")[..];
    ZipArchive::new(Cursor::new(bytes)).expect("the bundled flags are whole")
});

/// Whether there is a flag with a code.
pub fn exists(code: &str) -> bool {
    FLAGS.index_for_name(&format!("{code}.svg")).is_some()
}

/// A flag, stretched to a size.
pub fn draw(code: &str, size: IVec2) -> Option<Pixmap> {
    let mut drawing = Vec::new();
    FLAGS.clone().by_name(&format!("{code}.svg")).ok()?.read_to_end(&mut drawing).ok()?;
    let tree = usvg::Tree::from_data(&drawing, &usvg::Options::default(), &Default::default()).ok()?;
    let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
    let scale = Transform::from_scale(size.x as f32 / tree.size().width(), size.y as f32 / tree.size().height());
    // Nepal's is no rectangle, and in others the stripes leave hairlines between them.
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    Some(pixmap)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::map::{MapOptions, Progress, load};

    #[test]
    fn germanys_flag_is_black_red_and_gold() {
        let flag = draw("de", IVec2::new(4, 9)).unwrap();
        let stripes = [1, 4, 7].map(|y| flag.pixel(2, y).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]));
        assert_eq!(stripes, [Some([0, 0, 1]), Some([255, 0, 0]), Some([255, 204, 0])]);
        assert!(!exists("../de") && draw("zz", IVec2::ONE).is_none());
    }

    #[test]
    fn every_countrys_flag_is_drawn_in_several_colours() {
        let world = load("world", &MapOptions::default(), &Progress::default()).unwrap().0;
        let codes = world.realms().iter().filter_map(|realm| realm.flag.as_deref()).collect_vec();
        assert!(codes.len() > 230);
        for code in codes {
            assert!(!draw(code, IVec2::new(16, 12)).unwrap().pixels().iter().all_equal(), "{code}");
        }
    }
}
