//! A first view that cuts off most of one very large country, as a map of Europe does with Russia.

use super::{Bounds, Map, Ring};

/// How far a cropped frame reaches past the capital, as a share of its size.
const PAST_CAPITAL: f32 = 0.09;

impl Map {
    /// Shrinks the frame to the capital of the country with this code, and all the other countries.
    pub(super) fn crop_frame(&mut self, code: &str) {
        let Some(realm) = self.realms.iter().find(|realm| realm.id == code) else { return };
        let is_shown = |ring: &Ring| self.frame.contains(ring.bounds.centre()) && !realm.regions.contains(&ring.region);
        let others = Ring::around(&self.rings, is_shown);
        let capital = Bounds::around([self.region(realm.capital).centre]);
        self.frame = others.union(capital.grown(PAST_CAPITAL * others.size().max_element()));
    }
}
