//! How a realm looks: its name, its colours, its emblem and its flag.

use std::sync::Arc;

use glam::IVec2;
use indexmap::IndexMap;
use serde::Serialize;
use tiny_skia::Path;

use crate::campaign::RealmId;
use crate::language::plain;
use crate::picture::crest::Crest;
use crate::picture::emblem_images;
use crate::picture::image::{Image, key};
use crate::picture::land_flags::flag_of;
use crate::picture::view::View;

/// The size of a flag that is stretched over land.
const LAND_FLAG: IVec2 = IVec2::new(384, 288);

/// What looks refer to by number, each once, under its key.
#[derive(Default)]
pub struct Drawings {
    pub images: IndexMap<u64, Arc<Image>>,
    pub paths: IndexMap<u64, Path>,
}

impl Drawings {
    fn image(&mut self, image: Arc<Image>) -> usize {
        self.images.insert_full(image.key, image).0
    }

    fn path(&mut self, path: Path) -> usize {
        let points: Vec<_> = path.points().iter().map(|point| [point.x, point.y].map(f32::to_bits)).collect();
        self.paths.insert_full(key(points), path).0
    }
}

#[derive(PartialEq, Serialize)]
pub struct Look {
    name: String,
    /// Whether it can win. Unclaimed land cannot, and has no label.
    contends: bool,
    colour: String,
    hue: String,
    flag: Option<usize>,
    /// Its emblem is an image, or else a crest's paths with their colours.
    image: Option<usize>,
    crest: Vec<(usize, String)>,
}

impl Look {
    pub fn of(realm: RealmId, view: &View, drawings: &mut Drawings) -> Self {
        let (setup, colours) = (view.cursor.setup(), view.cursor.colours(realm));
        let image = emblem_images::of(setup.emblem(realm)).map(|image| drawings.image(image));
        let flag = flag_of(view, realm).and_then(|code| emblem_images::land_flag(code, LAND_FLAG));
        let crest = image.is_none().then(|| Crest::of(setup.realm_id(realm)).layers(colours.hue()));
        Self {
            name: plain(view.cursor.name(realm, view.language)).into(),
            contends: setup.contends(realm),
            colour: colours.colour().css(),
            hue: colours.hue().css(),
            flag: flag.map(|flag| drawings.image(flag)),
            image,
            crest: crest.into_iter().flatten().map(|(path, colour)| (drawings.path(path), colour.css())).collect(),
        }
    }
}
