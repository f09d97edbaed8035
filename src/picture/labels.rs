//! Names on the map: sized to their realms, and never touching each other or the arrow.

use std::cmp::Reverse;

use glam::{Vec2, vec2};
use itertools::Itertools;

use super::anchors::Anchors;
use super::land::RegionStyle;
use super::{ShapeList, Style, View, theme};
use crate::campaign::RealmId;
use crate::map::{Bounds, RegionId};

const SMALLEST: f32 = 11.0;
const LARGEST: f32 = 27.0;
/// A realm narrower than this, in points, is named only when it is in the news.
const NARROWEST: f32 = 19.0;
/// A region inside a realm is named once it is this many points across.
const TOWN: f32 = 64.0;
/// A name may be this many times as wide as its realm.
const OVERHANG: f32 = 1.9;
/// So many leaders are named however small they look, once the realms are fewer than a throng.
const LEADERS: usize = 8;
const THRONG: u32 = 5000;
const MOST: usize = 220;

/// The room that is left on the map.
pub struct Space {
    view: Bounds,
    taken: Vec<Bounds>,
}

impl Space {
    pub fn new(view: Bounds, taken: Vec<Bounds>) -> Self {
        Self { view, taken }
    }

    pub fn take(&mut self, bounds: Bounds) {
        self.taken.push(bounds);
    }

    /// Takes the first free place of those that many lines above or below `at`.
    pub fn claim(&mut self, at: Vec2, extent: Vec2, lines: &[f32]) -> Option<Vec2> {
        let slack = ((self.view.size() - extent) / 2.0).max(Vec2::ZERO);
        let mut places = lines
            .iter()
            .map(|line| (at + Vec2::Y * line * extent.y).clamp(self.view.centre() - slack, self.view.centre() + slack));
        let free = places.find(|&place| !self.taken.iter().any(|taken| taken.meets(Bounds::centred(place, extent))))?;
        self.take(Bounds::centred(free, extent));
        Some(free)
    }

    /// Writes a label wherever it can [`claim`](Self::claim) room, and returns whether it did.
    pub fn write(&mut self, list: &mut ShapeList, text: &str, at: Vec2, style: Style, lines: &[f32]) -> bool {
        let extent = vec2(list.measure(text, style) + 7.0, style.size() + 4.0);
        let Some(place) = self.claim(at, extent, lines) else { return false };
        list.text(text, place, style.centred().halo());
        true
    }
}

/// Names the realms in view, those in `news` first, and then any towns that there is room for.
pub fn draw(
    list: &mut ShapeList,
    space: &mut Space,
    anchors: &Anchors,
    view: &View,
    styles: &[RegionStyle],
    news: &[RealmId],
) {
    let cursor = view.cursor;
    let transform = view.transform();
    let language = view.language;
    let followed = view.game.followed;
    let map = cursor.map();
    let view = transform.inverse().bounds(space.view);
    let across = |area: f32| area.sqrt() * transform.scale;
    let smallest_area = (NARROWEST / transform.scale).powi(2);
    let leading = if cursor.living() < THRONG { cursor.standings(LEADERS) } else { Vec::new() };
    let leaders = leading.into_iter().filter(|row| row.regions > 1).map(|row| row.lead).collect_vec();
    let mut homes: foldhash::HashMap<RealmId, (f32, RegionId)> = Default::default();
    for ((id, region), depth) in map.ids().zip(map.regions()).zip(anchors.depths(|region| styles[region.index()].realm))
    {
        let realm = cursor.owner(id);
        if (cursor.holding(realm).area() >= smallest_area
            || news.contains(&realm)
            || cursor.holding(realm).regions > 1 && leaders.contains(&realm))
            && view.contains(region.centre)
// What has just been taken is still shown as its loser's.
&& styles[id.index()].realm == realm.index() as u32
        {
            let room = depth + 0.15 * region.drawn_area.sqrt();
            let best = homes.entry(realm).or_insert((-1.0, id));
            *best = if room > best.0 { (room, id) } else { *best };
        }
    }

    let mut named = Vec::new();
    let order =
        |&(realm, _): &(RealmId, _)| (!news.contains(&realm), Reverse(cursor.holding(realm).area().to_bits()), realm);
    for (realm, (_, home)) in homes.into_iter().k_smallest_by_key(MOST, order) {
        let name = cursor.name(realm, language);
        let width = across(cursor.holding(realm).area());
        let ems = list.measure(name, Style::new(10.0).bold()) / 10.0;
        let size = (8.0 + width / 12.0).min(width * 1.3 / ems).clamp(SMALLEST, LARGEST).round();
        let is_news = news.contains(&realm);
        let lines: &[f32] = if is_news {
            &[0.0, -0.7, 0.7, -1.3, 1.3, -2.0, 2.0]
        } else if width > 4.0 * size {
            &[0.0, -0.6, 0.6, -1.2, 1.2]
        } else {
            &[0.0]
        };
        let colour = if followed == Some(cursor.capital(realm)) { theme::GOLD } else { theme::TEXT };
        if (is_news || leaders.contains(&realm) || ems * size < width * OVERHANG)
            && space.write(
                list,
                name,
                transform.apply(map.region(home).centre),
                Style::new(size).bold().colour(colour),
                lines,
            )
        {
            named.extend(
                (home == cursor.capital(realm) || cursor.holding(realm).regions < 3).then_some(cursor.capital(realm)),
            );
        }
    }

    let is_roomy =
        |id: &RegionId| across(map.region(*id).drawn_area) >= TOWN && cursor.holding(cursor.owner(*id)).regions > 1;
    for id in followed
        .into_iter()
        .chain(map.ids().filter(is_roomy))
        .filter(|id| !named.contains(id) && view.contains(map.region(*id).centre))
        .take(MOST)
    {
        let (colour, lines): (_, &[f32]) = if followed == Some(id) {
            (theme::GOLD, &[0.8, -0.8, 1.5, -1.5])
        } else {
            (theme::TEXT.mix(theme::MUTED, 0.4), &[0.8])
        };
        space.write(
            list,
            cursor.place(id, language),
            transform.apply(map.region(id).centre),
            Style::new(SMALLEST).colour(colour),
            lines,
        );
    }
}
