//! A map on the screen. While the camera moves, the last print is stretched to fit and the next is
//! engraved on another thread, so the frame rate does not depend on the map.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use glam::{IVec2, Vec2};

use super::scene::{Drawing, MapLayer};
use super::shared::Screen;
use super::task::Task;
use crate::map::Map;
use crate::picture::{Illustrator, Ink, Lens, Mark, Picture, Plate, Print};

/// No texture may be larger.
const LARGEST: i32 = 8192;

/// Draws pictures of one map, and makes a new one only when `Key`, which stands for all that it
/// depends on, has changed.
pub struct MapView<Key> {
    map: Arc<Map>,
    illustrator: Illustrator,
    key: Option<(Key, Screen)>,
    /// What the picture needs of its plate: the lens and the size, in pixels.
    wanted: (Lens, IVec2),
    inks: Vec<Ink>,
    marks: Rc<[Mark]>,
    print: Option<(u64, Print)>,
    engraving: Task<Print>,
}

impl<Key: PartialEq> MapView<Key> {
    pub fn new(map: Arc<Map>) -> Self {
        let illustrator = Illustrator::new(&map);
        let wanted = (Lens { scale: 1.0, offset: Vec2::ZERO }, IVec2::ONE);
        Self {
            map,
            illustrator,
            key: None,
            wanted,
            inks: Vec::new(),
            marks: Rc::default(),
            print: None,
            engraving: Task::default(),
        }
    }

    /// Whether a new print is on its way.
    pub fn is_moving(&self) -> bool {
        self.engraving.is_running()
    }

    /// Has the next frame make its picture anew.
    pub fn forget(&mut self) {
        self.key = None;
    }

    pub fn draw(&mut self, key: Key, screen: Screen, picture: impl FnOnce(&Illustrator) -> Picture) -> Drawing<'_> {
        let key = Some((key, screen));
        let mut is_stale = self.key != key;
        if is_stale {
            let picture = picture(&self.illustrator);
            self.wanted = (
                picture.lens.times(screen.scale),
                (picture.sea.size() * screen.scale).ceil().as_ivec2().clamp(IVec2::ONE, IVec2::splat(LARGEST)),
            );
            self.key = key;
            self.inks = picture.inks;
            self.marks = picture.marks.into();
        }
        if let Some(print) = self.engraving.poll() {
            static PRINTS: AtomicU64 = AtomicU64::new(0);
            self.print = Some((PRINTS.fetch_add(1, Relaxed), print));
            is_stale = true;
        }
        let (lens, size) = self.wanted;
        if !self.engraving.is_running()
            && self.print.as_ref().is_none_or(|(_, print)| (print.plate().lens, print.plate().size) != self.wanted)
        {
            let map = self.map.clone();
            let inks = self.inks.clone();
            self.engraving = Task::start(move || {
                let mut print = Print::new(Arc::new(Plate::new(&map, lens, size, screen.scale)));
                print.ink(&inks);
                print
            });
        }
        let map = self.print.as_mut().map(|(id, print)| {
            let changed = if is_stale { print.ink(&self.inks) } else { None };
            let engraved = print.plate().lens;
            let scale = lens.scale / engraved.scale;
            MapLayer { print, id: *id, changed, stretch: Lens { scale, offset: lens.offset - engraved.offset * scale } }
        });
        Drawing { map, marks: self.marks.clone() }
    }
}
