//! Flags stretched over their realms' land. As a realm grows, its flag glides out to the new edges.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;
use rayon::prelude::*;

use super::flag_areas::{FlagArea, Landmasses};
use super::image::{Image, key};
use super::keyframes::Keyframes;
use super::land::{MapShapes, Overlay, Paint, RegionStyle};
use super::view::View;
use super::{emblem_images, flags, theme};
use crate::campaign::{Emblem, RealmId};
use crate::game::Cursor;
use crate::map::{Bounds, RegionId};

/// A flag's image has at least this many pixels to the point, and its sides are powers of two within these bounds.
const PIXELS_PER_POINT: f32 = 1.2;
const SIDES: [f32; 2] = [16.0, 1024.0];
/// Land that is fewer points across than this shows no flag.
const SMALLEST: f32 = 2.0;
/// How many states of the map have their areas remembered. A picture needs three.
const MOST_KEPT: usize = 24;

/// The code of the flag that a realm's land is painted with, if it has one. Allies keep the hue that they share.
pub fn flag_of<'a>(view: &View<'a>, realm: RealmId) -> Option<&'a str> {
    let Emblem::Flag(code) = view.cursor.setup().emblem(realm) else { return None };
    (view.shows_flags && view.cursor.colours(realm).bloc.is_none() && flags::exists(code)).then_some(code)
}

/// The areas of the latest states of one map.
#[derive(Default)]
pub struct FlagCache {
    landmasses: OnceLock<Landmasses>,
    areas: Mutex<HashMap<u64, Arc<[FlagArea]>>>,
}

/// The flags on the land at one instant.
#[derive(Default)]
pub struct LandFlags {
    /// Those in view, in order of realm and then from the largest.
    shown: Vec<(FlagArea, Arc<Image>)>,
}

impl FlagCache {
    fn areas(&self, shapes: &MapShapes, cursor: &Cursor) -> Arc<[FlagArea]> {
        let mut kept = self.areas.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.len() > MOST_KEPT {
            kept.clear();
        }
        let make = || self.landmasses.get_or_init(|| Landmasses::new(shapes)).areas(cursor.owners()).into();
        kept.entry(key(cursor.owners())).or_insert_with(make).clone()
    }

    pub fn flags(&self, shapes: &MapShapes, view: &View, keyframes: &Keyframes) -> LandFlags {
        if !view.cursor.setup().listed_realms().any(|(realm, _)| flag_of(view, realm).is_some()) {
            return LandFlags::default();
        }
        let transform = view.transform();
        let in_view = transform.inverse().bounds(view.layout.sea);
        let [from, to] = [keyframes.from.as_ref().unwrap_or(&keyframes.to), &keyframes.to]
            .map(|keyframe| self.areas(shapes, &keyframe.cursor));
        let now = self.areas(shapes, view.cursor);
        let seen = now.iter().filter(|area| {
            area.bounds.size().max_element() * transform.scale >= SMALLEST
                && area.regions.iter().any(|&region| shapes.bounds(region).meets(in_view))
        });
        let wanted: Vec<_> = seen.filter_map(|area| Some((area, flag_of(view, area.realm)?))).collect();
        let shown = wanted.into_par_iter().with_min_len(32).filter_map(|(area, code)| {
            let [from, to] = [&from, &to].map(|earlier| earlier_bounds(earlier, area));
            let bounds =
                Bounds { min: from.min.lerp(to.min, keyframes.along), max: from.max.lerp(to.max, keyframes.along) };
            let pixels = bounds.size() * transform.scale * PIXELS_PER_POINT;
            let size = pixels.map(|side| side.clamp(SIDES[0], SIDES[1]).log2().ceil().exp2()).as_ivec2();
            let mut area = area.clone();
            area.bounds = bounds;
            Some((area, emblem_images::land_flag(code, size)?))
        });
        LandFlags { shown: shown.collect() }
    }
}

/// The box that an area's flag had at an earlier time, or with none then, the one that it has now.
fn earlier_bounds(earlier: &[FlagArea], area: &FlagArea) -> Bounds {
    let own = earlier[earlier.partition_point(|other| other.realm < area.realm)..].iter();
    let mut own = own.take_while(|other| other.realm == area.realm);
    own.find(|other| other.regions.iter().any(|&region| area.has(region))).unwrap_or(area).bounds
}

impl LandFlags {
    /// The flag that a realm carries out of one of its regions, and the box that it is stretched over.
    pub fn carried(&self, realm: RealmId, from: Option<RegionId>) -> Option<(Arc<Image>, Bounds)> {
        let mut own = self.shown.iter().filter(|(area, _)| area.realm == realm);
        let (area, image) = own.clone().find(|(area, _)| from.is_some_and(|from| area.has(from))).or(own.next())?;
        Some((image.clone(), area.bounds))
    }

    /// Each flag over those of its regions that are not filled red or blue, with the opacity that its realm is given.
    pub fn overlays(self, styles: &[RegionStyle], opacity: impl Fn(RealmId) -> f32) -> Vec<Overlay> {
        let overlays = self.shown.into_iter().map(|(FlagArea { realm, mut regions, bounds, .. }, image)| {
            regions.retain(|region| styles[region.index()].colour == theme::UNDER_FLAGS);
            Overlay { regions, paint: Paint::Image { image, bounds, within: None }, opacity: opacity(realm) }
        });
        overlays.filter(|overlay| !overlay.regions.is_empty()).collect()
    }
}
