//! Names and crests on the map. Each lies on its own realm, is sized to it, and glides or fades as things change.

use std::cmp::Reverse;

use foldhash::HashMap;
use glam::{Vec2, vec2};
use itertools::Itertools;

use super::anchors::Anchors;
use super::emblem;
use super::keyframes::{Keyframe, Keyframes};
use super::land_flags::flag_of;
use super::shape::{ShapeList, Style};
use super::space::Space;
use super::theme;
use super::view::View;
use crate::campaign::{Emblem, RealmId};
use crate::map::{Bounds, RegionId};

/// The sizes of a realm's name, in points.
const SMALLEST: f32 = 12.0;
const LARGEST: f32 = 28.0;
/// A realm narrower than this, in points, is named only when it is in the news or among the leaders.
const NARROWEST: f32 = 20.0;
/// A region inside a realm is named once it is this many points across.
const TOWN: f32 = 76.0;
/// A name may be this many times as wide as its realm.
const OVERHANG: f32 = 1.9;
/// With room for it, a user's emblem has a radius of this many times the size of the name.
const LARGEST_LOGO: f32 = 1.6;
/// So many leaders are named however small they look, once the realms are fewer than a throng.
const LEADERS: usize = 8;
const THRONG: u32 = 5000;
const MOST: usize = 90;
/// In motion, a label fades out over this many points as it nears another.
const FADING_GAP: f32 = 5.0;
/// At rest, a notable name that the arrow or another name covers moves aside by up to this many steps.
const FARTHEST_MOVE: i8 = 6;

/// Where a realm's label goes.
#[derive(Clone, Copy)]
struct Home {
    region: RegionId,
    /// How far the realm reaches all round it, and how wide the whole realm is, in map units.
    room: f32,
    width: f32,
}

/// Where each realm that deserves a label has most room in view.
fn homes(view: &View, keyframe: &Keyframe, anchors: &Anchors, news: &[RealmId]) -> HashMap<RealmId, Home> {
    let (cursor, transform) = (&*keyframe.cursor, keyframe.transform);
    let map = cursor.map();
    let [seen, stage] = [view.layout.sea, view.layout.stage].map(|part| transform.inverse().bounds(part));
    let smallest_area = (NARROWEST / transform.scale).powi(2);
    let leading = if cursor.living() < THRONG { cursor.standings(LEADERS) } else { Vec::new() };
    let named =
        leading.into_iter().filter(|row| row.regions > 1).map(|row| row.lead).chain(news.iter().copied()).collect_vec();
    let mut best: HashMap<RealmId, (f32, Home)> = HashMap::default();
    for ((id, region), depth) in map.ids().zip(map.regions()).zip(anchors.depths(cursor).iter()) {
        let realm = cursor.owner(id);
        let area = cursor.holding(realm).area();
        if seen.contains(region.centre)
            && cursor.setup().contends(realm)
            && (area >= smallest_area || named.contains(&realm))
        {
            let room = depth + 0.15 * region.drawn_area.sqrt();
            // Near the edge of the stage a label would be cut off or covered, however deep in its realm it is.
            let score = room.min((region.centre - stage.min).min(stage.max - region.centre).min_element() * 0.7);
            let home = (score, Home { region: id, room, width: area.sqrt() });
            best.entry(realm).and_modify(|best| *best = if score > best.0 { home } else { *best }).or_insert(home);
        }
    }
    best.into_iter().map(|(realm, (_, home))| (realm, home)).collect()
}

/// A label's home, its place and its opacity on the way from one home to another. It glides if the way lies within
/// its realm, and otherwise fades out and in again.
fn between(view: &View, from: Option<&Home>, to: Option<&Home>, along: f32) -> Option<(Home, Vec2, f32)> {
    let place = |home: &Home| view.cursor.map().region(home.region).centre;
    Some(match (from, to) {
        (Some(from), Some(to)) => {
            let mix = |from: f32, to: f32| from + (to - from) * along;
            let nearer = if along < 0.5 { from } else { to };
            let home = Home { room: mix(from.room, to.room), width: mix(from.width, to.width), ..*nearer };
            if place(from).distance(place(to)) <= (from.room + to.room) * 0.8 {
                (home, place(from).lerp(place(to), along), 1.0)
            } else {
                (home, place(nearer), (1.0 - 2.0 * along).abs())
            }
        }
        (Some(from), None) => (*from, place(from), 1.0 - along),
        (None, to) => (*to?, place(to?), along),
    })
}

/// A name's box at the nearest place on its realm where nothing covers it, if there is one.
fn moved_clear(name: Bounds, view: &View, space: &Space, realm: RealmId) -> Bounds {
    let (cursor, to_map) = (view.cursor, view.transform().inverse());
    let is_clear = |name: &Bounds| space.clearance(*name, f32::EPSILON) > 0.0;
    if is_clear(&name) {
        return name;
    }
    let step = name.size().y * 0.6;
    let region_at = cursor.map().nearby(to_map.bounds(name.grown(step * f32::from(FARTHEST_MOVE))));
    let steps = itertools::iproduct!(-FARTHEST_MOVE..=FARTHEST_MOVE, -FARTHEST_MOVE..=FARTHEST_MOVE);
    let places =
        steps.sorted_by_key(|(x, y)| x * x + y * y).map(|(x, y)| name.centre() + vec2(x.into(), y.into()) * step);
    let is_own = |name: &Bounds| region_at(to_map.apply(name.centre())).is_some_and(|at| cursor.owner(at) == realm);
    places.map(|place| Bounds::centred(place, name.size())).filter(is_clear).find(is_own).unwrap_or(name)
}

/// Labels the realms in view, those in `news` first, and then any towns that there is room for. A label fades as a
/// front crosses its region, by the share that `contested` gives.
pub fn draw(
    list: &mut ShapeList,
    space: &mut Space,
    view: &View,
    (anchors, keyframes): (&Anchors, &Keyframes),
    news: &[RealmId],
    contested: &HashMap<RegionId, f32>,
) {
    let (cursor, transform) = (view.cursor, view.transform());
    let to = homes(view, &keyframes.to, anchors, news);
    let from = keyframes.from.as_ref().map_or_default(|from| homes(view, from, anchors, news));
    // At rest a label is there or it is not.
    let is_moving = keyframes.from.is_some();
    let gap = if is_moving { FADING_GAP } else { f32::EPSILON };
    let ramp = |ratio: f32| if is_moving { ((ratio - 0.9) * 10.0).clamp(0.0, 1.0) } else { f32::from(ratio >= 1.0) };
    let leaders = if cursor.living() < THRONG { keyframes.to.cursor.standings(LEADERS) } else { Vec::new() };

    let realms = to.keys().chain(from.keys().filter(|realm| !to.contains_key(realm))).copied();
    let order = |&realm: &RealmId| {
        (!news.contains(&realm), Reverse(keyframes.to.cursor.holding(realm).area().to_bits()), realm)
    };
    let mut labelled = Vec::new();
    for realm in realms.k_smallest_by_key(MOST, order) {
        let Some((home, place, opacity)) = between(view, from.get(&realm), to.get(&realm), keyframes.along) else {
            continue;
        };
        if cursor.owner(home.region) != realm {
            continue;
        }
        let name = cursor.name(realm, view.language);
        let (width, room) = (home.width * transform.scale, home.room * transform.scale);
        let ems = list.measure(name, Style::new(10.0).bold()) / 10.0;
        let size = (8.0 + width / 13.0).min(width * 1.3 / ems).clamp(SMALLEST, LARGEST).round();
        let is_notable = news.contains(&realm) || leaders.iter().any(|row| row.lead == realm && row.regions > 1);
        let fits = if is_notable { 1.0 } else { ramp(width * OVERHANG / (ems * size)) };
        // The crest stands over the name where the realm has room for both, unless the land itself shows the flag.
        let is_logo = matches!(cursor.setup().emblem(realm), Emblem::Image(_));
        let radius = if is_logo { (room * 0.5).clamp(size * 0.85, size * LARGEST_LOGO) } else { size * 0.85 }.round();
        let crested = if flag_of(view, realm).is_some() { 0.0 } else { ramp(room.max(width * 0.3) / (size * 1.5)) };
        let at = transform.apply(place) + Vec2::Y * crested * (radius - size * 0.15);
        let text = Bounds::centred(at, vec2(ems * size + 4.0, size + 2.0));
        let text = if is_moving || !is_notable { text } else { moved_clear(text, view, space, realm) };
        let at = text.centre();
        let crest = Bounds::centred(at - Vec2::Y * (size * 0.65 + radius), Vec2::splat(radius * 2.0));
        let opacity = opacity * fits * space.clearance(text, gap) * (1.0 - contested.get(&home.region).unwrap_or(&0.0));
        if opacity > 0.0 {
            let crest_opacity = opacity * crested * space.clearance(crest, gap);
            let colour =
                if view.game.followed == Some(cursor.setup().capital(realm)) { theme::GOLD } else { theme::TEXT };
            list.faded(crest_opacity, |list| emblem::draw(list, cursor, realm, crest.centre(), radius));
            list.faded(opacity, |list| {
                _ = list.text(name, at, Style::new(size).bold().colour(colour).centred().halo());
            });
            space.take(text, opacity);
            space.take(crest, crest_opacity);
            labelled.push(name);
        }
    }

    let (map, seen) = (cursor.map(), transform.inverse().bounds(view.layout.sea));
    let least_area = (TOWN * 0.9 / transform.scale).powi(2);
    let roomy = map.ids().filter(|&id| map.region(id).drawn_area >= least_area && Some(id) != view.game.followed);
    for id in view.game.followed.into_iter().chain(roomy).filter(|&id| seen.contains(map.region(id).centre)).take(MOST)
    {
        let (name, is_followed) = (cursor.place(id, view.language), view.game.followed == Some(id));
        let style = Style::new(12.0).colour(if is_followed { theme::GOLD } else { theme::TEXT });
        let at = transform.apply(map.region(id).centre) + Vec2::Y * 12.0;
        let bounds = Bounds::centred(at, vec2(list.measure(name, style) + 4.0, 14.0));
        let size = if is_followed { 1.0 } else { ramp(map.region(id).drawn_area.sqrt() * transform.scale / TOWN) };
        let opacity = size * space.clearance(bounds, gap);
        if opacity > 0.0 && !labelled.contains(&name) {
            list.faded(opacity, |list| _ = list.text(name, at, style.centred().halo()));
            space.take(bounds, opacity);
        }
    }
}
