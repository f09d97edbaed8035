//! Glows, made on another thread. One fades in, so it is not missed in the frame or two that it takes.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use crate::map::Bounds;
use crate::picture::Image;
use crate::picture::land::{GlowCache, Land, Overlay, Paint};

/// An image, with the box that it is stretched over.
type Stretched = (Arc<Image>, Bounds);

#[derive(Default)]
pub struct Glows(HashMap<u64, Arc<OnceLock<Option<Stretched>>>>);

impl Glows {
    /// Starts making the glows of some land, and forgets all others.
    pub fn prepare(&mut self, land: &Land) {
        let mut before = std::mem::take(&mut self.0);
        for (key, overlay) in land.overlays.iter().filter_map(|overlay| Some((overlay.glow_key()?, overlay))) {
            let start = || {
                let slot = Arc::<OnceLock<_>>::default();
                let (filled, shapes, overlay) = (slot.clone(), land.shapes.clone(), overlay.clone());
                rayon::spawn(move || _ = filled.set(GlowCache::default().image(&shapes, &overlay)));
                slot
            };
            self.0.insert(key, before.remove(&key).unwrap_or_else(start));
        }
    }

    pub fn are_ready(&self) -> bool {
        self.0.values().all(|slot| slot.get().is_some())
    }

    /// What an overlay is painted with, if that is an image and is ready.
    pub fn image(&self, overlay: &Overlay) -> Option<Stretched> {
        match &overlay.paint {
            Paint::Image { image, bounds, .. } => Some((image.clone(), *bounds)),
            _ => self.0.get(&overlay.glow_key()?)?.get()?.clone(),
        }
    }
}
