//! The map from turn to turn: who holds what, in which colours, and the lines between them.

use foldhash::HashSet;
use itertools::{Itertools, chain};
use serde::Serialize;

use super::changes::Changes;
use super::looks::{Drawings, Look};
use super::outlines::BorderSides;
use super::units::Units;
use crate::campaign::{Edit, RealmId};
use crate::game::{Action, Turn};
use crate::map::RegionId;
use crate::picture::flag_areas::Landmasses;
use crate::picture::land::{Border, FULL_WEIGHT, MapShapes};
use crate::picture::land_flags::flag_of;
use crate::picture::styling::realm_style;
use crate::picture::ties;
use crate::picture::view::View;

/// The kinds of border, in the order of painting.
const KINDS: [Border; 6] = [Border::Region, Border::Coast, Border::Ally, Border::Realm, Border::Flag, Border::Bloc];
/// Every line has its full strength once a region is so many points across.
const CLOSE: f32 = 18.0;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Territory {
    /// For each kind of border, its lines from the bottom up.
    strokes: Vec<Vec<Stroke>>,
    /// By region.
    owners: Changes<RealmId>,
    /// By realm.
    looks: Changes<Look>,
    /// By border, its kind if it has a line.
    kinds: Changes<Option<usize>>,
    /// By realm, the boxes that its flags are stretched over, and by region, which of them it shows.
    flag_boxes: Changes<Vec<[i32; 4]>>,
    flag_places: Changes<usize>,
    /// The lines between capitals, as one item.
    ties: Changes<Vec<([[i32; 2]; 2], String)>>,
    #[serde(skip)]
    recorder: Recorder,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Stroke {
    colour: String,
    opacity: f32,
    width: f32,
    /// It has that width once a region, or else a realm, is `full_at` points across.
    is_of_region: bool,
    full_at: f32,
}

/// What keeps the cost of a turn down to what it changed.
struct Recorder {
    units: Units,
    landmasses: Landmasses,
    /// For each region, its borders with their places.
    borders: Vec<Vec<(usize, BorderSides)>>,
    has_look: HashSet<RealmId>,
}

impl Territory {
    pub fn new(shapes: &MapShapes, sides: &[BorderSides], units: Units) -> Self {
        let mut borders = vec![Vec::new(); shapes.map().regions().len()];
        for border @ (_, (own, across)) in sides.iter().copied().enumerate() {
            for region in chain([own], across) {
                borders[region.index()].push(border);
            }
        }
        let strokes = |kind: Border| {
            let is_of_region = kind <= Border::Coast;
            let strokes = chain(kind.line(CLOSE), kind.core()).map(|line| Stroke {
                colour: line.colour.css(),
                opacity: f32::from(line.colour.0[3]) / 255.0,
                width: line.half_width * 2.0,
                is_of_region,
                full_at: if is_of_region { CLOSE } else { FULL_WEIGHT },
            });
            strokes.collect()
        };
        Self {
            strokes: KINDS.map(strokes).into(),
            owners: Changes::default(),
            looks: Changes::default(),
            kinds: Changes::default(),
            flag_boxes: Changes::default(),
            flag_places: Changes::default(),
            ties: Changes::default(),
            recorder: Recorder { units, landmasses: Landmasses::new(shapes), borders, has_look: HashSet::default() },
        }
    }

    /// Notes what a turn changed or, with none, everything.
    pub fn record(&mut self, view: &View, turn: Option<&Turn>, drawings: &mut Drawings) {
        let (cursor, number, units) = (view.cursor, view.cursor.turn(), self.recorder.units);
        let mut regions: Vec<RegionId> = turn
            .map_or_else(|| cursor.map().ids().collect(), |turn| turn.changes.iter().map(|won| won.region).collect());
        let renamed = turn.filter(|turn| matches!(turn.action, Action::Edit(Edit::Rename(..)))).map(|turn| turn.actor);
        let altered = chain(turn.into_iter().flat_map(Turn::recoloured), renamed).collect_vec();
        let named = view.turn().into_iter().flat_map(|turn| chain([turn.actor], turn.other()));
        for realm in chain!(altered.iter().copied(), named, regions.iter().map(|&region| cursor.owner(region))) {
            if self.recorder.has_look.insert(realm) || altered.contains(&realm) {
                self.looks.set(number, realm.index(), Look::of(realm, view, drawings));
            }
        }

        regions.extend(altered.iter().flat_map(|&realm| cursor.regions(realm)));
        let style = |region| realm_style(view, cursor.owner(region));
        for &region in &regions {
            self.owners.set(number, region.index(), cursor.owner(region));
            for &(border, (own, across)) in &self.recorder.borders[region.index()] {
                let kind = style(own).border(across.map(style).as_ref());
                self.kinds.set(number, border, kind.and_then(|(kind, _)| KINDS.iter().position(|&each| each == kind)));
            }
        }
        if !regions.is_empty() {
            self.record_flags(view);
        }
        let capital = |realm| units.point(cursor.map().region(cursor.capital(realm)).centre);
        let ties = ties::lines(cursor.politics()).map(|(realms, colour)| (realms.map(capital), colour.css()));
        self.ties.set(number, 0, ties.collect());
    }

    fn record_flags(&mut self, view: &View) {
        let (cursor, Recorder { units, landmasses, .. }) = (view.cursor, &self.recorder);
        if !cursor.setup().listed_realms().any(|(realm, _)| flag_of(view, realm).is_some()) {
            return;
        }
        for own in landmasses.areas(cursor.owners()).chunk_by(|one, other| one.realm == other.realm) {
            let boxes = own.iter().map(|area| units.bounds(area.bounds)).collect();
            self.flag_boxes.set(cursor.turn(), own[0].realm.index(), boxes);
            for (place, area) in own.iter().enumerate() {
                for region in &area.regions {
                    self.flag_places.set(cursor.turn(), region.index(), place);
                }
            }
        }
    }
}
